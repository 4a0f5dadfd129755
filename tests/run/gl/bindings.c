#include <string.h>

#include "../support.h"
#include "gl.h"

GLuint copy_to_gl(Copies *copies, const Resource *resource) {
    for (size_t i = 0; i < copies->count; i++)
        if (copies->items[i].resource == resource)
            return copies->items[i].buffer;
    GLuint buffer = new_gl_object(BUFFER);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)whole_rows(resource->bytes.size), resource->bytes.data,
                 GL_DYNAMIC_READ);
    *APPEND(copies->items, copies->count) = (struct Copy){resource, buffer};
    return buffer;
}

void copy_back(const Copies *copies) {
    glFinish();
    for (const struct Copy *copy = copies->items; copy < copies->items + copies->count; copy++) {
        Bytes bytes = copy->resource->bytes;
        glBindBuffer(GL_COPY_READ_BUFFER, copy->buffer);
        const void *mapped =
            glMapBufferRange(GL_COPY_READ_BUFFER, 0, (GLsizeiptr)bytes.size, GL_MAP_READ_BIT);
        if (mapped)
            memcpy(bytes.data, mapped, bytes.size);
        glUnmapBuffer(GL_COPY_READ_BUFFER);
    }
}

static void bind_texel_buffer(GLuint unit, const Resource *resource, Copies *copies) {
    GLenum format = gl_format(resource->format).internal;
    GLuint texture = new_gl_object(TEXTURE);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBufferRange(GL_TEXTURE_BUFFER, format, copy_to_gl(copies, resource), 0,
                     (GLsizeiptr)resource->bytes.size);
    glBindImageTexture(unit, texture, 0, GL_FALSE, 0, GL_READ_WRITE, format);
}

static void bind_element(const Pass *pass, const tinge_binding *binding, uint32_t element, Copies *copies) {
    const Resource *resource = bound_resource(pass, binding, element);
    GLuint slot = binding->point.binding + element;
    size_t size = resource->bytes.size;
    switch (binding->type) {
    case TINGE_DESCRIPTOR_UNIFORM_BUFFER:
        glBindBufferRange(GL_UNIFORM_BUFFER, slot, copy_to_gl(copies, resource), 0,
                          (GLsizeiptr)whole_rows(size));
        break;
    case TINGE_DESCRIPTOR_STORAGE_BUFFER:
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, slot, copy_to_gl(copies, resource), 0, (GLsizeiptr)size);
        break;
    case TINGE_DESCRIPTOR_COMBINED_IMAGE_SAMPLER:
    case TINGE_DESCRIPTOR_SAMPLED_IMAGE:
        glActiveTexture(GL_TEXTURE0 + slot);
        glBindTexture(texture_target(resource), resource->gl_name);
        glBindSampler(
            slot, binding->sampler_name ? find_resource(pass->resources, binding->sampler_name)->gl_name : 0);
        break;
    case TINGE_DESCRIPTOR_STORAGE_IMAGE:
        glBindImageTexture(slot, resource->gl_name, 0, GL_TRUE, 0, GL_READ_WRITE,
                           gl_format(resource->format).internal);
        break;
    case TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER: bind_texel_buffer(slot, resource, copies); break;
    default: fatal("OpenGL cannot bind '%s', of type %d", binding->name, binding->type);
    }
}

void bind_program(const Pass *pass, Copies *copies) {
    use_shader_context();
    glUseProgram(pass->gl_program);
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++) {
        for (size_t i = 0; i < shader->output->binding_count; i++) {
            const tinge_binding *binding = &shader->output->bindings[i];
            for (uint32_t element = 0; binding->declared && element < binding->count; element++)
                bind_element(pass, binding, element, copies);
        }
    }
}
