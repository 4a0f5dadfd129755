// What each expression turned out to be. The checker only writes this down for a caller that asks.

#ifndef TINGE_CHECK_NOTES_H
#define TINGE_CHECK_NOTES_H

#include "check/operand.h"
#include "syntax/tree.h"

// What a node stands for: before a reference is loaded, and after an automatic conversion. The fields are an
// Operand's. They lie in another order, since one wide load of what was just stored in parts would stall.
typedef struct Note {
    TypeId type;
    uint32_t member; // of a member's access: its index in the struct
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

static inline void take_note(Note *note, const Operand *operand) {
    note->type = operand->type;
    note->value = operand->value;
    note->kind = operand->kind;
    note->mode = operand->mode;
    note->phase = operand->phase;
    note->is_folded = operand->components != 0;
}

typedef struct Notes {
    Tree tree;
    Note *nodes;              // set for those of expressions
    bool has_false_constants; // that name variables or overrides, as only Chrome allows
    TypeId
        first_partial_struct; // or 0. It lacks members, so its layout and those of later types may be wrong
} Notes;

#endif
