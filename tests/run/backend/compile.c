// Compiles for a back end, and knows what each target may refuse.

#include <string.h>

#include "../support.h"
#include "../vulkan/targets.h"
#include "backend.h"

static const tinge_binding_remap *remaps_for(const TextTarget *target, const tinge_spirv_options *options) {
    tinge_binding_remap *remaps = scratch(options->remap_count * sizeof *remaps);
    for (size_t i = 0; i < options->remap_count; i++) {
        remaps[i] = options->remaps[i];
        if (!target->has_spaces)
            remaps[i].to.group = 0;
    }
    return remaps;
}

const tinge_output *compile_for(const Backend *backend, const char *source,
                                const tinge_check_options *check_options, tinge_spirv_options options) {
    if (!backend->text) {
        options.target = backend->device->target;
        return tinge_compile(source, strlen(source), check_options, &options);
    }
    tinge_text_options text = {.target = backend->text->id,
                               .entry_point = options.entry_point,
                               .overrides = options.overrides,
                               .override_count = options.override_count,
                               .disable_robustness = options.disable_robustness,
                               .disable_workgroup_init = options.disable_workgroup_init,
                               .disable_loop_bounding = options.disable_loop_bounding,
                               .strip_names = options.strip_names,
                               .debug_info = options.debug_info,
                               // The cases have y = -1 in the first row, as Vulkan's plain viewport does.
                               .flip_y = options.flip_y != backend->text->negates_y,
                               .clamp_frag_depth = options.clamp_frag_depth,
                               .remaps = remaps_for(backend->text, &options),
                               .remap_count = options.remap_count,
                               .no_point_size = options.no_point_size};
    return tinge_compile_text(source, strlen(source), check_options, &text);
}

enum {
    DXC = 1 << TINGE_D3D12,
    FXC = 1 << TINGE_D3D12_FXC | 1 << TINGE_D3D11,
    METAL = 1 << TINGE_METAL,
    WEBGL = 1 << TINGE_WEBGL2,
    ES = 1 << TINGE_GLES_3_1 | WEBGL,
    GL = 1 << TINGE_GL_4_3 | ES,
};

#define OF_WGPU "such extension of wgpu's"

// A refusal's message must hold one of these words.
static const struct {
    const char *word;
    uint32_t targets;
    const char *what;
} lacks[] = {
    {"64'", GL | FXC, OF_WGPU},
    {"'f64'", METAL, OF_WGPU},
    {" of 'f64'", DXC, OF_WGPU},
    {"' of '", METAL, OF_WGPU},
    {"64>'", GL | FXC | METAL, OF_WGPU},
    {"atomic<f32>", GL | FXC | DXC, OF_WGPU},
    {"in workgroup memory", METAL, OF_WGPU},
    {", atomic>", GL | FXC | METAL, OF_WGPU},
    {"r64uint", GL | FXC | METAL, OF_WGPU},
    {"acceleration_structure", GL | FXC | METAL, OF_WGPU},
    {"vertex_return", DXC, OF_WGPU},
    {"'binding_array", GL | FXC | METAL, OF_WGPU},
    {"'view_index'", GL | FXC, OF_WGPU},
    {"'draw_index'", GL | FXC | DXC | METAL, OF_WGPU},
    {"@early_depth_test", GL | FXC, OF_WGPU},
    {"f16", GL | FXC, "f16"},
    {"subgroup matri", GL | FXC | DXC | METAL, "subgroup matrices"},
    {"subgroup", GL | FXC, "subgroups"},
    {"64-bit", GL | FXC, "64-bit atomics"},
    {"attachment", GL | FXC | DXC | METAL, "input attachments"},
    {"@color", GL | FXC | DXC, "framebuffer fetch"},
    {"barycentric", GL | FXC, "barycentric coordinates"},
    {"run-time index into a binding array", 1 << TINGE_D3D11, "run-time index into a binding array"},
    {"format", ES, "such texel format"},
    {"compute", WEBGL, "compute shaders"},
    {"storage", WEBGL, "storage buffers or textures"},
    {"multisampled", WEBGL, "multisampled textures"},
    {"cube", WEBGL, "cube arrays"},
    {"ather", WEBGL, "texture gathers"},
    {"primitive", WEBGL, "primitive index"},
    {"four levels", WEBGL, "deeply nested structs"},
};

const char *rightful_refusal(const Backend *backend, const tinge_output *output) {
    if (!backend->text)
        return refusal_for_vulkan_1_0(output, backend->device->target);
    if (output->status != TINGE_REFUSED)
        return NULL;
    const tinge_diagnostic *error = output->messages.items;
    while (error->severity != TINGE_ERROR)
        error++;
    if (!error->line || !strstr(error->text, "cannot be written for"))
        return NULL;
    for (size_t i = 0; i < COUNT(lacks); i++)
        if (lacks[i].targets >> backend->text->id & 1 && strstr(error->text, lacks[i].word))
            return scratch_text("refused, as the target has no %s", lacks[i].what);
    return NULL;
}
