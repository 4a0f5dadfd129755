// The types of random programs, and their values.

#ifndef RANDOM_TYPES_H
#define RANDOM_TYPES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Scalar { U32, I32, F32, BOOL } Scalar;
typedef enum Shape { SCALAR, VECTOR, MATRIX, ARRAY, STRUCT } Shape;

enum { MAX_CELLS = 48, MAX_MEMBERS = 6 };

typedef struct Type {
    Shape shape;
    const char *name;
    Scalar scalar;              // of a scalar, vector or matrix
    uint32_t count;             // of components, columns, elements or members
    const struct Type *element; // of a vector, matrix or array
    const struct Type *members[MAX_MEMBERS];
    bool is_runtime_sized; // an array whose count the shader does not know
    bool holds_bool;
    uint32_t cells; // scalars in all
    uint32_t size;  // in bytes, in a buffer
    uint32_t alignment;
} Type;

typedef union Cell {
    uint32_t u; // also a bool, as 0 or 1
    int32_t i;
    float f;
} Cell;

// The scalars in order, whatever the nesting.
typedef struct Value {
    const Type *type;
    Cell cells[MAX_CELLS];
} Value;

// Types are scratch memory. A width of 1 gives a scalar.
const Type *vector_type(Scalar scalar, uint32_t width);
const Type *matrix_type(uint32_t columns, uint32_t rows);
const Type *array_type(const Type *element, uint32_t count, bool is_runtime_sized);
const Type *struct_type(const char *name, const Type *const *members, uint32_t count);

bool same_type(const Type *a, const Type *b);
bool is_integer(const Type *type); // a scalar or a vector

const Type *part_type(const Type *type, uint32_t index);
uint32_t part_start(const Type *type, uint32_t index); // in cells

typedef struct CellLayout {
    Scalar scalar;
    uint32_t offset; // in bytes
} CellLayout;

CellLayout cell_layout(const Type *type, uint32_t cell);

#endif
