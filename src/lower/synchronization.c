// Atomics and barriers. After either, what was loaded from shared memory may have changed.

#include "build/operations.h"
#include "legalize/words.h"
#include "lower/lowerer.h"

Value lower_atomic(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Builder *builder = &lowerer->builder;
    Value copied[3] = {operands[0], operands[1], count > 2 ? operands[2] : NO_VALUE};
    if (needs_translation(mode_of(builder, copied[0])))
        copied[0] = pointer_at(&lowerer->buffers, copied[0]);
    bool compares = op == OP_ATOMIC_COMPARE_EXCHANGE_WEAK;
    if (op == OP_ATOMIC_STORE_MAX || op == OP_ATOMIC_STORE_MIN)
        copied[1] = reuse_or_append(builder, OP_BITCAST, TYPE_U64, 0, &operands[1], 1);
    if (op == OP_ATOMIC_SUB && type == TYPE_F32) {
        op = OP_ATOMIC_ADD;
        copied[1] = build_unary(builder, OP_NEGATE, type, copied[1]);
    }
    if (op == OP_ATOMIC_STORE && space_behind(builder, operands[0]) == SPACE_WORKGROUP &&
        avoids(builder->target, AVOID_WORKGROUP_ATOMIC_STORES))
        op = OP_ATOMIC_EXCHANGE;
    bool writes = op != OP_ATOMIC_LOAD;
    if (writes && !begin_visible_write(&lowerer->demotion))
        return type ? zero_constant(builder->pool, type) : NO_VALUE;
    Value result = append(builder, op,
                          op == OP_ATOMIC_STORE ? TYPE_VOID
                          : writes              ? type_of(builder, copied[1])
                                                : type,
                          0, copied, count);
    if (compares)
        result = build(builder, OP_CONSTRUCT, type, 0,
                       (Value[]){result, build_binary(builder, OP_EQUAL, result, copied[1])}, 2);
    forget_shared_memory(builder);
    return writes ? end_visible_write(&lowerer->demotion, type ? result : NO_VALUE) : result;
}

void wait_at_barrier(Builder *builder, Op op) {
    append(builder, op, TYPE_VOID, 0, NULL, 0);
    forget_shared_memory(builder);
}

Value load_uniformly(Lowerer *lowerer, Value pointer) {
    Builder *builder = &lowerer->builder;
    wait_at_barrier(builder, OP_WORKGROUP_BARRIER);
    const Type *type = type_at(builder->pool, type_of(builder, pointer));
    Value value = type->kind == KIND_ATOMIC ? append(builder, OP_ATOMIC_LOAD, type->element, 0, &pointer, 1)
                                            : lower_load(lowerer, pointer);
    wait_at_barrier(builder, OP_WORKGROUP_BARRIER);
    return value;
}
