#include "programs.h"
#include "files.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_COMPLAINT = 2000 };

static int pipe_through(const Program *program, Bytes *answer, bool *succeeded) {
    Child child;
    int error = start_child(program->arguments, program->folder, &child);
    if (error)
        return error;
    bool took_all = !write_descriptor(child.input, program->input, program->input_size);
    close(child.input);
    int reading_error = read_descriptor(child.output, SIZE_MAX / 2, answer);
    close(child.output);
    error = wait_for_child(child, succeeded);
    *succeeded &= took_all;
    return error ? error : reading_error;
}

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
