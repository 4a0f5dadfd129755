#include "pass.h"

#include <stdio.h>
#include <string.h>

#include "../support.h"

const char *append_shader(Pass *pass, const tinge_output *output, const char *entry_point) {
    if (output->status != TINGE_OK)
        return scratch_text("the shader was refused:\n%s", output->messages.text);
    Shader *shader = APPEND(pass->shaders, pass->shader_count);
    *shader = (Shader){.output = output, .words = {output->words, output->word_count}};
    for (size_t i = 0; i < output->pipeline_count; i++)
        if (strcmp(output->pipelines[i].entry_point, entry_point) == 0)
            shader->pipeline = &output->pipelines[i];
    return shader->pipeline ? NULL : scratch_text("the output has no entry point '%s'", entry_point);
}

uint32_t push_constant_size(const Pass *pass) {
    uint32_t size = 0;
    for (size_t i = 0; i < pass->shader_count; i++)
        if (pass->shaders[i].pipeline->push_constant_size > size)
            size = pass->shaders[i].pipeline->push_constant_size;
    return size;
}

bool is_added(const tinge_binding *binding) {
    return binding->role >= TINGE_ROLE_IMMEDIATE;
}

const char *resource_name(const tinge_binding *binding, uint32_t element) {
    if (is_added(binding))
        return scratch_text("role %d", binding->role);
    if (binding->role == TINGE_ROLE_EXTERNAL_PLANE)
        return scratch_text("%s.plane", binding->name);
    if (binding->role == TINGE_ROLE_EXTERNAL_PARAMETERS)
        return scratch_text("%s.parameters", binding->name);
    return binding->count != 1 ? scratch_text("%s.%u", binding->name, element) : binding->name;
}

uint32_t descriptor_count(const Pass *pass, const tinge_binding *binding) {
    if (binding->count || !pass->resources)
        return binding->count ? binding->count : 1;
    uint32_t count = 0;
    for (size_t i = 0; i < pass->resources->count; i++)
        count += strcmp(pass->resources->items[i].name, resource_name(binding, count)) == 0;
    return count;
}

const Resource *bound_resource(const Pass *pass, const tinge_binding *binding, uint32_t element) {
    return find_resource(is_added(binding) ? pass->added : pass->resources, resource_name(binding, element));
}

const char *numbered_text(const Shader *shader) {
    enum { MARGIN = 12 };
    const char *text = shader->output->text;
    size_t capacity = (shader->output->text_length + 1) * MARGIN;
    char *numbered = scratch(capacity);
    size_t used = 0;
    for (int line = 1; *text; line++) {
        int length = (int)strcspn(text, "\n");
        used += (size_t)snprintf(numbered + used, capacity - used, "%4d  %.*s\n", line, length, text);
        text += length + (text[length] == '\n');
    }
    return numbered;
}
