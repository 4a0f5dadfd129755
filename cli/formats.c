#include "formats.h"
#include "files.h"

#include <string.h>

typedef enum Language { SPIRV, HLSL, MSL, GLSL, WGSL, ANY_LANGUAGE } Language;

static const struct {
    const char *name;
    const char *suffix;
    Format format;
} languages[] = {[SPIRV] = {"SPIR-V", "spv", FORMAT_SPIRV},
                 [HLSL] = {"HLSL", "hlsl", FORMAT_HLSL},
                 [MSL] = {"MSL", "msl", FORMAT_MSL},
                 [GLSL] = {"GLSL", "glsl", FORMAT_GLSL},
                 [WGSL] = {"WGSL", "wgsl", FORMAT_WGSL}};

static const struct {
    const char *ending;
    Language language;
    Environment environment; // by default
} formats[] = {
    [FORMAT_SPIRV] = {".spv", SPIRV, ENV_VULKAN_1_1},
    [FORMAT_SPVASM] = {".spvasm", SPIRV, ENV_VULKAN_1_1},
    [FORMAT_C] = {".h", ANY_LANGUAGE, ENV_VULKAN_1_1},
    [FORMAT_HLSL] = {".hlsl", HLSL, ENV_D3D12},
    [FORMAT_HLSL_FXC] = {".hlsl", HLSL, ENV_D3D12_FXC},
    [FORMAT_MSL] = {".metal", MSL, ENV_METAL},
    [FORMAT_GLSL] = {".glsl", GLSL, ENV_GLES_3_1},
    [FORMAT_WGSL] = {".wgsl", WGSL, ENV_WEBGPU},
    [FORMAT_C_TYPES] = {".types.h", ANY_LANGUAGE, ENV_VULKAN_1_1},
    [FORMAT_TS_TYPES] = {".ts", ANY_LANGUAGE, ENV_VULKAN_1_1},
    [FORMAT_UNSET] = {"", ANY_LANGUAGE, ENV_VULKAN_1_1},
};

static const struct {
    Language language;
    uint32_t target; // a tinge_target or a tinge_text_target
} environments[] = {
    [ENV_UNSET] = {ANY_LANGUAGE, 0},
    [ENV_VULKAN_1_0] = {SPIRV, TINGE_VULKAN_1_0},
    [ENV_VULKAN_1_1] = {SPIRV, TINGE_VULKAN_1_1},
    [ENV_VULKAN_1_2] = {SPIRV, TINGE_VULKAN_1_2},
    [ENV_VULKAN_1_3] = {SPIRV, TINGE_VULKAN_1_3},
    [ENV_D3D12] = {HLSL, TINGE_D3D12},
    [ENV_D3D12_FXC] = {HLSL, TINGE_D3D12_FXC},
    [ENV_D3D11] = {HLSL, TINGE_D3D11},
    [ENV_METAL] = {MSL, TINGE_METAL},
    [ENV_GLES_3_1] = {GLSL, TINGE_GLES_3_1},
    [ENV_GL_4_3] = {GLSL, TINGE_GL_4_3},
    [ENV_WEBGL2] = {GLSL, TINGE_WEBGL2},
    [ENV_WEBGPU] = {WGSL, 0},
};

const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *ending_of(const char *path) {
    const char *dot = strrchr(file_name_of(path), '.');
    return dot ? dot : path + strlen(path);
}

const char *format_ending(Format format) {
    return formats[format].ending;
}

static Language language_of(const Options *options) {
    return environments[options->environment].language;
}

const char *language_suffix(const Options *options) {
    return languages[language_of(options)].suffix;
}

const char *language_name(const Options *options) {
    return languages[language_of(options)].name;
}

static Format format_with_ending(const char *ending) {
    Format format = 0;
    while (format < FORMAT_UNSET && strcmp(ending, formats[format].ending) != 0)
        format++;
    return strcmp(ending, ".msl") == 0 ? FORMAT_MSL : format;
}

// A language of text has one form, but SPIR-V has two.
static Format default_format(const Options *options) {
    if (!options->writes_spirv || options->output_dir)
        return languages[language_of(options)].format;
    bool is_shown = !options->output || (!*ending_of(options->output) && is_stream(options->output));
    return is_shown ? FORMAT_SPVASM : FORMAT_UNSET;
}

static char *settle_environment(Options *options, bool is_format_named) {
    Language wanted = formats[options->format].language;
    if (options->is_glsl_desktop && options->environment != ENV_UNSET && options->environment != ENV_GL_4_3)
        return new_text("--glsl-desktop means --target-env gl4.3: give only one of them");
    if (options->is_glsl_desktop)
        options->environment = ENV_GL_4_3;
    if (options->environment == ENV_UNSET)
        options->environment = options->wgsl.minify && wanted == ANY_LANGUAGE
                                   ? ENV_WEBGPU
                                   : formats[options->format].environment;
    if (wanted != ANY_LANGUAGE && wanted != language_of(options))
        return new_text("%s asks for %s, but %s is for %s",
                        is_format_named ? "--format" : "the output's ending", languages[wanted].name,
                        options->is_glsl_desktop ? "--glsl-desktop" : "the --target-env",
                        language_name(options));
    if (options->format == FORMAT_HLSL_FXC && options->environment == ENV_D3D12)
        return new_text("--format hlsl-fxc takes --target-env d3d12-fxc or d3d11, since d3d12 is for DXC");
    return NULL;
}

// SDL's Vulkan is 1.0. The library takes 1.1 for a wish only beside a SPIR-V version.
static void settle_sdl3_environment(Options *options, bool is_named) {
    if (!options->spirv.bindings || options->environment != ENV_VULKAN_1_1 || options->spirv.spirv_version)
        return;
    if (is_named)
        options->spirv.spirv_version = 13;
    else
        options->environment = ENV_VULKAN_1_0;
}

char *settle_format(Options *options) {
    bool is_environment_named = options->environment != ENV_UNSET;
    bool is_format_named = options->format != FORMAT_UNSET;
    if (!is_format_named && options->output)
        options->format = format_with_ending(ending_of(options->output));
    char *error = settle_environment(options, is_format_named);
    if (error)
        return error;
    settle_sdl3_environment(options, is_environment_named);
    Language language = language_of(options);
    options->writes_spirv = language == SPIRV;
    options->writes_wgsl = language == WGSL;
    options->writes_text = language != SPIRV && language != WGSL;
    options->writes_types = options->format == FORMAT_C_TYPES || options->format == FORMAT_TS_TYPES;
    options->wants_slots =
        language != WGSL && (is_environment_named || language != SPIRV || options->spirv.bindings ||
                             options->spirv.remaps || options->spirv.combine_samplers);
    if (options->writes_text)
        options->text.target = environments[options->environment].target;
    else
        options->spirv.target = environments[options->environment].target;
    if (options->format == FORMAT_UNSET)
        options->format = default_format(options);
    if (options->shader_model && language != HLSL)
        return new_text("--hlsl-shader-model is only for HLSL, not for %s", language_name(options));
    if (options->msl_version && language != MSL)
        return new_text("--msl-version is only for MSL, not for %s", language_name(options));
    options->text.language_version = language == HLSL ? options->shader_model : options->msl_version;
    return NULL;
}
