// The digits of a float, as few as read back the same. They do not depend on the C library or its locale.

#include "text/declarations.h"

#include <math.h>

typedef struct Decimal {
    uint32_t digits;
    int exponent; // of ten
} Decimal;

// Right to a few parts in 10^16, which is far less than is left as a margin below.
static double scaled_by_ten(double number, int exponent) {
    double power = 1;
    for (int i = exponent < 0 ? -exponent : exponent; i; i--)
        power *= 10;
    return exponent < 0 ? number / power : number * power;
}

// The fewest digits that are clearly nearer to this positive number than to its neighbours.
static Decimal shortest_decimal(Scalar scalar, double number) {
    const ScalarRow *row = &scalar_rows[scalar];
    int binary;
    bool is_power_of_2 = frexp(number, &binary) == 0.5; // then the neighbour below is nearer
    int least = 3 - row->max_exponent;
    double gap = ldexp(1, (binary - is_power_of_2 < least ? least : binary - is_power_of_2) - row->precision);
    int exponent = (int)floor(binary * 0.30103);
    double scaled = scaled_by_ten(number, -exponent);
    double margin = scaled_by_ten(gap * 0.49, -exponent);
    for (; fabs(nearbyint(scaled) - scaled) > margin; exponent--) {
        scaled *= 10;
        margin *= 10;
    }
    return (Decimal){(uint32_t)nearbyint(scaled), exponent};
}

static void say_zeros(Scribe *scribe, int count) {
    while (count-- > 0)
        say_char(scribe, '0');
}

static void say_decimal(Scribe *scribe, Decimal decimal) {
    char digits[10];
    int length = 0;
    for (uint32_t rest = decimal.digits; rest || !length; rest /= 10)
        digits[sizeof digits - 1 - (uint32_t)length++] = (char)('0' + rest % 10);
    const char *first = digits + sizeof digits - length;
    int whole = length + decimal.exponent; // digits before the point
    bool has_exponent = whole > 10 || whole < -4;
    int point = has_exponent ? 1 : whole;
    int before = point < 0 ? 0 : point > length ? length : point;
    say_name(scribe, before ? (Name){first, (uint32_t)before} : LITERAL_NAME("0"));
    say_zeros(scribe, point - length);
    if (before < length || !has_exponent) {
        say_char(scribe, '.');
        say_zeros(scribe, -point);
        say_name(scribe,
                 before < length ? (Name){first + before, (uint32_t)(length - before)} : LITERAL_NAME("0"));
    }
    if (has_exponent) {
        say(scribe, whole < 0 ? "e-" : "e");
        say_number(scribe, (uint32_t)(whole < 0 ? 1 - whole : whole - 1));
    }
}

// A whole number is written exactly. So is the greatest, since a compiler may refuse any literal above it.
void say_magnitude(Scribe *scribe, Scalar scalar, double number) {
    if (number <= UINT32_MAX && number == (uint32_t)number)
        say_decimal(scribe, (Decimal){(uint32_t)number, 0});
    else if (number == scalar_rows[SCALAR_F32].greatest)
        say(scribe, "3.402823466e38");
    else
        say_decimal(scribe, shortest_decimal(scalar, number));
}
