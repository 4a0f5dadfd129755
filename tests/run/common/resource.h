// Buffers, textures and samplers, each named after the WGSL variable that it is bound to. Every back end
// takes their descriptions in Vulkan's terms.

#ifndef RUN_COMMON_RESOURCE_H
#define RUN_COMMON_RESOURCE_H

#include <stdbool.h>

#include "formats.h"

typedef struct Bytes {
    uint8_t *data;
    size_t size;
} Bytes;

typedef struct TextureShape {
    VkImageViewType dimension;
    VkExtent3D extent; // the depth counts layers, unless the dimension is 3D
    uint32_t levels;   // 0 for what is not a texture
    uint32_t samples;
} TextureShape;

typedef struct Sampling {
    VkFilter filter;
    VkSamplerAddressMode address;
    bool compares_less;
} Sampling;

typedef struct Resource {
    const char *name;
    const Format *format; // of a texture, texel buffer or vertex attribute
    // A buffer's memory. A texture's texels are copied through it: level by level, and tightly packed.
    Bytes bytes;
    TextureShape shape;
    bool is_unknown; // a pass that was skipped would have written it
    VkBuffer buffer;
    VkImage image;
    VkSampler sampler;
    VkAccelerationStructureKHR scene;
    uint32_t gl_name; // of a texture or sampler
} Resource;

typedef struct Resources {
    Resource items[96];
    size_t count;
} Resources;

Resource *add_resource(Resources *resources, const char *name);
const Resource *find_resource(const Resources *resources, const char *name);

// Direct3D and OpenGL read a uniform buffer in rows of 16 bytes.
size_t whole_rows(size_t size);

// Makes a buffer of scratch memory, in whole rows. Null `contents.data` means zeros.
void keep_contents(Resource *resource, Bytes contents);

bool is_texture(const Resource *resource);
bool is_volume(const TextureShape *shape);
VkExtent3D level_extent(const TextureShape *shape, uint32_t level);
// In bytes, for the levels before `level_count`.
size_t texture_size(const Resource *texture, uint32_t level_count);

#endif
