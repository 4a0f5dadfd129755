#include "targets.h"

#include <string.h>
#include <vulkan/vulkan.h>

#include "../support.h"

const Target targets[TARGET_COUNT] = {
    [TINGE_VULKAN_1_0] = {"vulkan1.0", VK_API_VERSION_1_0},
    [TINGE_VULKAN_1_1] = {"vulkan1.1", VK_API_VERSION_1_1},
    [TINGE_VULKAN_1_2] = {"vulkan1.2", VK_API_VERSION_1_2},
    [TINGE_VULKAN_1_3] = {"vulkan1.3", VK_API_VERSION_1_3},
};

tinge_target find_target(const char *name) {
    for (size_t i = 0; i < TARGET_COUNT; i++)
        if (strcmp(targets[i].name, name) == 0)
            return (tinge_target)i;
    fatal("there is no target '%s'", name);
}

const char *refusal_for_vulkan_1_0(const tinge_output *output, tinge_target target) {
    if (target != TINGE_VULKAN_1_0 || output->status != TINGE_REFUSED)
        return NULL;
    const char *error = output->messages.items[output->messages.count - 1].text;
    if (strstr(error, "acceleration_structure") && strstr(error, "1.0"))
        return "refused, as Vulkan 1.0 has no ray queries";
    return strstr(error, "subgroup") && strstr(error, "1.0") ? "refused, as Vulkan 1.0 has no subgroups"
                                                             : NULL;
}
