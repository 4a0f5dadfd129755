// Operations between invocations: atomics, barriers, subgroups and cooperative matrices.

#ifndef TINGE_SPIRV_COLLECTIVES_H
#define TINGE_SPIRV_COLLECTIVES_H

#include "spirv/module.h"

// Each returns the result's id, or 0.
INTERNAL Id write_atomic(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_barrier(Writer *writer, const Inst *inst);
INTERNAL Id write_subgroup_operation(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_subgroup_matrix_operation(Writer *writer, const Inst *inst, const Value *operands);

#endif
