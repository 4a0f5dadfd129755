// Gives overrides their values, and evaluates every override-expression that the entry points statically use,
// in dead code too: any of them can fail the pipeline.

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

static COLD void report_unknown_override(Lowerer *lowerer, const char *key) {
    const Module *module = lowerer->module;
    Suggestion suggestion = start_suggestion(key);
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        Name name = declared_name(module, module->overrides.items[i].declaration);
        consider_spelling(&suggestion, name.text, name.length);
    }
    report_error(lowerer->context, NO_SPAN, "there is no override '%s'%s", key,
                 suggestion_text(lowerer->context, &suggestion));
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
    const Module *module = lowerer->module;
    const char *key = given->key ? given->key : "";
    spend_work(lowerer->context, module->overrides.count / 8, "finding its overrides");
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        const Override *override = &module->overrides.items[i];
        Name name = declared_name(module, override->declaration);
        Number number;
        if (!has_key(module, override, key))
            continue;
        if (convert_given(scalar_of(override->type), given->value, &number))
            *derived(lowerer, GIVEN_OVERRIDE, i) = scalar_constant(lowerer->pool, override->type, number);
        else
            report_error(lowerer->context, name_span(module, name),
                         "the value %s does not fit the override '%.*s', which is '%s'",
                         format_real(lowerer->context, given->value, 15), NAME_ARGUMENTS(name),
                         spell_type(lowerer->context, lowerer->pool, override->type));
        return;
    }
    report_unknown_override(lowerer, key);
}

// ---- Evaluation. A value that is not known is NO_VALUE, and so is all that follows from it. ----

static Value given_value(Lowerer *lowerer, uint32_t override) {
    return lowerer->options->override_count ? *derived(lowerer, GIVEN_OVERRIDE, override) : NO_VALUE;
}

static Value settle_override(Lowerer *lowerer, uint32_t index) {
    const Override *override = &lowerer->module->overrides.items[index];
    Value given = given_value(lowerer, index);
    Name name = declared_name(lowerer->module, override->declaration);
    if (!given && !override->initializer && !lowerer->options->spec_constants)
        report_error(lowerer->context, name_span(lowerer->module, name),
                     "the override '%.*s' has no initializer, so the pipeline must give it a value",
                     NAME_ARGUMENTS(name));
    return given ? given : settled(lowerer, override->initializer);
}

// An operation and the constraint before it can find the same fault.
static COLD void report_override_problem(Lowerer *lowerer, const Inst *inst, const char *problem) {
    Context *context = lowerer->context;
    const char *text = format_text(
        context, "%s%s", lowerer->module->overrides.count ? "with these override values, " : "", problem);
    if (!context->error_count || strcmp(context->last_message->text, text) != 0)
        report_error(context, span_at(inst->offset), "%s", text);
}

static Value settle_operation(Lowerer *lowerer, const Inst *inst, const Value *operands, bool are_known) {
    const char *problem = NULL;
    Value result = NO_VALUE;
    if (inst->op == OP_OVERRIDE)
        result = settle_override(lowerer, inst->extra);
    else if (inst->op == OP_LOGICAL)
        result = operands[0] && is_zero(lowerer->pool, operands[0]) == (inst->extra == OP_OR) ? operands[1]
                                                                                              : operands[0];
    else if (inst->op == OP_CONSTRAIN)
        problem = check_constraint(lowerer->pool, (Op)inst->extra, inst->type, operands);
    else if (are_known)
        result =
            evaluate(lowerer->pool, (Op)inst->op, inst->type, inst->extra, operands, inst->count, &problem);
    if (problem)
        report_override_problem(lowerer, inst, problem);
    return result;
}

static void settle_range(Lowerer *lowerer, Range range) {
    const Code *code = &lowerer->module->override_code;
    for (uint32_t at = range.first; at < range.end; at++) {
        const Inst *inst = &code->insts.items[at];
        RESERVE(lowerer->context, lowerer->many_operands, inst->count + 6U);
        Value *operands = memset(lowerer->many_operands.items, 0, 6 * sizeof(Value));
        bool are_known = true;
        for (uint32_t i = 0; i < inst->count; i++) {
            operands[i] = settled(lowerer, operands_of(code, inst)[i]);
            are_known &= operands[i] != NO_VALUE;
        }
        if (inst->op != OP_SKIP_IF)
            lowerer->override_values[at] = settle_operation(lowerer, inst, operands, are_known);
        else if (operands[0] == operands[1] || !operands[0])
            at = inst->extra - 1;
    }
}

bool settle_overrides(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    Context *context = lowerer->context;
    for (size_t i = 0; i < lowerer->options->override_count; i++)
        take_given_value(lowerer, &lowerer->options->overrides[i]);
    if (context->error_count || module->override_code.insts.count == 1)
        return !context->error_count;
    // The code is in dependency order. Where each reached declaration's part starts, note where it ends.
    uint32_t count = module->override_code.insts.count;
    uint32_t *ends = NEW_ZEROED(context, uint32_t, count + 1);
    lowerer->override_values = NEW_ZEROED(context, Value, count);
    for (uint32_t i = 0; i < lowerer->reached.count; i++) {
        const Declaration *declaration = &module->declarations.items[lowerer->reached.items[i]];
        Range range = declaration->override_code;
        if (declaration->kind == DECLARES_OVERRIDE && given_value(lowerer, declaration->index))
            range.first = range.end - 1; // its initializer is not evaluated
        ends[range.first] = max_u32(ends[range.first], range.end);
    }
    for (uint32_t first = 1; first < count; first++)
        settle_range(lowerer, (Range){first, ends[first]});
    if (lowerer->options->spec_constants)
        declare_spec_constants(lowerer);
    return !context->error_count;
}
