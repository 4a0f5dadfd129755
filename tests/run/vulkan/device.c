#include "device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../support.h"
#include "features.h"
#include "instance.h"

void check_result(VkResult result, const char *call) {
    if (result != VK_SUCCESS)
        fatal("%s gave the error %d", call, result);
}

bool has_name(const NameSet *set, const char *name) {
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->names[i], name) == 0)
            return true;
    return false;
}

void add_name(NameSet *set, const char *name) {
    const char *withheld = getenv("TINGE_TEST_WITHHOLD");
    if (!has_name(set, name) && (!withheld || strcmp(withheld, name) != 0))
        snprintf(*APPEND(set->names, set->count), sizeof set->names[0], "%s", name);
}

bool can_build_scenes(const Device *device) {
    return has_name(&device->enabled.features, "accelerationStructure");
}

static VkPhysicalDevice find_device(VkInstance instance) {
    VkPhysicalDevice devices[16];
    uint32_t count = COUNT(devices);
    VK_CHECK(vkEnumeratePhysicalDevices(instance, &count, devices));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if ((properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) != uses_gpu())
            continue;
        if (uses_gpu())
            printf("on %s\n", properties.deviceName);
        return devices[i];
    }
    fatal(uses_gpu() ? "TINGE_TEST_GPU is set, but Vulkan finds no GPU"
                     : "these tests need lavapipe; Debian has it in mesa-vulkan-drivers");
}

Device *open_device(tinge_target target) {
    Device *device = calloc(1, sizeof *device);
    if (!device)
        fatal("out of memory");
    device->target = target;
    device->physical = find_device(instance_for(target));
    return device;
}

static void destroy_logical_device(Device *device) {
    if (!device->handle)
        return;
    release_objects(device);
    vkDestroyCommandPool(device->handle, device->command_pool, NULL);
    vkDestroyDevice(device->handle, NULL);
    device->handle = VK_NULL_HANDLE;
}

void close_device(Device *device) {
    destroy_logical_device(device);
    free(device);
}

static bool has_extension(const Device *device, const char *name) {
    uint32_t count = 0;
    VK_CHECK(vkEnumerateDeviceExtensionProperties(device->physical, NULL, &count, NULL));
    VkExtensionProperties *extensions = scratch(count * sizeof *extensions);
    VK_CHECK(vkEnumerateDeviceExtensionProperties(device->physical, NULL, &count, extensions));
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(extensions[i].extensionName, name) == 0)
            return true;
    return false;
}

static bool has_feature(const Device *device, const char *name) {
    VkPhysicalDeviceFeatures2 chain = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    const VkBool32 *is_supported = find_feature(&chain, name);
    INSTANCE_FUNCTION(instance_for(device->target), vkGetPhysicalDeviceFeatures2KHR)
    (device->physical, &chain);
    return *is_supported;
}

bool has_subgroup_size(const Device *device, uint32_t size) {
    VkPhysicalDeviceSubgroupSizeControlProperties sizes = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES};
    VkPhysicalDeviceProperties2 chain = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                         .pNext = &sizes};
    vkGetPhysicalDeviceProperties2(device->physical, &chain);
    return sizes.minSubgroupSize <= size && size <= sizes.maxSubgroupSize;
}

static void create_logical_device(Device *device, const VkPhysicalDeviceFeatures2 *features,
                                  const char *const *extensions, size_t extension_count) {
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = (uint32_t)extension_count,
                               .ppEnabledExtensionNames = extensions};
    VK_CHECK(vkCreateDevice(device->physical, &info, NULL, &device->handle));
    vkGetDeviceQueue(device->handle, 0, 0, &device->queue);
    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    VK_CHECK(vkCreateCommandPool(device->handle, &pool, NULL, &device->command_pool));
}

const char *enable_requirements(Device *device, const Requirements *requirements) {
    if (device->handle && memcmp(&device->enabled, requirements, sizeof *requirements) == 0)
        return NULL;
    const char *extensions[COUNT(requirements->extensions.names)];
    size_t extension_count = requirements->extensions.count;
    for (size_t i = 0; i < extension_count; i++) {
        extensions[i] = requirements->extensions.names[i];
        if (!has_extension(device, extensions[i]))
            return extensions[i];
    }
    VkPhysicalDeviceFeatures2 wanted = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    for (size_t i = 0; i < requirements->features.count; i++) {
        const char *name = requirements->features.names[i];
        if (!has_feature(device, name))
            return name;
        *find_feature(&wanted, name) = VK_TRUE;
    }
    destroy_logical_device(device);
    create_logical_device(device, &wanted, extensions, extension_count);
    device->enabled = *requirements;
    return NULL;
}

void own_object(Device *device, VkObjectType type, void *handle) {
    *APPEND(device->objects, device->object_count) = (struct OwnedObject){type, handle};
}

static void destroy_object(VkDevice device, VkObjectType type, void *handle) {
    switch (type) {
    case VK_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR:
        DEVICE_FUNCTION(device, vkDestroyAccelerationStructureKHR)(device, handle, NULL);
        break;
    case VK_OBJECT_TYPE_BUFFER: vkDestroyBuffer(device, handle, NULL); break;
    case VK_OBJECT_TYPE_BUFFER_VIEW: vkDestroyBufferView(device, handle, NULL); break;
    case VK_OBJECT_TYPE_DESCRIPTOR_POOL: vkDestroyDescriptorPool(device, handle, NULL); break;
    case VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT: vkDestroyDescriptorSetLayout(device, handle, NULL); break;
    case VK_OBJECT_TYPE_DEVICE_MEMORY: vkFreeMemory(device, handle, NULL); break;
    case VK_OBJECT_TYPE_FRAMEBUFFER: vkDestroyFramebuffer(device, handle, NULL); break;
    case VK_OBJECT_TYPE_IMAGE: vkDestroyImage(device, handle, NULL); break;
    case VK_OBJECT_TYPE_IMAGE_VIEW: vkDestroyImageView(device, handle, NULL); break;
    case VK_OBJECT_TYPE_PIPELINE: vkDestroyPipeline(device, handle, NULL); break;
    case VK_OBJECT_TYPE_PIPELINE_LAYOUT: vkDestroyPipelineLayout(device, handle, NULL); break;
    case VK_OBJECT_TYPE_RENDER_PASS: vkDestroyRenderPass(device, handle, NULL); break;
    case VK_OBJECT_TYPE_SAMPLER: vkDestroySampler(device, handle, NULL); break;
    case VK_OBJECT_TYPE_SHADER_MODULE: vkDestroyShaderModule(device, handle, NULL); break;
    default: fatal("cannot destroy an object of type %d", type);
    }
}

void release_objects(Device *device) {
    while (device->object_count) {
        const struct OwnedObject *object = &device->objects[--device->object_count];
        destroy_object(device->handle, object->type, object->handle);
    }
}

VkDeviceMemory allocate_memory(Device *device, VkMemoryRequirements needs, VkMemoryPropertyFlags properties) {
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(device->physical, &offered);
    for (uint32_t i = 0; i < offered.memoryTypeCount; i++) {
        if (!(needs.memoryTypeBits >> i & 1) ||
            (offered.memoryTypes[i].propertyFlags & properties) != properties)
            continue;
        VkMemoryAllocateFlagsInfo addressed = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                               .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
        VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                     .pNext = can_build_scenes(device) ? &addressed : NULL,
                                     .allocationSize = needs.size,
                                     .memoryTypeIndex = i};
        VkDeviceMemory memory;
        VK_CHECK(vkAllocateMemory(device->handle, &info, NULL, &memory));
        own_object(device, VK_OBJECT_TYPE_DEVICE_MEMORY, memory);
        return memory;
    }
    fatal("the device has no suitable memory");
}

VkCommandBuffer begin_commands(Device *device) {
    VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = device->command_pool,
                                        .commandBufferCount = 1};
    VK_CHECK(vkAllocateCommandBuffers(device->handle, &info, &device->commands));
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    VK_CHECK(vkBeginCommandBuffer(device->commands, &begin));
    return device->commands;
}

void finish_commands(Device *device) {
    VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(device->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                         NULL, 0, NULL);
    VK_CHECK(vkEndCommandBuffer(device->commands));
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .commandBufferCount = 1,
                           .pCommandBuffers = &device->commands};
    VK_CHECK(vkQueueSubmit(device->queue, 1, &submit, VK_NULL_HANDLE));
    VK_CHECK(vkQueueWaitIdle(device->queue));
    vkFreeCommandBuffers(device->handle, device->command_pool, 1, &device->commands);
}
