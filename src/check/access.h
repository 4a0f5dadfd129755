// Parts of values and of memory, and reading and writing that memory.

#ifndef TINGE_CHECK_ACCESS_H
#define TINGE_CHECK_ACCESS_H

#include "check/checker.h"

static inline PointerMode mode_of_pointer(const Checker *checker, TypeId pointer) {
    const Type *type = type_at(checker->pool, pointer);
    return pointer_mode(type->variant, type->access);
}

// ---- access.c ----

INTERNAL bool check_index_access(Checker *checker, Operand *base, const Node *node);
INTERNAL bool check_named_access(Checker *checker, Operand *base, const Node *node);
INTERNAL bool check_address_of(Checker *checker, Operand *operand);
INTERNAL bool check_indirection(Checker *checker, Operand *operand);
// A reference to one element, column or component.
INTERNAL void step_to_element(Checker *checker, Operand *reference, TypeId element, Value index,
                              uint32_t offset);
INTERNAL bool load_reference(Checker *checker, Operand *reference);
INTERNAL void store_reference(Checker *checker, const Operand *reference, Value value, uint32_t offset);

// For a reference to what cannot be constructed. Only wgpu takes one, to an atomic, which becomes an
// OPERAND_ATOMIC.
INTERNAL COLD bool access_as_atomic(Checker *checker, Operand *reference, const char *verb, const char *hint);
INTERNAL COLD void load_atomic(Checker *checker, Operand *atomic);
INTERNAL COLD void store_atomic(Checker *checker, const Operand *atomic, Value value, uint32_t offset);

// ---- swizzle_views.c ----

// These two narrow a reference or view, and load it unless `node` is a place.
INTERNAL void swizzle_view(Checker *checker, Operand *base, uint32_t pattern, uint32_t width,
                           const Node *node);
INTERNAL bool index_view(Checker *checker, Operand *view, const Node *node);
INTERNAL bool require_assignable_view(Checker *checker, const Operand *view);
INTERNAL void load_view(Checker *checker, Operand *view);
INTERNAL void store_view(Checker *checker, const Operand *view, Operand value, uint32_t offset);

#endif
