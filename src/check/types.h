// Type expressions, and what each address space can hold.

#ifndef TINGE_CHECK_TYPES_H
#define TINGE_CHECK_TYPES_H

#include "check/checker.h"

// ---- type_expressions.c ----

INTERNAL bool check_template(Checker *checker, Operand *name, uint32_t count);
INTERNAL bool check_array_of(Checker *checker, const Operand *blamed, TypeId element, uint64_t count);
// Reads `space` or `space, access` from template arguments. `access` may be null.
INTERNAL bool read_space_and_access(Checker *checker, const Operand *space, const Operand *access,
                                    PointerMode *mode);

// ---- address_spaces.c ----

typedef enum Holder { HELD_BY_VARIABLE, HELD_BY_POINTER } Holder;
INTERNAL bool check_store_type(Checker *checker, TypeId type, PointerMode mode, Holder holder,
                               uint32_t offset);

#endif
