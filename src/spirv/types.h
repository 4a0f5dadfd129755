// Declares types, each when its id is first needed.

#ifndef TINGE_SPIRV_TYPES_H
#define TINGE_SPIRV_TYPES_H

#include "spirv/module.h"

// A struct or array has several types: without a layout, with one, and as a buffer's Block or BufferBlock.
typedef enum Form { FORM_PLAIN, FORM_LAID_OUT, FORM_BLOCK, FORM_BUFFER_BLOCK, FORM_COUNT } Form;

typedef struct TypeIds {
    Id forms[FORM_COUNT];
    Id pointers[SPACE_COUNT];
} TypeIds;

typedef struct WrittenTypes {
    ARRAY(TypeIds) ids;
    Table unique;  // 1 + the offset in the declarations, for the types that may not be declared twice
    Words members; // a stack of the ids of those of unfinished structs
} WrittenTypes;

INTERNAL Id declare_type(Writer *writer, TypeId type, Form form);
INTERNAL Id pointer_id(Writer *writer, TypeId type, uint32_t space);
// To a whole buffer, or an array of them.
INTERNAL Id block_pointer_id(Writer *writer, TypeId type, uint32_t space);
// `operands` are those after the result id.
INTERNAL Id unique_type(Writer *writer, uint32_t opcode, const uint32_t *operands, uint32_t count);
INTERNAL uint32_t storage_class(const Writer *writer, uint32_t space);
// SPIR-V 1.0 has no storage class for storage buffers: they are Uniform, with a BufferBlock for their type.
INTERNAL bool is_buffer_block(const Writer *writer, uint32_t space);

#endif
