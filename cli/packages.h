// The files that WESL inputs import. All inputs of a run share one tree.

#ifndef TINGE_CLI_PACKAGES_H
#define TINGE_CLI_PACKAGES_H

#include "jobs.h"

typedef struct Packages {
    const Options *options;
    const Job *jobs;
    tinge_tree *tree;    // null until an input needs it
    char **real_folders; // with their links resolved; null for one that is not there
    char *input_path;    // the last that place_input() gave
    bool has_trouble;    // a file was there, but could not be read
} Packages;

// For an input in WESL, sets the `tree` and `path`, which holds until the next call.
void place_input(Packages *packages, const Job *job, tinge_check_options *check);
void release_packages(Packages *packages);

#endif
