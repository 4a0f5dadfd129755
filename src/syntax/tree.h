// The syntax tree, as one array of nodes that the checker reads from left to right.
//
// Expressions are in postorder, like code for a stack machine, and end with NODE_END; parentheses leave no
// trace. Statements are in preorder. Below, `e` is an expression with its NODE_END, and [x] is optional.
//
//     attributes    {ATTRIBUTE {e | WORD} CLOSE}
//     block         attributes BLOCK {statement} CLOSE
//     tail          [SPACE e {e} CLOSE] [TYPE e] [INITIALIZER e]
//     struct        {attributes MEMBER e} CLOSE
//     function      attributes FUNCTION {attributes PARAMETER e} [RETURNS attributes e] block
//
// The parser resolves local names, since it must know them to tell what a declaration depends on.

#ifndef TINGE_SYNTAX_TREE_H
#define TINGE_SYNTAX_TREE_H

#include "base/array.h"
#include "base/source.h"
#include "syntax/token.h"

// clang-format off
#define EXPRESSION_NODES(X) \
    /* Operands. The offset is the token's. */ \
    NUMBER_KINDS(X)  /* payload: as in the token */ \
    X(BOOL)          /* payload: 0 or 1 */ \
    X(LOCAL)         /* payload: a local */ \
    X(NAME)          /* payload: a symbol, of a name at module scope or a predeclared one */ \
    X(TEMPLATE_NAME) /* the same, before a template list */ \
    X(MISSING)       /* stands in for an operand after a syntax error */ \
    /* Operators. The offset is the sign's, the member's, or the closing bracket's. */ \
    X(TEMPLATE)      /* name arguments...; payload: their count */ \
    X(CALL)          /* callee arguments...; payload: their count */ \
    X(INDEX)         /* base index */ \
    X(ACCESS)        /* base; payload: the symbol of a member or swizzle */ \
    X(UNARY)         /* operand; payload: a TokenKind */ \
    X(BINARY)        /* left right; payload: a TokenKind */ \
    X(SHORT_CIRCUIT) /* left, which stays; the right side follows. Payload: a TokenKind */ \
    X(LOGICAL)       /* left right; payload: a TokenKind */
// clang-format on

#define NODE_ENUMERATOR(name) NODE_##name,

typedef enum NodeKind {
    EXPRESSION_NODES(NODE_ENUMERATOR) // first: see is_expression_node()
    NODE_END,

    // Statements. The offset is the keyword's, the sign's or the declared name's.
    NODE_BLOCK,
    NODE_VAR,            // tail; payload, up to NODE_OVERRIDE: a symbol
    NODE_LET,            // tail
    NODE_CONST,          // tail
    NODE_OVERRIDE,       // tail
    NODE_ASSIGN,         // e e; payload: a TokenKind
    NODE_STEP,           // e; payload: TOKEN_PLUS_PLUS or TOKEN_MINUS_MINUS
    NODE_PHONY,          // e
    NODE_CALL_STATEMENT, // e
    NODE_IF,             // e block {ELSE_IF e block} [ELSE block] CLOSE
    NODE_SWITCH,         // e attributes {CASE {e | DEFAULT} CLOSE block} CLOSE
    NODE_LOOP,           // block
    NODE_CONTINUING,     // block; the last statement of a loop's block
    NODE_FOR,            // statement (e | EMPTY) statement block
    NODE_WHILE,          // e block
    NODE_BREAK,
    NODE_BREAK_IF, // e
    NODE_CONTINUE,
    NODE_RETURN, // payload: 1 if e follows
    NODE_DISCARD,
    NODE_ASSERT, // e
    NODE_EMPTY,

    // Parts. The payload is a symbol where there is a name.
    NODE_ATTRIBUTE,
    NODE_WORD,
    NODE_SUBWORD, // the part of a diagnostic rule's name after the dot
    NODE_SPACE,
    NODE_TYPE,
    NODE_INITIALIZER,
    NODE_ELSE_IF,
    NODE_ELSE,
    NODE_CASE,
    NODE_DEFAULT,
    NODE_MEMBER,
    NODE_FUNCTION,
    NODE_PARAMETER,
    NODE_RETURNS,
    NODE_CLOSE,
} NodeKind;

typedef struct Node {
    uint32_t kind : 7;
    uint32_t is_place : 1; // it is accessed, assigned or has its address taken, so a reference is not loaded
    uint32_t payload : 24;
    uint32_t offset;
} Node;

// ---- What a payload means. NodeKind says which of these a node has. ----

static inline uint32_t node_symbol(Node node) {
    return node.payload;
}

// Its number in the function, counting parameters and declarations.
static inline uint32_t node_local(Node node) {
    return node.payload;
}

static inline uint32_t node_argument_count(Node node) {
    return node.payload;
}

static inline TokenKind node_sign(Node node) {
    return (TokenKind)node.payload;
}

static inline bool node_returns_value(Node node) {
    return node.payload != 0;
}

// A literal is listed in the tree's `literals` unless it is a small whole number.
static inline bool is_listed_literal(Node node) {
    return node.payload >= FIRST_LISTED_LITERAL;
}

static inline uint32_t node_literal_index(Node node) {
    return node.payload - FIRST_LISTED_LITERAL;
}

static inline uint32_t node_small_literal(Node node) {
    return node.payload;
}

// ---- Classes of node. Each list is a block of kinds, and only these know where it lies. ----

_Static_assert(NODE_END == 0 EXPRESSION_NODES(COUNT_ROW), "expressions come first");
_Static_assert(NODE_CLOSE < 128, "the last kind fits its field");

static inline bool is_expression_node(Node node) {
    return node.kind < NODE_END;
}

static inline bool is_float_node(Node node) {
    return node.kind == NODE_ABSTRACT_FLOAT || node.kind == NODE_F32 || node.kind == NODE_F16 ||
           node.kind == NODE_F64;
}

// Within a function.
static inline bool declares_local(const Node *node) {
    return node->kind == NODE_VAR || node->kind == NODE_LET || node->kind == NODE_CONST ||
           node->kind == NODE_PARAMETER;
}

#define LINES_UP(kind) \
    &&NODE_##kind == TOKEN_##kind - FIRST_NUMBER_TOKEN // NOLINT(bugprone-macro-parentheses)
_Static_assert(true NUMBER_KINDS(LINES_UP), "numbers come first among nodes");

static inline NodeKind number_node_kind(uint32_t token_kind) {
    return (NodeKind)(token_kind - FIRST_NUMBER_TOKEN);
}

// A directive or a declaration at module scope. Its nodes, by the keyword:
//
//     enable, requires    {WORD} CLOSE
//     diagnostic          WORD WORD [SUBWORD] CLOSE
//     var, const, override    attributes (VAR | CONST | OVERRIDE) tail CLOSE
//     alias, const_assert     e
//     struct, fn              as above
typedef struct Item {
    TokenKind keyword;
    uint32_t symbol; // 0 if it has no name
    uint32_t offset; // of the name, else of the keyword
    uint32_t first_node;
    uint32_t first_mention; // in `mentions`, up to the next item's
} Item;

struct Suggestion;

// Knows why a linked program lacks a name: a condition may have removed it, or nothing imports it.
typedef struct Explainer {
    // Reports that, and returns true; or else offers the names that the module has. `within` is an offset in
    // the declaration that lacks it, which for a member is its struct.
    bool (*explain)(struct Explainer *explainer, const Node *name, uint32_t within,
                    struct Suggestion *suggestion);
} Explainer;

typedef struct Tree {
    const Source *source;
    ARRAY(Node) nodes;
    ARRAY(Item) items;     // and a last one that only marks the ends
    Words mentions;        // for each item, the first node of each distinct name that is not local
    ARRAY(Symbol) symbols; // from 1
    ARRAY(uint64_t) literals;
    Explainer *explainer; // null unless it was linked
} Tree;

// Sees the tokens of a few whole declarations at a time, once they are parsed, until there is an error. The
// last of the `count` is a TOKEN_END.
typedef struct TokenReader {
    void (*take)(struct TokenReader *reader, const Tree *tree, const Token *tokens, uint32_t count);
} TokenReader;

// Reports syntax errors. `reader` may be null.
INTERNAL void parse(Context *context, const Source *source, TokenReader *reader, Tree *tree);
// Likewise for one file of WESL, under all conditions at once. `reader` gets all its tokens in one batch, and
// a tree without nodes.
INTERNAL void parse_wesl(Context *context, const Source *source, TokenReader *reader);
INTERNAL void release_tree(Context *context, Tree *tree);

// How many finished expressions an expression node takes, to leave one.
static inline uint32_t node_arity(Node node) {
    static const uint8_t operands[NODE_CLOSE + 1] = {
        [NODE_TEMPLATE] = 1,      [NODE_CALL] = 1,  [NODE_ACCESS] = 1, [NODE_UNARY] = 1,
        [NODE_SHORT_CIRCUIT] = 1, [NODE_INDEX] = 2, [NODE_BINARY] = 2, [NODE_LOGICAL] = 2};
    return operands[node.kind] +
           node_argument_count(node) * ((node.kind == NODE_TEMPLATE) | (node.kind == NODE_CALL));
}

// The source of the whole expression that ends with `node`. For messages only: it is slow.
INTERNAL Span expression_span(const Tree *tree, const Node *node);

#endif
