// What every operation shares: automatic conversions, and being evaluated now, at pipeline creation or on the
// GPU.

#include "check/operations.h"
#include "check/chrome.h"
#include "check/emit.h"
#include "check/messages.h"

// Returns whether to go on, as where a short circuit skips the failing expression.
static COLD bool report_failure(Checker *checker, Span span, const char *problem) {
    if (checker->expression.evaluation == EVALUATED)
        return report_error(checker->context, span, "%s", problem);
    warn_of_skipping(checker, span, problem);
    return true;
}

bool constrain(Checker *checker, Op op, TypeId type, const Operand *operands, uint32_t count,
               const Operand *blamed) {
    Value constants[MAX_CONSTRAINED] = {0};
    Value known_later[MAX_CONSTRAINED] = {0};
    uint32_t phases = 0;
    for (uint32_t i = 0; i < count; i++) {
        constants[i] = operands[i].phase == PHASE_CONST ? operands[i].value : NO_VALUE;
        known_later[i] = operands[i].phase != PHASE_RUNTIME ? operands[i].value : NO_VALUE;
        phases |= 1U << operands[i].phase;
    }
    if (checker->expression.evaluation == SKIPPED)
        return true;
    const char *problem =
        phases & 1 << PHASE_CONST ? check_constraint(checker->pool, op, type, constants) : NULL;
    if (problem)
        return report_failure(checker, operand_span(checker, blamed), problem);
    if (has_folded_operands(checker))
        constrain_folded(checker, op, type, operands, count, offset_of(checker, blamed));
    if (phases & 1 << PHASE_OVERRIDE)
        emit_override_code(checker, OP_CONSTRAIN, type, op, known_later, count, offset_of(checker, blamed));
    return true;
}

Operand length_operand(Checker *checker, TypeId id) {
    const Type *type = type_at(checker->pool, id);
    if (type->count)
        return constant_operand(TYPE_U32, u32_constant(checker->pool, type->count));
    return (Operand){.type = TYPE_U32,
                     .value = type->detail,
                     .kind = OPERAND_VALUE,
                     .phase = type->detail ? PHASE_OVERRIDE : PHASE_RUNTIME};
}

// After an evaluation has failed, gives the value with which to go on, or NO_VALUE.
static COLD Value recover(Checker *checker, Op op, TypeId type, uint32_t extra, const Value *values,
                          uint32_t count, Span span, const char *problem) {
    Pool *pool = checker->pool;
    if (checker->expression.evaluation != EVALUATED) {
        if (checker->expression.evaluation != SKIPPED)
            warn_of_skipping(checker, span, problem);
        return zero_constant(pool, type);
    }
    const char *remaining = NULL;
    pool->is_lenient = true;
    Value value = evaluate(pool, op, type, extra, values, count, &remaining);
    pool->is_lenient = false;
    if (!value)
        return report_error(checker->context, span, "%s", checker->allows_wgpu ? remaining : problem);
    return tolerate_for_wgpu(checker, span, problem) ? value : NO_VALUE;
}

static Value evaluate_now(Checker *checker, Op op, TypeId type, uint32_t extra, const Value *values,
                          uint32_t count, uint32_t offset) {
    const char *problem = NULL;
    Value result = evaluate(checker->pool, op, type, extra, values, count, &problem);
    return result ? result : recover(checker, op, type, extra, values, count, span_at(offset), problem);
}

bool apply_operation(Checker *checker, Op op, TypeId type, uint32_t extra, Operand *operands, uint32_t count,
                     uint32_t offset) {
    RESERVE(checker->context, checker->expression.values, count);
    Value *values = checker->expression.values.items;
    uint32_t phase = PHASE_CONST;
    for (uint32_t i = 0; i < count; i++) {
        values[i] = operands[i].value;
        phase = max_u32(phase, operands[i].phase);
    }
    Value result;
    if (phase == PHASE_RUNTIME)
        result = emit(checker, op, type, extra, values, count, offset);
    else if (phase == PHASE_OVERRIDE)
        result = emit_override_code(checker, op, type, extra, values, count, offset);
    else
        result = evaluate_now(checker, op, type, extra, values, count, offset);
    bool may_fold = has_folded_operands(checker) && phase != PHASE_CONST;
    Value folded = may_fold ? fold_operation(checker, op, type, extra, operands, count, offset) : NO_VALUE;
    *operands = (Operand){.type = type,
                          .value = result,
                          .node = operands->node,
                          .kind = OPERAND_VALUE,
                          .phase = (uint8_t)phase};
    if (may_fold)
        fold_operand(checker, operands, folded);
    return result != NO_VALUE;
}

// ---- Automatic conversions ----

#define RANKED_SCALAR(name) SCALAR_##name,

Scalar best_scalar(uint32_t scalar, uint32_t allowed) {
    static const uint8_t by_rank[] = {CONVERSION_RANKS(RANKED_SCALAR)};
    if (is_among(scalar, allowed))
        return (Scalar)scalar;
    for (uint32_t i = 0; is_among(scalar, ABSTRACTS) && i < COUNT_OF(by_rank); i++)
        if (is_among(by_rank[i], allowed) && common_scalar(scalar, by_rank[i]) == by_rank[i])
            return (Scalar)by_rank[i];
    return SCALAR_NONE;
}

bool converts_automatically(Checker *checker, TypeId from, TypeId to) {
    Pool *pool = checker->pool;
    if (from == to || !has_flags(pool, from, IS_ABSTRACT))
        return from == to;
    Scalar scalar = (Scalar)type_at(pool, to)->scalar;
    return scalar && common_scalar(type_at(pool, from)->scalar, scalar) == scalar &&
           with_scalar(pool, from, scalar) == to;
}

bool convert_abstract(Checker *checker, Operand *operand, TypeId type) {
    const char *problem = NULL;
    Value converted = evaluate(checker->pool, OP_CONVERT, type, 0, &operand->value, 1, &problem);
    if (!converted &&
        !(converted = recover(
              checker, OP_CONVERT, type, 0, &operand->value, 1,
              checker->expression.evaluation == SKIPPED ? NO_SPAN : operand_span(checker, operand), problem)))
        return false;
    if (type >= FIXED_TYPE_COUNT)
        check_value_size(checker, type, offset_of(checker, operand));
    operand->value = converted;
    operand->type = type;
    if (UNLIKELY(checker->notes))
        take_note(&checker->notes[operand->node], operand);
    return true;
}

bool concretize(Checker *checker, Operand *operand) {
    const Type *type = type_at(checker->pool, operand->type);
    if (!(type->flags & IS_ABSTRACT))
        return true;
    Scalar scalar = type->scalar == SCALAR_ABSTRACT_INT ? SCALAR_I32 : SCALAR_F32;
    return convert_abstract(checker, operand, with_scalar(checker->pool, operand->type, scalar));
}

bool require_integer(Checker *checker, Operand *operand, const char *subject) {
    if (operand->type == TYPE_I32 || operand->type == TYPE_U32)
        return true;
    if (operand->type == TYPE_ABSTRACT_INT)
        return convert_abstract(checker, operand, TYPE_I32);
    return error_at(checker, operand, "%s must be 'i32' or 'u32', but is '%s'%s", subject,
                    type_text(checker, operand->type), conversion_hint(checker, operand->type, TYPE_I32));
}
