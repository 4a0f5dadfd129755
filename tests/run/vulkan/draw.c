// The viewport is Vulkan's plain one: y = -1 is the first row. Attachments are loaded, never cleared.

#include "../support.h"
#include "bindings.h"
#include "pass.h"

enum { MAX_LISTED = COUNT(((ResourceList *)NULL)->items) };

typedef struct Attachments {
    const Resource *items[3 * MAX_LISTED];
    size_t count;
} Attachments;

// A texture is one attachment, even if it is both a colour and an input.
static VkAttachmentReference *refer_to(Attachments *attachments, const ResourceList *list) {
    VkAttachmentReference *references = scratch(list->count * sizeof *references);
    for (size_t i = 0; i < list->count; i++) {
        uint32_t index = list->items[i] ? 0 : VK_ATTACHMENT_UNUSED;
        while (index < attachments->count && attachments->items[index] != list->items[i])
            index++;
        if (index == attachments->count)
            *APPEND(attachments->items, attachments->count) = list->items[i];
        references[i] = (VkAttachmentReference){index, VK_IMAGE_LAYOUT_GENERAL};
    }
    return list->count ? references : NULL;
}

static VkRenderPass create_render_pass(Device *device, const Draw *draw, Attachments *attachments) {
    VkSubpassDescription subpass = {.colorAttachmentCount = (uint32_t)draw->colors.count,
                                    .inputAttachmentCount = (uint32_t)draw->inputs.count};
    subpass.pColorAttachments = refer_to(attachments, &draw->colors);
    subpass.pInputAttachments = refer_to(attachments, &draw->inputs);
    subpass.pDepthStencilAttachment = refer_to(attachments, &draw->depth);
    VkAttachmentDescription descriptions[COUNT(attachments->items)];
    for (size_t i = 0; i < attachments->count; i++)
        descriptions[i] =
            (VkAttachmentDescription){.format = attachments->items[i]->format->vulkan,
                                      .samples = (VkSampleCountFlagBits)attachments->items[i]->shape.samples,
                                      .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                      .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                      .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                      .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
    VkRenderPassMultiviewCreateInfo views = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO,
                                             .subpassCount = 1,
                                             .pViewMasks = &(uint32_t){(1U << draw->view_count) - 1}};
    VkRenderPassCreateInfo info = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .pNext = draw->view_count ? &views : NULL,
                                   .attachmentCount = (uint32_t)attachments->count,
                                   .pAttachments = descriptions,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass};
    VkRenderPass render_pass;
    VK_CHECK(vkCreateRenderPass(device->handle, &info, NULL, &render_pass));
    own_object(device, VK_OBJECT_TYPE_RENDER_PASS, render_pass);
    return render_pass;
}

static VkFramebuffer create_framebuffer(Device *device, const VkRenderPassBeginInfo *target,
                                        const Attachments *attachments) {
    VkImageView views[COUNT(attachments->items)];
    for (size_t i = 0; i < attachments->count; i++)
        views[i] = create_texture_view(device, attachments->items[i], attachments->items[i]->format->vulkan);
    VkFramebufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                    .renderPass = target->renderPass,
                                    .attachmentCount = (uint32_t)attachments->count,
                                    .pAttachments = views,
                                    .width = target->renderArea.extent.width,
                                    .height = target->renderArea.extent.height,
                                    .layers = 1};
    VkFramebuffer framebuffer;
    VK_CHECK(vkCreateFramebuffer(device->handle, &info, NULL, &framebuffer));
    own_object(device, VK_OBJECT_TYPE_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

// Each attribute has a buffer of its own.
static VkPipelineVertexInputStateCreateInfo vertex_input_state(const Draw *draw) {
    VkVertexInputBindingDescription *buffers = scratch(draw->attributes.count * sizeof *buffers);
    VkVertexInputAttributeDescription *attributes = scratch(draw->attributes.count * sizeof *attributes);
    uint32_t count = 0;
    for (uint32_t i = 0; i < draw->attributes.count; i++) {
        if (!draw->attributes.items[i])
            continue;
        const Format *format = draw->attributes.items[i]->format;
        buffers[count] =
            (VkVertexInputBindingDescription){count, format->texel_size, VK_VERTEX_INPUT_RATE_VERTEX};
        attributes[count] = (VkVertexInputAttributeDescription){i, count, format->vulkan, 0};
        count++;
    }
    return (VkPipelineVertexInputStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = count,
        .pVertexBindingDescriptions = buffers,
        .vertexAttributeDescriptionCount = count,
        .pVertexAttributeDescriptions = attributes};
}

static VkPipelineColorBlendStateCreateInfo blend_state(const Draw *draw) {
    VkPipelineColorBlendAttachmentState *colors = scratch(draw->colors.count * sizeof *colors);
    for (size_t i = 0; i < draw->colors.count; i++)
        colors[i].colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                   VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;
    if (draw->blends_two_sources) {
        colors->blendEnable = VK_TRUE;
        colors->srcColorBlendFactor = colors->srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE;
        colors->dstColorBlendFactor = VK_BLEND_FACTOR_SRC1_COLOR;
        colors->dstAlphaBlendFactor = VK_BLEND_FACTOR_SRC1_ALPHA;
    }
    return (VkPipelineColorBlendStateCreateInfo){.sType =
                                                     VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                 .attachmentCount = (uint32_t)draw->colors.count,
                                                 .pAttachments = colors};
}

static VkPipeline create_pipeline(Device *device, const Pass *pass, const Draw *draw, VkPipelineLayout layout,
                                  const VkRenderPassBeginInfo *target, uint32_t samples) {
    VkPipelineShaderStageCreateInfo stages[COUNT(pass->shaders)];
    for (size_t i = 0; i < pass->shader_count; i++)
        stages[i] = create_stage(device, pass, &pass->shaders[i]);
    VkPipelineVertexInputStateCreateInfo vertex_input = vertex_input_state(draw);
    VkPipelineColorBlendStateCreateInfo blend = blend_state(draw);
    VkExtent2D size = target->renderArea.extent;
    VkGraphicsPipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .stageCount = (uint32_t)pass->shader_count,
        .pStages = stages,
        .pVertexInputState = &vertex_input,
        .pInputAssemblyState =
            &(VkPipelineInputAssemblyStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                .topology = draw->topology},
        .pViewportState =
            &(VkPipelineViewportStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                .viewportCount = 1,
                .pViewports = &(VkViewport){0, 0, (float)size.width, (float)size.height, 0, 1},
                .scissorCount = 1,
                .pScissors = &target->renderArea},
        .pRasterizationState =
            &(VkPipelineRasterizationStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                .rasterizerDiscardEnable = pass->shader_count == 1,
                .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
                .lineWidth = 1},
        .pMultisampleState =
            &(VkPipelineMultisampleStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                .rasterizationSamples = (VkSampleCountFlagBits)samples},
        .pDepthStencilState =
            &(VkPipelineDepthStencilStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                .depthTestEnable = VK_TRUE,
                .depthWriteEnable = VK_TRUE,
                .depthCompareOp = samples == 1 ? VK_COMPARE_OP_LESS : VK_COMPARE_OP_ALWAYS},
        .pColorBlendState = &blend,
        .layout = layout,
        .renderPass = target->renderPass};
    VkPipeline pipeline;
    VK_CHECK(vkCreateGraphicsPipelines(device->handle, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    own_object(device, VK_OBJECT_TYPE_PIPELINE, pipeline);
    return pipeline;
}

void create_graphics_pipeline(Device *device, const Pass *pass, const Draw *draw, VkPipelineLayout layout) {
    Attachments attachments = {0};
    VkRenderPassBeginInfo target = {.renderPass = create_render_pass(device, draw, &attachments),
                                    .renderArea = {.extent = {1, 1}}};
    create_pipeline(device, pass, draw, layout, &target, 1);
}

uint32_t run_draw(Device *device, const Pass *pass, const Draw *draw) {
    Attachments attachments = {0};
    VkRenderPassBeginInfo target = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                    .renderPass = create_render_pass(device, draw, &attachments)};
    // Without attachments, a draw covers one pixel.
    TextureShape shape =
        attachments.count ? attachments.items[0]->shape : (TextureShape){.extent = {1, 1, 1}, .samples = 1};
    target.renderArea.extent = (VkExtent2D){shape.extent.width, shape.extent.height};
    target.framebuffer = create_framebuffer(device, &target, &attachments);
    Bindings bindings = create_bindings(device, pass);
    VkPipeline pipeline = create_pipeline(device, pass, draw, bindings.layout.handle, &target, shape.samples);

    VkCommandBuffer commands = begin_commands(device);
    vkCmdBeginRenderPass(commands, &target, VK_SUBPASS_CONTENTS_INLINE);
    bind_pipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline, pass, &bindings);
    for (uint32_t i = 0; i < draw->attributes.count; i++)
        vkCmdBindVertexBuffers(commands, i, 1, &draw->attributes.items[i]->buffer, &(VkDeviceSize){0});
    vkCmdDraw(commands, draw->vertex_count, draw->instance_count, draw->first_vertex, draw->first_instance);
    vkCmdEndRenderPass(commands);
    finish_commands(device);
    return read_findings(&bindings);
}
