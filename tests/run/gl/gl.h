// GLSL on llvmpipe or a GPU, through EGL. Shaders run in a context of their target's version. OpenGL ES
// cannot read most textures back, so a desktop context that shares its objects makes and reads them.

#ifndef RUN_GL_H
#define RUN_GL_H

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include "../backend/backend.h"

// context.c
void open_contexts(tinge_text_target target);
void use_shader_context(void);
void use_texture_context(void);
bool has_gl_extension(const char *name);
const char *take_gl_errors(void);

typedef enum GlObjectKind { BUFFER, TEXTURE, SAMPLER, PROGRAM, FRAMEBUFFER, VERTEX_ARRAY } GlObjectKind;

// Makes an object that lasts until release_gl_objects().
GLuint new_gl_object(GlObjectKind kind);
void release_gl_objects(void);

// formats.c
typedef struct GlFormat {
    GLenum internal;
    GLenum channels;
    GLenum type;
    GLint channel_count;
    bool is_integer;
} GlFormat;

GlFormat gl_format(const Format *format);

// textures.c
GLenum texture_target(const Resource *texture);
void create_gl_texture(Backend *backend, Resource *texture, Bytes contents);
void download_gl_texture(Backend *backend, const Resource *texture);
void create_gl_sampler(Backend *backend, Resource *sampler, Sampling sampling);

// program.c
const char *load_program(Backend *backend, Pass *pass);

// bindings.c
// Buffers live on the host, and are copied for each pass.
typedef struct Copies {
    struct Copy {
        const Resource *resource;
        GLuint buffer;
    } items[64];
    size_t count;
} Copies;

GLuint copy_to_gl(Copies *copies, const Resource *resource);
void copy_back(const Copies *copies);
void bind_program(const Pass *pass, Copies *copies);

// draw.c
uint32_t draw_with_gl(Backend *backend, const Pass *pass, const Draw *draw);

#endif
