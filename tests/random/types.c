#include "types.h"

#include <string.h>

#include "../run/support.h"

static const Type scalar_types[] = {
    {SCALAR, "u32", U32, .count = 1, .cells = 1, .size = 4, .alignment = 4},
    {SCALAR, "i32", I32, .count = 1, .cells = 1, .size = 4, .alignment = 4},
    {SCALAR, "f32", F32, .count = 1, .cells = 1, .size = 4, .alignment = 4},
    {SCALAR, "bool", BOOL, .count = 1, .cells = 1, .size = 4, .alignment = 4, .holds_bool = true},
};

static uint32_t round_up(uint32_t size, uint32_t alignment) {
    return (size + alignment - 1) / alignment * alignment;
}

static uint32_t stride(const Type *element) {
    return round_up(element->size, element->alignment);
}

static Type *sequence_type(Shape shape, const char *name, const Type *element, uint32_t count) {
    Type *type = scratch(sizeof *type);
    *type = (Type){shape,
                   name,
                   element->scalar,
                   count,
                   element,
                   .holds_bool = element->holds_bool,
                   .cells = count * element->cells,
                   .size = count * stride(element),
                   .alignment = element->alignment};
    return type;
}

const Type *vector_type(Scalar scalar, uint32_t width) {
    const Type *component = &scalar_types[scalar];
    if (width == 1)
        return component;
    Type *type = sequence_type(VECTOR, scratch_text("vec%u<%s>", width, component->name), component, width);
    type->alignment = width == 2 ? 8 : 16;
    return type;
}

const Type *matrix_type(uint32_t columns, uint32_t rows) {
    return sequence_type(MATRIX, scratch_text("mat%ux%uf", columns, rows), vector_type(F32, rows), columns);
}

const Type *array_type(const Type *element, uint32_t count, bool is_runtime_sized) {
    const char *name = is_runtime_sized ? scratch_text("array<%s>", element->name)
                                        : scratch_text("array<%s, %u>", element->name, count);
    Type *type = sequence_type(ARRAY, name, element, count);
    type->is_runtime_sized = is_runtime_sized;
    return type;
}

static uint32_t part_offset(const Type *type, uint32_t index) {
    if (type->shape != STRUCT)
        return index * stride(type->element);
    uint32_t end_of_previous = index ? part_offset(type, index - 1) + type->members[index - 1]->size : 0;
    return round_up(end_of_previous, type->members[index]->alignment);
}

const Type *struct_type(const char *name, const Type *const *members, uint32_t count) {
    Type *type = scratch(sizeof *type);
    *type = (Type){STRUCT, name, .count = count, .alignment = 4};
    for (uint32_t i = 0; i < count; i++) {
        type->members[i] = members[i];
        type->holds_bool |= members[i]->holds_bool;
        type->cells += members[i]->cells;
        type->size = part_offset(type, i) + members[i]->size;
        if (members[i]->alignment > type->alignment)
            type->alignment = members[i]->alignment;
    }
    type->size = round_up(type->size, type->alignment);
    return type;
}

bool same_type(const Type *a, const Type *b) {
    return strcmp(a->name, b->name) == 0;
}

bool is_integer(const Type *type) {
    return type->shape <= VECTOR && type->scalar <= I32;
}

const Type *part_type(const Type *type, uint32_t index) {
    return type->shape == STRUCT ? type->members[index] : type->element;
}

uint32_t part_start(const Type *type, uint32_t index) {
    uint32_t start = 0;
    for (uint32_t i = 0; i < index; i++)
        start += part_type(type, i)->cells;
    return start;
}

CellLayout cell_layout(const Type *type, uint32_t cell) {
    if (type->shape == SCALAR)
        return (CellLayout){type->scalar, 0};
    uint32_t index = 0;
    for (; cell >= part_type(type, index)->cells; index++)
        cell -= part_type(type, index)->cells;
    CellLayout layout = cell_layout(part_type(type, index), cell);
    layout.offset += part_offset(type, index);
    return layout;
}
