// Subgroup operations. Reading from an invocation that does not exist must give some value, where a GPU's
// result is undefined and so may pass through a later bounds check.

#include "lower/lowerer.h"

enum { SMALLEST_SUBGROUP = 4 };

// Only an entry point can read its inputs, so it leaves these in private variables.
static Value subgroup_fact(Lowerer *lowerer, BuiltinValue builtin) {
    Value *variable = builtin == BUILTIN_SUBGROUP_SIZE ? &lowerer->subgroup_size : &lowerer->subgroup_lane;
    if (!*variable)
        *variable = add_global(lowerer, builtin_value_names[builtin], TYPE_U32, SPACE_PRIVATE);
    return *variable;
}

static Value read_subgroup_fact(Lowerer *lowerer, BuiltinValue builtin) {
    return lowerer->routine.entry ? read_builtin(lowerer, builtin, TYPE_U32)
                                  : load(lowerer, subgroup_fact(lowerer, builtin));
}

void share_subgroup_facts(Lowerer *lowerer) {
    static const BuiltinValue facts[] = {BUILTIN_SUBGROUP_SIZE, BUILTIN_SUBGROUP_INVOCATION_ID};
    for (uint32_t i = 0; i < COUNT_OF(facts); i++) {
        Value value = read_builtin(lowerer, facts[i], TYPE_U32);
        store(lowerer, subgroup_fact(lowerer, facts[i]), value);
    }
}

// The sizes of subgroups are powers of two.
static Value wrap_lane(Lowerer *lowerer, Value lane) {
    if (bound_of(lowerer, lane) < SMALLEST_SUBGROUP)
        return lane;
    Value size = read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_SIZE);
    return build_binary(lowerer, OP_AND, lane, build_with_integer(lowerer, OP_SUBTRACT, size, 1));
}

// Whether the source lies in the subgroup. These operands must be uniform, so they cannot be adjusted.
static Value has_source(Lowerer *lowerer, Op op, Value operand) {
    if (op == OP_SUBGROUP_BROADCAST && bound_of(lowerer, operand) < SMALLEST_SUBGROUP)
        return integer_constant(lowerer->pool, TYPE_BOOL, true);
    if (op == OP_SUBGROUP_SHUFFLE_UP)
        return build_binary(lowerer, OP_LESS_EQUAL, operand,
                            read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_INVOCATION_ID));
    Value room = read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_SIZE);
    if (op == OP_SUBGROUP_SHUFFLE_DOWN)
        room = build_binary(lowerer, OP_SUBTRACT, room,
                            read_subgroup_fact(lowerer, BUILTIN_SUBGROUP_INVOCATION_ID));
    return build_binary(lowerer, OP_LESS, operand, room);
}

static Value lower_shuffle(Lowerer *lowerer, Op op, TypeId type, Value own, Value operand) {
    if (op == OP_SUBGROUP_SHUFFLE || op == OP_SUBGROUP_SHUFFLE_XOR)
        return append(lowerer, op, type, 0, (Value[]){own, wrap_lane(lowerer, operand)}, 2);
    Value other = op == OP_SUBGROUP_BROADCAST && scalar_of(type) == SCALAR_F16
                      ? broadcast_as_words(lowerer, own, operand)
                      : append(lowerer, op, type, 0, (Value[]){own, operand}, 2);
    return build_ternary(lowerer, OP_SELECT, own, other,
                         widen(lowerer, has_source(lowerer, op, operand), width_of(type)));
}

static bool is_subgroup_extreme(Op op) {
    return op == OP_SUBGROUP_MIN || op == OP_SUBGROUP_MAX;
}

Value lower_subgroup_operation(Lowerer *lowerer, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value arguments[] = {operands[0], count > 1 ? as_u32(lowerer, operands[1]) : NO_VALUE};
    if (is_shuffle(op))
        return lower_shuffle(lowerer, op, type, arguments[0], arguments[1]);
    // The inner result is the same in every invocation, and some drivers get the outer one wrong.
    if (is_subgroup_extreme(op) && is_subgroup_extreme(op_of(lowerer, arguments[0])))
        return arguments[0];
    return append(lowerer, op, type, 0, arguments, count);
}
