#include "bindings.h"

#include <string.h>

#include "../support.h"

static VkDescriptorSet *allocate_sets(Device *device, const Layout *layout) {
    VkDescriptorPoolSize *sizes = scratch(layout->binding_count * sizeof *sizes);
    for (size_t i = 0; i < layout->binding_count; i++)
        sizes[i] =
            (VkDescriptorPoolSize){(VkDescriptorType)layout->bindings[i].type, layout->bindings[i].count};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = layout->set_count,
                                       .poolSizeCount = (uint32_t)layout->binding_count,
                                       .pPoolSizes = sizes};
    VkDescriptorSetAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorSetCount = layout->set_count,
                                        .pSetLayouts = layout->sets};
    VK_CHECK(vkCreateDescriptorPool(device->handle, &pool, NULL, &info.descriptorPool));
    own_object(device, VK_OBJECT_TYPE_DESCRIPTOR_POOL, info.descriptorPool);
    VkDescriptorSet *sets = scratch(layout->set_count * sizeof(VkDescriptorSet));
    VK_CHECK(vkAllocateDescriptorSets(device->handle, &info, sets));
    return sets;
}

// tinge's SPIR-V swaps the channels of a BGRA storage texture itself. HLSL leaves that to the view.
static VkImageView create_view_for(Device *device, const tinge_binding *binding, const Resource *texture) {
    VkFormat format = texture->format->vulkan;
    if (binding->type == TINGE_DESCRIPTOR_STORAGE_IMAGE && format == VK_FORMAT_B8G8R8A8_UNORM &&
        !binding->register_class)
        format = VK_FORMAT_R8G8B8A8_UNORM;
    return create_texture_view(device, texture, format);
}

static void write_descriptor(Device *device, const Pass *pass, const Bindings *bindings,
                             const tinge_binding *binding, uint32_t element) {
    const Resource *resource =
        binding->name == findings_binding.name ? &bindings->findings : bound_resource(pass, binding, element);
    VkDescriptorBufferInfo buffer = {resource->buffer, 0, resource->bytes.size};
    if (binding->register_class == 'b')
        buffer.range = whole_rows(buffer.range);
    VkDescriptorImageInfo image = {resource->sampler, VK_NULL_HANDLE, VK_IMAGE_LAYOUT_GENERAL};
    VkBufferView texels = VK_NULL_HANDLE;
    if (resource->image)
        image.imageView = create_view_for(device, binding, resource);
    if (binding->sampler_name)
        image.sampler = find_resource(pass->resources, binding->sampler_name)->sampler;
    if (binding->type == TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER ||
        (VkDescriptorType)binding->type == VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER)
        texels = create_texel_buffer_view(device, resource);
    VkWriteDescriptorSetAccelerationStructureKHR scene = {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR,
        .accelerationStructureCount = 1,
        .pAccelerationStructures = &resource->scene};
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .pNext = resource->scene ? &scene : NULL,
                                  .dstSet = bindings->sets[binding->point.group],
                                  .dstBinding = binding->point.binding,
                                  .dstArrayElement = element,
                                  .descriptorCount = 1,
                                  .descriptorType = (VkDescriptorType)binding->type,
                                  .pImageInfo = &image,
                                  .pBufferInfo = &buffer,
                                  .pTexelBufferView = &texels};
    vkUpdateDescriptorSets(device->handle, 1, &write, 0, NULL);
}

Bindings create_bindings(Device *device, const Pass *pass) {
    Bindings bindings = {.layout = create_layout(device, pass)};
    const Layout *layout = &bindings.layout;
    create_buffer(device, &bindings.findings, (Bytes){NULL, FINDINGS_WORDS * sizeof(uint32_t)});
    if (layout->set_count)
        bindings.sets = allocate_sets(device, layout);
    for (size_t i = 0; i < layout->binding_count; i++)
        for (uint32_t element = 0; element < layout->bindings[i].count; element++)
            write_descriptor(device, pass, &bindings, &layout->bindings[i], element);
    return bindings;
}

void bind_pipeline(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline, const Pass *pass,
                   const Bindings *bindings) {
    vkCmdBindPipeline(commands, kind, pipeline);
    const Layout *layout = &bindings->layout;
    if (layout->set_count)
        vkCmdBindDescriptorSets(commands, kind, layout->handle, 0, layout->set_count, bindings->sets, 0,
                                NULL);
    if (pass->push_constants.size)
        vkCmdPushConstants(commands, layout->handle, VK_SHADER_STAGE_ALL, 0,
                           (uint32_t)pass->push_constants.size, pass->push_constants.data);
}

uint32_t read_findings(const Bindings *bindings) {
    uint32_t words[FINDINGS_WORDS];
    memcpy(words, bindings->findings.bytes.data, sizeof words);
    return words[FINDINGS_WORDS - 1];
}
