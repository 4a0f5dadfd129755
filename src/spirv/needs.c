#include "spirv/writer.h"

typedef enum DeviceExtension {
    NO_EXTENSION,
    KHR_16BIT_STORAGE,
    KHR_COOPERATIVE_MATRIX,
    KHR_FRAGMENT_SHADER_BARYCENTRIC,
    KHR_MAINTENANCE3,
    KHR_SHADER_ATOMIC_INT64,
    KHR_SHADER_FLOAT16_INT8,
    KHR_SHADER_FLOAT_CONTROLS,
    KHR_SHADER_SUBGROUP_EXTENDED_TYPES,
    KHR_SPIRV_1_4,
    KHR_STORAGE_BUFFER_STORAGE_CLASS,
    KHR_VULKAN_MEMORY_MODEL,
    EXT_DESCRIPTOR_INDEXING,
    EXT_SUBGROUP_SIZE_CONTROL,
    EXT_SHADER_ATOMIC_FLOAT,
    EXT_SHADER_IMAGE_ATOMIC_INT64,
    KHR_ACCELERATION_STRUCTURE,
    KHR_BUFFER_DEVICE_ADDRESS,
    KHR_DEFERRED_HOST_OPERATIONS,
    KHR_MULTIVIEW,
    KHR_RAY_QUERY,
    KHR_RAY_TRACING_POSITION_FETCH,
    KHR_SHADER_DRAW_PARAMETERS,
    DEVICE_EXTENSION_COUNT,
} DeviceExtension;

typedef struct ExtensionRow {
    const char *name;
    uint8_t minor_version;   // of Vulkan, from which it is built in
    uint8_t dependencies[3]; // which a device must enable with it
} ExtensionRow;

typedef struct NeedRow {
    uint16_t capability;   // 0 for none
    uint8_t spirv_version; // from which the SPIR-V extension is built in
    uint8_t vulkan_extension;
    const char *vulkan_feature;
    const char *spirv_extension;
} NeedRow;

enum { NEVER = 99 };

static const ExtensionRow extension_rows[DEVICE_EXTENSION_COUNT] = {
    [KHR_16BIT_STORAGE] = {"VK_KHR_16bit_storage", 1, {KHR_STORAGE_BUFFER_STORAGE_CLASS}},
    [KHR_COOPERATIVE_MATRIX] = {"VK_KHR_cooperative_matrix", NEVER, {NO_EXTENSION}},
    [KHR_FRAGMENT_SHADER_BARYCENTRIC] = {"VK_KHR_fragment_shader_barycentric", NEVER, {NO_EXTENSION}},
    [KHR_MAINTENANCE3] = {"VK_KHR_maintenance3", 1, {NO_EXTENSION}},
    [KHR_SHADER_ATOMIC_INT64] = {"VK_KHR_shader_atomic_int64", 2, {NO_EXTENSION}},
    [KHR_SHADER_FLOAT16_INT8] = {"VK_KHR_shader_float16_int8", 2, {NO_EXTENSION}},
    [KHR_SHADER_FLOAT_CONTROLS] = {"VK_KHR_shader_float_controls", 2, {NO_EXTENSION}},
    [KHR_SHADER_SUBGROUP_EXTENDED_TYPES] = {"VK_KHR_shader_subgroup_extended_types", 2, {NO_EXTENSION}},
    [KHR_SPIRV_1_4] = {"VK_KHR_spirv_1_4", 2, {KHR_SHADER_FLOAT_CONTROLS}},
    [KHR_STORAGE_BUFFER_STORAGE_CLASS] = {"VK_KHR_storage_buffer_storage_class", 1, {NO_EXTENSION}},
    [KHR_VULKAN_MEMORY_MODEL] = {"VK_KHR_vulkan_memory_model", 2, {NO_EXTENSION}},
    [EXT_DESCRIPTOR_INDEXING] = {"VK_EXT_descriptor_indexing", 2, {KHR_MAINTENANCE3}},
    [EXT_SUBGROUP_SIZE_CONTROL] = {"VK_EXT_subgroup_size_control", 3, {NO_EXTENSION}},
    [EXT_SHADER_ATOMIC_FLOAT] = {"VK_EXT_shader_atomic_float", NEVER, {NO_EXTENSION}},
    [EXT_SHADER_IMAGE_ATOMIC_INT64] = {"VK_EXT_shader_image_atomic_int64", NEVER, {NO_EXTENSION}},
    [KHR_ACCELERATION_STRUCTURE] = {"VK_KHR_acceleration_structure",
                                    NEVER,
                                    {KHR_DEFERRED_HOST_OPERATIONS, KHR_BUFFER_DEVICE_ADDRESS,
                                     EXT_DESCRIPTOR_INDEXING}},
    [KHR_BUFFER_DEVICE_ADDRESS] = {"VK_KHR_buffer_device_address", 2, {NO_EXTENSION}},
    [KHR_DEFERRED_HOST_OPERATIONS] = {"VK_KHR_deferred_host_operations", NEVER, {NO_EXTENSION}},
    [KHR_MULTIVIEW] = {"VK_KHR_multiview", 1, {NO_EXTENSION}},
    [KHR_RAY_QUERY] = {"VK_KHR_ray_query", NEVER, {KHR_ACCELERATION_STRUCTURE, KHR_SPIRV_1_4}},
    [KHR_RAY_TRACING_POSITION_FETCH] = {"VK_KHR_ray_tracing_position_fetch",
                                        NEVER,
                                        {KHR_ACCELERATION_STRUCTURE}},
    [KHR_SHADER_DRAW_PARAMETERS] = {"VK_KHR_shader_draw_parameters", 1, {NO_EXTENSION}},
};

// clang-format off
#define CORE(capability, feature) {capability, 0, NO_EXTENSION, feature, NULL}
#define EXTENDED(capability, feature, vulkan, spirv, version) {capability, version, vulkan, feature, spirv}
#define HALVES(capability, feature) EXTENDED(capability, feature, KHR_16BIT_STORAGE, "SPV_KHR_16bit_storage", 13)
static const NeedRow need_rows[NEED_COUNT] = {
    [NEEDS_FLOAT16] = EXTENDED(SpvCapabilityFloat16, "shaderFloat16", KHR_SHADER_FLOAT16_INT8, NULL, 0),
    [NEEDS_STORAGE_16] = HALVES(SpvCapabilityStorageBuffer16BitAccess, "storageBuffer16BitAccess"),
    [NEEDS_UNIFORM_16] = HALVES(SpvCapabilityUniformAndStorageBuffer16BitAccess, "uniformAndStorageBuffer16BitAccess"),
    [NEEDS_PUSH_CONSTANT_16] = HALVES(SpvCapabilityStoragePushConstant16, "storagePushConstant16"),
    [NEEDS_IO_16] = HALVES(SpvCapabilityStorageInputOutput16, "storageInputOutput16"),
    [NEEDS_IMAGE_QUERY] = CORE(SpvCapabilityImageQuery, NULL),
    [NEEDS_SAMPLED_1D] = CORE(SpvCapabilitySampled1D, NULL),
    [NEEDS_IMAGE_1D] = CORE(SpvCapabilityImage1D, NULL),
    [NEEDS_CUBE_ARRAY] = CORE(SpvCapabilitySampledCubeArray, "imageCubeArray"),
    [NEEDS_EXTENDED_FORMATS] = CORE(SpvCapabilityStorageImageExtendedFormats, NULL),
    [NEEDS_OPTIONAL_FORMATS] = CORE(0, "shaderStorageImageExtendedFormats"),
    [NEEDS_DERIVATIVE_CONTROL] = CORE(SpvCapabilityDerivativeControl, NULL),
    [NEEDS_SAMPLE_RATE] = CORE(SpvCapabilitySampleRateShading, "sampleRateShading"),
    [NEEDS_CLIP_DISTANCE] = CORE(SpvCapabilityClipDistance, "shaderClipDistance"),
    [NEEDS_GEOMETRY] = CORE(SpvCapabilityGeometry, "geometryShader"),
    [NEEDS_DUAL_SOURCE] = CORE(0, "dualSrcBlend"),
    [NEEDS_FRAGMENT_STORES] = CORE(0, "fragmentStoresAndAtomics"),
    [NEEDS_SUBGROUPS] = CORE(SpvCapabilityGroupNonUniform, NULL),
    [NEEDS_VOTE] = CORE(SpvCapabilityGroupNonUniformVote, NULL),
    [NEEDS_ARITHMETIC] = CORE(SpvCapabilityGroupNonUniformArithmetic, NULL),
    [NEEDS_BALLOT] = CORE(SpvCapabilityGroupNonUniformBallot, NULL),
    [NEEDS_SHUFFLE] = CORE(SpvCapabilityGroupNonUniformShuffle, NULL),
    [NEEDS_RELATIVE_SHUFFLE] = CORE(SpvCapabilityGroupNonUniformShuffleRelative, NULL),
    [NEEDS_QUAD] = CORE(SpvCapabilityGroupNonUniformQuad, NULL),
    [NEEDS_SUBGROUP_16] = EXTENDED(0, "shaderSubgroupExtendedTypes", KHR_SHADER_SUBGROUP_EXTENDED_TYPES, NULL, 0),
    [NEEDS_SUBGROUP_SIZE_CONTROL] = EXTENDED(0, "subgroupSizeControl", EXT_SUBGROUP_SIZE_CONTROL, NULL, 0),
    [NEEDS_FULL_SUBGROUPS] = EXTENDED(0, "computeFullSubgroups", EXT_SUBGROUP_SIZE_CONTROL, NULL, 0),
    [NEEDS_DEMOTION] = EXTENDED(SpvCapabilityDemoteToHelperInvocation, "shaderDemoteToHelperInvocation", NO_EXTENSION, "SPV_EXT_demote_to_helper_invocation", 16),
    [NEEDS_DOT_PRODUCT] = EXTENDED(SpvCapabilityDotProduct, "shaderIntegerDotProduct", NO_EXTENSION, "SPV_KHR_integer_dot_product", 16),
    [NEEDS_PACKED_DOT_INPUT] = CORE(SpvCapabilityDotProductInput4x8BitPacked, NULL),
    [NEEDS_LOCAL_SIZE_ID] = CORE(0, "maintenance4"),
    [NEEDS_SPIRV_1_4] = EXTENDED(0, NULL, KHR_SPIRV_1_4, NULL, 0),
    [NEEDS_INT8] = EXTENDED(SpvCapabilityInt8, "shaderInt8", KHR_SHADER_FLOAT16_INT8, NULL, 0),
    [NEEDS_INT64] = CORE(SpvCapabilityInt64, "shaderInt64"),
    [NEEDS_INT64_ATOMICS] = CORE(SpvCapabilityInt64Atomics, NULL),
    [NEEDS_BUFFER_INT64_ATOMICS] = EXTENDED(0, "shaderBufferInt64Atomics", KHR_SHADER_ATOMIC_INT64, NULL, 0),
    [NEEDS_TEXEL_BUFFER] = CORE(SpvCapabilityImageBuffer, NULL),
    [NEEDS_INPUT_ATTACHMENT] = CORE(SpvCapabilityInputAttachment, NULL),
    [NEEDS_BARYCENTRICS] = EXTENDED(SpvCapabilityFragmentBarycentricKHR, "fragmentShaderBarycentric", KHR_FRAGMENT_SHADER_BARYCENTRIC, "SPV_KHR_fragment_shader_barycentric", NEVER),
    [NEEDS_INDEXED_TEXTURES] = CORE(SpvCapabilitySampledImageArrayDynamicIndexing, "shaderSampledImageArrayDynamicIndexing"),
    [NEEDS_NON_UNIFORM] = EXTENDED(SpvCapabilityShaderNonUniform, NULL, EXT_DESCRIPTOR_INDEXING, "SPV_EXT_descriptor_indexing", 15),
    [NEEDS_NON_UNIFORM_TEXTURES] = CORE(SpvCapabilitySampledImageArrayNonUniformIndexing, "shaderSampledImageArrayNonUniformIndexing"),
    [NEEDS_MEMORY_MODEL] = EXTENDED(SpvCapabilityVulkanMemoryModel, "vulkanMemoryModel", KHR_VULKAN_MEMORY_MODEL, "SPV_KHR_vulkan_memory_model", 15),
    [NEEDS_DEVICE_SCOPE] = EXTENDED(0, "vulkanMemoryModelDeviceScope", KHR_VULKAN_MEMORY_MODEL, NULL, 0),
    [NEEDS_COOPERATIVE_MATRIX] = EXTENDED(SpvCapabilityCooperativeMatrixKHR, "cooperativeMatrix", KHR_COOPERATIVE_MATRIX, "SPV_KHR_cooperative_matrix", NEVER),
    [NEEDS_FLOAT64] = CORE(SpvCapabilityFloat64, "shaderFloat64"),
    [NEEDS_SHARED_INT64_ATOMICS] = EXTENDED(0, "shaderSharedInt64Atomics", KHR_SHADER_ATOMIC_INT64, NULL, 0),
    [NEEDS_BUFFER_FLOAT_ATOMICS] = EXTENDED(0, "shaderBufferFloat32Atomics", EXT_SHADER_ATOMIC_FLOAT, NULL, 0),
    [NEEDS_SHARED_FLOAT_ATOMICS] = EXTENDED(0, "shaderSharedFloat32Atomics", EXT_SHADER_ATOMIC_FLOAT, NULL, 0),
    [NEEDS_FLOAT_ADD] = EXTENDED(SpvCapabilityAtomicFloat32AddEXT, NULL, EXT_SHADER_ATOMIC_FLOAT, "SPV_EXT_shader_atomic_float_add", NEVER),
    [NEEDS_BUFFER_FLOAT_ADD] = CORE(0, "shaderBufferFloat32AtomicAdd"),
    [NEEDS_SHARED_FLOAT_ADD] = CORE(0, "shaderSharedFloat32AtomicAdd"),
    [NEEDS_INT64_IMAGE] = EXTENDED(SpvCapabilityInt64ImageEXT, "shaderImageInt64Atomics", EXT_SHADER_IMAGE_ATOMIC_INT64, "SPV_EXT_shader_image_int64", NEVER),
    [NEEDS_UNSIZED_ARRAYS] = EXTENDED(SpvCapabilityRuntimeDescriptorArray, "runtimeDescriptorArray", EXT_DESCRIPTOR_INDEXING, "SPV_EXT_descriptor_indexing", 15),
    [NEEDS_INDEXED_IMAGES] = CORE(SpvCapabilityStorageImageArrayDynamicIndexing, "shaderStorageImageArrayDynamicIndexing"),
    [NEEDS_NON_UNIFORM_IMAGES] = CORE(SpvCapabilityStorageImageArrayNonUniformIndexing, "shaderStorageImageArrayNonUniformIndexing"),
    [NEEDS_INDEXED_STORAGE] = CORE(SpvCapabilityStorageBufferArrayDynamicIndexing, "shaderStorageBufferArrayDynamicIndexing"),
    [NEEDS_NON_UNIFORM_STORAGE] = CORE(SpvCapabilityStorageBufferArrayNonUniformIndexing, "shaderStorageBufferArrayNonUniformIndexing"),
    [NEEDS_INDEXED_UNIFORMS] = CORE(SpvCapabilityUniformBufferArrayDynamicIndexing, "shaderUniformBufferArrayDynamicIndexing"),
    [NEEDS_NON_UNIFORM_UNIFORMS] = CORE(SpvCapabilityUniformBufferArrayNonUniformIndexing, "shaderUniformBufferArrayNonUniformIndexing"),
    [NEEDS_RAY_QUERY] = EXTENDED(SpvCapabilityRayQueryKHR, "rayQuery", KHR_RAY_QUERY, "SPV_KHR_ray_query", NEVER),
    [NEEDS_PRIMITIVE_CULLING] = CORE(SpvCapabilityRayTraversalPrimitiveCullingKHR, NULL),
    [NEEDS_ACCELERATION_STRUCTURE] = EXTENDED(0, "accelerationStructure", KHR_ACCELERATION_STRUCTURE, NULL, 0),
    [NEEDS_POSITION_FETCH] = EXTENDED(SpvCapabilityRayQueryPositionFetchKHR, "rayTracingPositionFetch", KHR_RAY_TRACING_POSITION_FETCH, "SPV_KHR_ray_tracing_position_fetch", NEVER),
    [NEEDS_MULTIVIEW] = EXTENDED(SpvCapabilityMultiView, "multiview", KHR_MULTIVIEW, "SPV_KHR_multiview", 13),
    [NEEDS_DRAW_PARAMETERS] = EXTENDED(SpvCapabilityDrawParameters, NULL, KHR_SHADER_DRAW_PARAMETERS, "SPV_KHR_shader_draw_parameters", 13),
    [NEEDS_DRAW_PARAMETERS_FEATURE] = CORE(0, "shaderDrawParameters"),
};
// clang-format on

void need(Writer *writer, Need needed) {
    if (needed != NEEDS_NOTHING)
        writer->needs.bits[(uint32_t)needed / 32] |= 1U << (uint32_t)needed % 32;
}

// Returns how many there are.
static uint32_t find_need_rows(const Writer *writer, const NeedRow *rows[NEED_COUNT]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT_OF(writer->needs.bits); i++)
        for (uint32_t bits = writer->needs.bits[i]; bits; bits &= bits - 1)
            rows[count++] = &need_rows[i * 32 + trailing_zeros(bits)];
    return count;
}

static bool has_spirv_extension(const NeedRow *const *rows, uint32_t count, const char *name) {
    for (uint32_t i = 0; i < count; i++)
        if (rows[i]->spirv_extension && strcmp(rows[i]->spirv_extension, name) == 0)
            return true;
    return false;
}

void put_capabilities(Writer *writer) {
    const NeedRow *rows[NEED_COUNT];
    uint32_t count = find_need_rows(writer, rows);
    PUT(writer, head, SpvOpCapability, SpvCapabilityShader);
    for (uint32_t i = 0; i < count; i++)
        if (rows[i]->capability)
            PUT(writer, head, SpvOpCapability, rows[i]->capability);
    for (uint32_t i = 0; i < count; i++) {
        const char *name = rows[i]->spirv_extension;
        if (writer->version < rows[i]->spirv_version && !has_spirv_extension(rows, i, name))
            put_with_string(writer, &writer->sections.head, SpvOpExtension, NULL, 0,
                            (Name){name, (uint32_t)strlen(name)}, 0);
    }
}

typedef struct ExtensionList {
    const char **names;
    size_t count;
    uint32_t minor_version;
    bool is_listed[DEVICE_EXTENSION_COUNT];
} ExtensionList;

static void list_extension(ExtensionList *list, uint32_t extension) {
    const ExtensionRow *row = &extension_rows[extension];
    if (list->minor_version >= row->minor_version || list->is_listed[extension])
        return;
    list->is_listed[extension] = true;
    list->names[list->count++] = row->name;
    for (uint32_t i = 0; i < COUNT_OF(row->dependencies); i++)
        list_extension(list, row->dependencies[i]);
}

void list_vulkan_needs(const Writer *writer, tinge_output *output) {
    const NeedRow *rows[NEED_COUNT];
    uint32_t count = find_need_rows(writer, rows);
    if (!count)
        return;
    const char **features = NEW_ARRAY(writer->keeper, const char *, count);
    ExtensionList extensions = {NEW_ARRAY(writer->keeper, const char *, DEVICE_EXTENSION_COUNT),
                                .minor_version = vulkan_minor_version(writer->options->target)};
    for (uint32_t at = 0; at < count; at++) {
        const NeedRow *row = rows[at];
        if (row->vulkan_feature)
            features[output->vulkan_feature_count++] = row->vulkan_feature;
        list_extension(&extensions, row->vulkan_extension);
    }
    output->vulkan_features = features;
    output->vulkan_extensions = extensions.names;
    output->vulkan_extension_count = extensions.count;
}
