// The shape of one declaration at module scope. Its nodes are counted from its first, and an expression is
// known by its last.

#ifndef TINGE_MINIFY_OUTLINE_H
#define TINGE_MINIFY_OUTLINE_H

#include "check/notes.h"
#include "ir/module.h"

typedef struct NodeLinks {
    union {
        uint32_t first; // of a node in an expression: where its subtree starts
        uint32_t local; // of a declaration
    };
    union {
        uint32_t end;     // of an expression's first node: its NODE_END. Of an `if`: the node after it
        uint32_t conduct; // of a NODE_END
    };
    uint32_t stand_in; // itself, or for a local that moves, its initializer
} NodeLinks;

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
    bool is_addressed;
    // These are of an initializer that may move.
    uint8_t conduct;
    uint8_t height;
    uint8_t length;  // in bytes, if it only names something; else 0
    uint32_t writes; // how many there were before
    uint64_t reads;  // a bit for each class of memory

    uint32_t drafted;
} LocalPlan;

typedef struct ItemOutline {
    const Module *module;
    const Symbol *symbols;
    const Node *nodes;
    Note *notes;
    uint32_t node_count;
    NodeLinks *links;
    ARRAY(LocalPlan) locals;
    ARRAY(NodeLinks) link_buffer;
    Words scratch;
} ItemOutline;

// Links the nodes, and finds the locals, which are kept unless nothing uses them.
INTERNAL void outline_item(Context *context, ItemOutline *outline, const Notes *notes, const Item *item);

static inline bool is_constant_note(const Note *note) {
    return (note->kind == OPERAND_VALUE) & (note->phase == PHASE_CONST);
}

// The last node of the expression that starts at `first`.
static inline uint32_t expression_root(const ItemOutline *outline, uint32_t first) {
    return outline->links[first].end - 1;
}

// The operand, or callee, that ends just before this one starts.
static inline uint32_t operand_before(const ItemOutline *outline, uint32_t node) {
    return outline->links[node].first - 1;
}

// Null for any node but a local's name.
static inline LocalPlan *local_named(const ItemOutline *outline, uint32_t node) {
    Node name = outline->nodes[node];
    return name.kind == NODE_LOCAL ? &outline->locals.items[node_local(name)] : NULL;
}

#endif
