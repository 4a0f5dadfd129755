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
    Format format;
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
    Environment environment;
    bool is_glsl_desktop;
    uint32_t shader_model;
    uint32_t msl_version;
    bool writes_spirv; // one of these three follows from the others
    bool writes_text;  // HLSL, MSL or GLSL
    bool writes_wgsl;
    bool writes_types; // for the host, in place of that language
    bool wants_slots;  // in those types
    ColorChoice color;
    bool logs_json;
    bool shows_help;
    bool shows_version;
} Options;

// Also sets how `log` writes. Cuts up the arguments. Call release_options() whatever it returns.
Status parse_options(int count, char **arguments, Options *options, Log *log);
void release_options(Options *options);

extern const char help_text[];

#endif
