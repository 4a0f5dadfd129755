// The versions of Vulkan that tinge writes for.

#ifndef RUN_TARGETS_H
#define RUN_TARGETS_H

#include <tinge.h>

enum { TARGET_COUNT = 4 };

typedef struct Target {
    const char *name; // as for --target-env
    uint32_t api_version;
} Target;

extern const Target targets[TARGET_COUNT]; // by tinge_target

tinge_target find_target(const char *name);

// The reason for a skip, if Vulkan 1.0 has refused a shader for its subgroups or ray queries; else null.
const char *refusal_for_vulkan_1_0(const tinge_output *output, tinge_target target);

#endif
