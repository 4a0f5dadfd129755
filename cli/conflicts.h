// Options that do not go together. Each function returns the reason, or null.

#ifndef TINGE_CLI_CONFLICTS_H
#define TINGE_CLI_CONFLICTS_H

#include "options.h"

const char *find_conflict(const Options *options);

// These need the targets.
const char *find_target_conflict(const Options *options);
const char *find_misplaced_version(const Options *options);

#endif
