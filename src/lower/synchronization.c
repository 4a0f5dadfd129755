// Atomics and barriers. After either, what was loaded from shared memory may have changed.

#include "lower/lowerer.h"

Value lower_atomic(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value copied[3] = {operands[0], operands[1], count > 2 ? operands[2] : NO_VALUE};
    bool compares = op == OP_ATOMIC_COMPARE_EXCHANGE_WEAK;
    if (op == OP_ATOMIC_STORE_MAX || op == OP_ATOMIC_STORE_MIN)
        copied[1] = build_unary(lowerer, OP_BITCAST, TYPE_U64, copied[1]);
    // Some drivers fail on an atomic store to workgroup memory.
    if (op == OP_ATOMIC_STORE && (mode_of(lowerer, operands[0]) & MODE_SPACE) == SPACE_WORKGROUP)
        op = OP_ATOMIC_EXCHANGE;
    bool writes = op != OP_ATOMIC_LOAD;
    if (writes && !begin_visible_write(lowerer))
        return type ? zero_constant(lowerer->pool, type) : NO_VALUE;
    Value result = append(lowerer, op,
                          op == OP_ATOMIC_STORE ? TYPE_VOID
                          : writes              ? type_of(lowerer, copied[1])
                                                : type,
                          0, copied, count);
    if (compares)
        result = build(lowerer, OP_CONSTRUCT, type, 0,
                       (Value[]){result, build_binary(lowerer, OP_EQUAL, result, copied[1])}, 2);
    forget(lowerer, &lowerer->shared);
    return writes ? end_visible_write(lowerer, type ? result : NO_VALUE) : result;
}

static void wait_at_barrier(Lowerer *lowerer, Op op) {
    append(lowerer, op, TYPE_VOID, 0, NULL, 0);
    forget(lowerer, &lowerer->shared);
}

Value lower_barrier(Lowerer *lowerer, Op op, Value pointer) {
    wait_at_barrier(lowerer, op == OP_WORKGROUP_UNIFORM_LOAD ? OP_WORKGROUP_BARRIER : op);
    if (op != OP_WORKGROUP_UNIFORM_LOAD)
        return NO_VALUE;
    const Type *type = type_at(lowerer->pool, type_of(lowerer, pointer));
    Value value = type->kind == KIND_ATOMIC ? append(lowerer, OP_ATOMIC_LOAD, type->element, 0, &pointer, 1)
                                            : load(lowerer, pointer);
    wait_at_barrier(lowerer, OP_WORKGROUP_BARRIER);
    return value;
}
