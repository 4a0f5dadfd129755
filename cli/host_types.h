// --format c-types and ts-types.

#ifndef TINGE_CLI_HOST_TYPES_H
#define TINGE_CLI_HOST_TYPES_H

#include "jobs.h"

// Returns the types, or else the first output on the way to them that was refused.
const tinge_output *write_host_types(const tinge_module *module, const tinge_reflection *reflection,
                                     const Options *options, const Destination *destination);

#endif
