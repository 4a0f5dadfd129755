// Overrides and override-expressions: settled when compiling, or kept as late constants.

#ifndef TINGE_LOWER_OVERRIDES_H
#define TINGE_LOWER_OVERRIDES_H

#include "ir/code.h"

typedef struct Lowerer Lowerer;

// The arrays are by override-expression.
typedef struct Overrides {
    Map given; // by override
    Value *settled;
    Value *late;     // if the options keep overrides: as late constants, made on demand
    Value *computed; // and as the routine at hand computes them

} Overrides;

// What a const-expression or override-expression is, with the default for each late constant; NO_VALUE if one
// has none.
static inline Value settled(const Overrides *overrides, Value value) {
    return tag_of(value) == VALUE_OVERRIDE ? overrides->settled[index_of(value)] : value;
}

INTERNAL bool settle_overrides(Lowerer *lowerer);
// From the options, or NO_VALUE.
INTERNAL Value given_value(Lowerer *lowerer, uint32_t override);

// ---- late_constants.c ----

INTERNAL void declare_late_constants(Lowerer *lowerer);
// Computes a declaration's override-expressions from late constants, in the routine at hand.
INTERNAL void compute_override_code(Lowerer *lowerer, uint32_t declaration);
// A size as a u32: a constant, or else a late one. `what` names it in a refusal.
INTERNAL Value lower_size(Lowerer *lowerer, Value size, const char *what);

#endif
