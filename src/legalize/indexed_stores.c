// Only a variable that is an array has addresses, and those stop at its vectors. Elsewhere each component or
// column chooses between its old value and the new, and an array is changed in a copy.

#include "legalize/indexed_stores.h"
#include "build/operations.h"
#include "build/pointers.h"

Value unaddressable_step(Builder *builder, Value pointer) {
    if (!is_own_memory(mode_of(builder, pointer)))
        return NO_VALUE;
    Value root = root_behind(builder, pointer);
    bool has_addresses = kind_of(builder->pool, type_of(builder, root)) == KIND_ARRAY;
    Value found = NO_VALUE;
    for (; pointer != root; pointer = inst_at(builder, pointer)->operands[0]) {
        const Inst *step = inst_at(builder, pointer);
        spend_on_step(builder->context, 1);
        if (step->op == OP_ELEMENT && !is_constant(step->operands[1]) &&
            (!has_addresses || is_vector(type_of(builder, step->operands[0]))))
            found = pointer;
    }
    return found;
}

// The steps that lead from `start` to the pointer, taken from `other` instead.
static Value take_steps_from(Builder *builder, Value pointer, Value start, Value other) {
    if (pointer == start)
        return other;
    Inst step = *inst_at(builder, pointer);
    spend_on_step(builder->context, 8);
    Value base = take_steps_from(builder, step.operands[0], start, other);
    return step.op == OP_MEMBER ? pointer_to_part(builder, base, step.part)
                                : pointer_to_element(builder, base, step.operands[1]);
}

static void store_component(Builder *builder, Value vector, Value index, Value value) {
    uint32_t width = width_of(type_of(builder, vector));
    Number numbers[] = {integer_number(0), integer_number(1), integer_number(2), integer_number(3)};
    Value indices = widen(builder, index, width);
    Value is_chosen = build_binary(builder, OP_EQUAL, indices,
                                   pack_constant(builder->pool, type_of(builder, indices), numbers));
    Value old = load(builder, vector);
    store(builder, vector, build_ternary(builder, OP_SELECT, old, widen(builder, value, width), is_chosen));
}

static void store_in_column(Builder *builder, Value pointer, Value column, Value value) {
    Inst step = *inst_at(builder, column);
    for (uint32_t i = 0; i < type_at(builder->pool, type_of(builder, step.operands[0]))->count; i++) {
        Value place =
            take_steps_from(builder, pointer, column, pointer_to_part(builder, step.operands[0], i));
        Value is_chosen = build_with_integer(builder, OP_EQUAL, step.operands[1], i);
        Value old = load(builder, place);
        is_chosen = widen(builder, is_chosen, width_of(type_of(builder, value)));
        store_addressably(builder, place, build_ternary(builder, OP_SELECT, old, value, is_chosen));
    }
}

void store_addressably(Builder *builder, Value pointer, Value value) {
    Value step = unaddressable_step(builder, pointer);
    if (!step) {
        store(builder, pointer, value);
        return;
    }
    Value whole = inst_at(builder, step)->operands[0];
    TypeId type = type_of(builder, whole);
    if (is_vector(type)) {
        store_component(builder, whole, inst_at(builder, step)->operands[1], value);
    } else if (is_matrix(type)) {
        store_in_column(builder, pointer, step, value);
    } else {
        Value copy = add_variable(builder, type, load(builder, whole), UNKNOWN_WRITES);
        store_addressably(builder, take_steps_from(builder, pointer, whole, copy), value);
        store(builder, whole, load(builder, copy));
    }
}
