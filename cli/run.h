// One input on its way to its outputs.

#ifndef TINGE_CLI_RUN_H
#define TINGE_CLI_RUN_H

#include "depfile.h"
#include "packages.h"

// What the jobs have in common.
typedef struct Shared {
    Plan plan;
    Packages packages;
    atomic_bool *matched_remaps;       // null unless several jobs share the remaps: see remaps.h
    const tinge_module *vertex_module; // for --check-stages: the first input's
} Shared;

typedef struct Run {
    Shared *shared;
    const Options *options;
    size_t index; // among the inputs
    Job job;
    Log *log;
    Rule *rule; // null without --depfile
    tinge_check_options check;
    const char *source;
    size_t length;
    const tinge_output *read; // null unless the source is what was read from SPIR-V
} Run;

// Reports what a call of the library has said.
static inline Status take_result(const Run *run, tinge_status status, const tinge_messages *messages) {
    if (status == TINGE_OUT_OF_MEMORY)
        return log_error(run->log, STATUS_TROUBLE, run->job.name, new_text("out of memory"));
    log_messages(run->log, messages);
    return status == TINGE_OK ? STATUS_OK : STATUS_REFUSED;
}

#endif
