// The directives that make buffers, textures and samplers, and compare their contents.

#include <string.h>

#include "../support.h"
#include "../vulkan/scene.h"
#include "script.h"
#include "values.h"

static const Format *to_format(const Directive *directive, const char *name) {
    const Format *format = find_format(name);
    if (!format)
        fail_at(directive, "there is no format '%s'", name);
    return format;
}

void make_buffer(Script *script, Directive *directive) {
    const char *format = take_setting(directive, "format", NULL);
    Resource *buffer = add_resource(&script->resources, take_word(directive));
    buffer->format = format ? to_format(directive, format) : NULL;
    script->backend->create_buffer(script->backend, buffer, take_bytes(directive));
}

// Each texel spells its own address, so a wrong result shows where it came from.
static void write_pattern_texel(const Directive *directive, VkFormat format, uint32_t base,
                                const uint32_t address[4], uint8_t *texel) {
    uint32_t integers[4];
    float floats[4];
    for (uint32_t i = 0; i < 4; i++) {
        integers[i] = base + 10 * (i + 1) + address[i];
        floats[i] = (float)integers[i];
    }
    float depth =
        (float)(base + address[0] + 10 * address[1] + 100 * address[2] + 10000 * address[3]) / 65536;
    switch (format) {
    case VK_FORMAT_R32G32B32A32_UINT:
    case VK_FORMAT_R32G32B32A32_SINT: memcpy(texel, integers, sizeof integers); break;
    case VK_FORMAT_R32G32B32A32_SFLOAT: memcpy(texel, floats, sizeof floats); break;
    case VK_FORMAT_D32_SFLOAT: memcpy(texel, &depth, sizeof depth); break;
    default: fail_at(directive, "this format has no pattern");
    }
}

static void write_pattern(const Directive *directive, const Resource *texture, uint32_t base,
                          uint8_t *texel) {
    for (uint32_t level = 0; level < texture->shape.levels; level++) {
        VkExtent3D extent = level_extent(&texture->shape, level);
        for (uint32_t i = 0; i < extent.width * extent.height * extent.depth; i++) {
            uint32_t row = i / extent.width;
            const uint32_t address[4] = {i % extent.width, row % extent.height, row / extent.height, level};
            write_pattern_texel(directive, texture->format->vulkan, base, address, texel);
            texel += texture->format->texel_size;
        }
    }
}

void make_texture(Script *script, Directive *directive) {
    // In the order of VkImageViewType.
    static const char *const dimensions[] = {"1d",       "2d",       "3d",         "cube",
                                             "1d-array", "2d-array", "cube-array", NULL};
    TextureShape shape = {.levels = take_number_setting(directive, "levels", 1),
                          .samples = take_number_setting(directive, "samples", 1)};
    const char *pattern = take_setting(directive, "pattern", NULL);
    Resource *texture = add_resource(&script->resources, take_word(directive));
    shape.dimension = (VkImageViewType)choice_index(directive, take_word(directive), dimensions);
    texture->format = to_format(directive, take_word(directive));
    shape.extent = to_extent(directive, take_word(directive));
    texture->shape = shape;

    size_t size = texture_size(texture, shape.levels);
    Bytes contents = take_bytes(directive);
    if (contents.size == 0)
        contents = (Bytes){scratch(size), size};
    if (contents.size != size)
        fail_at(directive, "the texture needs %zu bytes, not %zu", size, contents.size);
    if (pattern)
        write_pattern(directive, texture, (uint32_t)to_number(directive, pattern), contents.data);
    script->backend->create_texture(script->backend, texture, contents);
}

void make_sampler(Script *script, Directive *directive) {
    // In the order of Vulkan's enums.
    static const char *const filters[] = {"nearest", "linear", NULL};
    static const char *const modes[] = {"repeat", "mirror-repeat", "clamp-to-edge", NULL};
    static const char *const comparisons[] = {"never", "less", NULL};
    Sampling sampling;
    sampling.filter =
        (VkFilter)choice_index(directive, take_setting(directive, "filter", "nearest"), filters);
    sampling.address = (VkSamplerAddressMode)choice_index(
        directive, take_setting(directive, "address", "clamp-to-edge"), modes);
    sampling.compares_less =
        choice_index(directive, take_setting(directive, "compare", "never"), comparisons);
    script->backend->create_sampler(script->backend, add_resource(&script->resources, take_word(directive)),
                                    sampling);
}

// A target without ray queries refuses every pass that would use it.
void make_scene(Script *script, Directive *directive) {
    Resource *resource = add_resource(&script->resources, take_word(directive));
    Bytes values = take_bytes(directive);
    Scene scene;
    if (values.size != sizeof scene)
        fail_at(directive, "a scene needs three vertices and two corners");
    memcpy(&scene, values.data, sizeof scene);
    if (script->backend->device && can_build_scenes(script->backend->device))
        create_scene(script->backend->device, resource, &scene);
}

void check_resource(Script *script, Directive *directive) {
    const Resource *resource = find_resource(&script->resources, take_word(directive));
    if (resource->is_unknown) {
        take_rest(directive);
        return;
    }
    if (is_texture(resource))
        script->backend->download_texture(script->backend, resource);
    check_bytes(directive, resource->bytes);
}
