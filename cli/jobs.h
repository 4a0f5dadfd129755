// An input, and the names of the files that it gives.

#ifndef TINGE_CLI_JOBS_H
#define TINGE_CLI_JOBS_H

#include "options.h"

typedef struct Job {
    const char *input;
    const char *name; // for messages
} Job;

// Where the results go for one target, and for one entry point or all.
typedef struct Destination {
    const Target *target;
    const char *entry_point; // or null
    char *stem;              // the file's name without its folder, target and ending
    char *module_path;       // null if none is written
    char *reflection_path;   // likewise
} Destination;

Job job_at(const Options *options, size_t index);

// `part` is the entry point whose name the files bear, or null.
Destination new_destination(const Options *options, const Job *job, const Target *target, const char *part);
void release_destination(Destination *destination);

// The array in a C header. From malloc.
char *array_name(const Options *options, const Destination *destination);

// Whether each entry point of the target has files of its own: always, or if there are several.
bool always_splits(const Options *options, const Target *target);
bool may_split(const Options *options, const Target *target);

#endif
