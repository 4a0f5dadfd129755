// With the option spec_constants, each override is a specialisation constant. Functions compute from those as
// from any value, which the driver then folds. Only sizes must be constants themselves.

#include "lower/lowerer.h"

static Value add_spec_constant(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                               uint32_t count) {
    Code *code = &lowerer->program->spec_constants;
    append_inst(lowerer->context, code, op, type, extra, operands, count);
    return make_value(VALUE_OVERRIDE, code->insts.count - 1);
}

Value add_spec_operation(Lowerer *lowerer, Op op, Value left, Value right) {
    return add_spec_constant(lowerer, op, type_of(lowerer, left), 0, (Value[]){left, right}, 2);
}

void declare_spec_constants(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    lowerer->spec_values = NEW_ZEROED(lowerer->context, Value, module->override_code.insts.count);
    lowerer->computed_values = NEW_ZEROED(lowerer->context, Value, module->override_code.insts.count);
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *declaration = &module->declarations.items[lowerer->reached.items[i]];
        if (declaration->kind != DECLARES_OVERRIDE)
            continue;
        const Override *override = &module->overrides.items[declaration->index];
        if (tag_of(override->initializer) == VALUE_OVERRIDE &&
            !*derived(lowerer, GIVEN_OVERRIDE, declaration->index))
            report_error(lowerer->context, name_span(module, declaration->name),
                         "'%.*s' cannot be a specialisation constant, since its default depends on another "
                         "override; give it a value",
                         NAME_ARGUMENTS(declaration->name));
        // One is a default with which any size is valid.
        Value fallback = has_components_among(override->type, INTEGERS)
                             ? integer_constant(lowerer->pool, override->type, 1)
                             : zero_constant(lowerer->pool, override->type);
        Value value = settled(lowerer, override->value) ? settled(lowerer, override->value) : fallback;
        uint32_t at = index_of(override->value);
        lowerer->spec_values[at] = lowerer->computed_values[at] =
            add_spec_constant(lowerer, OP_OVERRIDE, override->type, declaration->index, &value, 1);
    }
}

void compute_override_code(Lowerer *lowerer, uint32_t declaration) {
    const Code *code = &lowerer->module->override_code;
    Range range = lowerer->module->declarations.items[declaration].override_code;
    for (uint32_t at = range.first; at < range.end; at++) {
        const Inst *inst = &code->insts.items[at];
        if (inst->op == OP_SKIP_IF || inst->op == OP_CONSTRAIN)
            continue;
        spend_on_list(lowerer, inst->count + 8U);
        RESERVE(lowerer->context, lowerer->many_operands, inst->count);
        for (uint32_t i = 0; i < inst->count; i++)
            lowerer->many_operands.items[i] = lowered(lowerer, operands_of(code, inst)[i]);
        const Value *operands = lowerer->many_operands.items;
        bool is_or = inst->extra == OP_OR;
        lowerer->computed_values[at] =
            inst->op == OP_LOGICAL
                ? build_ternary(
                      lowerer, OP_SELECT, is_or ? operands[1] : zero_constant(lowerer->pool, TYPE_BOOL),
                      is_or ? integer_constant(lowerer->pool, TYPE_BOOL, true) : operands[1], operands[0])
                : lower_operation(lowerer, (Op)inst->op, inst->type, inst->extra, operands, inst->count);
    }
}

// Adding zero is the only way to change a specialisation constant's signedness.
static Value convert_spec_constant(Lowerer *lowerer, TypeId type, Value value) {
    return type_of(lowerer, value) == type
               ? value
               : add_spec_constant(lowerer, OP_ADD, type, 0,
                                   (Value[]){value, zero_constant(lowerer->pool, type)}, 2);
}

static Value specialize(Lowerer *lowerer, Value value, const char *what, uint32_t depth) {
    enum { DEEPEST = 64 };
    if (tag_of(value) != VALUE_OVERRIDE || lowerer->spec_values[index_of(value)])
        return tag_of(value) == VALUE_OVERRIDE ? lowerer->spec_values[index_of(value)] : value;
    const Inst *inst = &lowerer->module->override_code.insts.items[index_of(value)];
    Value operands[2] = {NO_VALUE, NO_VALUE};
    bool is_named = is_operator(inst->op) || is_builtin_op(inst->op);
    bool is_expressible = (inst->op <= OP_SHIFT_RIGHT || inst->op == OP_NEGATE || inst->op == OP_COMPLEMENT ||
                           inst->op == OP_CONVERT) &&
                          depth < DEEPEST;
    for (uint32_t i = 0; is_expressible && i < inst->count; i++) {
        operands[i] = specialize(lowerer, inst->operands[i], what, depth + 1);
        is_expressible =
            type_of(lowerer, operands[i]) == TYPE_I32 || type_of(lowerer, operands[i]) == TYPE_U32;
    }
    if (!is_expressible || !has_components_among(inst->type, INTEGERS))
        refuse(
            lowerer->context, span_at(inst->offset),
            "with specialisation constants, %s can only use integer operators (%d deep at most), not %s%s%s",
            what, DEEPEST, is_named ? "this '" : "", is_named ? op_name(inst->op) : "a value constructor",
            is_named ? "'" : "");
    return lowerer->spec_values[index_of(value)] =
               inst->op == OP_CONVERT
                   ? convert_spec_constant(lowerer, inst->type, operands[0])
                   : add_spec_constant(lowerer, (Op)inst->op, inst->type, 0, operands, inst->count);
}

Value lower_size(Lowerer *lowerer, Value size, const char *what) {
    if (lowerer->spec_values && tag_of(size) == VALUE_OVERRIDE)
        return convert_spec_constant(lowerer, TYPE_U32, specialize(lowerer, size, what, 0));
    return u32_value(lowerer, (uint32_t)integer_of(lowerer->pool, settled(lowerer, size)));
}
