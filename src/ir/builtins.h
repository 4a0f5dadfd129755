// The one table of builtin functions. It drives overload resolution, the candidates in messages, and the
// rules of stages, features and uniformity.

#ifndef TINGE_IR_BUILTINS_H
#define TINGE_IR_BUILTINS_H

#include "ir/module.h"

// What a parameter takes or an overload returns: a fixed TypeId, or one of these. S stands for one scalar and
// N for one width throughout an overload.
typedef enum Pattern {
    LIKE_T = FIXED_TYPE_COUNT, // S or vecN<S>
    LIKE_VECTOR,               // vecN<S>
    LIKE_VEC3,                 // vec3<S>
    LIKE_SCALAR,               // S
    LIKE_MATRIX,               // matCxR<S>
    LIKE_SQUARE,               // matCxC<S>
    LIKE_CONDITIONS,           // vecN<bool>
    LIKE_EXPONENT,             // i32 or vecN<i32>; may stay abstract if S is
    LIKE_INTEGER,              // i32 or u32
    LIKE_ANYTHING,             // left to the builtin's own rule

    LIKE_ATOMIC_POINTER, // to atomic<S>
    LIKE_WIDE_ATOMIC_POINTER,
    LIKE_RUNTIME_ARRAY_POINTER,
    LIKE_WORKGROUP_POINTER,
    LIKE_BUFFER_POINTER,

    LIKE_TEXTURE,           // of one of the overload's kinds, with texels of S
    LIKE_COORDINATES,       // f32, as many as the texture needs
    LIKE_TEXEL_COORDINATES, // i32 or u32, likewise
    LIKE_LAYER,             // i32 or u32; only there if the texture is arrayed
    LIKE_GRADIENT,
    LIKE_OFFSET, // may be left out; not for 1D or cube textures
    LIKE_TEXEL,  // vec4<S>

    // Results only.
    LIKE_SAMPLE, // vec4<S>, or f32 from a depth texture
    LIKE_SIZE,
    LIKE_TRANSPOSE,
    LIKE_FREXP,
    LIKE_MODF,
    LIKE_EXCHANGE,
    LIKE_POINTEE,
    PATTERN_END,
} Pattern;

enum { MAX_BUILTIN_PARAMETERS = 7 };

typedef struct Overload {
    uint8_t parameters[MAX_BUILTIN_PARAMETERS + 1]; // up to the first TYPE_VOID
    uint8_t result;
    uint16_t scalars;  // what S may be
    uint32_t textures; // a set of TextureKinds
} Overload;

_Static_assert(PATTERN_END <= 256, "a pattern fits a byte");
_Static_assert(SCALAR_COUNT <= 16 && TEXTURE_KIND_COUNT <= 32, "an overload's sets have a bit for each");
_Static_assert(FEATURE_COUNT <= 256, "a builtin's feature fits a byte");

// The diagnostic rule by which a builtin needs uniform control flow.
typedef enum Collective { NOT_COLLECTIVE, DERIVATIVE, SUBGROUP, SUBGROUP_MATRIX, BARRIER } Collective;

typedef struct Builtin {
    const Overload *overloads;
    uint8_t overload_count;
    uint8_t barred_stages; // tinge_stage bits
    uint8_t feature;
    uint8_t collective;
    uint8_t template_count;
    bool result_varies; // among a subgroup's invocations, even if its arguments do not
} Builtin;

INTERNAL_TABLE const Builtin builtins[BUILTIN_COUNT];

static inline const Builtin *builtin_of(uint32_t op) {
    return &builtins[op - FIRST_BUILTIN_OP];
}

// A bit for each operand of a collective operation that must be uniform itself.
static inline uint32_t uniform_operands(uint32_t op) {
    if (op == OP_SUBGROUP_SHUFFLE_DOWN || op == OP_SUBGROUP_SHUFFLE_UP || op == OP_SUBGROUP_SHUFFLE_XOR)
        return 2;
    return op == OP_WORKGROUP_UNIFORM_LOAD || op == OP_SPLAT || is_subgroup_matrix_op(op) ? 15 : 0;
}

#endif
