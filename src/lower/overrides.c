// Gives overrides their values, and evaluates every override-expression that the entry points statically use,
// in dead code too: any of them can fail the pipeline. A value that is not known is NO_VALUE, and so is
// all that follows from it.

#include "ir/choices.h"
#include "ir/evaluate.h"
#include "lower/lowerer.h"

Value given_value(Lowerer *lowerer, uint32_t override) {
    Builder *builder = &lowerer->builder;
    return builder->options->override_count
               ? *map_value(builder->context, &lowerer->overrides.given, override)
               : NO_VALUE;
}

static Value settle_override(Lowerer *lowerer, uint32_t index) {
    Builder *builder = &lowerer->builder;
    const Override *override = &builder->module->overrides.items[index];
    Value given = given_value(lowerer, index);
    Name name = declared_name(builder->module, override->declaration);
    if (!given && !override->initializer && !builder->options->keeps_overrides &&
        !builder->options->only_settles)
        report_error(builder->context, name_span(builder->module, name),
                     "the override '%.*s' has no initializer, so the pipeline must give it a value",
                     NAME_ARGUMENTS(name));
    return given ? given : settled(&lowerer->overrides, override->initializer);
}

static Value settle_operation(Lowerer *lowerer, const Inst *inst, const Value *operands, bool can_evaluate) {
    Builder *builder = &lowerer->builder;
    const char *problem = NULL;
    Value result = NO_VALUE;
    if (inst->op == OP_OVERRIDE)
        result = settle_override(lowerer, inst->override);
    else if (inst->op == OP_LOGICAL)
        result = operands[0] && is_zero(builder->pool, operands[0]) == (inst->applied_op == OP_OR)
                     ? operands[1]
                     : operands[0];
    else if (inst->op == OP_CONSTRAIN)
        problem = check_constraint(builder->pool, (Op)inst->applied_op, inst->type, operands);
    else if (can_evaluate)
        result =
            evaluate(builder->pool, (Op)inst->op, inst->type, inst->extra, operands, inst->count, &problem);
    if (problem)
        report_error(builder->context, span_at(inst->offset), "%s%s",
                     builder->module->overrides.count ? "with these override values, " : "", problem);
    return result;
}

static void settle_range(Lowerer *lowerer, Range range) {
    Builder *builder = &lowerer->builder;
    const Code *code = &builder->module->override_code;
    bool has_failed = false; // the last instruction: if it was a constraint, its operation would fail alike
    for (uint32_t at = range.first; at < range.end; at++) {
        const Inst *inst = &code->insts.items[at];
        uint32_t errors = builder->context->error_count;
        RESERVE(builder->context, lowerer->many_operands, inst->count + 6U);
        Value *operands = memset(lowerer->many_operands.items, 0, 6 * sizeof(Value));
        bool can_evaluate = !has_failed || inst[-1].op != OP_CONSTRAIN || inst[-1].applied_op != inst->op;
        for (uint32_t i = 0; i < inst->count; i++) {
            operands[i] = settled(&lowerer->overrides, operands_of(code, inst)[i]);
            can_evaluate &= operands[i] != NO_VALUE;
        }
        if (inst->op != OP_SKIP_IF)
            lowerer->overrides.settled[at] = settle_operation(lowerer, inst, operands, can_evaluate);
        else if (operands[0] == operands[1] || !operands[0])
            at = inst->skip_target - 1;
        has_failed = builder->context->error_count > errors;
    }
}

bool settle_overrides(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    Context *context = builder->context;
    for (size_t i = 0; i < builder->options->override_count; i++) {
        if (take_array_length(context, module, &builder->options->overrides[i],
                              &builder->program->array_lengths))
            continue;
        uint32_t index;
        Value given = convert_override_value(builder->pool, module, &builder->options->overrides[i], &index);
        *map_value(context, &lowerer->overrides.given, index) = given;
    }
    if (context->error_count || module->override_code.insts.count == 1)
        return !context->error_count;
    // The code is in dependency order. Where each reached declaration's part starts, note where it ends.
    uint32_t count = module->override_code.insts.count;
    uint32_t *ends = NEW_ZEROED(context, uint32_t, count + 1);
    lowerer->overrides.settled = NEW_ZEROED(context, Value, count);
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *declaration = &module->declarations.items[lowerer->reached.items[i]];
        Range range = declaration->override_code;
        if (declaration->kind == DECLARES_OVERRIDE && given_value(lowerer, declaration->index))
            range.first = range.end - 1; // its initializer is not evaluated
        ends[range.first] = max_u32(ends[range.first], range.end);
    }
    for (uint32_t first = 1; first < count; first++)
        settle_range(lowerer, (Range){first, ends[first]});
    if (builder->options->keeps_overrides)
        declare_late_constants(lowerer);
    return !context->error_count;
}
