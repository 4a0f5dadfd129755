// render SHADER.wgsl PICTURE.png
//
// Draws three vertices with a shader that it has never seen. Entry points, the pipeline layout, the sizes of
// buffers and the offsets of their members all come from tinge's reflection.

#include "canvas.h"

#include <stdio.h>
#include <string.h>
#include <tinge.h>

enum { SET_COUNT = 4, LARGEST_SOURCE = 1 << 20 };

// A struct member with one of these names and types gets the value, wherever the shader has put it.
static const struct {
    const char *name;
    const char *type;
    float value[3];
} inputs[] = {
    {"resolution", "vec2<f32>", {CANVAS_WIDTH, CANVAS_HEIGHT}},
    {"time", "f32", {0.5F}},
    {"direction", "vec3<f32>", {-0.5F, 0.8F, -0.45F}},
    {"color", "vec3<f32>", {1.0F, 0.92F, 0.8F}},
};

typedef struct Shader {
    const tinge_output *output;
    const tinge_reflection *reflection;
} Shader;

typedef struct Descriptors {
    VkDescriptorPool pool;
    VkDescriptorSetLayout layouts[SET_COUNT];
    VkDescriptorSet sets[SET_COUNT];
} Descriptors;

static void expect_success(tinge_status status, const tinge_messages *messages) {
    (void)fputs(messages->text, stderr);
    if (status != TINGE_OK)
        give_up("the shader does not compile");
}

static Shader compile_file(const char *path) {
    static char source[LARGEST_SOURCE];
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(source, 1, sizeof source, file) : 0;
    if (!file || !feof(file))
        give_up("cannot read the whole shader");
    (void)fclose(file);

    const tinge_module *module = tinge_check(source, length, &(tinge_check_options){.file_name = path});
    expect_success(module->status, &module->messages);
    Shader shader = {tinge_write_spirv(module, NULL), tinge_reflect(module)};
    tinge_module_free(module);
    expect_success(shader.output->status, &shader.output->messages);
    expect_success(shader.reflection->status, &shader.reflection->messages);
    if (shader.output->vulkan_feature_count || shader.output->vulkan_extension_count)
        give_up("this example enables no optional feature or extension");
    return shader;
}

static VkPipelineShaderStageCreateInfo find_stage(const Shader *shader, VkShaderModule module,
                                                  tinge_stage stage) {
    for (size_t i = 0; i < shader->output->pipeline_count; i++)
        if (shader->output->pipelines[i].stage == stage && !shader->output->pipelines[i].push_constant_size)
            return (VkPipelineShaderStageCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = stage == TINGE_VERTEX ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
                .module = module,
                .pName = shader->output->pipelines[i].entry_point,
            };
    give_up("the shader needs a vertex and a fragment entry point, without immediate data");
}

static VkDescriptorSetLayout create_set_layout(VkDevice device, const tinge_output *output, uint32_t group) {
    VkDescriptorSetLayoutBinding entries[MOST_BUFFERS];
    uint32_t count = 0;
    for (size_t i = 0; i < output->binding_count; i++) {
        const tinge_binding *binding = &output->bindings[i];
        bool is_buffer = binding->type == TINGE_DESCRIPTOR_UNIFORM_BUFFER ||
                         binding->type == TINGE_DESCRIPTOR_STORAGE_BUFFER;
        if (!is_buffer || binding->point.group >= SET_COUNT || i == MOST_BUFFERS)
            give_up("this example binds only a few buffers, in groups 0 to 3");
        if (binding->point.group == group)
            entries[count++] = (VkDescriptorSetLayoutBinding){
                .binding = binding->point.binding,
                .descriptorType = (VkDescriptorType)binding->type,
                .descriptorCount = binding->count,
                .stageFlags = (binding->stages & TINGE_VERTEX ? VK_SHADER_STAGE_VERTEX_BIT : 0) |
                              (binding->stages & TINGE_FRAGMENT ? VK_SHADER_STAGE_FRAGMENT_BIT : 0),
            };
    }
    VkDescriptorSetLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .bindingCount = count,
                                            .pBindings = entries};
    VkDescriptorSetLayout layout;
    must(vkCreateDescriptorSetLayout(device, &info, NULL, &layout));
    return layout;
}

static Descriptors create_descriptors(VkDevice device, const tinge_output *output) {
    Descriptors descriptors;
    for (uint32_t group = 0; group < SET_COUNT; group++)
        descriptors.layouts[group] = create_set_layout(device, output, group);
    VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, MOST_BUFFERS},
                                    {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MOST_BUFFERS}};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = SET_COUNT,
                                       .poolSizeCount = 2,
                                       .pPoolSizes = sizes};
    must(vkCreateDescriptorPool(device, &pool, NULL, &descriptors.pool));
    VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = descriptors.pool,
                                        .descriptorSetCount = SET_COUNT,
                                        .pSetLayouts = descriptors.layouts};
    must(vkAllocateDescriptorSets(device, &sets, descriptors.sets));
    return descriptors;
}

static const tinge_resource *find_resource(const tinge_reflection *reflection, const char *name) {
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        for (size_t j = 0; j < reflection->entry_points[i].resource_count; j++)
            if (strcmp(reflection->entry_points[i].resources[j].name, name) == 0)
                return &reflection->entry_points[i].resources[j];
    give_up("a binding has no resource");
}

static void fill_members(char *contents, const tinge_struct *structure) {
    for (size_t i = 0; structure && i < structure->member_count; i++) {
        const tinge_member *member = &structure->members[i];
        fill_members(contents + member->offset, member->layout->structure);
        for (size_t j = 0; j < sizeof inputs / sizeof inputs[0]; j++)
            if (strcmp(member->name, inputs[j].name) == 0 &&
                strcmp(member->layout->type, inputs[j].type) == 0)
                memcpy(contents + member->offset, inputs[j].value, member->layout->size);
    }
}

static void bind_buffer(Canvas *canvas, const tinge_binding *binding, const tinge_resource *resource,
                        VkDescriptorSet set) {
    Buffer buffer = add_buffer(canvas, resource->min_binding_size,
                               VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    fill_members(buffer.contents, resource->layout->structure);
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = set,
                                  .dstBinding = binding->point.binding,
                                  .descriptorCount = 1,
                                  .descriptorType = (VkDescriptorType)binding->type,
                                  .pBufferInfo = &(VkDescriptorBufferInfo){buffer.handle, 0, VK_WHOLE_SIZE}};
    vkUpdateDescriptorSets(canvas->device, 1, &write, 0, NULL);
}

static void render(Canvas *canvas, const Shader *shader, const char *path) {
    const tinge_output *output = shader->output;
    VkShaderModuleCreateInfo code = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = output->word_count * sizeof(uint32_t),
                                     .pCode = output->words};
    VkShaderModule module;
    must(vkCreateShaderModule(canvas->device, &code, NULL, &module));

    Descriptors descriptors = create_descriptors(canvas->device, output);
    for (size_t i = 0; i < output->binding_count; i++) {
        const tinge_binding *binding = &output->bindings[i];
        bind_buffer(canvas, binding, find_resource(shader->reflection, binding->name),
                    descriptors.sets[binding->point.group]);
    }

    Drawing drawing = {
        .stages = {find_stage(shader, module, TINGE_VERTEX), find_stage(shader, module, TINGE_FRAGMENT)},
        .sets = descriptors.sets,
        .set_count = SET_COUNT};
    VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = SET_COUNT,
                                         .pSetLayouts = descriptors.layouts};
    must(vkCreatePipelineLayout(canvas->device, &layout, NULL, &drawing.layout));
    draw_to_png(canvas, &drawing, path);

    vkDestroyPipelineLayout(canvas->device, drawing.layout, NULL);
    vkDestroyDescriptorPool(canvas->device, descriptors.pool, NULL);
    for (uint32_t group = 0; group < SET_COUNT; group++)
        vkDestroyDescriptorSetLayout(canvas->device, descriptors.layouts[group], NULL);
    vkDestroyShaderModule(canvas->device, module, NULL);
}

int main(int count, char **arguments) {
    if (count != 3)
        give_up("usage: render SHADER.wgsl PICTURE.png");
    Shader shader = compile_file(arguments[1]);
    Canvas canvas;
    open_canvas(&canvas);
    render(&canvas, &shader, arguments[2]);
    close_canvas(&canvas);
    tinge_output_free(shader.output);
    tinge_reflection_free(shader.reflection);
    return 0;
}
