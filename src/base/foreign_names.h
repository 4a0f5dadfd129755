// Names that people bring from GLSL, HLSL, Metal, C and Rust, and what does the same in WGSL.

#ifndef TINGE_BASE_FOREIGN_NAMES_H
#define TINGE_BASE_FOREIGN_NAMES_H

#include "base/context.h"

// Where a name stands. `texture` is GLSL's function only before '(', and `device` is Metal's address space
// only after `var<`.
typedef enum NameUse {
    USED_AS_TYPE,
    USED_AS_FUNCTION,
    USED_AS_METHOD, // '$' in the replacement stands for what is before the dot
    USED_AS_VARIABLE,
    USED_AS_ADDRESS_SPACE,
} NameUse;

typedef struct ForeignName {
    const char *name;
    const char *replacement; // null if WGSL has none
    const char *remark;      // how the replacement differs, or what to do without one; may be null
} ForeignName;

// For `x ** y` and `x ^ y`.
#define POWER_ADVICE "multiply, as in 'x * x', or write 'pow(x, y)' for a float x that is not negative"

// Null if the name is not known in that use.
INTERNAL const ForeignName *find_foreign_name(const char *name, NameUse use);

// "write 'REPLACEMENT'REMARK", or the remark alone.
INTERNAL const char *foreign_advice(Context *context, const ForeignName *foreign, const char *receiver);

#endif
