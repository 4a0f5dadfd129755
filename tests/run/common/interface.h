// Holds minified WGSL to the interface of its source.

#ifndef RUN_COMMON_INTERFACE_H
#define RUN_COMMON_INTERFACE_H

#include <tinge.h>

// `structure` is that of a member, or else "". A name that has no new one is returned.
const char *find_new_name(const tinge_output *minified, const char *name, const char *structure);

// Checks and reflects both texts. Returns the first difference under the new names, or null. `entry_points`
// names those that were kept, with commas between, or is null for all.
const char *compare_interfaces(const char *source, size_t length, const tinge_output *minified,
                               const tinge_check_options *options, const char *entry_points);

#endif
