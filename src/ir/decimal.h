// The digits of a float, as few as read back the same. They do not depend on the locale.

#ifndef TINGE_IR_DECIMAL_H
#define TINGE_IR_DECIMAL_H

#include "ir/scalar.h"

typedef struct Decimal {
    uint64_t digits;
    int exponent; // of ten
} Decimal;

// For a positive number. With `is_not_less`, a float of up to 32 bits also reads back by rounding to zero.
INTERNAL Decimal shortest_decimal(Scalar scalar, double number, bool is_not_less);

#endif
