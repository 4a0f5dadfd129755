// Types. They are interned, so equal types have equal ids; scalars, vectors and matrices have fixed ids,
// which follow from their shape by arithmetic.

#ifndef TINGE_IR_TYPE_H
#define TINGE_IR_TYPE_H

#include "base/vocabulary.h"

typedef uint32_t TypeId;

typedef enum Scalar {
    SCALAR_NONE,
    SCALAR_BOOL, // up to SCALAR_U8, in the order of the vocabulary
    SCALAR_I32,
    SCALAR_U32,
    SCALAR_F32,
    SCALAR_F16,
    SCALAR_I8, // these two only within subgroup matrices
    SCALAR_U8,
    SCALAR_ABSTRACT_INT,
    SCALAR_ABSTRACT_FLOAT,
    SCALAR_U64, // only for atomic<vec2<u32>>
    SCALAR_COUNT,
} Scalar;

// Sets of scalars.
enum {
    BOOLS = 1 << SCALAR_BOOL,
    CONCRETE_INTEGERS = 1 << SCALAR_I32 | 1 << SCALAR_U32,
    CONCRETE_FLOATS = 1 << SCALAR_F32 | 1 << SCALAR_F16,
    ABSTRACTS = 1 << SCALAR_ABSTRACT_INT | 1 << SCALAR_ABSTRACT_FLOAT,
    INTEGERS = CONCRETE_INTEGERS | 1 << SCALAR_ABSTRACT_INT,
    FLOATS = CONCRETE_FLOATS | 1 << SCALAR_ABSTRACT_FLOAT,
    CONCRETE_NUMBERS = CONCRETE_INTEGERS | CONCRETE_FLOATS,
    NUMBERS = INTEGERS | FLOATS,
    SIGNED_NUMBERS = NUMBERS & ~(1 << SCALAR_U32),
};

static inline bool is_among(uint32_t scalar, uint32_t set) {
    return set >> scalar & 1;
}

// A width of 1 gives the scalar.
#define VECTOR_TYPE(scalar, width) ((scalar)*4 + (width)-1)
#define FLOAT_RANK(scalar) ((scalar) == SCALAR_ABSTRACT_FLOAT ? 2 : (scalar)-SCALAR_F32)
#define MATRIX_TYPE(scalar, columns, rows) \
    (FIRST_MATRIX_TYPE + FLOAT_RANK(scalar) * 9 + ((columns)-2) * 3 + (rows)-2)

enum {
    TYPE_VOID,
    TYPE_SAMPLER,
    TYPE_COMPARISON_SAMPLER,
    TYPE_BOOL = VECTOR_TYPE(SCALAR_BOOL, 1),
    TYPE_I32 = VECTOR_TYPE(SCALAR_I32, 1),
    TYPE_VEC4I = VECTOR_TYPE(SCALAR_I32, 4),
    TYPE_U32 = VECTOR_TYPE(SCALAR_U32, 1),
    TYPE_VEC2U,
    TYPE_VEC3U,
    TYPE_VEC4U,
    TYPE_F32,
    TYPE_VEC2F,
    TYPE_VEC3F,
    TYPE_VEC4F,
    TYPE_F16,
    TYPE_VEC2H,
    TYPE_ABSTRACT_INT = VECTOR_TYPE(SCALAR_ABSTRACT_INT, 1),
    TYPE_ABSTRACT_FLOAT = VECTOR_TYPE(SCALAR_ABSTRACT_FLOAT, 1),
    TYPE_U64 = VECTOR_TYPE(SCALAR_U64, 1),
    FIRST_MATRIX_TYPE = VECTOR_TYPE(SCALAR_COUNT, 1),
    FIXED_TYPE_COUNT = FIRST_MATRIX_TYPE + 27,
};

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
    return type >= TYPE_BOOL && type < FIRST_MATRIX_TYPE;
}

static inline bool is_matrix(TypeId type) {
    return type >= FIRST_MATRIX_TYPE && type < FIXED_TYPE_COUNT;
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

// Whether it is a scalar or vector of one of these scalars.
static inline bool has_components_among(TypeId type, uint32_t set) {
    return type < FIRST_MATRIX_TYPE && is_among(scalar_of(type), set);
}

typedef enum Space {
    SPACE_FUNCTION, // up to SPACE_IMMEDIATE, in the order of the vocabulary
    SPACE_PRIVATE,
    SPACE_WORKGROUP,
    SPACE_UNIFORM,
    SPACE_STORAGE,
    SPACE_IMMEDIATE,
    SPACE_HANDLE,
    SPACE_COUNT,
} Space;

typedef enum Access { ACCESS_READ, ACCESS_WRITE, ACCESS_READ_WRITE } Access;

// Memory whose layout the host sees.
static inline bool is_host_space(uint32_t space) {
    return space >= SPACE_UNIFORM && space <= SPACE_IMMEDIATE;
}

#define TEXTURE_ENUMERATOR(name, text) KIND_##name,
typedef enum TextureKind { TEXTURE_NAMES(TEXTURE_ENUMERATOR) TEXTURE_KIND_COUNT } TextureKind;

#define FORMAT_ENUMERATOR(name, text) FORMAT_##name,
typedef enum Format { FORMAT_NAMES(FORMAT_ENUMERATOR) FORMAT_COUNT } Format;

// Sets of texture kinds.
#define KIND_BIT(name) (1U << KIND_##name)
enum {
    COLOR_TEXTURES = KIND_BIT(TEXTURE_MULTISAMPLED_2D) - 1,
    DEPTH_TEXTURES = KIND_BIT(TEXTURE_DEPTH_MULTISAMPLED_2D) - KIND_BIT(TEXTURE_DEPTH_2D),
    MIPMAPPED_TEXTURES = COLOR_TEXTURES | DEPTH_TEXTURES,
    MULTISAMPLED_TEXTURES = KIND_BIT(TEXTURE_MULTISAMPLED_2D) | KIND_BIT(TEXTURE_DEPTH_MULTISAMPLED_2D),
    ANY_DEPTH_TEXTURES = DEPTH_TEXTURES | KIND_BIT(TEXTURE_DEPTH_MULTISAMPLED_2D),
    STORAGE_TEXTURES = (KIND_BIT(TEXTURE_EXTERNAL) - KIND_BIT(TEXTURE_STORAGE_1D)) | KIND_BIT(TEXEL_BUFFER),
    CUBE_TEXTURES = KIND_BIT(TEXTURE_CUBE) | KIND_BIT(TEXTURE_CUBE_ARRAY) | KIND_BIT(TEXTURE_DEPTH_CUBE) |
                    KIND_BIT(TEXTURE_DEPTH_CUBE_ARRAY),
    ARRAYED_TEXTURES = KIND_BIT(TEXTURE_2D_ARRAY) | KIND_BIT(TEXTURE_CUBE_ARRAY) |
                       KIND_BIT(TEXTURE_DEPTH_2D_ARRAY) | KIND_BIT(TEXTURE_DEPTH_CUBE_ARRAY) |
                       KIND_BIT(TEXTURE_STORAGE_2D_ARRAY),
    LINE_TEXTURES = KIND_BIT(TEXTURE_1D) | KIND_BIT(TEXTURE_STORAGE_1D) | KIND_BIT(TEXEL_BUFFER),
    VOLUME_TEXTURES = KIND_BIT(TEXTURE_3D) | KIND_BIT(TEXTURE_STORAGE_3D),
};

// How many numbers a texture's size has.
static inline uint32_t texture_dimensions(uint32_t kind) {
    return is_among(kind, LINE_TEXTURES) ? 1 : is_among(kind, VOLUME_TEXTURES) ? 3 : 2;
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
    KIND_BINDING_ARRAY,   // element, count
    KIND_SUBGROUP_MATRIX, // element; count: columns; detail: rows; variant: a MatrixUse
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
    HAS_NARROW_MATRIX = 1 << 11, // columns less than 16 bytes apart, which std140 cannot describe
    HAS_TIGHT_LAYOUT = 1 << 12,  // in a uniform buffer, it needs uniform_buffer_standard_layout
    HAS_MATRIX = 1 << 13,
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

_Static_assert(sizeof(Type) == 32, "types are indexed by a shift");

#endif
