// Operators and componentwise builtins on one scalar. Each float step is rounded to its type and checked.

#include "ir/evaluate.h"

#include <math.h>

#define PI 3.14159265358979323846

static COLD Number fail_applying(Arithmetic *arithmetic, Op op, const Number *operands, const char *problem) {
    Context *context = arithmetic->context;
    const char *first = spell_number(context, arithmetic->scalar, operands[0]);
    if (!is_binary_arithmetic(op) && !is_comparison(op))
        return fail_arithmetic(arithmetic, "%s(%s%s) %s", op_name(op), first,
                               op == OP_POW || op == OP_LDEXP || op == OP_ATAN2 ? ", ..." : "", problem);
    const char *second = spell_number(context, arithmetic->scalar, operands[1]);
    return fail_arithmetic(arithmetic, "%s %s %s %s", first, op_name(op), second, problem);
}

// ---- Integers and bools ----

static bool overflows_64_bits(Op op, int64_t a, int64_t b) {
    if (op == OP_ADD)
        return b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b;
    if (op == OP_SUBTRACT)
        return b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b;
    if (!a || !b)
        return false;
    if (a > 0)
        return b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a;
    return b > 0 ? a < INT64_MIN / b : b < INT64_MAX / a;
}

static int64_t shift_right(int64_t integer, int64_t count) {
    int64_t kept = count > 63 ? 63 : count;
    return integer < 0 ? ~(~integer >> kept) : integer >> kept;
}

static Number shift_left(Arithmetic *arithmetic, const Number *operands) {
    int64_t count = operands[1].integer;
    int64_t shifted = wrap_integer(arithmetic->scalar, count > 63 ? 0 : operands[0].bits << count);
    if (arithmetic->scalar == SCALAR_U64 ? (uint64_t)shifted >> count != operands[0].bits
                                         : shift_right(shifted, count) != operands[0].integer)
        return fail_applying(arithmetic, OP_SHIFT_LEFT, operands, "overflows");
    return integer_number(shifted);
}

static uint32_t reverse_bits(uint32_t bits) {
    uint32_t reversed = 0;
    for (int i = 0; i < 32; i++, bits >>= 1)
        reversed = reversed << 1 | (bits & 1);
    return reversed;
}

static uint32_t count_one_bits(uint32_t bits) {
    uint32_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

// On INTEGERS_32. The offsets and counts of bit fields have passed their constraint.
static uint64_t apply_to_bits(Op op, const Number *operands) {
    uint32_t bits = (uint32_t)operands[0].bits;
    bool is_negative = operands[0].integer < 0;
    switch (op) {
    case OP_COUNT_LEADING_ZEROS: return 32 - bit_length(bits);
    case OP_COUNT_ONE_BITS: return count_one_bits(bits);
    case OP_COUNT_TRAILING_ZEROS: return bits ? trailing_zeros(bits) : 32;
    case OP_FIRST_LEADING_BIT: return bit_length(is_negative ? ~bits : bits) - 1;
    case OP_FIRST_TRAILING_BIT: return bits ? trailing_zeros(bits) : UINT32_MAX;
    case OP_REVERSE_BITS: return reverse_bits(bits);
    case OP_EXTRACT_BITS: return bits & (((uint64_t)1 << operands[2].bits) - 1) << operands[1].bits;
    default: {
        uint64_t field = (((uint64_t)1 << operands[3].bits) - 1) << operands[2].bits;
        return (bits & ~field) | (operands[1].bits << operands[2].bits & field);
    }
    }
}

static Number extract_bits(Scalar scalar, const Number *operands) {
    int64_t count = operands[2].integer;
    if (!count)
        return integer_number(0);
    uint64_t at_top = apply_to_bits(OP_EXTRACT_BITS, operands) << (32 - count - operands[1].integer);
    return integer_number(shift_right(wrap_integer(scalar, at_top), 32 - count));
}

static Number apply_integer(Arithmetic *arithmetic, Op op, const Number *operands) {
    Scalar scalar = arithmetic->scalar;
    int64_t a = operands[0].integer;
    int64_t b = operands[1].integer;
    uint64_t x = operands[0].bits;
    uint64_t y = operands[1].bits;
    if ((op == OP_ADD || op == OP_SUBTRACT || op == OP_MULTIPLY) && scalar == SCALAR_ABSTRACT_INT &&
        overflows_64_bits(op, a, b))
        return fail_applying(arithmetic, op, operands, "overflows an abstract integer, which has 64 bits");
    bool is_natural = scalar == SCALAR_U64; // whatever `a` and `b` seem to be
    switch (op) {
    case OP_ADD: return integer_number(wrap_integer(scalar, x + y));
    case OP_SUBTRACT: return integer_number(wrap_integer(scalar, x - y));
    case OP_MULTIPLY: return integer_number(wrap_integer(scalar, x * y));
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (!b || (!is_natural && b == -1 && a < 0 && wrap_integer(scalar, 0 - x) == a))
            return fail_applying(arithmetic, op, operands, "overflows");
        return is_natural ? (Number){.bits = op == OP_DIVIDE ? x / y : x % y}
                          : integer_number(op == OP_DIVIDE ? a / b : a % b);
    case OP_AND: return (Number){.bits = x & y};
    case OP_OR: return (Number){.bits = x | y};
    case OP_XOR: return (Number){.bits = x ^ y};
    case OP_SHIFT_LEFT: return shift_left(arithmetic, operands);
    case OP_SHIFT_RIGHT: return is_natural ? (Number){.bits = x >> y} : integer_number(shift_right(a, b));
    case OP_NEGATE: return integer_number(wrap_integer(scalar, 0 - x));
    case OP_NOT: return integer_number(!a);
    case OP_COMPLEMENT: return integer_number(wrap_integer(scalar, ~x));
    case OP_ABS: return integer_number(wrap_integer(scalar, a < 0 && !is_natural ? 0 - x : x));
    case OP_SIGN: return integer_number((a > 0) - (a < 0));
    case OP_EXTRACT_BITS: return extract_bits(scalar, operands);
    default: return integer_number(wrap_integer(scalar, apply_to_bits(op, operands)));
    }
}

// ---- Floats ----

static double step(Arithmetic *arithmetic, Op op, double a, double b) {
    return apply_scalar(arithmetic, op, (Number[]){real_number(a), real_number(b), {0}}).real;
}

static double smoothstep(Arithmetic *arithmetic, double low, double high, double x) {
    double position = step(arithmetic, OP_SUBTRACT, x, low);
    double t = step(arithmetic, OP_DIVIDE, position, step(arithmetic, OP_SUBTRACT, high, low));
    t = fmin(fmax(t, 0), 1);
    double slope = step(arithmetic, OP_SUBTRACT, 3, 2 * t);
    return step(arithmetic, OP_MULTIPLY, t, t) * slope;
}

// Unrounded. Outside a function's domain, libm gives a NaN or an infinity.
static double compute_real(Arithmetic *arithmetic, Op op, const Number *operands) {
    double a = operands[0].real;
    double b = operands[1].real;
    switch (op) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return b == 0 ? NAN : a / b;
    case OP_REMAINDER: // not fmod(), which is exact where WGSL and GPUs round the quotient
        return b == 0 ? NAN
                      : a - round_real(arithmetic->scalar, b * trunc(round_real(arithmetic->scalar, a / b)));
    case OP_NEGATE: return -a;
    case OP_ABS: return fabs(a);
    case OP_ACOS: return acos(a);
    case OP_ACOSH: return acosh(a);
    case OP_ASIN: return asin(a);
    case OP_ASINH: return asinh(a);
    case OP_ATAN: return atan(a);
    case OP_ATANH: return atanh(a);
    case OP_ATAN2: return atan2(a, b);
    case OP_CEIL: return ceil(a);
    case OP_COS: return cos(a);
    case OP_COSH: return cosh(a);
    case OP_DEGREES: return a * (180 / PI);
    case OP_EXP: return exp(a);
    case OP_EXP2: return exp2(a);
    case OP_FLOOR: return floor(a);
    case OP_FMA: return step(arithmetic, OP_ADD, step(arithmetic, OP_MULTIPLY, a, b), operands[2].real);
    case OP_FRACT: return a - floor(a);
    case OP_INVERSE_SQRT: return a > 0 ? 1 / sqrt(a) : NAN;
    case OP_LDEXP: return ldexp(a, operands[1].integer < -4096 ? -4096 : (int)operands[1].integer);
    case OP_LOG: return log(a);
    case OP_LOG2: return log2(a);
    case OP_MIX: {
        double first = step(arithmetic, OP_MULTIPLY, a, step(arithmetic, OP_SUBTRACT, 1, operands[2].real));
        return step(arithmetic, OP_ADD, first, step(arithmetic, OP_MULTIPLY, b, operands[2].real));
    }
    case OP_POW: return a < 0 || (a == 0 && b <= 0) ? NAN : pow(a, b);
    case OP_RADIANS: return a * (PI / 180);
    case OP_ROUND: return nearbyint(a);
    case OP_SATURATE: return fmin(fmax(a, 0), 1);
    case OP_SIGN: return (a > 0) - (a < 0);
    case OP_SIN: return sin(a);
    case OP_SINH: return sinh(a);
    case OP_SMOOTHSTEP: return smoothstep(arithmetic, a, b, operands[2].real);
    case OP_SQRT: return sqrt(a);
    case OP_STEP: return a <= b;
    case OP_TAN: return tan(a);
    case OP_TANH: return tanh(a);
    case OP_TRUNC: return trunc(a);
    default: return NAN; // so that a builtin without its case is an error
    }
}

static Number apply_real(Arithmetic *arithmetic, Op op, const Number *operands) {
    if (op == OP_QUANTIZE_TO_F16) {
        Arithmetic half = {arithmetic->context, SCALAR_F16, arithmetic->problem, arithmetic->is_lenient};
        Number quantized = convert_number(&half, SCALAR_F32, operands[0]);
        arithmetic->problem = half.problem;
        return quantized;
    }
    double exact = compute_real(arithmetic, op, operands);
    double rounded = round_real(arithmetic->scalar, exact);
    // Just past the greatest f16, WGSL allows rounding down or an error. Chrome decides in f32.
    if (is_finite(rounded) && (arithmetic->scalar != SCALAR_F16 ||
                               fabs(round_real(SCALAR_F32, exact)) <= scalar_rows[SCALAR_F16].greatest))
        return real_number(rounded);
    if (arithmetic->is_lenient && !is_nan(exact) &&
        !(is_finite(operands[0].real) && is_finite(operands[1].real)))
        return real_number(rounded);
    bool is_undefined = is_nan(exact) || op == OP_LOG || op == OP_LOG2 || op == OP_ATANH;
    if (is_undefined)
        return fail_applying(arithmetic, op, operands, "is not defined");
    const char *limit = arithmetic->scalar == SCALAR_ABSTRACT_FLOAT ? "an abstract float, which has 64 bits"
                                                                    : scalar_name(arithmetic->scalar);
    return fail_applying(arithmetic, op, operands, format_text(arithmetic->context, "overflows %s", limit));
}

// ---- Both ----

Number apply_scalar(Arithmetic *arithmetic, Op op, const Number *operands) {
    bool is_real = is_among(arithmetic->scalar, FLOATS);
    Number a = operands[0];
    Number b = operands[1];
    if (op == OP_SELECT)
        return operands[2].integer ? b : a;
    if (op == OP_CLAMP)
        return apply_scalar(arithmetic, OP_MIN,
                            (Number[]){apply_scalar(arithmetic, OP_MAX, operands), operands[2], {0}});
    if (!is_comparison(op) && op != OP_MIN && op != OP_MAX)
        return is_real ? apply_real(arithmetic, op, operands) : apply_integer(arithmetic, op, operands);
    bool is_natural = arithmetic->scalar == SCALAR_U64;
    bool less = is_real ? a.real < b.real : is_natural ? a.bits < b.bits : a.integer < b.integer;
    bool greater = is_real ? a.real > b.real : is_natural ? a.bits > b.bits : a.integer > b.integer;
    switch (op) {
    case OP_EQUAL: return integer_number(!less && !greater);
    case OP_NOT_EQUAL: return integer_number(less || greater);
    case OP_LESS: return integer_number(less);
    case OP_LESS_EQUAL: return integer_number(!greater);
    case OP_GREATER: return integer_number(greater);
    case OP_GREATER_EQUAL: return integer_number(!less);
    case OP_MIN: return greater ? b : a;
    default: return less ? b : a;
    }
}
