// The files that WESL inputs import. All inputs of a run share one tree.

#ifndef TINGE_CLI_PACKAGES_H
#define TINGE_CLI_PACKAGES_H

#include "plan.h"

#include <stdatomic.h>

typedef struct Packages {
    const Plan *plan;
    tinge_tree *tree;        // null if no input needs it
    char **real_folders;     // with their links resolved; null for one that is not there
    atomic_bool has_trouble; // a file was there, but could not be read
} Packages;

// `packages` starts as zeros.
void open_packages(Packages *packages, const Plan *plan);
// For an input in WESL, sets the `tree`, and the `path` to null or to text from malloc.
void place_input(const Packages *packages, const Job *job, tinge_check_options *check);
void release_packages(Packages *packages);

#endif
