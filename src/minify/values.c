// The shortest spelling of each constant. It stays abstract where its place converts it to the right type.

#include "ir/decimal.h"
#include "ir/evaluate.h"
#include "minify/minifier.h"

#include <math.h>

// ---- Numbers ----

static uint32_t digit_count(uint64_t integer) {
    uint32_t count = 1;
    for (; integer >= 10; integer /= 10)
        count++;
    return count;
}

// With zeros in front, if there are too few.
static void draft_digits(Draft *draft, uint64_t integer, uint32_t count) {
    RESERVE(draft->context, draft->text, count);
    draft->text.count += count;
    for (char *at = draft->text.items + draft->text.count; count--; integer /= 10)
        *--at = (char)('0' + integer % 10);
}

void draft_integer(Draft *draft, uint64_t integer) {
    if (integer >= 100) {
        draft_digits(draft, integer, digit_count(integer));
        return;
    }
    draft_char(draft, (char)('0' + integer / 10));
    draft->text.count -= integer < 10;
    draft_char(draft, (char)('0' + integer % 10));
}

// What gives a literal its type, where WGSL's default does not.
static const char *literal_suffix(Scalar scalar) {
    return scalar == SCALAR_I32 || scalar == SCALAR_F32 ? "" : scalar_suffix(scalar);
}

static Decimal decimal_of(Scalar scalar, double number) {
    Decimal decimal = {0};
    if (number <= UINT16_MAX && number == (uint32_t)number) {
        decimal.digits = (uint32_t)number;
    } else if (number == scalar_rows[SCALAR_F32].greatest && scalar == SCALAR_F32) {
        decimal = (Decimal){34028234, 31}; // the nearest digits are too large
    } else {
        decimal = shortest_decimal(scalar, number, scalar == SCALAR_F16); // Chrome cuts an f16 short
    }
    for (; decimal.digits && decimal.digits % 10 == 0; decimal.digits /= 10)
        decimal.exponent++;
    return decimal;
}

// `needs_mark` if it must not be an integer's literal.
static void draft_decimal(Draft *draft, Decimal decimal, bool needs_mark) {
    uint32_t length = digit_count(decimal.digits);
    uint32_t shift = (uint32_t)(decimal.exponent < 0 ? -decimal.exponent : decimal.exponent);
    uint32_t plain = decimal.exponent < 0 ? max_u32(length, shift) + 1 : length + shift + needs_mark;
    if (length + 1 + (decimal.exponent < 0) + digit_count(shift) < plain) {
        draft_integer(draft, decimal.digits);
        draft_text(draft, decimal.exponent < 0 ? "e-" : "e");
        draft_integer(draft, shift);
    } else if (decimal.exponent >= 0) {
        draft_integer(draft, decimal.digits);
        draft_digits(draft, 0, shift);
        if (needs_mark)
            draft_char(draft, '.');
    } else {
        uint64_t whole = decimal.digits;
        for (uint32_t i = 0; i < shift; i++)
            whole /= 10;
        if (whole)
            draft_integer(draft, whole);
        draft_char(draft, '.');
        draft_digits(draft, decimal.digits, shift);
    }
}

// Not negative.
static void draft_number(Draft *draft, Scalar scalar, Number number, Typing typing) {
    if (scalar == SCALAR_BOOL) {
        draft_text(draft, number.bits ? "true" : "false");
        return;
    }
    if (is_among(scalar, FLOATS) && !is_finite(number.real)) { // only with wgpu's leniency
        draft_text(draft, scalar == SCALAR_F32   ? "bitcast<f32>(0x7f800000)"
                          : scalar == SCALAR_F16 ? "bitcast<vec2h>(0x7c00).x"
                                                 : "bitcast<f64>(0x7ff0000000000000lu)");
        return;
    }
    // Some places convert to whichever integer type is asked for first, and that is i32.
    bool is_large = is_among(scalar, FLOATS) ? number.real > INT32_MAX : number.bits > INT32_MAX;
    const char *suffix =
        typing == DEFAULTED || (is_large && !is_among(scalar, FLOATS)) ? literal_suffix(scalar) : "";
    if (is_among(scalar, FLOATS))
        draft_decimal(draft, decimal_of(scalar, number.real), (typing == DEFAULTED || is_large) && !*suffix);
    else if (scalar == SCALAR_U32 && number.bits == UINT32_MAX)
        draft_text(draft, "~0");
    else
        draft_integer(draft, number.bits);
    for (; *suffix; suffix++)
        draft_char(draft, *suffix);
}

static bool is_whole(Number number) {
    return number.real == trunc(number.real);
}

// ---- Uses ----

static void draft_constant_hole(Minifier *minifier, Value constant, Typing typing) {
    Draft *draft = &minifier->draft;
    uint32_t index = index_of(constant) * 2 + typing;
    EXTEND_ZEROED(draft->context, minifier->constant_fillings, index + 1);
    uint32_t *filling = &minifier->constant_fillings.items[index];
    if (!*filling)
        *filling = add_entity(draft, ENTITY_CONSTANT, constant, typing);
    draft_hole(draft, *filling);
}

// The sign stands apart, so that both signs can share a name.
static void draft_scalar(Minifier *minifier, Value constant, Typing typing) {
    Draft *draft = &minifier->draft;
    TypeId type = constant_at(minifier->pool, constant)->type;
    Number number = constant_at(minifier->pool, constant)->number;
    Scalar scalar = scalar_of(type);
    bool is_float = is_among(scalar, FLOATS);
    if (number.integer < 0 && is_signed_scalar(scalar)) {
        bool is_least = !is_float && number.integer == INT64_MIN;
        draft_prefix(draft, is_least ? '~' : '-');
        number =
            is_float ? real_number(-number.real) : integer_number(is_least ? INT64_MAX : -number.integer);
        typing = is_float && !number.bits ? DEFAULTED : typing; // an integer has no negative zero
        constant = NO_VALUE;
    }
    bool is_short = is_float ? number.real < 100 && number.real == (uint32_t)number.real : number.bits < 100;
    if (is_short && scalar != SCALAR_BOOL) {
        draft_integer(draft, is_float ? (uint32_t)number.real : number.bits);
        if (typing == DEFAULTED)
            draft_text(draft, is_float && !*literal_suffix(scalar) ? "." : literal_suffix(scalar));
        return;
    }
    if (!*literal_suffix(scalar) && (!is_float || !is_whole(number)))
        typing = CONVERTED; // it is spelt alike
    draft_constant_hole(minifier, constant ? constant : scalar_constant(minifier->pool, type, number),
                        typing);
}

void draft_constant(Minifier *minifier, Value constant, Typing typing) {
    TypeId type = constant_at(minifier->pool, constant)->type;
    if (is_scalar(type))
        draft_scalar(minifier, constant, typing);
    else // an aggregate is spelt in one way, to share a name
        draft_constant_hole(minifier, constant, type < FIXED_TYPE_COUNT ? typing : DEFAULTED);
}

// ---- Composites ----

// No type name makes what frexp and modf return, but a call does. An abstract argument loses no digits.
static void draft_split_number(Minifier *minifier, Value constant, const Type *structure) {
    Pool *pool = minifier->pool;
    bool is_frexp = structure->variant == STRUCT_FREXP;
    TypeId argument = member_at(pool, constant_at(pool, constant)->type, 0)->type;
    Number numbers[4];
    Number others[4];
    unpack_constant(pool, constant_part(pool, constant, 1), others);
    for (uint32_t i = unpack_constant(pool, constant_part(pool, constant, 0), numbers); i--;)
        numbers[i].real =
            is_frexp ? ldexp(numbers[i].real, (int)others[i].integer) : numbers[i].real + others[i].real;
    bool is_converted = *literal_suffix(scalar_of(argument));
    draft_text(&minifier->draft, is_frexp ? "frexp(" : "modf(");
    draft_constant(
        minifier,
        pack_constant(pool, is_converted ? argument : vector_type(SCALAR_ABSTRACT_FLOAT, width_of(argument)),
                      numbers),
        DEFAULTED);
    draft_char(&minifier->draft, ')');
}

// Whether its constructor gets the right type from numbers with no suffix.
static bool is_inferred_by_default(const Pool *pool, Value constant) {
    const Type *type = type_at(pool, constant_at(pool, constant)->type);
    Number numbers[16];
    if (type->scalar != SCALAR_F32 || type->kind == KIND_MATRIX)
        return !*literal_suffix((Scalar)type->scalar);
    for (uint32_t i = unpack_constant(pool, constant, numbers); i--;)
        if (!is_whole(numbers[i]))
            return true;
    return false;
}

// Only the first part need say its type, and then only if the constructor does not.
static void draft_parts(Minifier *minifier, Value constant, Typing typing) {
    Pool *pool = minifier->pool;
    Type type = *type_at(pool, constant_at(pool, constant)->type);
    uint32_t count = type.kind == KIND_VECTOR ? 1 : type.count;
    for (uint32_t i = 1; type.kind == KIND_VECTOR && i < type.count; i++)
        count = constant_part(pool, constant, i) == constant_part(pool, constant, 0) ? count : type.count;
    spend_work(pool->context, count, "spelling out its constants");
    for (uint32_t i = 0; i < count; i++, typing = CONVERTED) {
        Value part = constant_part(pool, constant, i);
        for (uint32_t row = 0; row < (type.kind == KIND_MATRIX ? width_of(type.element) : 1); row++) {
            if (i || row)
                draft_char(&minifier->draft, ',');
            draft_constant(minifier, type.kind == KIND_MATRIX ? constant_part(pool, part, row) : part,
                           typing);
        }
    }
}

void draft_constant_body(Minifier *minifier, Value constant, Typing typing) {
    Pool *pool = minifier->pool;
    Constant value = *constant_at(pool, constant);
    const Type *type = type_at(pool, value.type);
    if (type->kind == KIND_SCALAR) {
        draft_number(&minifier->draft, (Scalar)type->scalar, value.number, typing);
        return;
    }
    bool has_name = is_spelt_by_id(pool, value.type);
    if (type->kind == KIND_STRUCT && !has_name) {
        draft_split_number(minifier, constant, type);
        return;
    }
    bool is_empty = has_name && !value.number.bits;
    bool is_inferred =
        is_empty
            ? type->kind == KIND_VECTOR && typing == CONVERTED && type->scalar != SCALAR_BOOL
            : type->kind == KIND_ARRAY || (type->kind != KIND_STRUCT &&
                                           (typing == CONVERTED || is_inferred_by_default(pool, constant)));
    Typing first_typing = type->kind == KIND_ARRAY || !has_name ? typing : CONVERTED;
    draft_type(minifier, value.type, is_inferred ? ROLE_INFERRED : ROLE_PLAIN);
    draft_char(&minifier->draft, '(');
    if (!is_empty)
        draft_parts(minifier, constant, first_typing);
    draft_char(&minifier->draft, ')');
}
