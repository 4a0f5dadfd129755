// What a graphics pipeline needs around a vertex or fragment entry point, by its reflection.

#ifndef PIPELINES_GRAPHICS_H
#define PIPELINES_GRAPHICS_H

#include "../run/vulkan/pass.h"

// WGSL whose entry point `main` gives all the inputs of a fragment shader.
const char *vertex_shader_for(const tinge_entry_point *fragment);

// Attributes and attachments of the right types. It draws points, which ask the most of a vertex shader.
Draw draw_for(const tinge_entry_point *entry_point);

#endif
