#include "ir/decimal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Right to a few parts in 10^16, which is far less than is left as a margin below.
static double scaled_by_ten(double number, int exponent) {
    double power = 1;
    for (int i = exponent < 0 ? -exponent : exponent; i; i--)
        power *= 10;
    return exponent < 0 ? number / power : number * power;
}

// A double leaves no margin to compute in, so the C library tries each length.
static Decimal shortest_wide_decimal(double number) {
    enum { MOST_PLACES = 16 };
    char text[48];
    int places = 0;
    while (snprintf(text, sizeof text, "%.*e", places, number) > 0 && places < MOST_PLACES &&
           strtod(text, NULL) != number)
        places++;
    Decimal decimal = {0};
    const char *at = text;
    for (; *at != 'e'; at++)
        if (*at >= '0' && *at <= '9')
            decimal.digits = decimal.digits * 10 + (uint64_t)(*at - '0');
    decimal.exponent = (int)strtol(at + 1, NULL, 10) - places;
    return decimal;
}

// The digits are clearly nearer to the number than to its neighbours.
Decimal shortest_decimal(Scalar scalar, double number, bool is_not_less) {
    const ScalarRow *row = &scalar_rows[scalar];
    if (row->bits > 32)
        return shortest_wide_decimal(number);
    int binary;
    bool is_power_of_2 = frexp(number, &binary) == 0.5; // then the neighbour below is nearer
    int least = 3 - row->max_exponent;
    double gap = ldexp(1, (binary - is_power_of_2 < least ? least : binary - is_power_of_2) - row->precision);
    int exponent = (int)floor(binary * 0.30103);
    double scaled = scaled_by_ten(number, -exponent);
    double margin = scaled_by_ten(gap * 0.49, -exponent);
    for (;; exponent--) {
        double digits = is_not_less ? ceil(scaled) : nearbyint(scaled);
        if (fabs(digits - scaled) <= margin)
            return (Decimal){(uint64_t)digits, exponent};
        scaled *= 10;
        margin *= 10;
    }
}
