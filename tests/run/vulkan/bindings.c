#include "bindings.h"

#include <string.h>

#include "../support.h"

enum { MAX_BINDINGS = 96 };

typedef struct BindingList {
    tinge_binding items[MAX_BINDINGS];
    size_t count;
} BindingList;

static const tinge_binding findings_binding = {.name = "the sanitizer's findings",
                                               .point = {FINDINGS_GROUP, FINDINGS_BINDING},
                                               .type = TINGE_DESCRIPTOR_STORAGE_BUFFER,
                                               .count = 1,
                                               .stages = TINGE_VERTEX | TINGE_FRAGMENT | TINGE_COMPUTE};

VkShaderStageFlags stage_flags(uint32_t tinge_stages) {
    return (tinge_stages & TINGE_VERTEX ? VK_SHADER_STAGE_VERTEX_BIT : 0U) |
           (tinge_stages & TINGE_FRAGMENT ? VK_SHADER_STAGE_FRAGMENT_BIT : 0U) |
           (tinge_stages & TINGE_COMPUTE ? VK_SHADER_STAGE_COMPUTE_BIT : 0U);
}

static bool is_same_descriptor(const tinge_binding *a, const tinge_binding *b) {
    return strcmp(a->name, b->name) == 0 && a->role == b->role && a->type == b->type &&
           (!a->sampler_name || strcmp(a->sampler_name, b->sampler_name) == 0);
}

static void merge_binding(BindingList *list, const tinge_binding *binding) {
    for (size_t i = 0; i < list->count; i++) {
        tinge_binding *other = &list->items[i];
        if (other->point.group != binding->point.group || other->point.binding != binding->point.binding)
            continue;
        if (!is_same_descriptor(other, binding))
            fatal("'%s' and '%s' have the same binding", other->name, binding->name);
        other->stages |= binding->stages;
        return;
    }
    if (binding->point.group >= SET_COUNT)
        fatal("'%s' is in group %u, past those of the tests", binding->name, binding->point.group);
    *APPEND(list->items, list->count) = *binding;
}

static VkDescriptorSetLayout create_set_layout(Device *device, const BindingList *list, uint32_t group) {
    VkDescriptorSetLayoutBinding entries[MAX_BINDINGS];
    VkDescriptorSetLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .pBindings = entries};
    for (const tinge_binding *binding = list->items; binding < list->items + list->count; binding++)
        if (binding->point.group == group)
            entries[info.bindingCount++] =
                (VkDescriptorSetLayoutBinding){binding->point.binding, (VkDescriptorType)binding->type,
                                               binding->count, stage_flags(binding->stages), NULL};
    VkDescriptorSetLayout layout;
    VK_CHECK(vkCreateDescriptorSetLayout(device->handle, &info, NULL, &layout));
    own_object(device, VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, layout);
    return layout;
}

static VkDescriptorPool create_pool(Device *device, const BindingList *list) {
    VkDescriptorPoolSize sizes[MAX_BINDINGS];
    for (size_t i = 0; i < list->count; i++)
        sizes[i] = (VkDescriptorPoolSize){(VkDescriptorType)list->items[i].type, list->items[i].count};
    VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = SET_COUNT,
                                       .poolSizeCount = (uint32_t)list->count,
                                       .pPoolSizes = sizes};
    VkDescriptorPool pool;
    VK_CHECK(vkCreateDescriptorPool(device->handle, &info, NULL, &pool));
    own_object(device, VK_OBJECT_TYPE_DESCRIPTOR_POOL, pool);
    return pool;
}

static void create_layout_and_sets(Device *device, const Pass *pass, const BindingList *list,
                                   Bindings *bindings) {
    VkDescriptorSetLayout layouts[SET_COUNT];
    for (uint32_t group = 0; group < SET_COUNT; group++)
        layouts[group] = create_set_layout(device, list, group);
    VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0, (uint32_t)pass->push_constants.size};
    VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = SET_COUNT,
                                         .pSetLayouts = layouts,
                                         .pushConstantRangeCount = range.size ? 1 : 0,
                                         .pPushConstantRanges = &range};
    VK_CHECK(vkCreatePipelineLayout(device->handle, &layout, NULL, &bindings->layout));
    own_object(device, VK_OBJECT_TYPE_PIPELINE_LAYOUT, bindings->layout);
    VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = create_pool(device, list),
                                        .descriptorSetCount = SET_COUNT,
                                        .pSetLayouts = layouts};
    VK_CHECK(vkAllocateDescriptorSets(device->handle, &sets, bindings->sets));
}

static const char *resource_name(const tinge_binding *binding, uint32_t element) {
    if (binding->role == TINGE_ROLE_EXTERNAL_PLANE)
        return scratch_text("%s.plane", binding->name);
    if (binding->role == TINGE_ROLE_EXTERNAL_PARAMETERS)
        return scratch_text("%s.parameters", binding->name);
    return binding->count > 1 ? scratch_text("%s.%u", binding->name, element) : binding->name;
}

static VkImageView create_view_for(Device *device, const tinge_binding *binding, const Resource *texture) {
    VkFormat format = texture->format->vulkan;
    if (binding->type == TINGE_DESCRIPTOR_STORAGE_IMAGE && format == VK_FORMAT_B8G8R8A8_UNORM)
        format = VK_FORMAT_R8G8B8A8_UNORM;
    return create_texture_view(device, texture, format);
}

static void write_descriptor(Device *device, const Pass *pass, const Bindings *bindings,
                             const tinge_binding *binding, uint32_t element) {
    const Resource *resource = binding->name == findings_binding.name
                                   ? &bindings->findings
                                   : find_resource(pass->resources, resource_name(binding, element));
    VkDescriptorBufferInfo buffer = {resource->buffer, 0, resource->bytes.size};
    VkDescriptorImageInfo image = {resource->sampler, VK_NULL_HANDLE, VK_IMAGE_LAYOUT_GENERAL};
    VkBufferView texels = VK_NULL_HANDLE;
    if (resource->image)
        image.imageView = create_view_for(device, binding, resource);
    if (binding->sampler_name)
        image.sampler = find_resource(pass->resources, binding->sampler_name)->sampler;
    if (binding->type == TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER)
        texels = create_texel_buffer_view(device, resource);
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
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
    BindingList list;
    list.items[0] = findings_binding;
    list.count = 1;
    for (size_t i = 0; i < pass->shader_count; i++) {
        const tinge_output *output = pass->shaders[i].output;
        for (size_t j = 0; j < output->binding_count; j++)
            if (output->bindings[j].declared)
                merge_binding(&list, &output->bindings[j]);
    }
    Bindings bindings = {0};
    create_buffer(device, &bindings.findings, (Bytes){NULL, FINDINGS_WORDS * sizeof(uint32_t)});
    create_layout_and_sets(device, pass, &list, &bindings);
    for (size_t i = 0; i < list.count; i++)
        for (uint32_t element = 0; element < list.items[i].count; element++)
            write_descriptor(device, pass, &bindings, &list.items[i], element);
    return bindings;
}

void bind_pipeline(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline, const Pass *pass,
                   const Bindings *bindings) {
    vkCmdBindPipeline(commands, kind, pipeline);
    vkCmdBindDescriptorSets(commands, kind, bindings->layout, 0, SET_COUNT, bindings->sets, 0, NULL);
    if (pass->push_constants.size)
        vkCmdPushConstants(commands, bindings->layout, VK_SHADER_STAGE_ALL, 0,
                           (uint32_t)pass->push_constants.size, pass->push_constants.data);
}

uint32_t read_findings(const Bindings *bindings) {
    uint32_t words[FINDINGS_WORDS];
    memcpy(words, bindings->findings.bytes.data, sizeof words);
    return words[FINDINGS_WORDS - 1];
}
