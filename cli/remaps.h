// The library refuses a remap that matches nothing in its shader. One --remap serves all inputs of a run, so
// with several, each takes the remaps that match it, and only one that matches none of them is a mistake.

#ifndef TINGE_CLI_REMAPS_H
#define TINGE_CLI_REMAPS_H

#include "writing.h"

#include <stdatomic.h>

// Narrows `request` to the remaps that match `module`, and sets their items of `is_matched`. Free the new
// list.
void keep_matching_remaps(const tinge_module *module, const Target *target, Request *request,
                          atomic_bool *is_matched);

Status refuse_unmatched_remaps(Log *log, const tinge_spirv_options *options, const atomic_bool *is_matched);

#endif
