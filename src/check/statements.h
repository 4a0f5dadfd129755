// Statements and control flow.

#ifndef TINGE_CHECK_STATEMENTS_H
#define TINGE_CHECK_STATEMENTS_H

#include "check/checker.h"

// These return behaviours.
INTERNAL uint32_t check_statement(Checker *checker);
INTERNAL uint32_t check_block(Checker *checker);
// Up to the block's end or its `continuing`.
INTERNAL uint32_t check_statements(Checker *checker);
INTERNAL uint32_t check_control_flow(Checker *checker, const Node *node);

// Applies any @diagnostic attributes, and returns the severities to restore.
INTERNAL Severities check_statement_attributes(Checker *checker);
// Emits a marker, and links the previous one of its construct to it. Returns its index.
INTERNAL uint32_t emit_marker(Checker *checker, Op op, uint32_t previous, uint32_t behaviours, Value operand,
                              uint32_t offset);
INTERNAL void deepen_control(Checker *checker, uint32_t offset);

#endif
