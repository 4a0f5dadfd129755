#include "backend.h"

#include <stdlib.h>
#include <string.h>

#include "../support.h"

static const TextTarget text_targets[] = {
    {"gl4.3", &gl_backend, TINGE_GL_4_3, .negates_y = true},
    {"gles3.1", &gl_backend, TINGE_GLES_3_1, .negates_y = true},
    {"webgl2", &gl_backend, TINGE_WEBGL2, .negates_y = true},
    {"d3d12", &dxc_backend, TINGE_D3D12, .has_spaces = true},
    {"d3d12-fxc", &kernel_backend, TINGE_D3D12_FXC, .has_spaces = true},
    {"d3d11", &kernel_backend, TINGE_D3D11, .has_spaces = false},
    {"metal", &kernel_backend, TINGE_METAL, .has_spaces = false},
};

static const char *const trip_names[] = {[MINIFIED] = "minified", [REREAD] = "reread"};

Backend *open_backend(const char *target) {
    Trip trip = NO_TRIP;
    for (size_t i = NO_TRIP + 1; i < COUNT(trip_names); i++)
        if (strcmp(trip_names[i], target) == 0)
            trip = (Trip)i;
    const TextTarget *text = NULL;
    for (size_t i = 0; i < COUNT(text_targets); i++)
        if (strcmp(text_targets[i].name, target) == 0)
            text = &text_targets[i];
    Backend *backend = malloc(sizeof *backend);
    if (!backend)
        fatal("out of memory");
    *backend = text ? *text->backend : vulkan_backend;
    backend->name = target;
    backend->trip = trip;
    backend->text = text;
    backend->open(backend);
    return backend;
}

void close_backend(Backend *backend) {
    if (backend->device)
        close_device(backend->device);
    free(backend);
}

const char *begin_at_once(Backend *backend) {
    (void)backend;
    return NULL;
}

void create_on_host(Backend *backend, Resource *resource, Bytes contents) {
    (void)backend;
    keep_contents(resource, contents);
}

typedef struct Launch {
    uint32_t groups[3];
    uint32_t first_indices[2];
} Launch;

static Bytes buffer_sizes(const Pass *pass, const tinge_output *output) {
    uint32_t *sizes = scratch(output->binding_count * sizeof *sizes);
    size_t count = 0;
    for (const tinge_binding *binding = output->bindings; binding < output->bindings + output->binding_count;
         binding++) {
        if (binding->size_index < 0)
            continue;
        size_t index = (size_t)binding->size_index;
        if (index >= output->binding_count)
            fatal("the sizes of the buffers have gaps");
        sizes[index] = (uint32_t)bound_resource(pass, binding, 0)->bytes.size;
        count = index < count ? count : index + 1;
    }
    return (Bytes){(uint8_t *)sizes, count * sizeof *sizes};
}

// The stages share it.
static Bytes texture_counts(const Pass *pass) {
    enum { UNITS = 48 };
    uint32_t *counts = scratch(UNITS * sizeof *counts);
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++) {
        for (size_t i = 0; i < shader->output->binding_count; i++) {
            const tinge_binding *binding = &shader->output->bindings[i];
            for (uint32_t element = 0; binding->size_index >= 0 && element < binding->count; element++) {
                TextureShape shape = bound_resource(pass, binding, element)->shape;
                counts[(uint32_t)binding->size_index + element] =
                    shape.samples > 1 ? shape.samples : shape.levels;
            }
        }
    }
    return (Bytes){(uint8_t *)counts, UNITS * sizeof *counts};
}

static Bytes added_contents(const Pass *pass, const tinge_output *output, tinge_binding_role role,
                            Launch *launch) {
    switch (role) {
    case TINGE_ROLE_IMMEDIATE: return pass->push_constants;
    case TINGE_ROLE_NUM_WORKGROUPS: return (Bytes){(uint8_t *)launch->groups, sizeof launch->groups};
    case TINGE_ROLE_FIRST_INDICES:
        return (Bytes){(uint8_t *)launch->first_indices, sizeof launch->first_indices};
    case TINGE_ROLE_BUFFER_SIZES: return buffer_sizes(pass, output);
    case TINGE_ROLE_TEXTURE_COUNTS: return texture_counts(pass);
    default: fatal("the tests cannot supply role %d", role);
    }
}

static void add_buffers(Backend *backend, Pass *pass, Launch launch) {
    Resources *added = scratch(sizeof *added);
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++) {
        for (size_t i = 0; i < shader->output->binding_count; i++) {
            const tinge_binding *binding = &shader->output->bindings[i];
            if (is_added(binding) && binding->declared)
                backend->create_buffer(backend, add_resource(added, resource_name(binding, 0)),
                                       added_contents(pass, shader->output, binding->role, &launch));
        }
    }
    pass->added = added;
}

uint32_t dispatch_on(Backend *backend, Pass *pass, VkExtent3D groups) {
    add_buffers(backend, pass, (Launch){.groups = {groups.width, groups.height, groups.depth}});
    return backend->dispatch(backend, pass, groups);
}

uint32_t draw_on(Backend *backend, Pass *pass, const Draw *draw) {
    add_buffers(backend, pass, (Launch){.first_indices = {draw->first_vertex, draw->first_instance}});
    return backend->draw(backend, pass, draw);
}
