// Lavapipe or a GPU, as a device of one version with just the features that some shaders ask for.
// robustBufferAccess stays off.

#ifndef RUN_DEVICE_H
#define RUN_DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <tinge.h>
#include <vulkan/vulkan.h>

#define VK_CHECK(call) check_result(call, #call)
#define DEVICE_FUNCTION(handle, name) ((PFN_##name)vkGetDeviceProcAddr(handle, #name))

typedef struct NameSet {
    char names[32][VK_MAX_EXTENSION_NAME_SIZE];
    size_t count;
} NameSet;

typedef struct Requirements {
    NameSet features;
    NameSet extensions;
} Requirements;

typedef struct Device {
    tinge_target target;
    VkPhysicalDevice physical;
    VkDevice handle;
    Requirements enabled;
    VkQueue queue;
    VkCommandPool command_pool;
    VkCommandBuffer commands;
    struct OwnedObject {
        VkObjectType type;
        void *handle;
    } objects[1024];
    size_t object_count;
} Device;

void check_result(VkResult result, const char *call);

bool has_name(const NameSet *set, const char *name);
// Leaves out the name in $TINGE_TEST_WITHHOLD, to show that the validation layer misses it.
void add_name(NameSet *set, const char *name);

Device *open_device(tinge_target target);
void close_device(Device *device);

// Call this before making objects. Returns the name of something that the driver lacks, or null.
const char *enable_requirements(Device *device, const Requirements *requirements);

bool has_subgroup_size(const Device *device, uint32_t size);
bool can_build_scenes(const Device *device);

// Hands an object to release_objects().
void own_object(Device *device, VkObjectType type, void *handle);
void release_objects(Device *device);

VkDeviceMemory allocate_memory(Device *device, VkMemoryRequirements needs, VkMemoryPropertyFlags properties);

VkCommandBuffer begin_commands(Device *device);
// Runs the commands, and makes their writes visible to the host and to later commands.
void finish_commands(Device *device);

#endif
