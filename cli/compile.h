// Takes one input from its file to its outputs.

#ifndef TINGE_CLI_COMPILE_H
#define TINGE_CLI_COMPILE_H

#include "depfile.h"
#include "packages.h"

// What the jobs of a run have in common.
typedef struct Shared {
    bool *matched_remaps; // null unless several jobs share the remaps: see remaps.h
    Packages packages;
    Depfile depfile;
    const tinge_module *vertex_module; // for --check-stages: the first input's
} Shared;

Status run_job(const Job *jobs, size_t index, const Options *options, Log *log, Shared *shared);

// Writes a result, and reports if that fails.
Status deliver(Log *log, const char *path, const void *data, size_t size);

#endif
