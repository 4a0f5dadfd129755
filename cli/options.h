// The command line.

#ifndef TINGE_CLI_OPTIONS_H
#define TINGE_CLI_OPTIONS_H

#include "log.h"

typedef enum Format { FORMAT_SPIRV, FORMAT_SPVASM, FORMAT_C, FORMAT_UNSET } Format;
typedef enum Action { ACTION_COMPILE, ACTION_HELP, ACTION_VERSION } Action;

// Strings point into the arguments. A path of "-" is standard input or output.
typedef struct Options {
    Action action;
    const char **inputs;
    size_t input_count;
    const char *output;
    const char *output_dir;
    Format format;
    const char *c_name;
    bool parse_only;
    bool validate;
    bool reflect;
    const char *reflection_output;
    tinge_check_options check;
    tinge_spirv_options spirv;
    tinge_override_value *overrides; // what `spirv` points to
    tinge_binding_remap *remaps;
} Options;

// Also sets how `log` writes. Cuts up the arguments. Call release_options() whatever it returns.
Status parse_options(int count, char **arguments, Options *options, Log *log);
void release_options(Options *options);

extern const char help_text[];

#endif
