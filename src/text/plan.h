// Which instructions of a routine become statements, and which are written inside the one that uses them.

#ifndef TINGE_TEXT_PLAN_H
#define TINGE_TEXT_PLAN_H

#include "ir/program.h"

typedef struct Scribe Scribe;

typedef enum Role {
    IS_INLINE = 1 << 0,
    IS_REPEATED = 1 << 1,      // it is not written exactly once
    IS_CONDITIONAL = 1 << 2,   // where it would be written, it might not be evaluated
    IS_UNORDERED = 1 << 3,     // where it would be written, effects might change their order
    IS_COMPOUND = 1 << 4,      // a store that is written with its value's operator, as in `x += y`
    IS_SHORT_CIRCUIT = 1 << 5, // an OP_END_IF that is written as && or ||
    HAS_RESULT = 1 << 6,       // a statement that declares a name
    IS_VARIABLE_READ = 1 << 7, // a load of all of a local, which is written as its name
    IS_ADDRESS = 1 << 8,       // a parameter that is written `*name`
} Role;

// By instruction.
typedef struct Part {
    uint32_t user;    // the first, or 0
    uint32_t horizon; // the last instruction at which it would be evaluated if it were inline
    union {
        uint32_t next_write; // of a variable or pointer parameter, during the walk; 0 for none
        uint32_t place;      // of a marker: its index in `statements`
        uint32_t opening;    // of a short circuit: its OP_IF
    };
    uint16_t depth; // within its statement
    uint16_t roles;
    uint32_t source_name; // 1 + its index in the routine's `names`, or 0
    uint32_t name;        // once it is declared: see local_name()
} Part;

typedef struct Plan {
    ARRAY(Part) parts;
    Words statements; // instructions, with the markers
    ARRAY(struct Circuit) circuits;
} Plan;

INTERNAL void plan_routine(Scribe *scribe);

#endif
