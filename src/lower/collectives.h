// Operations between invocations, and ray queries.

#ifndef TINGE_LOWER_COLLECTIVES_H
#define TINGE_LOWER_COLLECTIVES_H

#include "build/builder.h"

typedef struct Lowerer Lowerer;

// Private variables, in which an entry point leaves two of its inputs for the functions that it calls.
typedef struct SubgroupFacts {
    Value size;
    Value lane;
} SubgroupFacts;

// ---- synchronization.c ----

INTERNAL Value lower_atomic(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count);
INTERNAL void wait_at_barrier(Builder *builder, Op op);
INTERNAL Value load_uniformly(Lowerer *lowerer, Value pointer);

// ---- subgroups.c and subgroup_matrices.c ----

INTERNAL void share_subgroup_facts(Lowerer *lowerer);
INTERNAL Value lower_subgroup_operation(Lowerer *lowerer, Op op, TypeId type, const Value *operands,
                                        uint32_t count);
INTERNAL COLD Value lower_subgroup_matrix_op(Lowerer *lowerer, const Inst *inst, const Value *operands);

// ---- ray_queries.c ----

INTERNAL COLD Value add_ray_query(Builder *builder, TypeId type, Name name);
INTERNAL COLD Value lower_ray_query_op(Builder *builder, const Inst *inst, const Value *operands);

#endif
