// The back end for HLSL 2021: DXC turns each text into SPIR-V, which runs on Vulkan.

#include <string.h>

#include "../backend/vulkan.h"
#include "../support.h"
#include "../vulkan/instance.h"
#include "../vulkan/pass.h"
#include "host.h"

// Direct3D 12 checks the bounds of buffers, and has all the others.
static const char *const features[] = {"robustBufferAccess",
                                       "dualSrcBlend",
                                       "fragmentStoresAndAtomics",
                                       "geometryShader",
                                       "imageCubeArray",
                                       "sampleRateShading",
                                       "scalarBlockLayout",
                                       "shaderBufferInt64Atomics",
                                       "shaderClipDistance",
                                       "shaderDemoteToHelperInvocation",
                                       "shaderDrawParameters",
                                       "shaderFloat16",
                                       "shaderImageGatherExtended",
                                       "shaderInt16",
                                       "shaderInt64",
                                       "shaderInt8",
                                       "shaderIntegerDotProduct",
                                       "shaderSampledImageArrayDynamicIndexing",
                                       "shaderSampledImageArrayNonUniformIndexing",
                                       "shaderStorageImageReadWithoutFormat",
                                       "shaderStorageImageWriteWithoutFormat",
                                       "shaderSubgroupExtendedTypes",
                                       "storageBuffer16BitAccess",
                                       "subgroupSizeControl",
                                       "uniformAndStorageBuffer16BitAccess",
                                       "vertexPipelineStoresAndAtomics"};

static void open_dxc(Backend *backend) {
    start_host(backend->name);
    backend->device = open_device(TINGE_VULKAN_1_3);
}

static bool is_same_register(const tinge_binding *a, const tinge_binding *b) {
    return a->register_class == b->register_class && a->point.group == b->point.group &&
           a->point.binding == b->point.binding;
}

// All registers are in set 0, at the place where the pass first lists them.
static uint32_t vulkan_binding(const Pass *pass, const tinge_binding *binding) {
    uint32_t place = 0;
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++)
        for (size_t i = 0; i < shader->output->binding_count; i++, place++)
            if (is_same_register(&shader->output->bindings[i], binding))
                return place;
    return place;
}

// The answer has the words, the registers of the stage's inputs or outputs, and the features that it needs.
static const char *translate(const char *action, const Pass *pass, const Shader *shader, Message *answer) {
    Message request = request_for(action, shader);
    for (size_t i = 0; i < shader->output->binding_count; i++) {
        const tinge_binding *binding = &shader->output->bindings[i];
        if (binding->declared)
            add_text(&request, scratch_text("%c%u %u %u", binding->register_class, binding->point.binding,
                                            binding->point.group, vulkan_binding(pass, binding)));
    }
    const char *complaint = ask_host(&request, answer);
    return complaint ? scratch_text("DXC refuses the text:\n%s%s", numbered_text(shader), complaint) : NULL;
}

static Words words_of(const Message *answer) {
    return (Words){(const void *)answer->fields[0].data, answer->fields[0].size / sizeof(uint32_t)};
}

// Direct3D links stages by register, where Vulkan goes by location. Each varying is a line.
static const char *check_linking(const char *outputs, const char *inputs) {
    for (const char *line = inputs; *line; line = strchr(line, '\n') + 1) {
        const char *input = scratch_text("%.*s", (int)strcspn(line, "\n") + 1, line);
        if (!strstr(outputs, input))
            return scratch_text("the pixel shader reads %sbut the vertex shader writes\n%s", input, outputs);
    }
    return NULL;
}

static const char *load_hlsl(Backend *backend, Pass *pass) {
    for (size_t i = 0; i < COUNT(features); i++)
        add_name(&backend->requirements.features, features[i]);
    const char *varyings[COUNT(pass->shaders)] = {"", ""};
    for (size_t i = 0; i < pass->shader_count; i++) {
        Message answer;
        const char *complaint = translate("translate", pass, &pass->shaders[i], &answer);
        if (complaint)
            return complaint;
        pass->shaders[i].words = words_of(&answer);
        varyings[i] = (const char *)answer.fields[1].data;
        for (size_t j = 2; j < answer.count; j++) {
            const char *name = (const char *)answer.fields[j].data;
            add_name(strncmp(name, "VK_", 3) ? &backend->requirements.features
                                             : &backend->requirements.extensions,
                     name);
        }
    }
    check_subgroup_size(backend, pass);
    return check_linking(varyings[0], varyings[1]);
}

// What is in a `t` register is not a storage image or storage texel buffer to DXC.
static tinge_descriptor_type descriptor_type(const tinge_binding *binding) {
    if (binding->register_class == 't' && binding->type == TINGE_DESCRIPTOR_STORAGE_IMAGE)
        return TINGE_DESCRIPTOR_SAMPLED_IMAGE;
    if (binding->register_class == 't' && binding->type == TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER)
        return (tinge_descriptor_type)VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    return binding->type;
}

// What tinge would report, had it written DXC's words.
static Shader as_spirv(const Pass *pass, const Shader *shader) {
    tinge_output *output = scratch(sizeof *output);
    tinge_binding *bindings = scratch(shader->output->binding_count * sizeof *bindings);
    for (size_t i = 0; i < shader->output->binding_count; i++) {
        bindings[i] = shader->output->bindings[i];
        bindings[i].type = descriptor_type(&bindings[i]);
        bindings[i].point = (tinge_binding_point){0, vulkan_binding(pass, &bindings[i])};
    }
    *output = (tinge_output){
        .words = shader->words.items, .bindings = bindings, .binding_count = shader->output->binding_count};
    tinge_pipeline *pipeline = scratch(sizeof *pipeline);
    *pipeline = (tinge_pipeline){.entry_point = shader->pipeline->function,
                                 .stage = shader->pipeline->stage,
                                 .subgroup_size = shader->pipeline->subgroup_size};
    return (Shader){output, pipeline, shader->words};
}

static Pass translated(const Pass *pass) {
    Pass spirv = {.shader_count = pass->shader_count, .resources = pass->resources, .added = pass->added};
    for (size_t i = 0; i < pass->shader_count; i++)
        spirv.shaders[i] = as_spirv(pass, &pass->shaders[i]);
    return spirv;
}

static uint32_t dispatch_hlsl(Backend *backend, const Pass *pass, VkExtent3D groups) {
    Pass spirv = translated(pass);
    return run_dispatch(backend->device, &spirv, groups);
}

static uint32_t draw_hlsl(Backend *backend, const Pass *pass, const Draw *draw) {
    Pass blending = *pass;
    Message answer;
    // HLSL's second source is its second target, which Vulkan must know of.
    if (draw->blends_two_sources && !translate("translate for two sources", pass, &pass->shaders[1], &answer))
        blending.shaders[1].words = words_of(&answer);
    Pass spirv = translated(&blending);
    return run_draw(backend->device, &spirv, draw);
}

// Direct3D packs a member into the last row of a matrix. Vulkan forbids that, but lavapipe follows the
// offsets.
static const char *take_messages_but_on_packing(void) {
    const char *messages = take_layer_messages();
    return messages && strstr(messages, "overlaps previous member") ? NULL : messages;
}

const Backend dxc_backend = {.open = open_dxc,
                             .load = load_hlsl,
                             .begin = begin_on_vulkan,
                             .create_buffer = create_vulkan_buffer,
                             .create_texture = create_vulkan_texture,
                             .create_sampler = create_vulkan_sampler,
                             .dispatch = dispatch_hlsl,
                             .draw = draw_hlsl,
                             .download_texture = download_vulkan_texture,
                             .take_complaint = take_messages_but_on_packing,
                             .release = release_on_vulkan};
