// A Vulkan instance of exactly one version, under Khronos's validation layer.

#ifndef RUN_INSTANCE_H
#define RUN_INSTANCE_H

#include <tinge.h>
#include <vulkan/vulkan.h>

#define INSTANCE_FUNCTION(instance, name) ((PFN_##name)vkGetInstanceProcAddr(instance, #name))

// Each target's is made once, and lasts as long as the process.
VkInstance instance_for(tinge_target target);

// The layer's errors and warnings since the last call, or null if it was silent.
const char *take_layer_messages(void);

#endif
