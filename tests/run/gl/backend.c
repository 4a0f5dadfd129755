#include "gl.h"

static void open_gl(Backend *backend) {
    open_contexts(backend->text->id);
}

static uint32_t dispatch_with_gl(Backend *backend, const Pass *pass, VkExtent3D groups) {
    (void)backend;
    Copies copies = {0};
    bind_program(pass, &copies);
    glDispatchCompute(groups.width, groups.height, groups.depth);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    copy_back(&copies);
    return 0;
}

static void release_gl(Backend *backend) {
    (void)backend;
    release_gl_objects();
}

const Backend gl_backend = {.open = open_gl,
                            .load = load_program,
                            .begin = begin_at_once,
                            .create_buffer = create_on_host,
                            .create_texture = create_gl_texture,
                            .create_sampler = create_gl_sampler,
                            .dispatch = dispatch_with_gl,
                            .draw = draw_with_gl,
                            .download_texture = download_gl_texture,
                            .take_complaint = take_gl_errors,
                            .release = release_gl};
