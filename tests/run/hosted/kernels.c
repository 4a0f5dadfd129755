// The back end for the model of Metal and for FXC. The host compiles every text, and runs the compute shaders
// that bind only buffers.

#include <string.h>

#include "../backend/backend.h"
#include "../support.h"
#include "host.h"

static const char *complaint_of_run;

static void open_host(Backend *backend) {
    start_host(backend->name);
}

static const char *obstacle_to(const Shader *shader) {
    const tinge_output *output = shader->output;
    if (shader->pipeline->stage != TINGE_COMPUTE)
        return "compiled but not run, as the stand-in cannot draw";
    for (const tinge_binding *binding = output->bindings; binding < output->bindings + output->binding_count;
         binding++)
        if (binding->declared && binding->type != TINGE_DESCRIPTOR_UNIFORM_BUFFER &&
            binding->type != TINGE_DESCRIPTOR_STORAGE_BUFFER)
            return "compiled but not run, as the stand-in has no textures";
    if (strstr(output->text, "simd") || strstr(output->text, "quad_"))
        return "compiled but not run, as the stand-in has no subgroups";
    return NULL;
}

// What runs is compiled then.
static const char *load_texts(Backend *backend, Pass *pass) {
    (void)backend;
    pass->obstacle = obstacle_to(&pass->shaders[0]);
    for (size_t i = 0; pass->obstacle && i < pass->shader_count; i++) {
        Message request = request_for("validate", &pass->shaders[i]);
        const char *complaint = ask_host(&request, &(Message){0});
        if (complaint)
            return scratch_text("the text is refused:\n%s%s", numbered_text(&pass->shaders[i]), complaint);
    }
    return NULL;
}

static void ignore_sampler(Backend *backend, Resource *sampler, Sampling sampling) {
    (void)backend, (void)sampler, (void)sampling;
}

// No pass that runs has changed it.
static void keep_texture(Backend *backend, const Resource *texture) {
    (void)backend, (void)texture;
}

static uint32_t dispatch_kernel(Backend *backend, const Pass *pass, VkExtent3D groups) {
    (void)backend;
    const Shader *shader = &pass->shaders[0];
    Message request = request_for("dispatch", shader);
    add_text(&request, scratch_text("%u %u %u", groups.width, groups.height, groups.depth));
    Message buffers = {0};
    for (size_t i = 0; i < shader->output->binding_count; i++) {
        const tinge_binding *binding = &shader->output->bindings[i];
        if (!binding->declared)
            continue;
        bool is_uniform = binding->type == TINGE_DESCRIPTOR_UNIFORM_BUFFER;
        bool is_read_only = is_uniform || binding->register_class == 't';
        add_text(&request, scratch_text("%d %d %u %u", is_uniform, is_read_only, binding->point.group,
                                        binding->point.binding));
        Bytes bytes = bound_resource(pass, binding, 0)->bytes;
        *APPEND(request.fields, request.count) = *APPEND(buffers.fields, buffers.count) = bytes;
    }
    Message answer;
    const char *complaint = ask_host(&request, &answer);
    if (complaint)
        complaint_of_run = scratch_text("the text does not run:\n%s%s", numbered_text(shader), complaint);
    for (size_t i = 0; i < answer.count && i < buffers.count; i++)
        memcpy(buffers.fields[i].data, answer.fields[i].data, buffers.fields[i].size);
    return 0;
}

static const char *take_complaint_of_run(void) {
    const char *complaint = complaint_of_run;
    complaint_of_run = NULL;
    return complaint;
}

static void release_nothing(Backend *backend) {
    (void)backend;
}

const Backend kernel_backend = {.open = open_host,
                                .load = load_texts,
                                .begin = begin_at_once,
                                .create_buffer = create_on_host,
                                .create_texture = create_on_host,
                                .create_sampler = ignore_sampler,
                                .dispatch = dispatch_kernel,
                                .download_texture = keep_texture,
                                .take_complaint = take_complaint_of_run,
                                .release = release_nothing};
