#include "layout.h"

#include <string.h>

#include "../support.h"

const tinge_binding findings_binding = {.name = "the sanitizer's findings",
                                        .point = {FINDINGS_GROUP, FINDINGS_BINDING},
                                        .type = TINGE_DESCRIPTOR_STORAGE_BUFFER,
                                        .count = 1,
                                        .stages = TINGE_VERTEX | TINGE_FRAGMENT | TINGE_COMPUTE};

VkShaderStageFlags stage_flags(uint32_t tinge_stages) {
    return (tinge_stages & TINGE_VERTEX ? VK_SHADER_STAGE_VERTEX_BIT : 0U) |
           (tinge_stages & TINGE_FRAGMENT ? VK_SHADER_STAGE_FRAGMENT_BIT : 0U) |
           (tinge_stages & TINGE_COMPUTE ? VK_SHADER_STAGE_COMPUTE_BIT : 0U);
}

// Stages share a descriptor. Whatever else has the same binding is left for the validation layer to find.
static void add_binding(Layout *layout, size_t earlier_stages_count, const tinge_binding *binding) {
    for (tinge_binding *other = layout->bindings; other < layout->bindings + earlier_stages_count; other++) {
        if (memcmp(&other->point, &binding->point, sizeof other->point) == 0 &&
            other->type == binding->type) {
            other->stages |= binding->stages;
            return;
        }
    }
    layout->bindings[layout->binding_count++] = *binding;
    if (binding->point.group >= layout->set_count)
        layout->set_count = binding->point.group + 1;
}

static void gather_bindings(Layout *layout, const Pass *pass) {
    size_t capacity = 0;
    for (size_t i = 0; i < pass->shader_count; i++)
        capacity += pass->shaders[i].output->binding_count + 1;
    layout->bindings = scratch(capacity * sizeof *layout->bindings);
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++) {
        size_t earlier_stages_count = layout->binding_count;
        for (size_t i = 0; i < shader->output->binding_count; i++) {
            tinge_binding binding = shader->output->bindings[i];
            binding.count = descriptor_count(pass, &binding);
            if (binding.declared)
                add_binding(layout, earlier_stages_count, &binding);
        }
        if (is_sanitized(shader))
            add_binding(layout, earlier_stages_count, &findings_binding);
    }
}

static VkDescriptorSetLayout create_set_layout(Device *device, const Layout *layout, uint32_t group) {
    VkDescriptorSetLayoutBinding *entries = scratch(layout->binding_count * sizeof *entries);
    VkDescriptorSetLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .pBindings = entries};
    for (const tinge_binding *binding = layout->bindings; binding < layout->bindings + layout->binding_count;
         binding++)
        if (binding->point.group == group)
            entries[info.bindingCount++] =
                (VkDescriptorSetLayoutBinding){binding->point.binding, (VkDescriptorType)binding->type,
                                               binding->count, stage_flags(binding->stages), NULL};
    VkDescriptorSetLayout set;
    VK_CHECK(vkCreateDescriptorSetLayout(device->handle, &info, NULL, &set));
    own_object(device, VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, set);
    return set;
}

Layout create_layout(Device *device, const Pass *pass) {
    Layout layout = {0};
    gather_bindings(&layout, pass);
    layout.sets = scratch(layout.set_count * sizeof(VkDescriptorSetLayout));
    for (uint32_t group = 0; group < layout.set_count; group++)
        layout.sets[group] = create_set_layout(device, &layout, group);
    VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0, push_constant_size(pass)};
    VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = layout.set_count,
                                       .pSetLayouts = layout.sets,
                                       .pushConstantRangeCount = range.size ? 1 : 0,
                                       .pPushConstantRanges = &range};
    VK_CHECK(vkCreatePipelineLayout(device->handle, &info, NULL, &layout.handle));
    own_object(device, VK_OBJECT_TYPE_PIPELINE_LAYOUT, layout.handle);
    return layout;
}
