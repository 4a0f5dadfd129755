// Gives overrides their values, and evaluates every override-expression that the entry points statically use,
// in dead code too: any of them can fail the pipeline.

#include "ir/evaluate.h"
#include "lower/lowerer.h"

#include <math.h>
#include <stdio.h>

// ---- The given values ----

static bool has_key(const Module *module, const Override *override, const char *key) {
    Name name = declared_name(module, override->declaration);
    if (key[0] < '0' || key[0] > '9')
        return !strncmp(key, name.text, name.length) && !key[name.length];
    char id[12];
    return override->has_explicit_id && snprintf(id, sizeof id, "%u", (unsigned) override->id) > 0 &&
           !strcmp(key, id);
}

static COLD void report_unknown_override(Builder *builder, const char *key) {
    const Module *module = builder->module;
    Suggestion suggestion = start_suggestion(key);
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        Name name = declared_name(module, module->overrides.items[i].declaration);
        consider_spelling(&suggestion, name.text, name.length);
    }
    report_error(builder->context, NO_SPAN, "there is no override '%s'%s", key,
                 suggestion_text(builder->context, &suggestion));
}

// As WebIDL converts to boolean, [EnforceRange] long or unsigned long, or float.
static bool convert_given(Scalar scalar, double given, Number *number) {
    if (!is_finite(given))
        return false;
    if (scalar == SCALAR_BOOL) {
        *number = integer_number(given != 0);
        return true;
    }
    if (is_among(scalar, FLOATS)) {
        *number = real_number(round_real(scalar, round_real(SCALAR_F32, given)));
        return is_finite(number->real);
    }
    double least;
    double greatest;
    convertible_range(SCALAR_ABSTRACT_FLOAT, scalar, &least, &greatest);
    if (trunc(given) < least || trunc(given) > greatest)
        return false;
    *number = integer_number((int64_t)given);
    return true;
}

static void take_given_value(Lowerer *lowerer, const tinge_override_value *given) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    const char *key = given->key ? given->key : "";
    spend_work(builder->context, module->overrides.count / 8, "finding its overrides");
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        const Override *override = &module->overrides.items[i];
        Name name = declared_name(module, override->declaration);
        Number number;
        if (!has_key(module, override, key))
            continue;
        if (convert_given(scalar_of(override->type), given->value, &number))
            *map_value(builder->context, &lowerer->overrides.given, i) =
                scalar_constant(builder->pool, override->type, number);
        else
            report_error(builder->context, name_span(module, name),
                         "the value %s does not fit the override '%.*s', which is '%s'",
                         format_real(builder->context, given->value, 15), NAME_ARGUMENTS(name),
                         spell_type(builder->context, builder->pool, override->type));
        return;
    }
    report_unknown_override(builder, key);
}

// ---- Evaluation. A value that is not known is NO_VALUE, and so is all that follows from it. ----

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
    if (!given && !override->initializer && !builder->options->keeps_overrides)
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
    for (size_t i = 0; i < builder->options->override_count; i++)
        take_given_value(lowerer, &builder->options->overrides[i]);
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
