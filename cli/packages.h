// The files that WESL inputs import. All inputs of a project share one tree.

#ifndef TINGE_CLI_PACKAGES_H
#define TINGE_CLI_PACKAGES_H

#include "depfile.h"
#include "plan.h"

#include <stdatomic.h>

// The packages that an input has without --package. Only the npm package's command finds any.
typedef struct Project {
    const tinge_package *packages;
    size_t package_count;
    const char *const *manifests; // the files that say so
    size_t manifest_count;
    const char *error; // null, or what is wrong with the first manifest
} Project;

// Inputs of one project get the same pointer, which lasts as long as the process.
const Project *find_project(const char *input);

typedef struct Packages {
    const Plan *plan;
    struct Shelf *shelves;   // one for each project that an input has needed; the lock guards the list
    atomic_bool has_trouble; // a file was there, but could not be read
} Packages;

// For an input in WESL, sets the `tree`, and the `path` to null or to text from malloc.
Status place_input(Packages *packages, const Job *job, Log *log, Rule *rule, tinge_check_options *check);
void release_packages(Packages *packages);

#endif
