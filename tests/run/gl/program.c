#include "../support.h"
#include "gl.h"

enum { LOG_SIZE = 1024 };

static const char *missing_extension(const Pass *pass) {
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++)
        for (size_t i = 0; i < shader->output->language_extension_count; i++)
            if (!has_gl_extension(shader->output->language_extensions[i]))
                return shader->output->language_extensions[i];
    return NULL;
}

static const char *attach(GLuint program, const Shader *shader) {
    static const GLenum kinds[] = {[TINGE_VERTEX] = GL_VERTEX_SHADER,
                                   [TINGE_FRAGMENT] = GL_FRAGMENT_SHADER,
                                   [TINGE_COMPUTE] = GL_COMPUTE_SHADER};
    GLuint object = glCreateShader(kinds[shader->pipeline->stage]);
    glShaderSource(object, 1, &shader->output->text, NULL);
    glCompileShader(object);
    GLint is_compiled = GL_FALSE;
    glGetShaderiv(object, GL_COMPILE_STATUS, &is_compiled);
    char log[LOG_SIZE];
    glGetShaderInfoLog(object, sizeof log, NULL, log);
    glAttachShader(program, object);
    glDeleteShader(object);
    return is_compiled ? NULL
                       : scratch_text("the driver refuses the text:\n%s%s", numbered_text(shader), log);
}

static const char *link_stages(GLuint program) {
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    char log[LOG_SIZE];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return is_linked ? NULL : scratch_text("the driver cannot link the program: %s", log);
}

// GLSL ES 3.00 cannot say where a block or sampler is bound. What the linker has dropped has no index.
static void bind_by_name(GLuint program, const tinge_binding *binding) {
    if (binding->type == TINGE_DESCRIPTOR_UNIFORM_BUFFER) {
        GLuint block = glGetUniformBlockIndex(program, binding->text_name);
        if (block != GL_INVALID_INDEX)
            glUniformBlockBinding(program, block, binding->point.binding);
        return;
    }
    for (uint32_t element = 0; element < binding->count; element++) {
        const char *name =
            binding->count > 1 ? scratch_text("%s[%u]", binding->text_name, element) : binding->text_name;
        glUniform1i(glGetUniformLocation(program, name), (GLint)(binding->point.binding + element));
    }
}

const char *load_program(Backend *backend, Pass *pass) {
    use_shader_context();
    const char *missing = missing_extension(pass);
    if (missing) {
        pass->obstacle = scratch_text("not run, as the device lacks %s", missing);
        return NULL;
    }
    GLuint program = pass->gl_program = new_gl_object(PROGRAM);
    const char *complaint = NULL;
    for (size_t i = 0; i < pass->shader_count && !complaint; i++)
        complaint = attach(program, &pass->shaders[i]);
    if (!complaint)
        complaint = link_stages(program);
    if (complaint || backend->text->id != TINGE_WEBGL2)
        return complaint;
    glUseProgram(program);
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++)
        for (size_t i = 0; i < shader->output->binding_count; i++)
            if (shader->output->bindings[i].declared)
                bind_by_name(program, &shader->output->bindings[i]);
    return NULL;
}
