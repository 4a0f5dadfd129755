#include "ir/scalar.h"

#include <float.h>

#define WHOLE_SCALAR_ROW(c, name, text, traits, width, bytes, flags) \
    [SCALAR_##name] = {text, .bits = (width)},
#define FLOAT_SCALAR_ROW(c, name, text, traits, bits, bytes, flags, ...) \
    [SCALAR_##name] = {text, bits, __VA_ARGS__},

INTERNAL const ScalarRow scalar_rows[SCALAR_COUNT] = {WHOLE_SCALARS(WHOLE_SCALAR_ROW, 0)
                                                          FLOAT_SCALARS(FLOAT_SCALAR_ROW, 0)};
