// One dispatch or draw, for any back end. What it binds comes from tinge_output alone.

#ifndef RUN_COMMON_PASS_H
#define RUN_COMMON_PASS_H

#include <tinge.h>

#include "../sanitizer/sanitizer.h"
#include "resource.h"

typedef struct Shader {
    const tinge_output *output;
    const tinge_pipeline *pipeline; // the entry point to run
    Words words;                    // the output's, those with the sanitizer's checks, or DXC's
} Shader;

typedef struct Pass {
    const char *name;  // of the test
    Shader shaders[2]; // compute; or vertex, and fragment unless the draw only creates a pipeline
    size_t shader_count;
    uint32_t vendor_id; // of the driver that the shaders were written for, or 0
    bool is_sanitized;
    const char *obstacle; // why it is skipped, or null
    uint32_t gl_program;
    const Resources *resources;
    const Resources *added; // the buffers that a text asks for by role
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
    uint32_t view_count; // of the attachments' layers, or 0
} Draw;

// Adds an entry point of the output to the pass. Returns what is wrong, or null.
const char *append_shader(Pass *pass, const tinge_output *output, const char *entry_point);

uint32_t push_constant_size(const Pass *pass);

// Whether tinge has added the binding, for data that the host must supply.
bool is_added(const tinge_binding *binding);

// A variable `v` is bound to the resource "v". The parts of a texture_external are "v", "v.plane" and
// "v.parameters", and the elements of a binding_array are "v.0", "v.1" and so on.
const char *resource_name(const tinge_binding *binding, uint32_t element);
// An array without a length has as many elements as the test has made.
uint32_t descriptor_count(const Pass *pass, const tinge_binding *binding);
const Resource *bound_resource(const Pass *pass, const tinge_binding *binding, uint32_t element);

// With the number of each line, for a complaint about it.
const char *numbered_text(const Shader *shader);

#endif
