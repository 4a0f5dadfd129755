// The one table of builtin functions. It drives overload resolution, the candidates in messages, and the
// rules of stages, features and uniformity.

#ifndef TINGE_IR_BUILTINS_H
#define TINGE_IR_BUILTINS_H

#include "ir/module.h"

// What decides the type that a pattern stands for.
typedef enum PatternClass {
    OF_FIXED_TYPE, // the pattern is a TypeId
    OF_SCALAR,     // S and N
    OF_TEXTURE,    // the texture, which an earlier argument gave
    OF_POINTEE,    // its argument, a pointer
    OF_TRACING,    // nothing, or the ray query that an earlier argument gave
    OF_ARGUMENT,   // its argument; for a result, the first
} PatternClass;

// clang-format off
// X(name, class, its text in a candidate). S stands for one scalar and N for one width throughout an overload.
#define PATTERNS(X) \
    X(T,          OF_SCALAR,   "T") /* S or vecN<S> */ \
    X(VECTOR,     OF_SCALAR,   "vecN<S>") \
    X(VEC3,       OF_SCALAR,   "vec3<S>") \
    X(SCALAR,     OF_SCALAR,   "S") \
    X(MATRIX,     OF_SCALAR,   "matCxR<S>") \
    X(SQUARE,     OF_SCALAR,   "matCxC<S>") \
    X(CONDITIONS, OF_SCALAR,   "vecN<bool>") \
    X(EXPONENT,   OF_SCALAR,   "i32 | vecN<i32>") /* may stay abstract if S is */ \
    X(INTEGER,    OF_ARGUMENT, "i32 | u32") \
    X(ANYTHING,   OF_ARGUMENT, "value") /* left to the builtin's own rule */ \
    \
    X(ATOMIC_POINTER,        OF_POINTEE, "ptr<atomic<S>>") \
    X(WIDE_ATOMIC_POINTER,   OF_POINTEE, "ptr<storage, atomic<vec2<u32>>>") \
    X(RUNTIME_ARRAY_POINTER, OF_POINTEE, "ptr<array<E>>") \
    X(WORKGROUP_POINTER,     OF_POINTEE, "ptr<workgroup, constructible or atomic>") \
    X(BUFFER_POINTER,        OF_POINTEE, "ptr<buffer>") \
    X(QUERY_POINTER,         OF_POINTEE, "ptr<function, ray_query>") \
    X(VERTEX_QUERY_POINTER,  OF_POINTEE, "ptr<function, ray_query<vertex_return>>") \
    \
    X(SCENE,    OF_TRACING, "acceleration_structure") \
    X(RAY,      OF_TRACING, "RayDesc") \
    X(HIT,      OF_TRACING, "RayIntersection") \
    X(TRIANGLE, OF_TRACING, "array<vec3<f32>, 3>") \
    \
    X(TEXTURE,           OF_ARGUMENT, "")            /* of one of the overload's kinds, with texels of S */ \
    X(COORDINATES,       OF_TEXTURE,  "coords")      /* f32, as many as the texture needs */ \
    X(TEXEL_COORDINATES, OF_TEXTURE,  "coords")      /* i32 or u32, likewise */ \
    X(LAYER,             OF_TEXTURE,  "array_index") /* i32 or u32; only there if the texture is arrayed */ \
    X(GRADIENT,          OF_TEXTURE,  "gradient") \
    X(OFFSET,            OF_TEXTURE,  "offset")      /* may be left out; not for 1D or cube textures */ \
    X(TEXEL,             OF_TEXTURE,  "value")       /* vec4<S> */ \
    \
    /* Results only. */ \
    X(SAMPLE,    OF_TEXTURE,  "vec4<S> | f32") /* the second from a depth texture */ \
    X(SIZE,      OF_TEXTURE,  "u32 | vecN<u32>") \
    X(TRANSPOSE, OF_ARGUMENT, "matRxC<S>") \
    X(FREXP,     OF_ARGUMENT, "{fract: T, exp: i32 | vecN<i32>}") \
    X(MODF,      OF_ARGUMENT, "{fract: T, whole: T}") \
    X(EXCHANGE,  OF_SCALAR,   "{old_value: S, exchanged: bool}") \
    X(POINTEE,   OF_ARGUMENT, "what it points to")

#define PATTERN_ENUMERATOR(name, class_, text) LIKE_##name,

// What a parameter takes or an overload returns: a fixed TypeId, or one of these.
typedef enum Pattern {
    LAST_FIXED_PATTERN = FIXED_TYPE_COUNT - 1,
    PATTERNS(PATTERN_ENUMERATOR)
    PATTERN_END,
} Pattern;
// clang-format on

INTERNAL_TABLE const uint8_t pattern_classes[PATTERN_END];

static inline PatternClass class_of_pattern(uint32_t pattern) {
    return (PatternClass)pattern_classes[pattern];
}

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
typedef enum Collective {
    NOT_COLLECTIVE,
    DERIVATIVE,
    SUBGROUP,
    SUBGROUP_MATRIX,
    BARRIER,
    COLLECTIVE_COUNT
} Collective;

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
