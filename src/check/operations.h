// What every operation shares: its phase, its constraints, and automatic conversions.

#ifndef TINGE_CHECK_OPERATIONS_H
#define TINGE_CHECK_OPERATIONS_H

#include "check/messages.h"

enum { MAX_CONSTRAINED = 6 }; // operands

// Evaluates or emits an operation in the latest phase of its operands, and leaves the result in the first.
INTERNAL bool apply_operation(Checker *checker, Op op, TypeId type, uint32_t extra, Operand *operands,
                              uint32_t count, uint32_t offset);
// Checks the operands that are known now, and has the pipeline check those that it will know. The message
// is at `blamed`.
INTERNAL bool constrain(Checker *checker, Op op, TypeId type, const Operand *operands, uint32_t count,
                        const Operand *blamed);
// The length of an array, vector, matrix or buffer, in the phase in which it is known.
INTERNAL Operand length_operand(Checker *checker, TypeId id);

// The scalar that both convert to automatically, or SCALAR_NONE.
static inline Scalar common_scalar(uint32_t a, uint32_t b) {
    if (a == b || (b == SCALAR_ABSTRACT_INT && is_among(a, NUMBERS)) ||
        (b == SCALAR_ABSTRACT_FLOAT && is_among(a, FLOATS)))
        return (Scalar)a;
    bool takes_b = (a == SCALAR_ABSTRACT_INT && is_among(b, NUMBERS)) ||
                   (a == SCALAR_ABSTRACT_FLOAT && is_among(b, FLOATS));
    return takes_b ? (Scalar)b : SCALAR_NONE;
}

// The best of `allowed` that `scalar` converts to, or SCALAR_NONE.
INTERNAL Scalar best_scalar(uint32_t scalar, uint32_t allowed);
INTERNAL bool converts_automatically(Checker *checker, TypeId from, TypeId to);
INTERNAL bool convert_abstract(Checker *checker, Operand *operand, TypeId type);

// The conversion must be an automatic one; it fails only if the value does not fit.
static inline bool materialize(Checker *checker, Operand *operand, TypeId type) {
    return operand->type == type || convert_abstract(checker, operand, type);
}

INTERNAL bool concretize(Checker *checker, Operand *operand);

// Converts automatically, or reports that `subject` has the wrong type.
static inline bool require_type(Checker *checker, Operand *operand, TypeId type, const char *subject) {
    if (operand->type == type)
        return true;
    if (!converts_automatically(checker, operand->type, type))
        return report_mismatch(checker, operand, type, subject);
    return convert_abstract(checker, operand, type);
}

// Gives an i32 or u32.
INTERNAL bool require_integer(Checker *checker, Operand *operand, const char *subject);

#endif
