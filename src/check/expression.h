// Expressions and their operators.

#ifndef TINGE_CHECK_EXPRESSION_H
#define TINGE_CHECK_EXPRESSION_H

#include "check/messages.h"

// ---- expression.c: the first three read one expression ----

// Whatever it stands for.
INTERNAL Operand check_expression(Checker *checker);
INTERNAL Operand check_value(Checker *checker);
// TYPE_VOID after an error.
INTERNAL TypeId check_type(Checker *checker);

static inline bool require_value(Checker *checker, const Operand *operand) {
    return operand->kind == OPERAND_VALUE || report_wrong_kind(checker, operand, "a value");
}

INTERNAL bool require_phase(Checker *checker, Operand *operand, Phase latest, const char *subject);

// ---- operators.c and short_circuits.c ----
//
// Like all that checks a node of an expression, each takes its operands on the stack, and leaves its result
// in the first.

INTERNAL bool check_unary(Checker *checker, Operand *operand, const Node *node);
// For the sign of a binary operator or a compound assignment.
INTERNAL Op binary_op_of(TokenKind sign);
INTERNAL bool check_binary(Checker *checker, Operand *operands, Op op, uint32_t offset);
INTERNAL bool begin_short_circuit(Checker *checker, Operand *left, const Node *node);
INTERNAL bool end_short_circuit(Checker *checker, Operand *left, const Node *node);

#endif
