#include "vulkan.h"

#include "../support.h"
#include "../vulkan/instance.h"
#include "../vulkan/pass.h"
#include "../vulkan/targets.h"

static void open_vulkan(Backend *backend) {
    backend->device = open_device(backend->trip == NO_TRIP ? find_target(backend->name) : TINGE_VULKAN_1_1);
}

void check_subgroup_size(const Backend *backend, Pass *pass) {
    uint32_t size = pass->shaders[0].pipeline->subgroup_size;
    if (size && !has_subgroup_size(backend->device, size))
        pass->obstacle = scratch_text("not run, as the device lacks subgroups of %u", size);
}

static const char *load_spirv(Backend *backend, Pass *pass) {
    for (size_t i = 0; i < pass->shader_count; i++) {
        const char *complaint = inspect_shader(pass, &pass->shaders[i], backend->device->target);
        if (complaint)
            return complaint;
    }
    check_subgroup_size(backend, pass);
    require_for_pass(&backend->requirements, pass);
    return NULL;
}

const char *begin_on_vulkan(Backend *backend) {
    const char *missing = enable_requirements(backend->device, &backend->requirements);
    return missing ? scratch_text("not run, as the device lacks %s", missing) : NULL;
}

void create_vulkan_buffer(Backend *backend, Resource *buffer, Bytes contents) {
    create_buffer(backend->device, buffer, contents);
}

void create_vulkan_texture(Backend *backend, Resource *texture, Bytes contents) {
    create_texture(backend->device, texture, contents);
}

void create_vulkan_sampler(Backend *backend, Resource *sampler, Sampling sampling) {
    create_sampler(backend->device, sampler, sampling);
}

static uint32_t dispatch_spirv(Backend *backend, const Pass *pass, VkExtent3D groups) {
    return run_dispatch(backend->device, pass, groups);
}

static uint32_t draw_spirv(Backend *backend, const Pass *pass, const Draw *draw) {
    return run_draw(backend->device, pass, draw);
}

void download_vulkan_texture(Backend *backend, const Resource *texture) {
    download_texture(backend->device, texture);
}

void release_on_vulkan(Backend *backend) {
    release_objects(backend->device);
    backend->requirements = (Requirements){0};
}

const Backend vulkan_backend = {.open = open_vulkan,
                                .load = load_spirv,
                                .begin = begin_on_vulkan,
                                .create_buffer = create_vulkan_buffer,
                                .create_texture = create_vulkan_texture,
                                .create_sampler = create_vulkan_sampler,
                                .dispatch = dispatch_spirv,
                                .draw = draw_spirv,
                                .download_texture = download_vulkan_texture,
                                .take_complaint = take_layer_messages,
                                .release = release_on_vulkan};
