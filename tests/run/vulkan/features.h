// Vulkan's device features, by the names that tinge_output gives them.

#ifndef RUN_FEATURES_H
#define RUN_FEATURES_H

#include <vulkan/vulkan.h>

// VK_KHR_cooperative_matrix is newer than Debian 12's headers.
typedef struct CooperativeMatrixFeatures {
    VkStructureType sType;
    void *pNext;
    VkBool32 cooperativeMatrix;
    VkBool32 cooperativeMatrixRobustBufferAccess;
} CooperativeMatrixFeatures;

typedef struct Features {
    VkPhysicalDeviceFeatures2 head;
    VkPhysicalDeviceVulkan11Features vulkan11;
    VkPhysicalDeviceVulkan12Features vulkan12;
    VkPhysicalDeviceVulkan13Features vulkan13;
    VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR barycentric;
    CooperativeMatrixFeatures cooperative_matrix;
} Features;

// Turns every feature off, and chains the structs of the core and of the given extensions.
void chain_features(Features *features, const char *const *extensions, size_t extension_count);

VkBool32 *find_feature(Features *features, const char *name);

#endif
