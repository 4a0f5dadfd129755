// Checks and lowers a shader without a writer.

#ifndef TARGETS_LOWERING_H
#define TARGETS_LOWERING_H

#include "../run/support.h"
#undef APPEND // the library has its own

#include "ir/program.h"

#include <stdarg.h>

#include <cmocka.h>

typedef struct Lowering {
    const char *source;
    Target target;
    LowerOptions options;
    bool lists;

    // With any of these, the code is verified a second time.
    void (*spoil_module)(Module *module);
    void (*spoil_routine)(Routine *routine); // each
    const Target *judged_by;
} Lowering;

// In scratch memory.
typedef struct Outcome {
    const char *error;   // the first, or null
    const char *listing; // of the lowered program
} Outcome;

Outcome lower_shader(const Lowering *lowering);

extern const LowerOptions safe_options;

// ---- switches.c ----

// A bool of Target, or an Avoidance.
typedef struct Switch {
    const char *name;
    size_t offset;
    uint32_t avoidance; // or 0
} Switch;

extern const Switch switches[];
extern const size_t switch_count;

Target least_target(void);
// Every field is true, and nothing is avoided.
Target fullest_target(void);
Target flipped(Target target, const Switch *which);

#endif
