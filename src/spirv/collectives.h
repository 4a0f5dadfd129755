// Operations between invocations: atomics, barriers, subgroups and cooperative matrices.

#ifndef TINGE_SPIRV_COLLECTIVES_H
#define TINGE_SPIRV_COLLECTIVES_H

#include "spirv/module.h"

// Each returns the result's id, or 0.
INTERNAL Id write_atomic(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL Id write_barrier(Writer *writer, const Inst *inst);
INTERNAL Id write_subgroup_operation(Writer *writer, const Inst *inst, const Value *operands);
INTERNAL COLD Id write_subgroup_matrix_operation(Writer *writer, const Inst *inst, const Value *operands);
// An atomic on a texel, to which `pointer` points.
INTERNAL void write_texel_atomic(Writer *writer, Op op, Id pointer, Value value);
// In ray_queries.c.
INTERNAL COLD Id write_ray_query_operation(Writer *writer, const Inst *inst, const Value *operands);

#endif
