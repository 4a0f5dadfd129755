// Decides which of a function's locals need no declaration.

#ifndef TINGE_MINIFY_PLAN_H
#define TINGE_MINIFY_PLAN_H

#include "minify/outline.h"

// What naming a local, a declaration or a builtin does.
typedef struct Mention {
    uint64_t reads; // a bit for each class of memory
    uint32_t conduct;
    uint32_t is_plain; // there is nothing more to it. A symbol starts as one that is not
} Mention;

typedef struct LoggedWrite {
    uint64_t classes;
    uint32_t time;
} LoggedWrite;

// Times are nodes.
typedef struct LocalPlanner {
    Context *context;
    ItemOutline *outline;
    uint32_t symbol_count;
    ARRAY(Mention) mentions; // by symbol, and then by local
    ARRAY(LoggedWrite) writes;
    Words replaced;        // the uses of locals that may be, in order
    uint64_t escaped;      // the classes that a pointer or a call may reach
    uint32_t region_start; // of what is evaluated whenever the node at hand is
    uint32_t loop_start;
    uint32_t last_access; // of what has escaped
    uint32_t last_exit;
    uint32_t depth; // of blocks

    // Of the expression at hand, with what moves into it.
    uint64_t reads;
    uint32_t conduct;
    uint32_t height; // at most
} LocalPlanner;

INTERNAL void plan_function(LocalPlanner *planner);

// ---- constant_locals.c ----

// Whether a local's constant can stand for this use of it.
INTERNAL bool can_dissolve(const ItemOutline *outline, uint32_t use);

// ---- shortcuts.c ----

static inline bool is_pointer_sign(Node node) {
    return node.kind == NODE_UNARY && (node_sign(node) == TOKEN_STAR || node_sign(node) == TOKEN_AMPERSAND);
}

// A quick test for a node that does nothing. As a place, a conversion or swizzle still makes a copy.
static inline bool may_be_idle(const ItemOutline *outline, uint32_t at) {
    Node node = outline->nodes[at];
    return (outline->notes[at].type == outline->notes[at - 1].type) & !node.is_place &
           ((node.kind == NODE_ACCESS) | (node_argument_count(node) == 1));
}

// For a pointer sign, or a node that may be idle: if it does nothing, moves on to its operand.
INTERNAL bool skip_idle(const ItemOutline *outline, uint32_t *node);
// Whether both are written alike, and call nothing.
INTERNAL bool are_twins(const ItemOutline *outline, uint32_t a, uint32_t b);
// The scalar that a vector is made of, or else the vector.
INTERNAL uint32_t unsplat(const ItemOutline *outline, Pool *pool, uint32_t node);

#endif
