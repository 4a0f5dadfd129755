// The descriptor sets and push constants of a pass.

#ifndef RUN_BINDINGS_H
#define RUN_BINDINGS_H

#include "layout.h"

typedef struct Bindings {
    Layout layout;
    VkDescriptorSet *sets;
    Resource findings; // where the sanitizer's checks report
} Bindings;

Bindings create_bindings(Device *device, const Pass *pass);

void bind_pipeline(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline, const Pass *pass,
                   const Bindings *bindings);

uint32_t read_findings(const Bindings *bindings);

#endif
