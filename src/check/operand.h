// What an expression stands for, while it is checked.

#ifndef TINGE_CHECK_OPERAND_H
#define TINGE_CHECK_OPERAND_H

#include "ir/code.h"

// When an expression's value is known.
typedef enum Phase { PHASE_CONST, PHASE_OVERRIDE, PHASE_RUNTIME } Phase;

typedef enum OperandKind {
    OPERAND_UNRESOLVED, // a name that has not been looked up yet
    OPERAND_VALUE,
    OPERAND_REFERENCE,
    OPERAND_TYPE,
    OPERAND_GENERATOR, // a type that needs a template list
    OPERAND_ENUMERANT,
    OPERAND_FUNCTION,
    OPERAND_BUILTIN,
    OPERAND_NOTHING,       // the call of a function without a result
    OPERAND_SWIZZLE,       // components of a vector in memory
    OPERAND_ATOMIC,        // an atomic that is read or written without a builtin; the type is its scalar
    OPERAND_SHORT_CIRCUIT, // stands between the two sides of `&&` or `||`
    OPERAND_BYPASSED,      // a local that a `continue` skips the declaration of
    OPERAND_FAILED,
} OperandKind;

// The kind says which member of each union holds.
typedef struct Operand {
    union {
        TypeId type;   // of memory, what is stored; of a builtin, the one in its template list
        uint32_t skip; // of a short circuit: its OP_SKIP_IF among the override-expressions, or 0
    };
    union {
        Value value;              // of memory, the address; a swizzle of several components has the vector's
        uint32_t word;            // of a generator, an enumerant or a predeclared type
        uint32_t function;        // its index
        uint32_t op;              // of a builtin
        uint32_t branch;          // of a short circuit: its OP_IF in the function
        uint32_t continue_offset; // of a bypassed local
    };
    uint32_t node; // its last
    uint8_t kind;
    uint8_t phase;
    union {
        PointerMode mode;       // of memory
        bool has_template_list; // of a builtin
    };
    union {
        bool is_component;        // a reference to a component of a vector
        bool is_folded;           // a value that is no const-expression, though Chrome takes it for one
        bool is_column_major;     // a builtin, by its template list
        uint8_t components;       // of a swizzle: two bits for each
        uint8_t outer_evaluation; // of a short circuit, or a name before its template list: what to restore
    };
} Operand;

_Static_assert(sizeof(Operand) == 16, "operands are copied at every name, and returned in registers");

static inline bool has_failed(const Operand *operand) {
    return operand->kind == OPERAND_FAILED;
}

static inline bool is_value_or_reference(const Operand *operand) {
    return operand->kind == OPERAND_VALUE || operand->kind == OPERAND_REFERENCE;
}

static inline Operand constant_operand(TypeId type, Value constant) {
    return (Operand){.type = type, .value = constant, .kind = OPERAND_VALUE, .phase = PHASE_CONST};
}

static inline Operand runtime_operand(TypeId type, Value value) {
    return (Operand){.type = type, .value = value, .kind = OPERAND_VALUE, .phase = PHASE_RUNTIME};
}

#define FAILED_OPERAND ((Operand){.kind = OPERAND_FAILED})

#endif
