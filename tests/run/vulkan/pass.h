// A dispatch or draw on Vulkan. Its pipeline layout comes from tinge_output alone.

#ifndef RUN_PASS_H
#define RUN_PASS_H

#include "../common/pass.h"
#include "resource.h"

// Validates the words, searches them for what drivers get wrong, and sanitizes them if the pass asks. Returns
// what is wrong, or null.
const char *inspect_shader(const Pass *pass, Shader *shader, tinge_target target);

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
