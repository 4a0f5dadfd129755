// Operations on values: nearly all are one row of a table.

#ifndef TINGE_SPIRV_OPERATIONS_H
#define TINGE_SPIRV_OPERATIONS_H

#include "spirv/module.h"

// The columns of a table of opcodes.
typedef enum OpcodeColumn {
    FOR_FLOATS,
    FOR_SIGNED,
    FOR_UNSIGNED,
    FOR_BOOLS,
    OPCODE_COLUMN_COUNT
} OpcodeColumn;

// clang-format off
#define EVERY(opcode) {opcode, opcode, opcode, opcode}
// clang-format on

typedef struct Operations {
    Id glsl;     // the import of GLSL.std.450, or 0
    Words parts; // the ids of those of the composite that is being constructed
} Operations;

INTERNAL OpcodeColumn opcode_column(Scalar scalar);
// The opcode of an operator on these operands.
INTERNAL uint32_t operator_opcode(Writer *writer, uint32_t op, Scalar scalar);
INTERNAL Id write_composite_operation(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_operation(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_derivative(Writer *writer, const Inst *inst, const Value *operands);

#endif
