// Images stay in the general layout and have every usage that their format allows, so that any pass may
// do anything with them.

#include "resource.h"

#include <string.h>

#include "../support.h"

void create_buffer(Device *device, Resource *resource, Bytes contents) {
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = whole_rows(contents.size),
        .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
                 VK_BUFFER_USAGE_VERTEX_BUFFER_BIT};
    if (can_build_scenes(device))
        info.usage |= VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT |
                      VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR |
                      VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;
    VK_CHECK(vkCreateBuffer(device->handle, &info, NULL, &resource->buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device->handle, resource->buffer, &needs);
    VkDeviceMemory memory = allocate_memory(
        device, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    own_object(device, VK_OBJECT_TYPE_BUFFER, resource->buffer);
    VK_CHECK(vkBindBufferMemory(device->handle, resource->buffer, memory, 0));
    void *mapped;
    VK_CHECK(vkMapMemory(device->handle, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    resource->bytes = (Bytes){mapped, contents.size};
    if (contents.data)
        memcpy(mapped, contents.data, contents.size);
    else
        memset(mapped, 0, contents.size);
}

VkBufferView create_texel_buffer_view(Device *device, const Resource *resource) {
    VkBufferViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                   .buffer = resource->buffer,
                                   .format = resource->format->vulkan,
                                   .range = resource->bytes.size};
    VkBufferView view;
    VK_CHECK(vkCreateBufferView(device->handle, &info, NULL, &view));
    own_object(device, VK_OBJECT_TYPE_BUFFER_VIEW, view);
    return view;
}

static VkImageSubresourceRange whole_range(const Resource *texture) {
    bool is_depth = texture->format->vulkan == VK_FORMAT_D32_SFLOAT;
    return (VkImageSubresourceRange){
        .aspectMask = is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT,
        .levelCount = texture->shape.levels,
        .layerCount = is_volume(&texture->shape) ? 1 : texture->shape.extent.depth};
}

static VkBufferImageCopy level_region(const Resource *texture, uint32_t level) {
    VkImageSubresourceRange range = whole_range(texture);
    VkBufferImageCopy region = {.bufferOffset = texture_size(texture, level),
                                .imageSubresource = {range.aspectMask, level, 0, range.layerCount},
                                .imageExtent = level_extent(&texture->shape, level)};
    region.imageExtent.depth /= range.layerCount;
    return region;
}

static VkImageUsageFlags possible_usage(const Device *device, const Resource *texture) {
    VkFormatProperties properties;
    vkGetPhysicalDeviceFormatProperties(device->physical, texture->format->vulkan, &properties);
    VkFormatFeatureFlags features = properties.optimalTilingFeatures;
    VkImageUsageFlags usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    if (features & VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT)
        usage |= VK_IMAGE_USAGE_SAMPLED_BIT;
    if (features & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT)
        usage |= VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT;
    if (features & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT)
        usage |= VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    else if (texture->shape.samples == 1)
        usage |= VK_IMAGE_USAGE_STORAGE_BIT;
    return usage;
}

static void create_image(Device *device, Resource *texture) {
    const TextureShape *shape = &texture->shape;
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = is_volume(shape) ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                              .format = texture->format->vulkan,
                              .extent = level_region(texture, 0).imageExtent,
                              .mipLevels = shape->levels,
                              .arrayLayers = whole_range(texture).layerCount,
                              .samples = (VkSampleCountFlagBits)shape->samples,
                              .usage = possible_usage(device, texture)};
    if (shape->dimension == VK_IMAGE_VIEW_TYPE_1D)
        info.imageType = VK_IMAGE_TYPE_1D;
    if (shape->dimension == VK_IMAGE_VIEW_TYPE_CUBE || shape->dimension == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY)
        info.flags |= VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
    // For storage, a BGRA image is bound through an RGBA view.
    if (info.format == VK_FORMAT_B8G8R8A8_UNORM)
        info.flags |= VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT |
                      (device->target == TINGE_VULKAN_1_0 ? 0U : VK_IMAGE_CREATE_EXTENDED_USAGE_BIT);
    VK_CHECK(vkCreateImage(device->handle, &info, NULL, &texture->image));
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device->handle, texture->image, &needs);
    VK_CHECK(vkBindImageMemory(device->handle, texture->image, allocate_memory(device, needs, 0), 0));
    own_object(device, VK_OBJECT_TYPE_IMAGE, texture->image);
}

void create_texture(Device *device, Resource *texture, Bytes contents) {
    create_buffer(device, texture, contents);
    create_image(device, texture);
    VkCommandBuffer commands = begin_commands(device);
    VkImageMemoryBarrier to_general = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                       .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .image = texture->image,
                                       .subresourceRange = whole_range(texture)};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0,
                         NULL, 0, NULL, 1, &to_general);
    for (uint32_t level = 0; texture->shape.samples == 1 && level < texture->shape.levels; level++) {
        VkBufferImageCopy region = level_region(texture, level);
        vkCmdCopyBufferToImage(commands, texture->buffer, texture->image, VK_IMAGE_LAYOUT_GENERAL, 1,
                               &region);
    }
    finish_commands(device);
}

VkImageView create_texture_view(Device *device, const Resource *texture, VkFormat format) {
    VkImageViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = texture->image,
                                  .viewType = texture->shape.dimension,
                                  .format = format,
                                  .subresourceRange = whole_range(texture)};
    VkImageView view;
    VK_CHECK(vkCreateImageView(device->handle, &info, NULL, &view));
    own_object(device, VK_OBJECT_TYPE_IMAGE_VIEW, view);
    return view;
}

void download_texture(Device *device, const Resource *texture) {
    VkCommandBuffer commands = begin_commands(device);
    for (uint32_t level = 0; level < texture->shape.levels; level++) {
        VkBufferImageCopy region = level_region(texture, level);
        vkCmdCopyImageToBuffer(commands, texture->image, VK_IMAGE_LAYOUT_GENERAL, texture->buffer, 1,
                               &region);
    }
    finish_commands(device);
}

void create_sampler(Device *device, Resource *resource, Sampling sampling) {
    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .magFilter = sampling.filter,
                                .minFilter = sampling.filter,
                                .mipmapMode = (VkSamplerMipmapMode)sampling.filter,
                                .addressModeU = sampling.address,
                                .addressModeV = sampling.address,
                                .addressModeW = sampling.address,
                                .compareEnable = sampling.compares_less,
                                .compareOp = VK_COMPARE_OP_LESS,
                                .maxLod = VK_LOD_CLAMP_NONE};
    VK_CHECK(vkCreateSampler(device->handle, &info, NULL, &resource->sampler));
    own_object(device, VK_OBJECT_TYPE_SAMPLER, resource->sampler);
}
