// Keeps the outputs of a run from destroying an input or each other.

#ifndef TINGE_CLI_PLAN_H
#define TINGE_CLI_PLAN_H

#include "jobs.h"
#include "system.h"

// Both lists are sorted.
typedef struct Plan {
    const Options *options;
    char **paths; // the outputs that are known before anything is compiled
    size_t path_count;
    FileFacts *inputs; // those that are regular files
    size_t input_count;
} Plan;

// Also refuses an output that would garble a terminal, or has no format. Release `plan` in every case.
Status make_plan(Plan *plan, const Options *options, Log *log);
void release_plan(Plan *plan);

// For the files of a job's entry points, whose names only its source tells.
Status check_parts(const Plan *plan, const Job *job, const Destination *parts, size_t count, Log *log);

// For a file that is imported.
bool is_output(const Plan *plan, const FileFacts *file);

#endif
