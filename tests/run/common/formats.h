// Texel formats, by their names in WebGPU.

#ifndef RUN_FORMATS_H
#define RUN_FORMATS_H

#include <vulkan/vulkan.h>

typedef struct Format {
    const char *name;
    VkFormat vulkan;
    uint32_t texel_size;
} Format;

// Null if there is none of that name.
const Format *find_format(const char *name);

#endif
