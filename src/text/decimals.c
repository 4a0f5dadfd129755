// Floats as text.

#include "ir/decimal.h"
#include "text/declarations.h"

static void say_zeros(Scribe *scribe, int count) {
    while (count-- > 0)
        say_char(scribe, '0');
}

static void say_decimal(Scribe *scribe, Decimal decimal) {
    char room[MOST_DECIMAL_DIGITS];
    Name digits = digits_before(room + sizeof room, decimal.digits);
    const char *first = digits.text;
    int length = (int)digits.length;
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
    else if (scalar == SCALAR_F32 && number == scalar_rows[SCALAR_F32].greatest)
        say(scribe, "3.402823466e38");
    else
        say_decimal(scribe, shortest_decimal(scalar, number, false));
}
