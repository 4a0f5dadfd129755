#include "targets.h"
#include "files.h"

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
    const char *name;
    Language language;
    uint32_t target; // a tinge_target or a tinge_text_target
} environments[] = {
    [ENV_UNSET] = {"", ANY_LANGUAGE, 0},
    [ENV_VULKAN_1_0] = {"vulkan1.0", SPIRV, TINGE_VULKAN_1_0},
    [ENV_VULKAN_1_1] = {"vulkan1.1", SPIRV, TINGE_VULKAN_1_1},
    [ENV_VULKAN_1_2] = {"vulkan1.2", SPIRV, TINGE_VULKAN_1_2},
    [ENV_VULKAN_1_3] = {"vulkan1.3", SPIRV, TINGE_VULKAN_1_3},
    [ENV_D3D12] = {"d3d12", HLSL, TINGE_D3D12},
    [ENV_D3D12_FXC] = {"d3d12-fxc", HLSL, TINGE_D3D12_FXC},
    [ENV_D3D11] = {"d3d11", HLSL, TINGE_D3D11},
    [ENV_METAL] = {"metal", MSL, TINGE_METAL},
    [ENV_GLES_3_1] = {"gles3.1", GLSL, TINGE_GLES_3_1},
    [ENV_GL_4_3] = {"gl4.3", GLSL, TINGE_GL_4_3},
    [ENV_WEBGL2] = {"webgl2", GLSL, TINGE_WEBGL2},
    [ENV_WEBGPU] = {"webgpu", WGSL, 0},
};

const char *format_ending(Format format) {
    return formats[format].ending;
}

const char *environment_name(Environment environment) {
    return environments[environment].name;
}

const char *language_suffix(Language language) {
    return languages[language].suffix;
}

const char *language_name(Language language) {
    return languages[language].name;
}

static Format format_with_ending(const char *ending) {
    Format format = 0;
    while (format < FORMAT_UNSET && compare_names(ending, formats[format].ending) != 0)
        format++;
    return compare_names(ending, ".msl") == 0 ? FORMAT_MSL : format;
}

// A language of text has one form, but SPIR-V has two.
static Format default_format(const Options *options, Language language) {
    if (language != SPIRV || options->output_dir)
        return languages[language].format;
    bool is_shown = !options->output || (!*ending_of(options->output) && is_stream(options->output));
    return is_shown ? FORMAT_SPVASM : FORMAT_UNSET;
}

static bool is_types(Format format) {
    return format == FORMAT_C_TYPES || format == FORMAT_TS_TYPES;
}

static bool goes_with(Format format, Environment environment) {
    Language language = formats[format].language;
    return language == ANY_LANGUAGE || (language == environments[environment].language &&
                                        (format != FORMAT_HLSL_FXC || environment != ENV_D3D12));
}

static Target new_target(const Options *options, Format format, Environment environment, bool is_named) {
    Language language = environments[environment].language;
    Target target = {format == FORMAT_UNSET ? default_format(options, language) : format,
                     environment,
                     language,
                     is_types(format),
                     .spirv = options->spirv,
                     .text = options->text};
    // SDL's Vulkan is 1.0. The library takes 1.1 for a wish only beside a SPIR-V version.
    if (options->spirv.bindings && environment == ENV_VULKAN_1_1 && !options->spirv.spirv_version) {
        if (is_named)
            target.spirv.spirv_version = 13;
        else
            target.environment = ENV_VULKAN_1_0;
    }
    target.wants_slots = language != WGSL && (is_named || language != SPIRV || options->spirv.bindings ||
                                              options->spirv.remaps || options->spirv.combine_samplers);
    target.reflects = options->reflection.is_wanted && !target.is_types;
    if (is_text(language))
        target.text.target = environments[environment].target;
    else
        target.spirv.target = environments[target.environment].target;
    target.text.language_version = language == HLSL  ? options->shader_model
                                   : language == MSL ? options->msl_version
                                                     : 0;
    return target;
}

static void add_target(Options *options, Target target) {
    for (Target *other = options->targets; other != options->targets + options->target_count; other++) {
        bool is_same_environment = other->environment == target.environment;
        target.reflects &= !(is_same_environment && other->reflects);
        if (strcmp(format_ending(other->format), format_ending(target.format)) != 0)
            continue;
        if (is_same_environment)
            return;
        other->shares_ending = target.shares_ending = true;
    }
    options->targets[options->target_count++] = target;
    options->writes_spirv |= target.language == SPIRV;
    options->writes_text |= is_text(target.language);
    options->writes_wgsl |= target.language == WGSL;
}

// Those of the format's own language: the named ones, or else its default.
static Choices own_environments(const Options *options, Format format) {
    Choices own = {0};
    for (size_t i = 0; i < options->environments.count; i++)
        if (goes_with(format, options->environments.values[i]))
            add_choice(&own, options->environments.values[i]);
    return own.count ? own : (Choices){{formats[format].environment}, 1};
}

// The named ones, and then those that the formats imply.
static Choices all_environments(const Options *options, const Choices *wanted) {
    Choices all = options->environments;
    for (size_t i = 0; i < wanted->count; i++)
        if (formats[wanted->values[i]].language != ANY_LANGUAGE)
            add_choice(&all, own_environments(options, wanted->values[i]).values[0]);
    return all.count ? all : (Choices){{options->wgsl.minify ? ENV_WEBGPU : ENV_VULKAN_1_1}, 1};
}

static char *explain_unused(const Options *options, Format format, Environment environment) {
    if (is_types(format))
        return new_text("host types are for one target, so nothing is written for %s",
                        environment_name(environment));
    if (format == FORMAT_HLSL_FXC && environment == ENV_D3D12)
        return new_text("--format hlsl-fxc takes --target-env d3d12-fxc or d3d11, since d3d12 is for DXC");
    return new_text("%s asks for %s, but %s is for %s",
                    options->formats.count ? "--format" : "the output's ending",
                    language_name(formats[format].language),
                    options->is_glsl_desktop ? "--glsl-desktop" : "the --target-env",
                    language_name(environments[environment].language));
}

char *settle_targets(Options *options) {
    Choices *named = &options->environments;
    if (options->is_glsl_desktop)
        add_choice(named, ENV_GL_4_3);
    if (options->is_glsl_desktop && named->count > 1)
        return new_text("--glsl-desktop means --target-env gl4.3: give only one of them");
    Choices wanted = options->formats;
    if (!wanted.count)
        add_choice(&wanted, options->output ? format_with_ending(ending_of(options->output)) : FORMAT_UNSET);
    Choices all = all_environments(options, &wanted);
    Choices used = {0};
    options->targets = reallocate(NULL, wanted.count * all.count * sizeof(Target));
    for (size_t i = 0; i < wanted.count; i++) {
        Format format = wanted.values[i];
        Choices chosen = formats[format].language == ANY_LANGUAGE ? all : own_environments(options, format);
        for (size_t j = 0; j < (is_types(format) ? 1 : chosen.count); j++) {
            add_target(options,
                       new_target(options, format, chosen.values[j], has_choice(named, chosen.values[j])));
            add_choice(&used, chosen.values[j]);
        }
    }
    for (size_t i = 0; i < named->count; i++)
        if (!has_choice(&used, named->values[i]))
            return explain_unused(options, wanted.values[0], named->values[i]);
    return NULL;
}
