// Runs another program, found on PATH.

#ifndef TINGE_CLI_PROGRAMS_H
#define TINGE_CLI_PROGRAMS_H

#include "log.h"
#include "system.h"

typedef struct Program {
    const char *const *arguments; // ending with null
    const char *advice;           // for a user who lacks it
    const void *input;            // it must read all of this before it answers
    size_t input_size;
    const char *folder; // where it runs; null for the current one
} Program;

// Returns 0, or an errno. The answer has its standard error too.
int pipe_through(const Program *program, Bytes *answer, Ending *ending);
// Reports if it cannot be run, or rejects what tinge wrote for `subject`. Free `answer` in every case.
Status run_program(Log *log, const char *subject, const Program *program, Bytes *answer);

#endif
