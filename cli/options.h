// The command line.

#ifndef TINGE_CLI_OPTIONS_H
#define TINGE_CLI_OPTIONS_H

#include "log.h"

typedef enum Format {
    FORMAT_SPIRV,
    FORMAT_SPVASM,
    FORMAT_C,
    FORMAT_HLSL,
    FORMAT_HLSL_FXC,
    FORMAT_MSL,
    FORMAT_GLSL,
    FORMAT_WGSL,
    FORMAT_C_TYPES,
    FORMAT_TS_TYPES,
    FORMAT_UNSET
} Format;

typedef enum InputFormat { INPUT_BY_ENDING, INPUT_WGSL, INPUT_SPIRV } InputFormat;

typedef enum Splitting { SPLIT_AUTO, SPLIT_ALWAYS, SPLIT_NEVER } Splitting;

typedef enum Environment {
    ENV_UNSET,
    ENV_VULKAN_1_0,
    ENV_VULKAN_1_1,
    ENV_VULKAN_1_2,
    ENV_VULKAN_1_3,
    ENV_D3D12,
    ENV_D3D12_FXC,
    ENV_D3D11,
    ENV_METAL,
    ENV_GLES_3_1,
    ENV_GL_4_3,
    ENV_WEBGL2,
    ENV_WEBGPU
} Environment;

typedef enum Language { SPIRV, HLSL, MSL, GLSL, WGSL, ANY_LANGUAGE } Language;

static inline bool is_text(Language language) {
    return language != SPIRV && language != WGSL;
}

// A format for an environment.
typedef struct Target {
    Format format; // unset if nothing says which is wanted
    Environment environment;
    Language language;
    bool is_types;      // for the host, in place of a module
    bool wants_slots;   // in those types
    bool reflects;      // with --reflect: the first module for its environment
    bool shares_ending; // with another target, so that its files have its environment in their names
    tinge_spirv_options spirv;
    tinge_text_options text;
} Target;

enum { MOST_CHOICES = 32 }; // more than any option has

// Each once, in the order given.
typedef struct Choices {
    uint32_t values[MOST_CHOICES];
    size_t count;
} Choices;

static inline bool has_choice(const Choices *choices, uint32_t value) {
    for (size_t i = 0; i < choices->count; i++)
        if (choices->values[i] == value)
            return true;
    return false;
}

static inline void add_choice(Choices *choices, uint32_t value) {
    if (!has_choice(choices, value))
        choices->values[choices->count++] = value;
}

// A result that is written beside the module.
typedef struct Report {
    bool is_wanted;
    const char *path; // null: wherever the other options put it
} Report;

typedef struct StageNames {
    bool are_checked;
    const char *vertex; // null: the only one
    const char *fragment;
} StageNames;

// options.toml says which option sets each field. Strings point into the arguments. A path of "-" is standard
// input or output.
typedef struct Options {
    const char **inputs;
    size_t input_count;
    const char *output;
    const char *output_dir;
    const char *name;
    Choices formats;
    Splitting splitting;
    uint32_t thread_count; // 0: one for each core
    const char *c_name;
    bool parse_only;
    bool dumps_ir;
    bool formats_in_place;
    bool checks_format;
    bool validate;
    Report reflection;
    const char *depfile;
    bool is_wesl; // whatever an input's ending
    const tinge_package *packages;
    size_t package_count;
    InputFormat input_format;
    tinge_read_options read;
    tinge_check_options check;
    tinge_spirv_options spirv;
    tinge_text_options text;         // shares the lists of `spirv`
    tinge_wgsl_options wgsl;         // likewise
    tinge_pipeline_options pipeline; // likewise
    StageNames stages;
    Choices environments;
    bool is_glsl_desktop;
    uint32_t shader_model;
    uint32_t msl_version;
    ColorChoice color;
    bool logs_json;
    bool shows_help;
    bool shows_version;

    // These follow from the others.
    const char **entry_points; // those that are named
    size_t entry_point_count;
    Target *targets;
    size_t target_count;
    bool writes_spirv; // some target does
    bool writes_text;  // HLSL, MSL or GLSL
    bool writes_wgsl;
} Options;

static inline bool only_formats(const Options *options) {
    return options->formats_in_place || options->checks_format;
}

// The entry points that are named, or else all.
static inline size_t count_entry_points(const Options *options, const tinge_reflection *reflection) {
    return options->entry_point_count ? options->entry_point_count : reflection->entry_point_count;
}

static inline const char *entry_point_at(const Options *options, const tinge_reflection *reflection,
                                         size_t index) {
    return options->entry_point_count ? options->entry_points[index] : reflection->entry_points[index].name;
}

// Also sets how `log` writes. Cuts up the arguments. Call release_options() whatever it returns.
Status parse_options(int count, char **arguments, Options *options, Log *log);
void release_options(Options *options);

extern const char help_text[];

#endif
