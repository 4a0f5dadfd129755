// Where the options keep overrides, each is a late constant, which the application can set after compiling.
// Functions compute from those as from any value, which the driver then folds. Only sizes must be constants
// themselves.

#include "lower/lowerer.h"
#include "lower/operations.h"

void declare_late_constants(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    lowerer->overrides.late = NEW_ZEROED(builder->context, Value, module->override_code.insts.count);
    lowerer->overrides.computed = NEW_ZEROED(builder->context, Value, module->override_code.insts.count);
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *declaration = &module->declarations.items[lowerer->reached.items[i]];
        if (declaration->kind != DECLARES_OVERRIDE)
            continue;
        const Override *override = &module->overrides.items[declaration->index];
        if (tag_of(override->initializer) == VALUE_OVERRIDE && !given_value(lowerer, declaration->index))
            report_error(builder->context, name_span(module, declaration->name),
                         "'%.*s' cannot be a %s, since its default depends on another "
                         "override; give it a value",
                         NAME_ARGUMENTS(declaration->name), builder->target->late_constant);
        // One is a default with which any size is valid.
        Value fallback = has_components_among(override->type, INTEGERS)
                             ? integer_constant(builder->pool, override->type, 1)
                             : zero_constant(builder->pool, override->type);
        Value value = settled(&lowerer->overrides, override->value)
                          ? settled(&lowerer->overrides, override->value)
                          : fallback;
        uint32_t at = index_of(override->value);
        lowerer->overrides.late[at] = lowerer->overrides.computed[at] =
            add_late_constant(builder, OP_OVERRIDE, override->type, declaration->index, &value, 1);
    }
}

void compute_override_code(Lowerer *lowerer, uint32_t declaration) {
    Builder *builder = &lowerer->builder;
    const Code *code = &builder->module->override_code;
    Range range = builder->module->declarations.items[declaration].override_code;
    for (uint32_t at = range.first; at < range.end; at++) {
        const Inst *inst = &code->insts.items[at];
        if (inst->op == OP_SKIP_IF || inst->op == OP_CONSTRAIN)
            continue;
        spend_on_list(builder, inst->count + 8U);
        RESERVE(builder->context, lowerer->many_operands, inst->count);
        for (uint32_t i = 0; i < inst->count; i++)
            lowerer->many_operands.items[i] = lowered(lowerer, operands_of(code, inst)[i]);
        const Value *operands = lowerer->many_operands.items;
        bool is_or = inst->applied_op == OP_OR;
        lowerer->overrides.computed[at] =
            inst->op == OP_LOGICAL
                ? build_ternary(builder, OP_SELECT, is_or ? operands[1] : bool_value(builder, false),
                                is_or ? bool_value(builder, true) : operands[1], operands[0])
                : lower_operation(builder, (Op)inst->op, inst->type, inst->extra, operands, inst->count);
    }
}

static Value convert_late_constant(Builder *builder, TypeId type, Value value) {
    return type_of(builder, value) == type ? value
                                           : add_late_constant(builder, OP_CONVERT, type, 0, &value, 1);
}

static Value late_size(Lowerer *lowerer, Value value, const char *what, uint32_t depth) {
    Builder *builder = &lowerer->builder;
    enum { DEEPEST = 64 };
    if (tag_of(value) != VALUE_OVERRIDE || lowerer->overrides.late[index_of(value)])
        return tag_of(value) == VALUE_OVERRIDE ? lowerer->overrides.late[index_of(value)] : value;
    const Inst *inst = &builder->module->override_code.insts.items[index_of(value)];
    Value operands[2] = {NO_VALUE, NO_VALUE};
    bool is_named = is_operator(inst->op) || is_builtin_op(inst->op);
    bool is_expressible = (is_binary_arithmetic(inst->op) || inst->op == OP_NEGATE ||
                           inst->op == OP_COMPLEMENT || inst->op == OP_CONVERT) &&
                          depth < DEEPEST;
    for (uint32_t i = 0; is_expressible && i < inst->count; i++) {
        operands[i] = late_size(lowerer, inst->operands[i], what, depth + 1);
        is_expressible =
            type_of(builder, operands[i]) == TYPE_I32 || type_of(builder, operands[i]) == TYPE_U32;
    }
    if (!is_expressible || !has_components_among(inst->type, INTEGERS))
        refuse(builder->context, span_at(inst->offset),
               "with %ss, %s can only use integer operators (%d deep at most), not %s%s%s",
               builder->target->late_constant, what, DEEPEST, is_named ? "this '" : "",
               is_named ? op_name(inst->op) : "a value constructor", is_named ? "'" : "");
    return lowerer->overrides.late[index_of(value)] =
               inst->op == OP_CONVERT
                   ? convert_late_constant(builder, inst->type, operands[0])
                   : add_late_constant(builder, (Op)inst->op, inst->type, 0, operands, inst->count);
}

Value lower_size(Lowerer *lowerer, Value size, const char *what) {
    Builder *builder = &lowerer->builder;
    if (lowerer->overrides.late && tag_of(size) == VALUE_OVERRIDE)
        return convert_late_constant(builder, TYPE_U32, late_size(lowerer, size, what, 0));
    return u32_value(builder, (uint32_t)integer_of(builder->pool, settled(&lowerer->overrides, size)));
}
