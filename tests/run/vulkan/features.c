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

#ifndef VK_KHR_ray_tracing_position_fetch
#define VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR \
    ((VkStructureType)1000481000)
typedef struct {
    VkStructureType sType;
    void *pNext;
    VkBool32 rayTracingPositionFetch;
} VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR;
#endif

typedef struct Feature {
    const char *name;
    VkStructureType holder;
    uint32_t holder_size;
    size_t offset;
    const char *extension;
    uint32_t minor_version; // from which the extension is part of Vulkan
} Feature;

enum { NEVER = 99 };

// NOLINTBEGIN(bugprone-macro-parentheses): a member designator takes no parentheses
// clang-format off
#define ROW(name, member, holder, type, extension, minor_version) \
    {#name, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##type, sizeof(VkPhysicalDevice##holder), \
     offsetof(VkPhysicalDevice##holder, member), extension, minor_version}
#define CORE(name) ROW(name, features.name, Features2, FEATURES_2, NULL, 0)
#define EXTENDED(name, ...) ROW(name, name, __VA_ARGS__)
#define INDEXING(name) \
    EXTENDED(name, DescriptorIndexingFeatures, DESCRIPTOR_INDEXING_FEATURES, "VK_EXT_descriptor_indexing", 2)
#define FLOAT_ATOMICS(name) \
    EXTENDED(name, ShaderAtomicFloatFeaturesEXT, SHADER_ATOMIC_FLOAT_FEATURES_EXT, "VK_EXT_shader_atomic_float", NEVER)
// NOLINTEND(bugprone-macro-parentheses)

static const Feature known_features[] = {
    CORE(dualSrcBlend),
    CORE(fragmentStoresAndAtomics),
    CORE(geometryShader),
    CORE(imageCubeArray),
    CORE(robustBufferAccess),
    CORE(sampleRateShading),
    CORE(shaderClipDistance),
    CORE(shaderFloat64),
    CORE(shaderImageGatherExtended),
    CORE(shaderInt16),
    CORE(shaderInt64),
    CORE(shaderSampledImageArrayDynamicIndexing),
    CORE(shaderStorageBufferArrayDynamicIndexing),
    CORE(shaderStorageImageArrayDynamicIndexing),
    CORE(shaderStorageImageExtendedFormats),
    CORE(shaderStorageImageReadWithoutFormat),
    CORE(shaderStorageImageWriteWithoutFormat),
    CORE(shaderUniformBufferArrayDynamicIndexing),
    CORE(vertexPipelineStoresAndAtomics),
    EXTENDED(multiview, MultiviewFeatures,
             MULTIVIEW_FEATURES, "VK_KHR_multiview", 1),
    EXTENDED(storageBuffer16BitAccess, 16BitStorageFeatures,
             16BIT_STORAGE_FEATURES, "VK_KHR_16bit_storage", 1),
    EXTENDED(storageInputOutput16, 16BitStorageFeatures,
             16BIT_STORAGE_FEATURES, "VK_KHR_16bit_storage", 1),
    EXTENDED(storagePushConstant16, 16BitStorageFeatures,
             16BIT_STORAGE_FEATURES, "VK_KHR_16bit_storage", 1),
    EXTENDED(uniformAndStorageBuffer16BitAccess, 16BitStorageFeatures,
             16BIT_STORAGE_FEATURES, "VK_KHR_16bit_storage", 1),
    EXTENDED(shaderDrawParameters, ShaderDrawParametersFeatures,
             SHADER_DRAW_PARAMETERS_FEATURES, "VK_KHR_shader_draw_parameters", 1),
    EXTENDED(storageBuffer8BitAccess, 8BitStorageFeatures,
             8BIT_STORAGE_FEATURES, "VK_KHR_8bit_storage", 2),
    EXTENDED(bufferDeviceAddress, BufferDeviceAddressFeatures,
             BUFFER_DEVICE_ADDRESS_FEATURES, "VK_KHR_buffer_device_address", 2),
    INDEXING(runtimeDescriptorArray),
    INDEXING(shaderSampledImageArrayNonUniformIndexing),
    INDEXING(shaderStorageBufferArrayNonUniformIndexing),
    INDEXING(shaderStorageImageArrayNonUniformIndexing),
    INDEXING(shaderUniformBufferArrayNonUniformIndexing),
    EXTENDED(scalarBlockLayout, ScalarBlockLayoutFeatures,
             SCALAR_BLOCK_LAYOUT_FEATURES, "VK_EXT_scalar_block_layout", 2),
    EXTENDED(shaderBufferInt64Atomics, ShaderAtomicInt64Features,
             SHADER_ATOMIC_INT64_FEATURES, "VK_KHR_shader_atomic_int64", 2),
    EXTENDED(shaderSharedInt64Atomics, ShaderAtomicInt64Features,
             SHADER_ATOMIC_INT64_FEATURES, "VK_KHR_shader_atomic_int64", 2),
    EXTENDED(shaderFloat16, ShaderFloat16Int8Features,
             SHADER_FLOAT16_INT8_FEATURES, "VK_KHR_shader_float16_int8", 2),
    EXTENDED(shaderInt8, ShaderFloat16Int8Features,
             SHADER_FLOAT16_INT8_FEATURES, "VK_KHR_shader_float16_int8", 2),
    EXTENDED(shaderSubgroupExtendedTypes, ShaderSubgroupExtendedTypesFeatures,
             SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES, "VK_KHR_shader_subgroup_extended_types", 2),
    EXTENDED(vulkanMemoryModel, VulkanMemoryModelFeatures,
             VULKAN_MEMORY_MODEL_FEATURES, "VK_KHR_vulkan_memory_model", 2),
    EXTENDED(vulkanMemoryModelDeviceScope, VulkanMemoryModelFeatures,
             VULKAN_MEMORY_MODEL_FEATURES, "VK_KHR_vulkan_memory_model", 2),
    EXTENDED(maintenance4, Maintenance4Features,
             MAINTENANCE_4_FEATURES, "VK_KHR_maintenance4", 3),
    EXTENDED(shaderDemoteToHelperInvocation, ShaderDemoteToHelperInvocationFeatures,
             SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES, "VK_EXT_shader_demote_to_helper_invocation", 3),
    EXTENDED(shaderIntegerDotProduct, ShaderIntegerDotProductFeatures,
             SHADER_INTEGER_DOT_PRODUCT_FEATURES, "VK_KHR_shader_integer_dot_product", 3),
    EXTENDED(computeFullSubgroups, SubgroupSizeControlFeatures,
             SUBGROUP_SIZE_CONTROL_FEATURES, "VK_EXT_subgroup_size_control", 3),
    EXTENDED(subgroupSizeControl, SubgroupSizeControlFeatures,
             SUBGROUP_SIZE_CONTROL_FEATURES, "VK_EXT_subgroup_size_control", 3),
    EXTENDED(shaderZeroInitializeWorkgroupMemory, ZeroInitializeWorkgroupMemoryFeatures,
             ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES, "VK_KHR_zero_initialize_workgroup_memory", 3),
    EXTENDED(cooperativeMatrix, CooperativeMatrixFeaturesKHR,
             COOPERATIVE_MATRIX_FEATURES_KHR, "VK_KHR_cooperative_matrix", NEVER),
    EXTENDED(fragmentShaderBarycentric, FragmentShaderBarycentricFeaturesKHR,
             FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR, "VK_KHR_fragment_shader_barycentric", NEVER),
    FLOAT_ATOMICS(shaderBufferFloat32Atomics),
    FLOAT_ATOMICS(shaderBufferFloat32AtomicAdd),
    FLOAT_ATOMICS(shaderSharedFloat32Atomics),
    FLOAT_ATOMICS(shaderSharedFloat32AtomicAdd),
    EXTENDED(shaderImageInt64Atomics, ShaderImageAtomicInt64FeaturesEXT,
             SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT, "VK_EXT_shader_image_atomic_int64", NEVER),
    EXTENDED(accelerationStructure, AccelerationStructureFeaturesKHR,
             ACCELERATION_STRUCTURE_FEATURES_KHR, "VK_KHR_acceleration_structure", NEVER),
    EXTENDED(rayQuery, RayQueryFeaturesKHR,
             RAY_QUERY_FEATURES_KHR, "VK_KHR_ray_query", NEVER),
    EXTENDED(rayTracingPositionFetch, RayTracingPositionFetchFeaturesKHR,
             RAY_TRACING_POSITION_FETCH_FEATURES_KHR, "VK_KHR_ray_tracing_position_fetch", NEVER),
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

static const Feature *feature_named(const char *name) {
    for (size_t i = 0; i < COUNT(known_features); i++)
        if (strcmp(known_features[i].name, name) == 0)
            return &known_features[i];
    fatal("the tests do not know the device feature '%s'", name);
}

VkBool32 *find_feature(VkPhysicalDeviceFeatures2 *chain, const char *name) {
    const Feature *feature = feature_named(name);
    return (VkBool32 *)(find_holder(chain, feature) + feature->offset);
}

const char *extension_of_feature(const char *name, uint32_t api_version) {
    const Feature *feature = feature_named(name);
    return VK_API_VERSION_MINOR(api_version) < feature->minor_version ? feature->extension : NULL;
}
