// The descriptor sets and push constants of a pass.

#ifndef RUN_BINDINGS_H
#define RUN_BINDINGS_H

#include "layout.h"

typedef struct Bindings {
    Layout layout;
    VkDescriptorSet *sets;
    Resource findings; // where the sanitizer's checks report
} Bindings;

// A variable `v` is bound to the resource "v". The parts of a texture_external are "v", "v.plane" and
// "v.parameters", and the elements of a binding_array are "v.0", "v.1" and so on.
Bindings create_bindings(Device *device, const Pass *pass);

void bind_pipeline(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline, const Pass *pass,
                   const Bindings *bindings);

uint32_t read_findings(const Bindings *bindings);

#endif
