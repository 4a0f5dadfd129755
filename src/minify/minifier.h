// The minifier writes only what is reached from the entry points, and writes it from what the checker found:
// a const-expression is its value, and a type is spelt from its id. So the source's constants and aliases
// vanish, and names.c makes those that pay.

#ifndef TINGE_MINIFY_MINIFIER_H
#define TINGE_MINIFY_MINIFIER_H

#include "minify/draft.h"
#include "minify/names.h"
#include "minify/plan.h"

// An operation whose first operand is being written.
typedef struct PendingOperation {
    uint32_t node;
    uint32_t right; // its other operand, or 0
    bool is_parenthesised;
    bool had_open_less;
} PendingOperation;

typedef struct Minifier {
    Draft draft;
    const Notes *notes;
    ItemOutline item; // the declaration at hand
    Module *module;
    Pool *pool;
    const Tree *tree;
    LocalPlanner planner;
    ShortNames names;
    uint32_t *declarations;         // by symbol: 1 + the one at module scope, or 0
    bool *keeps_symbol;             // null if no names are kept on request
    bool only_strips;               // see strip_blanks()
    uint32_t *struct_declarations;  // by type
    uint32_t *declaration_fillings; // these three are 0 until one is met
    Words type_fillings;
    Words constant_fillings; // two for each, by Typing

    ARRAY(PendingOperation) pending;
    Words arguments;
    bool has_open_less; // a '>' would now make a template list of an earlier '<'
    bool is_pure;       // the expression at hand may be evaluated in any order
    uint32_t scope;
    Words loops; // the open ones, in the draft's `ends`
    bool is_in_continuing;
} Minifier;

static inline Name symbol_name(const Minifier *minifier, uint32_t node) {
    return (Name){(const char *)minifier->module->source.text + minifier->item.nodes[node].offset,
                  minifier->tree->symbols.items[node_symbol(minifier->item.nodes[node])].length};
}

static inline uint32_t look_through(const Minifier *minifier, uint32_t node) {
    return minifier->item.links[node].stand_in;
}

// ---- declarations.c ----

// Each declaration that is met is written in its turn.
INTERNAL uint32_t declaration_filling(Minifier *minifier, uint32_t declaration);
INTERNAL void draft_declaration(Minifier *minifier, uint32_t declaration);
INTERNAL void draft_directives(Minifier *minifier);
// `member` is the one that they are for, or null. Returns the node after them.
INTERNAL uint32_t draft_attributes(Minifier *minifier, uint32_t at, const Member *member);
INTERNAL Name new_member_name(Minifier *minifier, TypeId structure, uint32_t index);
// ":T" or "=value", for a variable of a type. `first` is that of its initializer, or 0.
INTERNAL void draft_type_or_value(Minifier *minifier, TypeId type, uint32_t first);

// ---- statements.c ----

// From its parameters to its last brace.
INTERNAL void draft_function(Minifier *minifier, uint32_t at);

// ---- expressions.c ----

// From its first node. Returns the node after it.
INTERNAL uint32_t draft_expression(Minifier *minifier, uint32_t first, Typing typing);
// From the target's first node. Returns the node after the value.
INTERNAL uint32_t draft_assignment(Minifier *minifier, uint32_t first, TokenKind sign);

// ---- values.c ----

INTERNAL void draft_integer(Draft *draft, uint64_t integer);
INTERNAL void draft_constant(Minifier *minifier, Value constant, Typing typing);
INTERNAL void draft_constant_body(Minifier *minifier, Value constant, Typing typing);

// ---- types.c ----

// Not so for what a builtin returns, or what depends on an override-expression.
INTERNAL bool is_spelt_by_id(const Pool *pool, TypeId type);
INTERNAL void draft_type(Minifier *minifier, TypeId type, HoleRole role);
INTERNAL void draft_type_body(Minifier *minifier, TypeId id);

// ---- fill.c ----

INTERNAL Chars fill_draft(Minifier *minifier);

#endif
