// Decides where the results for each input go, before anything is compiled.

#ifndef TINGE_CLI_JOBS_H
#define TINGE_CLI_JOBS_H

#include "options.h"

typedef struct Job {
    const char *input;
    const char *name; // for messages
    char *stem;       // the input without its folder and ending
    Format format;
    char *module_path; // null if none is written
    char *reflection_path;
    const char *entry_point; // or null
} Job;

// One for each input.
Job *plan_jobs(const Options *options);
void release_jobs(Job *jobs, size_t count);

// The job for one of several entry points of `whole`, which is one of `jobs`. Release `part` in every case.
Status plan_entry_point(const Job *jobs, const Job *whole, const Options *options, const char *entry_point,
                        Job *part, Log *log);
void release_job(Job *job);

// Refuses outputs that would destroy an input or each other, garble a terminal, or have no format.
Status check_destinations(const Job *jobs, size_t count, const char *depfile, Log *log);

#endif
