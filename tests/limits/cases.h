// The tables of programs. pattern.h explains how they are written.

#ifndef LIMITS_CASES_H
#define LIMITS_CASES_H

#include <tinge.h>

// What most of the programs start with.
#define MEMORY "@group(0) @binding(0) var<storage, read_write> o: u32;"
#define COMPUTE "@compute @workgroup_size(1) fn "
#define MAIN(body) MEMORY COMPUTE "main() {" body "}"

#define LONG_NAME "`16000:n'"
#define DEEP_ARRAY "`250:array<' u32 `250:, 1>'"
#define DEEP_PATH "`250:[0]'"
#define DOUBLING_STRUCTS "struct S0 { a: u32 } `28:struct S? { a: S#, b: S# }'"
#define STORAGE "@group(1) @binding(0) var<storage, read_write> "
#define UNIFORM "@group(1) @binding(0) var<uniform> "

#define SLOW .is_slow_to_validate = true

enum { IN_DXC = 1, IN_FXC = 2, IN_HLSL = 3, IN_MSL = 4, IN_GLSL = 8, IN_TEXT = 15 };
#define REFUSED(languages, message) .refused_in = (languages), .text_refusal = (message)
#define TOO_DEEP_FOR_CLANG REFUSED(IN_DXC | IN_MSL, "blocks nest so deeply")
#define TOO_MUCH_GROUP_MEMORY REFUSED(IN_HLSL, "more than 32768 bytes of workgroup memory")

// If a program has several entry points, the first is `e0`.
typedef struct Case {
    const char *name;
    const char *pattern;
    size_t n;
    const char *refusal; // a part of the first or last error; null if the program compiles
    size_t warnings;
    size_t errors;            // 0 if any number will do
    bool is_slow_to_validate; // so that only --validate-all does it
    tinge_spirv_options options;
    // What SPIR-V takes, HLSL, MSL and GLSL must take too, but for the languages in `refused_in`.
    unsigned refused_in;
    const char *text_refusal;
    unsigned outgrows;   // IN_DXC for its limit on nested types, IN_FXC for that on arrays; these come first
    size_t longest_text; // 0 if any length will do
    tinge_text_options text_options;
} Case;

// Each ends with a case that has no name.
extern const Case boundary_cases[];  // accepted at `n`, and refused at n + 1
extern const Case huge_cases[];      // likewise, but too slow for every run of the tests
extern const Case generated_cases[]; // large or deep, but what generators write
extern const Case heavy_cases[];     // small for the work that they ask for
extern const Case text_cases[];      // aimed at the writers of HLSL, MSL and GLSL
extern const Case minify_cases[];    // aimed at the minifier
extern const Case format_cases[];    // aimed at the formatter, and right only in their syntax

#endif
