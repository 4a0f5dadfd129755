// Steps into memory and into values, with each index kept in bounds.

#include "lower/lowerer.h"

Value step_pointer(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                   uint32_t count, uint32_t mode) {
    Value root = root_behind(lowerer, operands[0]);
    // The mode is part of the key, since a translated pointer may take the same step as an untranslated one.
    Value pointer = reuse_or_append(lowerer, op, type, extra, operands, count);
    if (inst_at(lowerer, pointer)->mode && inst_at(lowerer, pointer)->mode != mode)
        pointer = append(lowerer, op, type, extra, operands, count);
    inst_at(lowerer, pointer)->mode = (uint8_t)mode;
    inst_at(lowerer, pointer)->root = root;
    return pointer;
}

Value pointer_to_element(Lowerer *lowerer, Value pointer, Value index) {
    TypeId element = type_at(lowerer->pool, type_of(lowerer, pointer))->element;
    return step_pointer(lowerer, OP_ELEMENT, element, 0, (Value[]){pointer, index}, 2,
                        mode_of(lowerer, pointer));
}

Value pointer_to_part(Lowerer *lowerer, Value pointer, uint32_t index) {
    TypeId type = type_of(lowerer, pointer);
    if (kind_of(lowerer->pool, type) != KIND_STRUCT)
        return pointer_to_element(lowerer, pointer, u32_value(lowerer, index));
    return step_pointer(lowerer, OP_MEMBER, member_at(lowerer->pool, type, index)->type, index, &pointer, 1,
                        mode_of(lowerer, pointer));
}

Value declared_length(Lowerer *lowerer, TypeId id, Value variable) {
    const Type *type = type_at(lowerer->pool, id);
    if (type->count || type->detail)
        return type->count ? u32_value(lowerer, type->count) : type->detail;
    return reuse_or_append(lowerer, OP_ARRAY_LENGTH, TYPE_U32, 0, &variable, 1);
}

Value length_behind(Lowerer *lowerer, Value pointer) {
    TypeId type = type_of(lowerer, pointer);
    if (mode_of(lowerer, pointer) & MODE_RAW && has_flags(lowerer->pool, type, RUNTIME_SIZED))
        return viewed_array_length(lowerer, pointer);
    return declared_length(lowerer, type, root_behind(lowerer, pointer));
}

// A negative index is huge as unsigned, so one minimum serves both ends. A constant comes back as a u32, so
// that equal places have equal pointers; it is clamped even without robustness, since it must be valid.
Value clamp_index(Lowerer *lowerer, Value index, Value length) {
    if (is_constant(index))
        index = as_u32(lowerer, index);
    if (bound_of(lowerer, index) < max_u32(floor_of(lowerer, length), 1) ||
        (!is_robust(lowerer) && !(is_constant(index) && is_constant(length))))
        return index;
    Value unsigned_index = as_u32(lowerer, index);
    return build_binary(lowerer, OP_MIN, unsigned_index, build_with_integer(lowerer, OP_SUBTRACT, length, 1));
}

Value index_pointer(Lowerer *lowerer, Value pointer, Value index) {
    bool is_in_bounds = bound_of(lowerer, index) < type_at(lowerer->pool, type_of(lowerer, pointer))->count;
    if (!is_in_bounds || (is_constant(index) && type_of(lowerer, index) != TYPE_U32))
        index = clamp_index(lowerer, index, length_behind(lowerer, pointer));
    return pointer_to_element(lowerer, pointer, index);
}

// ---- Values: only vectors can be indexed where they are ----

static Value constant_table(Lowerer *lowerer, Value constant) {
    if (!*derived(lowerer, CONSTANT_TABLE, constant)) {
        Value table = add_global(lowerer, LITERAL_NAME(""), type_of(lowerer, constant), SPACE_PRIVATE);
        LAST(lowerer->program->variables).initializer = constant;
        LAST(lowerer->globals).mode |= MODE_READ_ONLY;
        *derived(lowerer, CONSTANT_TABLE, constant) = table;
    }
    return *derived(lowerer, CONSTANT_TABLE, constant);
}

Value copy_of(Lowerer *lowerer, Value value) {
    uint32_t first_new = next_index(lowerer);
    Value copy = reuse_or_append(lowerer, OP_COPY, type_of(lowerer, value), 0, &value, 1);
    if (index_of(copy) == first_new) {
        inst_at(lowerer, copy)->mode = (uint8_t)pointer_mode(SPACE_FUNCTION, ACCESS_READ);
        inst_at(lowerer, copy)->root = copy;
        PUSH(lowerer->context, lowerer->routine.variables, first_new);
    }
    return copy;
}

Value spill(Lowerer *lowerer, Value composite) {
    if (is_constant(composite))
        return constant_table(lowerer, composite);
    Inst inst = *inst_at(lowerer, composite);
    if (inst.op == OP_LOAD && mode_of(lowerer, inst.operands[0]) & MODE_READ_ONLY)
        return inst.operands[0];
    // The whole may have been computed before the loop, where the part would be copied on every pass.
    if (inst.op == OP_EXTRACT && lowerer->loop) {
        spend_on_step(lowerer->context, 8);
        return pointer_to_part(lowerer, spill(lowerer, inst.operands[0]), inst.extra);
    }
    return copy_of(lowerer, composite);
}

Value index_value(Lowerer *lowerer, Value composite, Value index) {
    const Type *type = type_at(lowerer->pool, type_of(lowerer, composite));
    TypeId element = type->element;
    bool is_in_register = type->kind == KIND_VECTOR;
    index = clamp_index(lowerer, index, u32_value(lowerer, type->count));
    if (is_constant(index))
        return build_extract(lowerer, composite, bound_of(lowerer, index));
    if (is_in_register)
        return build(lowerer, OP_INDEX, element, 0, (Value[]){composite, index}, 2);
    return load(lowerer, pointer_to_element(lowerer, spill(lowerer, composite), index));
}
