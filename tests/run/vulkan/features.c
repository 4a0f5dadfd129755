#include "features.h"

#include <string.h>

#include "../support.h"

#ifndef VK_KHR_cooperative_matrix // which is newer than Debian 12's headers
#define VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR ((VkStructureType)1000506000)
typedef struct {
    VkStructureType sType;
    void *pNext;
    VkBool32 cooperativeMatrix;
    VkBool32 cooperativeMatrixRobustBufferAccess;
} VkPhysicalDeviceCooperativeMatrixFeaturesKHR;
#endif

typedef struct Feature {
    const char *name;
    VkStructureType holder;
    size_t holder_size;
    size_t offset;
} Feature;

// NOLINTBEGIN(bugprone-macro-parentheses): a member designator takes no parentheses
// clang-format off
#define ROW(name, member, holder, type) \
    {#name, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##type, sizeof(VkPhysicalDevice##holder), \
     offsetof(VkPhysicalDevice##holder, member)}
#define CORE(name) ROW(name, features.name, Features2, FEATURES_2)
#define EXTENDED(name, holder, type) ROW(name, name, holder, type)
// NOLINTEND(bugprone-macro-parentheses)

static const Feature known_features[] = {
    CORE(dualSrcBlend),
    CORE(fragmentStoresAndAtomics),
    CORE(geometryShader),
    CORE(imageCubeArray),
    CORE(sampleRateShading),
    CORE(shaderClipDistance),
    CORE(shaderImageGatherExtended),
    CORE(shaderInt16),
    CORE(shaderInt64),
    CORE(shaderSampledImageArrayDynamicIndexing),
    CORE(shaderStorageImageExtendedFormats),
    CORE(shaderStorageImageReadWithoutFormat),
    CORE(shaderStorageImageWriteWithoutFormat),
    CORE(vertexPipelineStoresAndAtomics),
    EXTENDED(computeFullSubgroups, SubgroupSizeControlFeatures, SUBGROUP_SIZE_CONTROL_FEATURES),
    EXTENDED(cooperativeMatrix, CooperativeMatrixFeaturesKHR, COOPERATIVE_MATRIX_FEATURES_KHR),
    EXTENDED(fragmentShaderBarycentric, FragmentShaderBarycentricFeaturesKHR, FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR),
    EXTENDED(maintenance4, Maintenance4Features, MAINTENANCE_4_FEATURES),
    EXTENDED(shaderBufferInt64Atomics, ShaderAtomicInt64Features, SHADER_ATOMIC_INT64_FEATURES),
    EXTENDED(shaderDemoteToHelperInvocation, ShaderDemoteToHelperInvocationFeatures, SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES),
    EXTENDED(shaderDrawParameters, ShaderDrawParametersFeatures, SHADER_DRAW_PARAMETERS_FEATURES),
    EXTENDED(shaderFloat16, ShaderFloat16Int8Features, SHADER_FLOAT16_INT8_FEATURES),
    EXTENDED(shaderInt8, ShaderFloat16Int8Features, SHADER_FLOAT16_INT8_FEATURES),
    EXTENDED(shaderIntegerDotProduct, ShaderIntegerDotProductFeatures, SHADER_INTEGER_DOT_PRODUCT_FEATURES),
    EXTENDED(shaderSampledImageArrayNonUniformIndexing, DescriptorIndexingFeatures, DESCRIPTOR_INDEXING_FEATURES),
    EXTENDED(shaderSubgroupExtendedTypes, ShaderSubgroupExtendedTypesFeatures, SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES),
    EXTENDED(shaderZeroInitializeWorkgroupMemory, ZeroInitializeWorkgroupMemoryFeatures, ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES),
    EXTENDED(storageBuffer16BitAccess, 16BitStorageFeatures, 16BIT_STORAGE_FEATURES),
    EXTENDED(storageBuffer8BitAccess, 8BitStorageFeatures, 8BIT_STORAGE_FEATURES),
    EXTENDED(storageInputOutput16, 16BitStorageFeatures, 16BIT_STORAGE_FEATURES),
    EXTENDED(storagePushConstant16, 16BitStorageFeatures, 16BIT_STORAGE_FEATURES),
    EXTENDED(subgroupSizeControl, SubgroupSizeControlFeatures, SUBGROUP_SIZE_CONTROL_FEATURES),
    EXTENDED(uniformAndStorageBuffer16BitAccess, 16BitStorageFeatures, 16BIT_STORAGE_FEATURES),
    EXTENDED(vulkanMemoryModel, VulkanMemoryModelFeatures, VULKAN_MEMORY_MODEL_FEATURES),
    EXTENDED(vulkanMemoryModelDeviceScope, VulkanMemoryModelFeatures, VULKAN_MEMORY_MODEL_FEATURES),
};
// clang-format on

static char *find_holder(VkPhysicalDeviceFeatures2 *chain, const Feature *feature) {
    if (feature->holder == chain->sType)
        return (char *)chain;
    for (VkBaseOutStructure *link = chain->pNext; link; link = link->pNext)
        if (link->sType == feature->holder)
            return (char *)link;
    VkBaseOutStructure *holder = scratch(feature->holder_size);
    *holder = (VkBaseOutStructure){feature->holder, chain->pNext};
    chain->pNext = holder;
    return (char *)holder;
}

VkBool32 *find_feature(VkPhysicalDeviceFeatures2 *chain, const char *name) {
    for (const Feature *feature = known_features; feature < known_features + COUNT(known_features); feature++)
        if (strcmp(feature->name, name) == 0)
            return (VkBool32 *)(find_holder(chain, feature) + feature->offset);
    fatal("the tests do not know the device feature '%s'", name);
}
