// The API's calls that may need HLSL, MSL and GLSL.

#include "api/text_writer.h"
#include "base/report.h"
#include "glsl/glsl.h"
#include "hlsl/hlsl.h"
#include "msl/msl.h"
#include "text/text.h"

// Sets the program's target and options. Returns null after an error.
static const Language *aim_at_target(Context *context, Program *program, const tinge_text_options *options) {
    static Aim *const aims[] = {
        [TINGE_D3D12] = aim_at_hlsl, [TINGE_D3D12_FXC] = aim_at_hlsl, [TINGE_D3D11] = aim_at_hlsl,
        [TINGE_METAL] = aim_at_msl,  [TINGE_GLES_3_1] = aim_at_glsl,  [TINGE_GL_4_3] = aim_at_glsl,
        [TINGE_WEBGL2] = aim_at_glsl};
    if ((uint32_t)options->target >= COUNT_OF(aims) || !aims[options->target]) {
        report_error(context, NO_SPAN, "the target must be one of tinge_text_target");
        return NULL;
    }
    Language *language = NEW_ZEROED(context, Language, 1);
    aim_at_text(program, options);
    aims[options->target](context, options, &program->target, language);
    program->target.name = language->target_name;
    if (options->bindings && check_preset(context, options->bindings, options->remap_count)) {
        aim_at_sdl3(&program->target);
        if (!language->slots.has_spaces && options->target != TINGE_METAL)
            report_error(context, NO_SPAN, "SDL3 runs on Vulkan, Direct3D 12 and Metal, not on %s",
                         language->target_name);
    }
    return context->error_count ? NULL : language;
}

static const TextWriter text_writer = {aim_at_target, start_text, write_text_routine, finish_text};
static const tinge_text_options default_text_options = {0};

const tinge_output *tinge_write_text(const tinge_module *module, const tinge_text_options *options) {
    return tinge_internal_text_call(
        &(TextCall){&text_writer, options ? options : &default_text_options, .module = module});
}

const tinge_output *tinge_compile_text(const char *source, size_t length,
                                       const tinge_check_options *check_options,
                                       const tinge_text_options *text_options) {
    return tinge_internal_text_call(&(TextCall){&text_writer,
                                                text_options ? text_options : &default_text_options, NULL,
                                                source, length, .check_options = check_options});
}

const tinge_output *tinge_list_ir(const tinge_module *module, const tinge_spirv_options *spirv_options,
                                  const tinge_text_options *text_options) {
    return tinge_internal_text_call(
        &(TextCall){&text_writer, text_options, module, .lists = true, .spirv_options = spirv_options});
}
