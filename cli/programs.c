#include "programs.h"

#include <string.h>

enum { LONGEST_COMPLAINT = 2000 };

Status run_program(Log *log, const char *subject, const Program *program, Bytes *answer) {
    *answer = (Bytes){0};
    bool succeeded = false;
    int error = pipe_through(program, answer, &succeeded);
    if (error)
        return log_error(
            log, STATUS_TROUBLE, "tinge",
            new_text("cannot run %s: %s\n%s", program->arguments[0], strerror(error), program->advice));
    if (succeeded)
        return STATUS_OK;
    int shown = answer->size < LONGEST_COMPLAINT ? (int)answer->size : LONGEST_COMPLAINT;
    return log_error(log, STATUS_REFUSED, subject,
                     new_text("%s rejects the module: either it is too old, or tinge has a fault\n%.*s",
                              program->arguments[0], shown, answer->data));
}
