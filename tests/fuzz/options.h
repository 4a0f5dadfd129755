// An input is WGSL. Its first line may be a comment that sets options, so that a finding is one readable
// file:
//
//     // options: flip_y target=2 entry=0 override=1:2.5 remap=0:1:2:3

#ifndef FUZZ_OPTIONS_H
#define FUZZ_OPTIONS_H

#include <tinge.h>

#define OPTIONS_PREFIX "// options:"

enum { MAX_OPTION_ITEMS = 64, MAX_OPTIONS_BYTES = 512, TEXT_TARGET_COUNT = TINGE_WEBGL2 + 1 };

typedef struct Options {
    tinge_check_options check;
    tinge_spirv_options spirv;
    tinge_text_options text;
    tinge_wgsl_options wgsl;
    bool has_text_target; // else the length of the input picks one
    bool must_compile;    // for regressions, which a refusal would otherwise make pass
    bool must_refuse;
    bool is_wesl; // the input then holds several files: see ../link/memory_files.h

    char line[MAX_OPTIONS_BYTES];
    tinge_line_mapping line_map[MAX_OPTION_ITEMS];
    tinge_override_value overrides[MAX_OPTION_ITEMS];
    tinge_binding_remap remaps[MAX_OPTION_ITEMS];
    const char *flags[MAX_OPTION_ITEMS];
    tinge_constant constants[MAX_OPTION_ITEMS];
} Options;

// Entry points and overrides go by their position in `reflection`, and are left out if it is null. The
// options point into it. An override that has neither a default nor a value gets 3.
void read_options(Options *options, const char *text, size_t length, const tinge_reflection *reflection);

// The name of one of the options that take no value, chosen by any number.
const char *switch_name(size_t choice);

#endif
