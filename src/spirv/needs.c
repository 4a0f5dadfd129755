// What each need means to SPIR-V, and to the application that creates the device.

#include "spirv/writer.h"

typedef struct NeedRow {
    uint16_t capability;   // 0 for none
    uint8_t spirv_version; // from which the SPIR-V extension is built in
    uint8_t vulkan_target; // likewise
    const char *vulkan_feature;
    const char *vulkan_extension;
    const char *spirv_extension;
} NeedRow;

enum { NEVER = 99 };

// clang-format off
#define CORE(capability, feature) {capability, 0, 0, feature, NULL, NULL}
#define EXTENDED(capability, feature, vulkan, target, spirv, version) {capability, version, target, feature, vulkan, spirv}
static const NeedRow need_rows[NEED_COUNT] = {
    [NEEDS_FLOAT16] = EXTENDED(SpvCapabilityFloat16, "shaderFloat16", "VK_KHR_shader_float16_int8", TINGE_VULKAN_1_2, NULL, 0),
    [NEEDS_STORAGE_16] = CORE(SpvCapabilityStorageBuffer16BitAccess, "storageBuffer16BitAccess"),
    [NEEDS_UNIFORM_16] = CORE(SpvCapabilityUniformAndStorageBuffer16BitAccess, "uniformAndStorageBuffer16BitAccess"),
    [NEEDS_PUSH_CONSTANT_16] = CORE(SpvCapabilityStoragePushConstant16, "storagePushConstant16"),
    [NEEDS_IO_16] = CORE(SpvCapabilityStorageInputOutput16, "storageInputOutput16"),
    [NEEDS_IMAGE_QUERY] = CORE(SpvCapabilityImageQuery, NULL),
    [NEEDS_SAMPLED_1D] = CORE(SpvCapabilitySampled1D, NULL),
    [NEEDS_IMAGE_1D] = CORE(SpvCapabilityImage1D, NULL),
    [NEEDS_CUBE_ARRAY] = CORE(SpvCapabilitySampledCubeArray, "imageCubeArray"),
    [NEEDS_EXTENDED_FORMATS] = CORE(SpvCapabilityStorageImageExtendedFormats, "shaderStorageImageExtendedFormats"),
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
    [NEEDS_SUBGROUP_16] = EXTENDED(0, "shaderSubgroupExtendedTypes", "VK_KHR_shader_subgroup_extended_types", TINGE_VULKAN_1_2, NULL, 0),
    [NEEDS_SUBGROUP_SIZE] = EXTENDED(0, "subgroupSizeControl", "VK_EXT_subgroup_size_control", TINGE_VULKAN_1_3, NULL, 0),
    [NEEDS_DEMOTION] = EXTENDED(SpvCapabilityDemoteToHelperInvocation, "shaderDemoteToHelperInvocation", NULL, 0, "SPV_EXT_demote_to_helper_invocation", 16),
    [NEEDS_DOT_PRODUCT] = EXTENDED(SpvCapabilityDotProduct, "shaderIntegerDotProduct", NULL, 0, "SPV_KHR_integer_dot_product", 16),
    [NEEDS_PACKED_DOT_INPUT] = CORE(SpvCapabilityDotProductInput4x8BitPacked, NULL),
    [NEEDS_ZEROED_WORKGROUP] = CORE(0, "shaderZeroInitializeWorkgroupMemory"),
    [NEEDS_LOCAL_SIZE_ID] = CORE(0, "maintenance4"),
    [NEEDS_SPIRV_1_4] = EXTENDED(0, NULL, "VK_KHR_spirv_1_4", TINGE_VULKAN_1_2, NULL, 0),
    [NEEDS_INT8] = EXTENDED(SpvCapabilityInt8, "shaderInt8", "VK_KHR_shader_float16_int8", TINGE_VULKAN_1_2, NULL, 0),
    [NEEDS_INT64] = CORE(SpvCapabilityInt64, "shaderInt64"),
    [NEEDS_INT64_ATOMICS] = EXTENDED(SpvCapabilityInt64Atomics, "shaderBufferInt64Atomics", "VK_KHR_shader_atomic_int64", TINGE_VULKAN_1_2, NULL, 0),
    [NEEDS_TEXEL_BUFFER] = CORE(SpvCapabilityImageBuffer, NULL),
    [NEEDS_INPUT_ATTACHMENT] = CORE(SpvCapabilityInputAttachment, NULL),
    [NEEDS_BARYCENTRICS] = EXTENDED(SpvCapabilityFragmentBarycentricKHR, "fragmentShaderBarycentric", "VK_KHR_fragment_shader_barycentric", NEVER, "SPV_KHR_fragment_shader_barycentric", NEVER),
    [NEEDS_NON_UNIFORM] = EXTENDED(SpvCapabilityShaderNonUniform, NULL, "VK_EXT_descriptor_indexing", TINGE_VULKAN_1_2, "SPV_EXT_descriptor_indexing", 15),
    [NEEDS_NON_UNIFORM_TEXTURES] = CORE(SpvCapabilitySampledImageArrayNonUniformIndexing, "shaderSampledImageArrayNonUniformIndexing"),
    [NEEDS_MEMORY_MODEL] = EXTENDED(SpvCapabilityVulkanMemoryModel, "vulkanMemoryModel", "VK_KHR_vulkan_memory_model", TINGE_VULKAN_1_2, "SPV_KHR_vulkan_memory_model", 15),
    [NEEDS_COOPERATIVE_MATRIX] = EXTENDED(SpvCapabilityCooperativeMatrixKHR, "cooperativeMatrix", "VK_KHR_cooperative_matrix", NEVER, "SPV_KHR_cooperative_matrix", NEVER),
};
// clang-format on

// The rows of the module's needs, one by one; start `*next` at 0.
static const NeedRow *next_need(const Writer *writer, uint32_t *next) {
    while (writer->needs >> *next)
        if (writer->needs >> (*next)++ & 1)
            return &need_rows[*next - 1];
    return NULL;
}

void put_capabilities(Writer *writer, Words *section) {
    const NeedRow *row;
    *begin_instruction(writer, section, SpvOpCapability, 1) = SpvCapabilityShader;
    for (uint32_t next = 0; (row = next_need(writer, &next)) != NULL;)
        if (row->capability)
            *begin_instruction(writer, section, SpvOpCapability, 1) = row->capability;
    for (uint32_t next = 0; (row = next_need(writer, &next)) != NULL;)
        if (writer->version < row->spirv_version)
            put_with_string(writer, section, SpvOpExtension, NULL, 0,
                            (Name){row->spirv_extension, (uint32_t)strlen(row->spirv_extension)}, 0);
}

void list_vulkan_needs(const Writer *writer, Context *keeper, tinge_output *output) {
    if (!writer->needs)
        return;
    const char **features = NEW_ARRAY(keeper, const char *, NEED_COUNT);
    const char **extensions = NEW_ARRAY(keeper, const char *, NEED_COUNT);
    const NeedRow *row;
    for (uint32_t next = 0; (row = next_need(writer, &next)) != NULL;) {
        if (row->vulkan_feature)
            features[output->vulkan_feature_count++] = row->vulkan_feature;
        bool is_new = (uint32_t)writer->program->options->target < row->vulkan_target;
        for (size_t i = 0; is_new && i < output->vulkan_extension_count; i++)
            is_new = strcmp(extensions[i], row->vulkan_extension) != 0;
        if (is_new)
            extensions[output->vulkan_extension_count++] = row->vulkan_extension;
    }
    output->vulkan_features = features;
    output->vulkan_extensions = extensions;
}
