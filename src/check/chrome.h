// Where Chrome's verdict differs from the specification's.

#ifndef TINGE_CHECK_CHROME_H
#define TINGE_CHECK_CHROME_H

#include "check/checker.h"

INTERNAL COLD void warn_of_chrome(Checker *checker, uint32_t offset, const char *reason);
INTERNAL COLD void warn_of_size(Checker *checker, TypeId type, uint32_t offset);

// For what only wgpu takes: a warning with that option, and else an error. Returns whether to go on.
INTERNAL COLD bool tolerate_for_wgpu(Checker *checker, Span span, const char *problem);
// Says of the last error that wgpu takes it. Returns false.
INTERNAL COLD bool note_wgpu_leniency(Checker *checker);

// For the type of a value, or of a variable in `function` or `private` memory.
static inline void check_value_size(Checker *checker, TypeId type, uint32_t offset) {
    if (UNLIKELY(type_at(checker->pool, type)->size > CHROME_VALUE_BYTES))
        warn_of_size(checker, type, offset);
}

// To Chrome, `false && e` and `true || e` are constants whatever `e` is, and so is all that is computed from
// constants. Such a folded operand keeps the phase that WGSL gives it, and has that constant beside its
// value.
static inline bool has_folded_operands(const Checker *checker) {
    return UNLIKELY(checker->chrome.folded.count);
}

// The constant of a folded operand or a const-expression, or NO_VALUE.
INTERNAL COLD Value folded_value(Checker *checker, const Operand *operand);
// `constant` may be NO_VALUE.
INTERNAL COLD void fold_operand(Checker *checker, Operand *operand, Value constant);
// These two warn where Chrome's evaluation fails.
INTERNAL COLD Value fold_operation(Checker *checker, Op op, TypeId type, uint32_t extra,
                                   const Operand *operands, uint32_t count, uint32_t offset);
INTERNAL COLD void constrain_folded(Checker *checker, Op op, TypeId type, const Operand *operands,
                                    uint32_t count, uint32_t offset);
// For a failure in what only a folded operand skips.
INTERNAL COLD void warn_of_skipping(Checker *checker, Span span, const char *problem);
// Makes a const-expression of a folded operand, with a warning. Returns true.
INTERNAL COLD bool take_folded_value(Checker *checker, Operand *operand, const char *subject);

#endif
