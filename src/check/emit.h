// Adding instructions to the function at hand, or to the override-expressions.

#ifndef TINGE_CHECK_EMIT_H
#define TINGE_CHECK_EMIT_H

#include "check/checker.h"

static inline Inst *function_insts(const Checker *checker) {
    return checker->module->code.insts.items + checker->function->insts.first;
}

static inline uint32_t next_inst_index(const Checker *checker) {
    return checker->module->code.insts.count - checker->function->insts.first;
}

static ALWAYS_INLINE Value emit(Checker *checker, uint32_t op, TypeId type, uint32_t extra,
                                const Value *operands, uint32_t count, uint32_t offset) {
    Value value = make_value(VALUE_INSTRUCTION, next_inst_index(checker));
    append_inst(checker->context, &checker->module->code, op, type, extra, operands, count)->offset = offset;
    return value;
}

static inline Inst *last_inst(const Checker *checker) {
    return &LAST(checker->module->code.insts);
}

static inline Value emit_override_code(Checker *checker, Op op, TypeId type, uint32_t extra,
                                       const Value *operands, uint32_t count, uint32_t offset) {
    Code *code = &checker->module->override_code;
    append_inst(checker->context, code, op, type, extra, operands, count)->offset = offset;
    return make_value(VALUE_OVERRIDE, code->insts.count - 1);
}

#endif
