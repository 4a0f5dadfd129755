// Subgroup operations. Reading from an invocation that does not exist must give some value, where a GPU's
// result is undefined and so may pass through a later bounds check.

#include "build/ranges.h"
#include "legalize/respell.h"
#include "lower/stages.h"

enum { SMALLEST_SUBGROUP = 4 };

// Only an entry point can read its inputs, so it leaves these in private variables.
static Value subgroup_fact(Lowerer *lowerer, BuiltinValue builtin) {
    Value *variable = builtin == BUILTIN_SUBGROUP_SIZE ? &lowerer->subgroup.size : &lowerer->subgroup.lane;
    if (!*variable)
        *variable = add_global(&lowerer->builder, builtin_value_names[builtin], TYPE_U32, SPACE_PRIVATE);
    return *variable;
}

static Value read_subgroup_fact(Lowerer *lowerer, BuiltinValue builtin) {
    Builder *builder = &lowerer->builder;
    return builder->routine.entry ? read_builtin(builder, builtin, TYPE_U32)
                                  : load(builder, subgroup_fact(lowerer, builtin));
}

void share_subgroup_facts(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    static const BuiltinValue facts[] = {BUILTIN_SUBGROUP_SIZE, BUILTIN_SUBGROUP_INVOCATION_ID};
    for (uint32_t i = 0; i < COUNT_OF(facts); i++) {
        Value value = read_builtin(builder, facts[i], TYPE_U32);
        store(builder, subgroup_fact(lowerer, facts[i]), value);
    }
}

// The sizes of subgroups are powers of two.
static Value wrap_lane(Lowerer *lowerer, Value lane) {
    Builder *builder = &lowerer->builder;
    if (bound_of(builder, lane) < SMALLEST_SUBGROUP)
        return lane;
    Value size = read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_SIZE);
    return build_binary(builder, OP_AND, lane, build_with_integer(builder, OP_SUBTRACT, size, 1));
}

// Whether the source lies in the subgroup. These operands must be uniform, so they cannot be adjusted.
static Value has_source(Lowerer *lowerer, Op op, Value operand) {
    Builder *builder = &lowerer->builder;
    if (op == OP_SUBGROUP_BROADCAST && bound_of(builder, operand) < SMALLEST_SUBGROUP)
        return bool_value(builder, true);
    if (op == OP_SUBGROUP_SHUFFLE_UP)
        return build_binary(builder, OP_LESS_EQUAL, operand,
                            read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_INVOCATION_ID));
    Value room = read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_SIZE);
    if (op == OP_SUBGROUP_SHUFFLE_DOWN)
        room = build_binary(builder, OP_SUBTRACT, room,
                            read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_INVOCATION_ID));
    return build_binary(builder, OP_LESS, operand, room);
}

static Value broadcast_as_words(Builder *builder, Value floats, Value id) {
    Value words = to_words(builder, floats);
    words = append(builder, OP_SUBGROUP_BROADCAST, type_of(builder, words), 0, (Value[]){words, id}, 2);
    return from_words(builder, type_of(builder, floats), words);
}

static Value lower_shuffle(Lowerer *lowerer, Op op, TypeId type, Value own, Value operand) {
    Builder *builder = &lowerer->builder;
    if (op == OP_SUBGROUP_SHUFFLE || op == OP_SUBGROUP_SHUFFLE_XOR)
        return append(builder, op, type, 0, (Value[]){own, wrap_lane(lowerer, operand)}, 2);
    Value other = op == OP_SUBGROUP_BROADCAST && scalar_of(type) == SCALAR_F16 &&
                          avoids(builder->target, AVOID_F16_BROADCASTS)
                      ? broadcast_as_words(builder, own, operand)
                      : append(builder, op, type, 0, (Value[]){own, operand}, 2);
    return build_ternary(builder, OP_SELECT, own, other,
                         widen(builder, has_source(lowerer, op, operand), width_of(type)));
}

Value lower_subgroup_operation(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Builder *builder = &lowerer->builder;
    Value arguments[] = {operands[0], count > 1 ? as_u32(builder, operands[1]) : NO_VALUE};
    if (is_shuffle(op))
        return lower_shuffle(lowerer, op, type, arguments[0], arguments[1]);
    // The inner result is the same in every invocation.
    if ((op == OP_SUBGROUP_MIN || op == OP_SUBGROUP_MAX) &&
        avoids(builder->target, AVOID_NESTED_SUBGROUP_EXTREMES) &&
        (is_result_of(builder, arguments[0], OP_SUBGROUP_MIN) ||
         is_result_of(builder, arguments[0], OP_SUBGROUP_MAX)))
        return arguments[0];
    return append(builder, op, type, 0, arguments, count);
}
