// What each expression turned out to be. The checker only writes this down for a caller that asks.

#ifndef TINGE_CHECK_NOTES_H
#define TINGE_CHECK_NOTES_H

#include "check/operand.h"
#include "syntax/tree.h"

// What a node stands for: before a reference is loaded, and after an automatic conversion. The fields are an
// Operand's. They lie in another order, since one wide load of what was just stored in parts would stall.
typedef struct Note {
    TypeId type;
    uint32_t member; // of a member's access: 1 + that member in the pool
    union {
        Value value;
        uint32_t function;
        uint32_t op;
    };
    uint8_t kind;
    PointerMode mode;
    uint8_t phase;
    bool is_folded;
} Note;

static inline Note note_of(const Operand *operand, uint32_t member) {
    return (Note){operand->type, member,         {operand->value},        operand->kind,
                  operand->mode, operand->phase, operand->components != 0};
}

typedef struct Notes {
    Tree tree;
    Note *nodes;              // set for those of expressions
    bool has_false_constants; // that name variables or overrides, as only Chrome allows
} Notes;

#endif
