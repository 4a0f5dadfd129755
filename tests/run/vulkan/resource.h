// Vulkan's buffers, images and samplers.

#ifndef RUN_RESOURCE_H
#define RUN_RESOURCE_H

#include "../common/resource.h"
#include "device.h"

// Null `contents.data` means zeros.
void create_buffer(Device *device, Resource *resource, Bytes contents);
VkBufferView create_texel_buffer_view(Device *device, const Resource *resource);

// The format and shape must be set. A multisampled texture starts with undefined contents.
void create_texture(Device *device, Resource *texture, Bytes contents);
VkImageView create_texture_view(Device *device, const Resource *texture, VkFormat format);
// Brings `bytes` up to date.
void download_texture(Device *device, const Resource *texture);

void create_sampler(Device *device, Resource *resource, Sampling sampling);

#endif
