// Declarations, at module scope and in functions.

#ifndef TINGE_CHECK_DECLARATIONS_H
#define TINGE_CHECK_DECLARATIONS_H

#include "check/checker.h"

// Fills in the module's declarations, and returns them in an order in which each follows what it uses.
INTERNAL uint32_t *order_declarations(Checker *checker);

// A `var`, `let`, `const` or `override` with its tail.
typedef struct Declared {
    const Node *name;
    PointerMode mode;    // 0 if it names no address space
    TypeId type;         // as written, or else the initializer's
    Operand initializer; // converted to the type; OPERAND_NOTHING if there is none
} Declared;

INTERNAL bool read_declared(Checker *checker, Declared *declared);
// Each returns what the declared name stands for.
INTERNAL Operand check_const_declaration(Checker *checker);
INTERNAL Operand check_override_declaration(Checker *checker, uint32_t declaration);
INTERNAL Operand check_global_declaration(Checker *checker, uint32_t declaration);
INTERNAL Operand check_struct_declaration(Checker *checker, uint32_t declaration);
INTERNAL Operand check_function_declaration(Checker *checker, uint32_t declaration);
INTERNAL void check_assertion(Checker *checker);

// Emits an OP_PARAMETER or OP_VARIABLE.
INTERNAL Value add_local(Checker *checker, Op op, Name name, TypeId type, Value initial_value);

#endif
