// The tables of programs. pattern.h explains how they are written.

#ifndef LIMITS_CASES_H
#define LIMITS_CASES_H

#include <tinge.h>

// What most of the programs start with.
#define MEMORY "@group(0) @binding(0) var<storage, read_write> o: u32;"
#define COMPUTE "@compute @workgroup_size(1) fn "
#define MAIN(body) MEMORY COMPUTE "main() {" body "}"

#define SLOW .is_slow_to_validate = true

typedef struct Case {
    const char *name;
    const char *pattern;
    size_t n;
    const char *refusal; // a part of the first or last error; null if the program compiles
    size_t warnings;
    size_t errors;            // 0 if any number will do
    bool is_slow_to_validate; // so that only --validate-all does it
    tinge_spirv_options options;
} Case;

// Each ends with a case that has no name.
extern const Case boundary_cases[];  // accepted at `n`, and refused at n + 1
extern const Case huge_cases[];      // likewise, but too slow for every run of the tests
extern const Case generated_cases[]; // large or deep, but what generators write
extern const Case heavy_cases[];     // small for the work that they ask for

#endif
