// Buffers, textures and samplers, each named after the WGSL variable that it is bound to.

#ifndef RUN_RESOURCE_H
#define RUN_RESOURCE_H

#include "device.h"
#include "formats.h"

typedef struct Bytes {
    uint8_t *data;
    size_t size;
} Bytes;

typedef struct TextureShape {
    VkImageViewType dimension;
    VkExtent3D extent; // the depth counts layers, unless the dimension is 3D
    uint32_t levels;
    uint32_t samples;
} TextureShape;

typedef struct Resource {
    const char *name;
    const Format *format; // of a texture, texel buffer or vertex attribute
    // A buffer's memory. A texture's texels are copied through it: level by level, and tightly packed.
    VkBuffer buffer;
    Bytes bytes;
    TextureShape shape;
    VkImage image;
    VkSampler sampler;
} Resource;

typedef struct Resources {
    Resource items[96];
    size_t count;
} Resources;

Resource *add_resource(Resources *resources, const char *name);
const Resource *find_resource(const Resources *resources, const char *name);

// Null `contents.data` means zeros.
void create_buffer(Device *device, Resource *resource, Bytes contents);
VkBufferView create_texel_buffer_view(Device *device, const Resource *resource);

VkExtent3D level_extent(const TextureShape *shape, uint32_t level);
// In bytes, for the levels before `level_count`.
size_t texture_size(const Resource *texture, uint32_t level_count);
// The format and shape must be set. A multisampled texture starts with undefined contents.
void create_texture(Device *device, Resource *texture, Bytes contents);
VkImageView create_texture_view(Device *device, const Resource *texture, VkFormat format);
// Brings `bytes` up to date.
void download_texture(Device *device, const Resource *texture);

void create_sampler(Device *device, Resource *resource, const VkSamplerCreateInfo *info);

#endif
