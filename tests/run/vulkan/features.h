// Vulkan's device features, by the names that tinge_output gives them.

#ifndef RUN_FEATURES_H
#define RUN_FEATURES_H

#include <vulkan/vulkan.h>

// The feature's place in a chain, which gets the struct of the feature's extension, as scratch memory, if
// it has none yet.
VkBool32 *find_feature(VkPhysicalDeviceFeatures2 *chain, const char *name);

// Null if that version has the feature without one.
const char *extension_of_feature(const char *name, uint32_t api_version);

#endif
