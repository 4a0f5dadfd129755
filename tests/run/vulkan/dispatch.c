#include "bindings.h"
#include "pass.h"

VkPipeline create_compute_pipeline(Device *device, const Pass *pass, VkPipelineLayout layout) {
    const Shader *shader = &pass->shaders[0];
    VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = create_stage(device, pass, shader),
                                        .layout = layout};
    VkPipelineShaderStageRequiredSubgroupSizeCreateInfo subgroup_size = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
        .requiredSubgroupSize = shader->pipeline->subgroup_size};
    if (subgroup_size.requiredSubgroupSize)
        info.stage.pNext = &subgroup_size;
    VkPipeline pipeline;
    VK_CHECK(vkCreateComputePipelines(device->handle, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    own_object(device, VK_OBJECT_TYPE_PIPELINE, pipeline);
    return pipeline;
}

uint32_t run_dispatch(Device *device, const Pass *pass, VkExtent3D groups) {
    Bindings bindings = create_bindings(device, pass);
    VkPipeline pipeline = create_compute_pipeline(device, pass, bindings.layout.handle);
    VkCommandBuffer commands = begin_commands(device);
    bind_pipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline, pass, &bindings);
    vkCmdDispatch(commands, groups.width, groups.height, groups.depth);
    finish_commands(device);
    return read_findings(&bindings);
}
