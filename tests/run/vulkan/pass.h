// One dispatch or draw. Its pipeline layout comes from tinge_output alone.

#ifndef RUN_PASS_H
#define RUN_PASS_H

#include <tinge.h>

#include "../sanitizer/sanitizer.h"
#include "resource.h"

typedef struct Shader {
    const tinge_output *output;
    const tinge_pipeline *pipeline; // the entry point to run
    Words words;                    // the output's, or those with the sanitizer's checks
} Shader;

typedef struct Pass {
    const char *name;  // of the test
    Shader shaders[2]; // compute; or vertex, and fragment unless the draw only creates a pipeline
    size_t shader_count;
    uint32_t vendor_id; // of the driver that the shaders were written for, or 0
    const Resources *resources;
    Bytes push_constants;
    VkSpecializationInfo specialization;
} Pass;

typedef struct ResourceList {
    const Resource *items[32]; // null for an unused location
    size_t count;
} ResourceList;

typedef struct Draw {
    ResourceList attributes; // by location
    ResourceList colors;     // by location
    ResourceList inputs;     // by input attachment index
    ResourceList depth;      // none or one; a fragment must be nearer to pass, unless multisampled
    VkPrimitiveTopology topology;
    bool blends_two_sources; // source 0 + source 1 * destination
    uint32_t vertex_count;
    uint32_t first_vertex;
    uint32_t instance_count;
    uint32_t first_instance;
} Draw;

// Validates the output, searches it for what drivers get wrong, and adds its entry point to the pass. Returns
// what is wrong, or null.
const char *add_shader(Pass *pass, const tinge_output *output, const char *entry_point, tinge_target target,
                       bool sanitized);

bool is_sanitized(const Shader *shader);

// Adds what the outputs name, and what the sanitizer needs to report from a draw.
void require_for_pass(Requirements *requirements, const Pass *pass);

// Both return the Undefined bits that the sanitizer found.
uint32_t run_dispatch(Device *device, const Pass *pass, VkExtent3D groups);
uint32_t run_draw(Device *device, const Pass *pass, const Draw *draw);

// The first steps of those, for which resources need only a format and a shape.
VkPipeline create_compute_pipeline(Device *device, const Pass *pass, VkPipelineLayout layout);
void create_graphics_pipeline(Device *device, const Pass *pass, const Draw *draw, VkPipelineLayout layout);

// What dispatches and draws share.
VkPipelineShaderStageCreateInfo create_stage(Device *device, const Pass *pass, const Shader *shader);

#endif
