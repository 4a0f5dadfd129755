// What the names that WGSL declares itself stand for.

#ifndef TINGE_CHECK_PREDECLARED_H
#define TINGE_CHECK_PREDECLARED_H

#include "check/checker.h"

// What a type's name makes of a template list.
typedef enum Generator {
    MAKES_NOTHING, // it takes none
    MAKES_VECTOR,
    MAKES_MATRIX,
    MAKES_ARRAY,
    MAKES_ATOMIC,
    MAKES_POINTER,
    MAKES_BUFFER,
    MAKES_BINDING_ARRAY,
    MAKES_SUBGROUP_MATRIX,
    MAKES_TEXTURE,
    MAKES_TRACER,     // a ray query or an acceleration structure
    MAKES_RAY_STRUCT, // it takes none either
} Generator;

typedef struct TypeWord {
    Generator generator;
    Feature feature;
    union {
        TypeId type;   // if it makes nothing
        TypeId shape;  // of a vector or matrix: that of f32
        MatrixUse use; // of a subgroup matrix
        TypeKind kind; // of a tracer
        StructOrigin origin;
    };
} TypeWord;

// For the word of a type or a texture.
INTERNAL TypeWord type_word(uint32_t word);
INTERNAL TypeId texture_type(Pool *pool, TextureKind kind, Scalar texel, uint32_t format, uint32_t access);
// What a predeclared word needs.
INTERNAL Feature feature_of_word(uint32_t word);
INTERNAL bool resolve_predeclared(Checker *checker, const Node *node, Operand *meaning);

#endif
