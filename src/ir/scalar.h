// The table of scalar types. Their sets, their fixed types and their arithmetic all follow from it.

#ifndef TINGE_IR_SCALAR_H
#define TINGE_IR_SCALAR_H

#include "ir/set.h"

typedef enum ScalarTrait {
    TRUTH = 1 << 0,
    INTEGRAL = 1 << 1,
    FLOATING = 1 << 2,
    SIGNED = 1 << 3,
    ABSTRACT = 1 << 4,
    CONCRETE = 1 << 5, // a shader's values can have it. A scalar that is neither has one special use
} ScalarTrait;

// clang-format off
// X(context, name, text, traits, bits, bytes, the TypeFlags of its types)
#define WHOLE_SCALARS(X, c) \
    X(c, BOOL,         "bool",         TRUTH | CONCRETE,             1,  4, NOT_HOST_SHAREABLE) \
    X(c, I32,          "i32",          INTEGRAL | SIGNED | CONCRETE, 32, 4, 0) \
    X(c, U32,          "u32",          INTEGRAL | CONCRETE,          32, 4, 0) \
    X(c, ABSTRACT_INT, "abstract-int", INTEGRAL | SIGNED | ABSTRACT, 64, 4, IS_ABSTRACT) \
    /* Only within subgroup matrices. */ \
    X(c, I8,           "i8",           INTEGRAL | SIGNED,            8,  1, OPAQUE_FLAGS) \
    X(c, U8,           "u8",           INTEGRAL,                     8,  1, OPAQUE_FLAGS) \
    /* wgpu's. Once lowered, an atomic<vec2<u32>> also holds a u64. */ \
    X(c, I64,          "i64",          INTEGRAL | SIGNED | CONCRETE, 64, 8, 0) \
    X(c, U64,          "u64",          INTEGRAL | CONCRETE,          64, 8, 0)

// Likewise, and then the last four fields of a ScalarRow. These also have matrices.
#define FLOAT_SCALARS(X, c) \
    X(c, F32,            "f32",            FLOATING | SIGNED | CONCRETE, 32, 4, 0,           24, 8,  128,  FLT_MAX) \
    X(c, F16,            "f16",            FLOATING | SIGNED | CONCRETE, 16, 2, HAS_F16,     11, 5,  16,   65504.0) \
    X(c, F64,            "f64",            FLOATING | SIGNED | CONCRETE, 64, 8, 0,           53, 16, 1024, DBL_MAX) \
    X(c, ABSTRACT_FLOAT, "abstract-float", FLOATING | SIGNED | ABSTRACT, 64, 4, IS_ABSTRACT, 53, 15, 1024, DBL_MAX)

// What an abstract number converts to, best first.
#define CONVERSION_RANKS(X) X(I32) X(U32) X(ABSTRACT_FLOAT) X(F32) X(F16) X(I64) X(U64) X(F64)

#define SCALARS(X, c) WHOLE_SCALARS(X, c) FLOAT_SCALARS(X, c)
#define SCALAR_ENUMERATOR(c, name, ...) SCALAR_##name,

typedef enum Scalar {
    SCALAR_NONE,
    SCALARS(SCALAR_ENUMERATOR, 0)
    SCALAR_COUNT,
} Scalar;
// clang-format on

// The floats are one block, the last.
enum {
    FLOAT_SCALAR_COUNT = 0 FLOAT_SCALARS(COUNT_ROW, 0),
    FIRST_FLOAT_SCALAR = SCALAR_COUNT - FLOAT_SCALAR_COUNT
};

#define SCALAR_BIT(name) (1U << SCALAR_##name)
#define SCALAR_IF(wanted, name, text, traits, ...) MEMBER_IF(wanted, SCALAR_##name, traits)
#define SCALAR_IF_BITS(wanted, name, text, traits, bits, ...) MEMBER_IF(1, SCALAR_##name, (bits) == (wanted))
#define SCALARS_WITH(traits) (0 SCALARS(SCALAR_IF, traits))
#define SCALARS_OF_BITS(bits) (0 SCALARS(SCALAR_IF_BITS, bits))

// Sets of scalars.
enum {
    BOOLS = SCALARS_WITH(TRUTH),
    ABSTRACTS = SCALARS_WITH(ABSTRACT),
    CONCRETE_INTEGERS = SCALARS_WITH(CONCRETE | INTEGRAL),
    CONCRETE_FLOATS = SCALARS_WITH(CONCRETE | FLOATING),
    CONCRETE_NUMBERS = CONCRETE_INTEGERS | CONCRETE_FLOATS,
    INTEGERS = CONCRETE_INTEGERS | SCALARS_WITH(ABSTRACT | INTEGRAL),
    FLOATS = SCALARS_WITH(FLOATING),
    NUMBERS = INTEGERS | FLOATS,
    SIGNED_SCALARS = SCALARS_WITH(SIGNED),
    SIGNED_NUMBERS = NUMBERS & SIGNED_SCALARS,
    INTEGERS_32 = CONCRETE_INTEGERS & SCALARS_OF_BITS(32), // where WGSL says "i32 or u32"
    TEXEL_SCALARS = CONCRETE_NUMBERS & SCALARS_OF_BITS(32),
    WIDE_NUMBERS = CONCRETE_NUMBERS & SCALARS_OF_BITS(64),
    NARROW_NUMBERS = CONCRETE_NUMBERS & ~WIDE_NUMBERS,
    NARROW_FLOATS = FLOATS & ~WIDE_NUMBERS,
};

#define RANKED_BIT(name) | SCALAR_BIT(name) // NOLINT(bugprone-macro-parentheses): a term of a set
_Static_assert(SCALAR_COUNT < 32, "a set has a bit for each scalar");
_Static_assert((SCALAR_BIT(ABSTRACT_INT) CONVERSION_RANKS(RANKED_BIT)) == NUMBERS,
               "each number needs a rank");

typedef struct ScalarRow {
    const char *name;
    uint8_t bits; // of its values
    // For floats.
    uint8_t precision;     // bits, with the hidden one
    uint8_t digits;        // decimal ones, in a message
    uint16_t max_exponent; // 2 to this power is just too large
    double greatest;
} ScalarRow;

INTERNAL_TABLE const ScalarRow scalar_rows[SCALAR_COUNT];

static inline const char *scalar_name(uint32_t scalar) {
    return scalar_rows[scalar].name;
}

// Of its literals; "" if they have none.
static inline const char *scalar_suffix(uint32_t scalar) {
    static const char suffixes[SCALAR_COUNT][3] = {
        [SCALAR_I32] = "i",  [SCALAR_U32] = "u",  [SCALAR_F32] = "f", [SCALAR_F16] = "h",
        [SCALAR_I64] = "li", [SCALAR_U64] = "lu", [SCALAR_F64] = "lf"};
    return suffixes[scalar];
}

static inline uint32_t scalar_bits(uint32_t scalar) {
    return scalar_rows[scalar].bits;
}

// For a concrete integer: the one of this size and signedness.
static inline Scalar integer_scalar(uint32_t bits, bool is_signed) {
    return bits == 64 ? (is_signed ? SCALAR_I64 : SCALAR_U64) : is_signed ? SCALAR_I32 : SCALAR_U32;
}

static inline bool is_signed_scalar(uint32_t scalar) {
    return is_among(scalar, SIGNED_SCALARS);
}

#endif
