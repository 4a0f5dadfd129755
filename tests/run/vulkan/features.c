#include "features.h"

#include <string.h>

#include "../support.h"

enum { COOPERATIVE_MATRIX_FEATURES_TYPE = 1000506000 };

// NOLINTBEGIN(bugprone-macro-parentheses): a member designator takes no parentheses
#define FEATURE(holder, name) \
    { #name, offsetof(Features, holder.name) }
// NOLINTEND(bugprone-macro-parentheses)

static const struct {
    const char *name;
    size_t offset;
} known_features[] = {
    FEATURE(head.features, dualSrcBlend),
    FEATURE(head.features, fragmentStoresAndAtomics),
    FEATURE(head.features, geometryShader),
    FEATURE(head.features, imageCubeArray),
    FEATURE(head.features, sampleRateShading),
    FEATURE(head.features, shaderClipDistance),
    FEATURE(head.features, shaderImageGatherExtended),
    FEATURE(head.features, shaderInt16),
    FEATURE(head.features, shaderInt64),
    FEATURE(head.features, shaderSampledImageArrayDynamicIndexing),
    FEATURE(head.features, shaderStorageImageExtendedFormats),
    FEATURE(head.features, shaderStorageImageReadWithoutFormat),
    FEATURE(head.features, shaderStorageImageWriteWithoutFormat),
    FEATURE(head.features, vertexPipelineStoresAndAtomics),
    FEATURE(vulkan11, shaderDrawParameters),
    FEATURE(vulkan11, storageBuffer16BitAccess),
    FEATURE(vulkan11, storageInputOutput16),
    FEATURE(vulkan11, storagePushConstant16),
    FEATURE(vulkan11, uniformAndStorageBuffer16BitAccess),
    FEATURE(vulkan12, shaderBufferInt64Atomics),
    FEATURE(vulkan12, shaderFloat16),
    FEATURE(vulkan12, shaderInt8),
    FEATURE(vulkan12, shaderSampledImageArrayNonUniformIndexing),
    FEATURE(vulkan12, shaderSubgroupExtendedTypes),
    FEATURE(vulkan12, storageBuffer8BitAccess),
    FEATURE(vulkan12, vulkanMemoryModel),
    FEATURE(vulkan12, vulkanMemoryModelDeviceScope),
    FEATURE(vulkan13, computeFullSubgroups),
    FEATURE(vulkan13, maintenance4),
    FEATURE(vulkan13, shaderDemoteToHelperInvocation),
    FEATURE(vulkan13, shaderIntegerDotProduct),
    FEATURE(vulkan13, shaderZeroInitializeWorkgroupMemory),
    FEATURE(vulkan13, subgroupSizeControl),
    FEATURE(barycentric, fragmentShaderBarycentric),
    FEATURE(cooperative_matrix, cooperativeMatrix),
};

static void chain(Features *features, void *holder, VkStructureType type) {
    VkBaseOutStructure link = {type, features->head.pNext};
    memcpy(holder, &link, sizeof link);
    features->head.pNext = holder;
}

void chain_features(Features *features, const char *const *extensions, size_t extension_count) {
    *features = (Features){.head.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    chain(features, &features->vulkan11, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
    chain(features, &features->vulkan12, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
    chain(features, &features->vulkan13, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
    for (size_t i = 0; i < extension_count; i++) {
        if (strcmp(extensions[i], "VK_KHR_fragment_shader_barycentric") == 0)
            chain(features, &features->barycentric,
                  VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR);
        if (strcmp(extensions[i], "VK_KHR_cooperative_matrix") == 0)
            chain(features, &features->cooperative_matrix, (VkStructureType)COOPERATIVE_MATRIX_FEATURES_TYPE);
    }
}

VkBool32 *find_feature(Features *features, const char *name) {
    for (size_t i = 0; i < COUNT(known_features); i++)
        if (strcmp(known_features[i].name, name) == 0)
            return (VkBool32 *)((char *)features + known_features[i].offset);
    fatal("the tests do not know the device feature '%s'", name);
}
