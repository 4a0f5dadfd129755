// The wording that many rules share. Each function that reports returns false.

#ifndef TINGE_CHECK_MESSAGES_H
#define TINGE_CHECK_MESSAGES_H

#include "check/checker.h"

INTERNAL COLD Span operand_span(const Checker *checker, const Operand *operand);
INTERNAL COLD const char *type_text(const Checker *checker, TypeId type);
INTERNAL COLD bool error_at(Checker *checker, const Operand *operand, const char *format, ...)
    PRINTF_LIKE(3, 4);
INTERNAL COLD bool error_at_node(Checker *checker, const Node *node, const char *format, ...)
    PRINTF_LIKE(3, 4);
// "expected WANTED, but 'x' is a type".
INTERNAL COLD bool report_wrong_kind(Checker *checker, const Operand *operand, const char *wanted);
INTERNAL COLD bool report_not_type(Checker *checker, const Operand *operand);
// For the operand of a unary '*'.
INTERNAL COLD bool report_not_pointer(Checker *checker, const Operand *operand);
// "SUBJECT must be 'T', but is 'U'", with a hint.
INTERNAL COLD bool report_mismatch(Checker *checker, const Operand *operand, TypeId wanted,
                                   const char *subject);
// "; ..." on how to get from one type to the other, or "".
INTERNAL COLD const char *conversion_hint(const Checker *checker, TypeId from, TypeId to);
INTERNAL COLD bool report_unknown_name(Checker *checker, const Node *node);
INTERNAL COLD bool report_unknown_word(Checker *checker, const Node *node, const char *what,
                                       const Name *known, uint32_t count);
// As it was written, which in WESL may be a path, or an import's other name.
INTERNAL COLD const char *node_text(Checker *checker, const Node *node);
INTERNAL COLD void note_declaration(Checker *checker, uint32_t declaration);
// Points at the declaration that a name stands for, unless it is predeclared.
INTERNAL COLD void note_origin(Checker *checker, const Node *name);
// Where one declaration first names another.
INTERNAL COLD Span mention_span(const Checker *checker, uint32_t user, uint32_t used);
// Why a value cannot be made, loaded or stored: ", which holds an atomic".
INTERNAL COLD const char *unconstructible_reason(const Checker *checker, TypeId type);

#endif
