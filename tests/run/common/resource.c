#include "resource.h"

#include <string.h>

#include "../support.h"

Resource *add_resource(Resources *resources, const char *name) {
    Resource *resource = APPEND(resources->items, resources->count);
    *resource = (Resource){.name = name};
    return resource;
}

const Resource *find_resource(const Resources *resources, const char *name) {
    for (size_t i = 0; i < resources->count; i++)
        if (strcmp(resources->items[i].name, name) == 0)
            return &resources->items[i];
    fatal("the test has no resource named '%s'", name);
}

size_t whole_rows(size_t size) {
    return (size + 15) / 16 * 16;
}

void keep_contents(Resource *resource, Bytes contents) {
    resource->bytes = (Bytes){scratch(whole_rows(contents.size)), contents.size};
    if (contents.data)
        memcpy(resource->bytes.data, contents.data, contents.size);
}

bool is_texture(const Resource *resource) {
    return resource->shape.levels != 0;
}

static uint32_t halve(uint32_t size, uint32_t times) {
    return size >> times ? size >> times : 1;
}

bool is_volume(const TextureShape *shape) {
    return shape->dimension == VK_IMAGE_VIEW_TYPE_3D;
}

VkExtent3D level_extent(const TextureShape *shape, uint32_t level) {
    return (VkExtent3D){halve(shape->extent.width, level), halve(shape->extent.height, level),
                        halve(shape->extent.depth, is_volume(shape) ? level : 0)};
}

size_t texture_size(const Resource *texture, uint32_t level_count) {
    size_t texels = 0;
    for (uint32_t level = 0; level < level_count; level++) {
        VkExtent3D extent = level_extent(&texture->shape, level);
        texels += (size_t)extent.width * extent.height * extent.depth;
    }
    return texels * texture->format->texel_size;
}
