#include "programs.h"

#include <string.h>

enum { LONGEST_COMPLAINT = 2000 };

#ifdef _WIN32
#define FATAL_EVENT "exception 0x%X"
#else
#define FATAL_EVENT "signal %u"
#endif

Status run_program(Log *log, const char *subject, const Program *program, Bytes *answer) {
    *answer = (Bytes){0};
    Ending ending = {0};
    int error = pipe_through(program, answer, &ending);
    if (error)
        return log_error(
            log, STATUS_TROUBLE, "tinge",
            new_text("cannot run %s: %s\n%s", program->arguments[0], strerror(error), program->advice));
    if (!ending.has_failed)
        return STATUS_OK;
    int shown = answer->size < LONGEST_COMPLAINT ? (int)answer->size : LONGEST_COMPLAINT;
    if (ending.fatal_event)
        return log_error(log, STATUS_TROUBLE, subject,
                         new_text("%s died of " FATAL_EVENT ", and so gave no answer\n%.*s",
                                  program->arguments[0], (unsigned)ending.fatal_event, shown, answer->data));
    return log_error(log, STATUS_REFUSED, subject,
                     new_text("%s rejects the module: either it is too old, or tinge has a fault\n%.*s",
                              program->arguments[0], shown, answer->data));
}
