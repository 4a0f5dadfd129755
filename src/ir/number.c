// The number formats: rounding, conversion and bits. Every float is held as the double of equal value.

#include "ir/evaluate.h"

#include <inttypes.h>
#include <math.h>

Number fail_arithmetic(Arithmetic *arithmetic, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!arithmetic->problem)
        arithmetic->problem = format_text_list(arithmetic->context, format, arguments);
    va_end(arguments);
    return (Number){0};
}

const char *spell_number(Context *context, Scalar scalar, Number number) {
    if (is_among(scalar, FLOATS))
        return format_real(context, number.real, scalar_rows[scalar].digits);
    if (scalar == SCALAR_BOOL)
        return number.integer ? "true" : "false";
    return scalar == SCALAR_U64 ? format_text(context, "%" PRIu64, number.bits)
                                : format_text(context, "%" PRId64, number.integer);
}

static double round_to_f16(double real) {
    if (!(fabs(real) < scalar_rows[SCALAR_F16].greatest + 16))
        return real * HUGE_VAL;
    int exponent;
    (void)frexp(real, &exponent);
    int last_bit = exponent < -13 ? -24 : exponent - 11;
    return ldexp(nearbyint(ldexp(real, -last_bit)), last_bit);
}

double round_real(Scalar scalar, double real) {
    if (scalar == SCALAR_F16)
        return round_to_f16(real);
    if (scalar != SCALAR_F32)
        return real;
    if (!(fabs(real) < 0x1.ffffffp127))
        return real * HUGE_VAL;
    volatile float rounded = (float)real; // even where floats are computed with more precision
    return rounded;
}

INTERNAL_INLINE int64_t wrap_integer(Scalar scalar, uint64_t bits) {
    uint64_t top = (uint64_t)1 << (scalar_bits(scalar) - 1);
    uint64_t sign = is_signed_scalar(scalar) ? top : 0;
    return (Number){.bits = ((bits & (top * 2 - 1)) ^ sign) - sign}.integer;
}

void convertible_range(Scalar from, Scalar to, double *least, double *greatest) {
    const ScalarRow *real = &scalar_rows[from];
    uint32_t bits = scalar_bits(to) - is_signed_scalar(to);
    double end = ldexp(1, (int)bits);
    double last_step = bits > real->precision ? ldexp(end, -real->precision) : 1;
    *least = is_signed_scalar(to) ? fmax(-end, -real->greatest) : 0;
    *greatest = fmin(end - last_step, real->greatest);
}

Number convert_number(Arithmetic *arithmetic, Scalar from, Number number) {
    Scalar to = arithmetic->scalar;
    bool is_real = is_among(from, FLOATS);
    if (is_among(to, FLOATS)) {
        double real = is_real              ? number.real
                      : from == SCALAR_U64 ? (double)number.bits
                                           : (double)number.integer;
        if (fabs(real) <= scalar_rows[to].greatest ||
            (arithmetic->is_lenient &&
             (!is_finite(real) || (to == SCALAR_F32 && is_finite(round_real(to, real))))))
            return real_number(round_real(to, real));
    } else if (to == SCALAR_BOOL) {
        return integer_number(is_real ? number.real != 0 : number.integer != 0);
    } else if (is_real) {
        double least;
        double greatest;
        convertible_range(from, to, &least, &greatest);
        double real = fmin(fmax(number.real, least), greatest);
        return real < 0 ? integer_number((int64_t)real) : (Number){.bits = (uint64_t)real};
    } else if (from != SCALAR_ABSTRACT_INT || (wrap_integer(to, number.bits) == number.integer &&
                                               (number.integer >= 0 || to != SCALAR_U64))) {
        return integer_number(wrap_integer(to, number.bits));
    }
    return fail_arithmetic(arithmetic, "the value %s does not fit in %s",
                           spell_number(arithmetic->context, from, number),
                           to == SCALAR_ABSTRACT_FLOAT ? "a 64-bit float" : scalar_name(to));
}

uint64_t encode_number(Scalar scalar, Number number) {
    if (scalar == SCALAR_F32) {
        float real = (float)number.real;
        uint32_t bits;
        memcpy(&bits, &real, sizeof bits);
        return bits;
    }
    if (scalar != SCALAR_F16)
        return scalar_bits(scalar) == 64 ? number.bits : (uint32_t)number.bits;
    uint32_t sign = (uint32_t)(number.bits >> 63) << 15;
    double magnitude = fabs(number.real);
    if (!is_finite(magnitude))
        return sign | 0x7c00;
    if (magnitude < 0x1p-14)
        return sign | (uint32_t)ldexp(magnitude, 24);
    int exponent;
    double fraction = frexp(magnitude, &exponent);
    return sign | (uint32_t)(exponent + 14) << 10 | ((uint32_t)ldexp(fraction, 11) & 0x3ff);
}

Number decode_number(Scalar scalar, uint64_t bits) {
    if (scalar == SCALAR_F32) {
        float real;
        memcpy(&real, &(uint32_t){(uint32_t)bits}, sizeof real);
        return real_number(real);
    }
    if (scalar != SCALAR_F16)
        return integer_number(wrap_integer(scalar, bits));
    int exponent = (int)(bits >> 10 & 31);
    double fraction = (double)(bits & 0x3ff);
    double magnitude = exponent == 31 ? (bits & 0x3ff ? (double)NAN : HUGE_VAL)
                       : exponent     ? ldexp(fraction + 1024, exponent - 25)
                                      : ldexp(fraction, -24);
    return real_number(bits & 0x8000 ? -magnitude : magnitude);
}
