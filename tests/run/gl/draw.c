// Attachments are loaded, never cleared.

#include <string.h>

#include "../support.h"
#include "gl.h"

enum { CLIP_DISTANCES = 8 };

static void attach_texture(GLenum attachment, const Resource *texture) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, texture_target(texture), texture->gl_name, 0);
}

// Without attachments, a draw covers one pixel. OpenGL ES 3.0 needs a texture even so.
static Resource one_pixel(void) {
    Resource texture = {.shape = {VK_IMAGE_VIEW_TYPE_2D, {1, 1, 1}, 1, 1}, .gl_name = new_gl_object(TEXTURE)};
    glBindTexture(GL_TEXTURE_2D, texture.gl_name);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
    return texture;
}

static TextureShape bind_framebuffer(const Draw *draw) {
    glBindFramebuffer(GL_FRAMEBUFFER, new_gl_object(FRAMEBUFFER));
    GLenum colors[COUNT(draw->colors.items)] = {GL_NONE};
    for (GLenum i = 0; i < draw->colors.count; i++) {
        colors[i] = GL_COLOR_ATTACHMENT0 + i;
        attach_texture(colors[i], draw->colors.items[i]);
    }
    glDrawBuffers(draw->colors.count ? (GLsizei)draw->colors.count : 1, colors);
    if (draw->depth.count) {
        attach_texture(GL_DEPTH_ATTACHMENT, draw->depth.items[0]);
        return draw->depth.items[0]->shape;
    }
    if (draw->colors.count)
        return draw->colors.items[0]->shape;
    Resource unused = one_pixel();
    attach_texture(GL_COLOR_ATTACHMENT0, &unused);
    return unused.shape;
}

// One that is enabled but not written is undefined, and a GPU may then clip anything.
static GLenum count_clip_distances(const Pass *pass) {
    static const char declaration[] = "out float gl_ClipDistance[";
    const char *found = strstr(pass->shaders[0].output->text, declaration);
    return found ? (GLenum)(found[strlen(declaration)] - '0') : 0;
}

static void set_state(const Pass *pass, const Draw *draw, TextureShape shape) {
    glViewport(0, 0, (GLsizei)shape.extent.width, (GLsizei)shape.extent.height);
    // The first row is WebGPU's top one and OpenGL's bottom one, which reverses the winding.
    glFrontFace(GL_CW);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(shape.samples == 1 ? GL_LESS : GL_ALWAYS);
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ZERO);
    if (draw->blends_two_sources) {
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_SRC1_COLOR, GL_ONE, GL_SRC1_ALPHA);
    }
    if (has_gl_extension("GL_ARB_cull_distance") || has_gl_extension("GL_EXT_clip_cull_distance"))
        for (GLenum i = 0; i < CLIP_DISTANCES; i++)
            (i < count_clip_distances(pass) ? glEnable : glDisable)(GL_CLIP_DISTANCE0 + i);
}

static void bind_attributes(const Draw *draw, Copies *copies) {
    glBindVertexArray(new_gl_object(VERTEX_ARRAY));
    for (GLuint i = 0; i < draw->attributes.count; i++) {
        GlFormat format = gl_format(draw->attributes.items[i]->format);
        glBindBuffer(GL_ARRAY_BUFFER, copy_to_gl(copies, draw->attributes.items[i]));
        glEnableVertexAttribArray(i);
        if (format.is_integer)
            glVertexAttribIPointer(i, format.channel_count, format.type, 0, NULL);
        else
            glVertexAttribPointer(i, format.channel_count, format.type, GL_TRUE, 0, NULL);
    }
}

// WebGPU takes flat values from a triangle's first vertex, and OpenGL ES always from its last.
static void draw_rotated_triangles(const Draw *draw) {
    uint32_t *indices = scratch(draw->vertex_count * sizeof *indices);
    for (uint32_t i = 0; i < draw->vertex_count; i++)
        indices[i] = draw->first_vertex + i / 3 * 3 + (i + 1) % 3;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, new_gl_object(BUFFER));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(draw->vertex_count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)draw->vertex_count, GL_UNSIGNED_INT, NULL,
                            (GLsizei)draw->instance_count);
}

uint32_t draw_with_gl(Backend *backend, const Pass *pass, const Draw *draw) {
    (void)backend;
    use_shader_context();
    set_state(pass, draw, bind_framebuffer(draw));
    Copies copies = {0};
    bind_program(pass, &copies);
    bind_attributes(draw, &copies);
    if (draw->topology == VK_PRIMITIVE_TOPOLOGY_POINT_LIST)
        glDrawArraysInstanced(GL_POINTS, (GLint)draw->first_vertex, (GLsizei)draw->vertex_count,
                              (GLsizei)draw->instance_count);
    else
        draw_rotated_triangles(draw);
    copy_back(&copies);
    return 0;
}
