// Warnings about what the specification allows and Chrome refuses, and the constants that only Chrome knows.

#include "check/chrome.h"
#include "check/messages.h"
#include "check/operations.h"

static bool is_first_warning(Checker *checker, ChromeTopic topic) {
    bool is_first = !checker->chrome.has_warned[topic];
    checker->chrome.has_warned[topic] = true;
    return is_first;
}

void warn_of_chrome(Checker *checker, uint32_t offset, const char *reason) {
    report(checker->context, TINGE_WARNING, span_at(offset), "Chrome refuses this: %s", reason);
}

bool note_wgpu_leniency(Checker *checker) {
    return report_note(checker->context, NO_SPAN, "wgpu takes this: --wgpu makes it a warning");
}

bool tolerate_for_wgpu(Checker *checker, Span span, const char *problem) {
    if (!checker->allows_wgpu) {
        report_error(checker->context, span, "%s", problem);
        return note_wgpu_leniency(checker);
    }
    report(checker->context, TINGE_WARNING, span, "Chrome refuses this: %s", problem);
    return true;
}

void warn_of_size(Checker *checker, TypeId type, uint32_t offset) {
    if (is_first_warning(checker, TOPIC_SIZE))
        warn_of_chrome(checker, offset,
                       format_text(checker->context,
                                   "it allows %d bytes in a value, or in a 'function' or 'private' variable, "
                                   "and '%s' has %u",
                                   CHROME_VALUE_BYTES, type_text(checker, type),
                                   (unsigned)type_at(checker->pool, type)->size));
}

// ---- Folded operands ----

Value folded_value(Checker *checker, const Operand *operand) {
    if (operand->phase == PHASE_CONST)
        return operand->value;
    return operand->is_folded ? *map_value(checker->context, &checker->chrome.folded, operand->value)
                              : NO_VALUE;
}

void fold_operand(Checker *checker, Operand *operand, Value constant) {
    operand->is_folded = constant != NO_VALUE;
    if (constant)
        *map_value(checker->context, &checker->chrome.folded, operand->value) = constant;
}

static void warn_of_folding(Checker *checker, const char *problem, uint32_t offset) {
    if (problem && checker->expression.evaluation == EVALUATED && is_first_warning(checker, TOPIC_FOLDING))
        warn_of_chrome(checker, offset,
                       format_text(checker->context,
                                   "it takes 'false && e' and 'true || e' for constants, and then finds: %s",
                                   problem));
}

Value fold_operation(Checker *checker, Op op, TypeId type, uint32_t extra, const Operand *operands,
                     uint32_t count, uint32_t offset) {
    RESERVE(checker->context, checker->expression.values, count);
    Value *values = checker->expression.values.items;
    for (uint32_t i = 0; i < count; i++)
        if ((values[i] = folded_value(checker, &operands[i])) == NO_VALUE)
            return NO_VALUE;
    const char *problem = NULL;
    Value result = evaluate(checker->pool, op, type, extra, values, count, &problem);
    warn_of_folding(checker, problem, offset);
    return result;
}

void constrain_folded(Checker *checker, Op op, TypeId type, const Operand *operands, uint32_t count,
                      uint32_t offset) {
    Value values[MAX_CONSTRAINED] = {0};
    for (uint32_t i = 0; i < count; i++)
        values[i] = folded_value(checker, &operands[i]);
    warn_of_folding(checker, check_constraint(checker->pool, op, type, values), offset);
}

void warn_of_skipping(Checker *checker, Span span, const char *problem) {
    if (is_first_warning(checker, TOPIC_SKIPPING))
        report(checker->context, TINGE_WARNING, span,
               "%s; only Chrome skips this, since it takes 'false && e' and 'true || e' for constants",
               problem);
}

bool take_folded_value(Checker *checker, Operand *operand, const char *subject) {
    report(checker->context, TINGE_WARNING, operand_span(checker, operand),
           "only Chrome takes this as %s: in WGSL, what '&&' or '||' skips must be constant too", subject);
    checker->chrome.has_taken_folded = true;
    operand->value = folded_value(checker, operand);
    operand->phase = PHASE_CONST;
    operand->is_folded = false;
    return true;
}
