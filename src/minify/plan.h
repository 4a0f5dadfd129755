// What becomes of a declaration's locals, and the shape of its expressions.

#ifndef TINGE_MINIFY_PLAN_H
#define TINGE_MINIFY_PLAN_H

#include "check/notes.h"
#include "ir/module.h"

typedef enum Fate {
    FATE_KEPT,
    FATE_PHONY,    // nothing uses it, but its initializer matters
    FATE_DROPPED,  // this and those below have no declaration
    FATE_MOVED,    // its initializer stands at each use
    FATE_CONSTANT, // its uses are noted as constants
} Fate;

// Of an expression.
typedef enum Conduct { HAS_EFFECTS = 1, IS_COLLECTIVE = 2 } Conduct;

typedef struct LocalPlan {
    uint32_t node;  // its declaration
    uint32_t first; // the first node of its initializer, or 0
    uint32_t end;   // the node after its declaration
    uint32_t uses;
    uint8_t fate;
    uint8_t conduct;
    uint8_t height;
    bool is_cheap; // its initializer only names something
    bool is_addressed;
    uint8_t length;  // of a cheap initializer, in bytes
    uint32_t writes; // how many there were before
    uint32_t drafted;
    uint64_t reads; // a bit for each class of memory
} LocalPlan;

typedef struct Subtree {
    uint32_t first;
    uint16_t height;
    uint16_t flags;
} Subtree;

typedef struct LocalPlanner {
    Context *context;
    const Module *module;
    const Node *nodes;
    Operand *notes;
    const Symbol *symbols;
    // By node. In an expression, the first of its subtree; at its end, its Conduct; for a declaration, its
    // local; for an `if`, the node after the statement.
    uint32_t *links;
    ARRAY(LocalPlan) locals;

    // The rest only serves the walk. Times are nodes.
    ARRAY(Subtree) stack;
    ARRAY(uint64_t) writes; // the classes of memory of each so far
    Words constant_uses;
    uint64_t escaped; // the classes that a pointer may reach
    uint64_t reads;   // of the expression at hand
    uint32_t conduct;
    uint32_t stored_root; // of the target at hand, if it is not read
    uint32_t region_start;
    uint32_t loop_start;
    uint32_t last_access; // of memory that a call can reach
    uint32_t last_exit;
    uint32_t depth;
} LocalPlanner;

// For the nodes of one declaration at module scope.
INTERNAL void plan_locals(LocalPlanner *planner, const Item *item);

static inline bool is_constant_note(const Operand *note) {
    return note->kind == OPERAND_VALUE && note->phase == PHASE_CONST;
}

// The last node of the expression that starts at `first`, which its NODE_END follows.
static inline uint32_t expression_root(const Node *nodes, uint32_t first) {
    while (nodes[first + 1].kind != NODE_END)
        first++;
    return first;
}

#endif
