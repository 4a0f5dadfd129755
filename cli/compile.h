// Takes one input from its file to its outputs.

#ifndef TINGE_CLI_COMPILE_H
#define TINGE_CLI_COMPILE_H

#include "jobs.h"

// `matched_remaps` is null unless the job shares the remaps with others: see remaps.h.
Status run_job(const Job *jobs, size_t index, const Options *options, Log *log, bool *matched_remaps);

// Writes a result, and reports if that fails.
Status deliver(Log *log, const char *path, const void *data, size_t size);

// For text on its way to a terminal.
void mask_control_characters(Bytes text);

#endif
