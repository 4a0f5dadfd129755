#include "pass.h"

#include <string.h>

#include "../support.h"
#include "driver_patterns.h"
#include "features.h"
#include "layout.h"
#include "targets.h"
#include "validator.h"

static void require_for_output(Requirements *requirements, const tinge_output *output) {
    for (size_t i = 0; i < output->vulkan_feature_count; i++)
        add_name(&requirements->features, output->vulkan_features[i]);
    for (size_t i = 0; i < output->vulkan_extension_count; i++)
        add_name(&requirements->extensions, output->vulkan_extensions[i]);
}

// The validation layer lets a device enable a feature without its extension.
static const char *check_extensions(const tinge_output *output, tinge_target target) {
    Requirements listed = {0};
    require_for_output(&listed, output);
    for (size_t i = 0; i < listed.features.count; i++) {
        const char *feature = listed.features.names[i];
        const char *extension = extension_of_feature(feature, targets[target].api_version);
        if (extension && !has_name(&listed.extensions, extension))
            return scratch_text("the output lists %s without %s", feature, extension);
    }
    return NULL;
}

const char *inspect_shader(const Pass *pass, Shader *shader, tinge_target target) {
    const tinge_output *output = shader->output;
    const char *complaint = check_extensions(output, target);
    if (complaint || !validator_knows(output, pass->name))
        return complaint;
    complaint = validate_spirv(shader->words, target);
    if (complaint)
        return scratch_text("the SPIR-V is invalid: %s", complaint);
    complaint = find_driver_pattern(shader->words, pass->vendor_id);
    if (complaint || !pass->is_sanitized)
        return complaint;
    shader->words = sanitize(shader->words);
    complaint = validate_spirv(shader->words, target);
    return complaint ? scratch_text("the sanitizer has made the SPIR-V invalid: %s", complaint) : NULL;
}

bool is_sanitized(const Shader *shader) {
    return shader->words.items != shader->output->words;
}

void require_for_pass(Requirements *requirements, const Pass *pass) {
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++) {
        require_for_output(requirements, shader->output);
        if (has_name(&requirements->features, "accelerationStructure")) // to build one
            add_name(&requirements->features, "bufferDeviceAddress");
        if (is_sanitized(shader) && shader->pipeline->stage != TINGE_COMPUTE) {
            add_name(&requirements->features, "vertexPipelineStoresAndAtomics");
            add_name(&requirements->features, "fragmentStoresAndAtomics");
        }
    }
}

static VkPipelineShaderStageCreateFlags subgroup_flags(const tinge_pipeline *pipeline) {
    return (pipeline->requires_full_subgroups ? VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT
                                              : 0U) |
           (pipeline->allows_varying_subgroup_size
                ? VK_PIPELINE_SHADER_STAGE_CREATE_ALLOW_VARYING_SUBGROUP_SIZE_BIT
                : 0U);
}

VkPipelineShaderStageCreateInfo create_stage(Device *device, const Pass *pass, const Shader *shader) {
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = shader->words.count * sizeof(uint32_t),
                                     .pCode = shader->words.items};
    VkShaderModule module;
    VK_CHECK(vkCreateShaderModule(device->handle, &info, NULL, &module));
    own_object(device, VK_OBJECT_TYPE_SHADER_MODULE, module);
    return (VkPipelineShaderStageCreateInfo){.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                             .flags = subgroup_flags(shader->pipeline),
                                             .stage =
                                                 (VkShaderStageFlagBits)stage_flags(shader->pipeline->stage),
                                             .module = module,
                                             .pName = shader->pipeline->entry_point,
                                             .pSpecializationInfo = &pass->specialization};
}
