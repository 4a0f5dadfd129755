// Calls of constructors, functions and builtins. Each leaves its result in the callee.

#ifndef TINGE_CHECK_CALLS_H
#define TINGE_CHECK_CALLS_H

#include "check/checker.h"

INTERNAL bool check_constructor(Checker *checker, Operand *callee, uint32_t count);
INTERNAL bool check_function_call(Checker *checker, Operand *callee, uint32_t count);
INTERNAL bool check_builtin_call(Checker *checker, Operand *callee, uint32_t count);

INTERNAL void bar_stages(Checker *checker, uint32_t stages, uint32_t op, uint32_t offset);
// Marks the last instruction as needing uniform control flow.
INTERNAL void note_collective(Checker *checker, Collective collective, bool needs_uniform_operands);

// ---- Builtins with rules of their own. `type` receives the result's. ----

INTERNAL bool check_buffer_view(Checker *checker, Operand *callee, uint32_t count, TypeId *type);
INTERNAL bool require_buffer_size(Checker *checker, const Operand *pointer, uint64_t size);
INTERNAL bool check_subgroup_matrix_call(Checker *checker, Operand *callee, TypeId *type);
INTERNAL bool construct_subgroup_matrix(Checker *checker, Operand *callee, uint32_t count);

// For a variable or an aggregate that is made here, and holds subgroup matrices.
INTERNAL void note_matrix_holder(Checker *checker, TypeId type, uint32_t offset);

#endif
