// The caller's floating-point mode must not reach tinge's arithmetic, nor libc's strtod and printf. A call
// that touches a float runs between these two, which hide what is between from the caller's traps and flags.
//
// The C compiler does not know that they bear on arithmetic. So that it moves none across them, keep the work
// in a NOINLINE function that has effects.

#ifndef TINGE_API_FLOAT_MODE_H
#define TINGE_API_FLOAT_MODE_H

#include "base/portable.h"

// On x86, fesetenv is slow, and mingw-w64's leaves flush-to-zero on.
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define SETS_X86_REGISTERS
typedef struct FloatMode {
    uint32_t sse;
    uint16_t x87_control; // also on x86-64, glibc takes the rounding direction from here
    uint16_t x87_status;
} FloatMode;
#else
#include <fenv.h>
typedef fenv_t FloatMode;
#endif

// Rounding to nearest, with subnormal numbers and no traps. Returns the caller's mode and flags.
INTERNAL FloatMode enter_default_float_mode(void);
INTERNAL void restore_float_mode(const FloatMode *callers);

#endif
