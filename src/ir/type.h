// Types. They are interned, so equal types have equal ids; scalars, vectors and matrices have fixed ids,
// which follow from their shape by arithmetic.

#ifndef TINGE_IR_TYPE_H
#define TINGE_IR_TYPE_H

#include "ir/scalar.h"
#include "ir/space.h"
#include "ir/texture.h"

typedef uint32_t TypeId;

// clang-format off
// Types that are just a name: X(its word, its TypeKind, its TypeFlags). Each has the id TYPE_ and that word.
#define OPAQUE_TYPES(X) \
    X(SAMPLER,            KIND_SAMPLER, HANDLE_FLAGS) \
    X(SAMPLER_COMPARISON, KIND_SAMPLER, HANDLE_FLAGS)

// A width of 1 gives the scalar.
#define VECTOR_TYPE(scalar, width) ((scalar) * 4 + (width) - 1)
#define MATRIX_TYPE(scalar, columns, rows) \
    (FIRST_MATRIX_TYPE + ((scalar) - FIRST_FLOAT_SCALAR) * 9 + ((columns) - 2) * 3 + (rows) - 2)
#define SCALAR_TYPE_ENUMERATOR(c, name, ...) TYPE_##name = VECTOR_TYPE(SCALAR_##name, 1),
#define OPAQUE_TYPE_ENUMERATOR(name, kind, flags) TYPE_##name,

// Fixed ids: TYPE_VOID, then scalars with their vectors, matrices, and opaque types.
enum {
    TYPE_VOID,
    SCALARS(SCALAR_TYPE_ENUMERATOR, 0)
    TYPE_VEC4I = VECTOR_TYPE(SCALAR_I32, 4),
    TYPE_VEC2U = VECTOR_TYPE(SCALAR_U32, 2),
    TYPE_VEC3U = VECTOR_TYPE(SCALAR_U32, 3),
    TYPE_VEC4U = VECTOR_TYPE(SCALAR_U32, 4),
    TYPE_VEC2F = VECTOR_TYPE(SCALAR_F32, 2),
    TYPE_VEC3F = VECTOR_TYPE(SCALAR_F32, 3),
    TYPE_VEC4F = VECTOR_TYPE(SCALAR_F32, 4),
    TYPE_VEC2H = VECTOR_TYPE(SCALAR_F16, 2),
    FIRST_SCALAR_TYPE = VECTOR_TYPE(SCALAR_NONE + 1, 1),
    FIRST_MATRIX_TYPE = VECTOR_TYPE(SCALAR_COUNT, 1),
    LAST_MATRIX_TYPE = MATRIX_TYPE(SCALAR_COUNT - 1, 4, 4),
    OPAQUE_TYPES(OPAQUE_TYPE_ENUMERATOR)
    FIXED_TYPE_COUNT,
};
// clang-format on

static inline TypeId vector_type(uint32_t scalar, uint32_t width) {
    return VECTOR_TYPE(scalar, width);
}

static inline TypeId scalar_type(uint32_t scalar) {
    return VECTOR_TYPE(scalar, 1);
}

static inline TypeId matrix_type(uint32_t scalar, uint32_t columns, uint32_t rows) {
    return MATRIX_TYPE(scalar, columns, rows);
}

static inline bool is_scalar_or_vector(TypeId type) {
    return type >= FIRST_SCALAR_TYPE && type < FIRST_MATRIX_TYPE;
}

static inline bool is_matrix(TypeId type) {
    return type >= FIRST_MATRIX_TYPE && type <= LAST_MATRIX_TYPE;
}

static inline bool is_scalar_vector_or_matrix(TypeId type) {
    return type >= FIRST_SCALAR_TYPE && type <= LAST_MATRIX_TYPE;
}

// These two are for scalars and vectors only.
static inline Scalar scalar_of(TypeId type) {
    return (Scalar)(type / 4);
}

static inline uint32_t width_of(TypeId type) {
    return type % 4 + 1;
}

static inline bool is_scalar(TypeId type) {
    return is_scalar_or_vector(type) && width_of(type) == 1;
}

static inline bool is_vector(TypeId type) {
    return is_scalar_or_vector(type) && width_of(type) > 1;
}

static inline bool is_vec3(TypeId type) {
    return is_scalar_or_vector(type) && width_of(type) == 3;
}

// Whether it is a scalar or vector of one of these scalars.
static inline bool has_components_among(TypeId type, uint32_t set) {
    return type < FIRST_MATRIX_TYPE && is_among(scalar_of(type), set);
}

typedef enum MatrixUse { USE_LEFT, USE_RIGHT, USE_RESULT } MatrixUse;

// How shader code handles a component of a subgroup matrix.
static inline TypeId shader_scalar_type(TypeId component) {
    return scalar_of(component) == SCALAR_I8   ? TYPE_I32
           : scalar_of(component) == SCALAR_U8 ? TYPE_U32
                                               : component;
}

typedef enum StructOrigin {
    STRUCT_DECLARED,
    STRUCT_FREXP,
    STRUCT_MODF,
    STRUCT_EXCHANGE,
    STRUCT_RAY, // RayDesc
    STRUCT_HIT, // RayIntersection
    STRUCT_PROGRESS,
    STRUCT_INTERNAL
} StructOrigin;

typedef enum TypeKind {
    KIND_VOID,
    KIND_SCALAR,
    KIND_VECTOR,  // element, count
    KIND_MATRIX,  // element: a column; count: columns
    KIND_ARRAY,   // element, count; if an override decides the count, it is 0 and `detail` is that Value
    KIND_STRUCT,  // count: members; detail: the first; variant: a StructOrigin
    KIND_ATOMIC,  // element
    KIND_POINTER, // element; variant: a Space; access
    KIND_SAMPLER,
    KIND_TEXTURE, // variant: a TextureKind; scalar: of a texel; for storage, detail: a Format, and access
    KIND_BUFFER,  // count: bytes, or as for an array
    KIND_BINDING_ARRAY,          // element: a handle, or a buffer's struct; count, or 0 if it is not known
    KIND_RAY_QUERY,              // variant: whether it can return vertices
    KIND_ACCELERATION_STRUCTURE, // likewise
    KIND_SUBGROUP_MATRIX,        // element; count: columns; detail: rows; variant: a MatrixUse
} TypeKind;

// A type has the flags of all that it holds.
typedef enum TypeFlag {
    IS_ABSTRACT = 1 << 0,
    NOT_CONSTRUCTIBLE = 1 << 1,
    NOT_HOST_SHAREABLE = 1 << 2,
    NOT_PLAIN = 1 << 3, // it cannot be an element or member
    RUNTIME_SIZED = 1 << 4,
    OVERRIDE_SIZED = 1 << 5,
    HAS_ATOMIC = 1 << 6,
    HAS_WIDE_ATOMIC = 1 << 7,
    HAS_F16 = 1 << 8,
    HAS_ARRAY = 1 << 9,
    HAS_SUBGROUP_MATRIX = 1 << 10,
    HAS_NARROW_MATRIX = 1 << 11, // columns less than 16 bytes apart
    HAS_TIGHT_LAYOUT = 1 << 12,  // in a uniform buffer, it needs uniform_buffer_standard_layout
    HAS_MATRIX = 1 << 13,
    IS_HANDLE = 1 << 14, // it lives in SPACE_HANDLE, and is used through its address
    TYPE_FLAG_END,
    OPAQUE_FLAGS = NOT_PLAIN | NOT_CONSTRUCTIBLE | NOT_HOST_SHAREABLE,
    HANDLE_FLAGS = OPAQUE_FLAGS | IS_HANDLE,
} TypeFlag;

typedef struct Type {
    uint8_t kind;
    uint8_t scalar; // of a scalar, vector, matrix or array of those, or a builtin's result struct
    uint8_t variant;
    uint8_t access;
    TypeId element;
    uint32_t count;
    uint32_t detail;
    // The rest follows from the above.
    uint32_t size; // without a runtime-sized array's elements
    uint32_t alignment;
    uint16_t flags;
    uint16_t depth;
    uint32_t name; // a struct's, in the pool's `names`
} Type;

_Static_assert(TYPE_FLAG_END <= UINT16_MAX, "the flags fit their field");
_Static_assert(sizeof(Type) == 32, "types are indexed by a shift");

#endif
