// The pipeline layout of a pass, from tinge_output alone.

#ifndef RUN_LAYOUT_H
#define RUN_LAYOUT_H

#include "pass.h"

typedef struct Layout {
    VkPipelineLayout handle;
    tinge_binding *bindings; // those that the SPIR-V declares, and any of the sanitizer
    size_t binding_count;
    VkDescriptorSetLayout *sets;
    uint32_t set_count;
} Layout;

VkShaderStageFlags stage_flags(uint32_t tinge_stages);

// Where the sanitizer's checks report.
extern const tinge_binding findings_binding;

Layout create_layout(Device *device, const Pass *pass);

#endif
