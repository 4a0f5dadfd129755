#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../support.h"
#include "gl.h"

// Never destroyed, as Vulkan's instances are not.
static EGLDisplay display;
static struct Context {
    EGLenum api;
    EGLContext handle;
} shader_context, texture_context;

static char errors[4096];

static struct {
    GlObjectKind kind;
    GLuint name;
} objects[8192];
static size_t object_count;

static void APIENTRY keep_error(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                                const GLchar *message, const void *user) {
    (void)id, (void)severity, (void)length, (void)user;
    size_t used = strlen(errors);
    if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR)
        snprintf(errors + used, sizeof errors - used, "\n%s", message);
}

const char *take_gl_errors(void) {
    const char *text = *errors ? scratch_text("OpenGL says:%s", errors) : NULL;
    *errors = '\0';
    return text;
}

static void use_context(struct Context context) {
    if (eglGetCurrentContext() == context.handle)
        return;
    if (eglGetCurrentContext() != EGL_NO_CONTEXT)
        glFinish();
    if (!eglBindAPI(context.api) || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context.handle))
        fatal("EGL cannot use a context: error %#x", eglGetError());
}

void use_shader_context(void) {
    use_context(shader_context);
}

void use_texture_context(void) {
    use_context(texture_context);
}

static struct Context create_context(EGLenum api, EGLint major, EGLint minor, EGLContext shared) {
    const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                 major,
                                 EGL_CONTEXT_MINOR_VERSION,
                                 minor,
                                 EGL_CONTEXT_OPENGL_DEBUG,
                                 EGL_TRUE,
                                 EGL_NONE};
    eglBindAPI(api);
    struct Context context = {api, eglCreateContext(display, EGL_NO_CONFIG_KHR, shared, attributes)};
    if (context.handle == EGL_NO_CONTEXT)
        fatal("EGL has no context of version %d.%d: error %#x", major, minor, eglGetError());
    use_context(context);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(keep_error, NULL);
    return context;
}

static EGLDisplay open_llvmpipe(void) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "true", 1);
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    EGLDisplay found = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(found, NULL, NULL))
        fatal("these tests need llvmpipe; Debian has it in libegl-mesa0 and libgl1-mesa-dri");
    return found;
}

static EGLDisplay open_gpu(void) {
    PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    if (list && describe)
        list(COUNT(devices), devices, &count);
    for (EGLint i = 0; i < count; i++) {
        const char *extensions = describe(devices[i], EGL_EXTENSIONS);
        if (extensions && strstr(extensions, "EGL_MESA_device_software"))
            continue;
        EGLDisplay found = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL);
        if (eglInitialize(found, NULL, NULL))
            return found;
    }
    fatal("TINGE_TEST_GPU is set, but EGL finds no GPU");
}

void open_contexts(tinge_text_target target) {
    configure_mesa();
    // Mesa would give its newest version.
    setenv("MESA_GLES_VERSION_OVERRIDE", target == TINGE_WEBGL2 ? "3.0" : "3.1", 1);
    display = uses_gpu() ? open_gpu() : open_llvmpipe();
    texture_context = create_context(EGL_OPENGL_API, 4, 5, EGL_NO_CONTEXT);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    // NVIDIA's driver shares nothing between the two APIs, but OpenGL 4.5 takes the shaders of ES.
    if (target == TINGE_GL_4_3 || uses_gpu()) {
        shader_context =
            create_context(EGL_OPENGL_API, 4, target == TINGE_GL_4_3 ? 3 : 5, texture_context.handle);
        // OpenGL ES always has these.
        glEnable(GL_PROGRAM_POINT_SIZE);
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    } else {
        shader_context = create_context(EGL_OPENGL_ES_API, 3, target != TINGE_WEBGL2, texture_context.handle);
    }
    if (uses_gpu())
        printf("on %s, %s\n", glGetString(GL_RENDERER), glGetString(GL_VERSION));
}

bool has_gl_extension(const char *name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++)
        if (strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0)
            return true;
    return false;
}

GLuint new_gl_object(GlObjectKind kind) {
    GLuint name = 0;
    switch (kind) {
    case BUFFER: glGenBuffers(1, &name); break;
    case TEXTURE: glGenTextures(1, &name); break;
    case SAMPLER: glGenSamplers(1, &name); break;
    case PROGRAM: name = glCreateProgram(); break;
    case FRAMEBUFFER: glGenFramebuffers(1, &name); break;
    case VERTEX_ARRAY: glGenVertexArrays(1, &name); break;
    }
    size_t index = next_index(&object_count, COUNT(objects));
    objects[index].kind = kind;
    objects[index].name = name;
    return name;
}

// Deleting an object also unbinds it, so that the next test finds nothing that it has not bound.
void release_gl_objects(void) {
    use_shader_context();
    glUseProgram(0);
    while (object_count) {
        const GLuint *name = &objects[--object_count].name;
        switch (objects[object_count].kind) {
        case BUFFER: glDeleteBuffers(1, name); break;
        case TEXTURE: glDeleteTextures(1, name); break;
        case SAMPLER: glDeleteSamplers(1, name); break;
        case PROGRAM: glDeleteProgram(*name); break;
        case FRAMEBUFFER: glDeleteFramebuffers(1, name); break;
        case VERTEX_ARRAY: glDeleteVertexArrays(1, name); break;
        }
    }
}
