// Recursive descent, with one function for each rule of the grammar.
//
// After a syntax error the parser sees only TOKEN_END, so every rule finishes at once without testing for
// failure. The nearest statement or declaration then skips to a place where parsing can go on. The nodes
// still have the shapes that tree.h gives, so that an editor's questions can be answered from broken code.

#ifndef TINGE_SYNTAX_PARSER_H
#define TINGE_SYNTAX_PARSER_H

#include "syntax/lexer.h"

typedef struct ScopeEntry {
    uint32_t symbol;
    uint32_t shadowed; // the symbol's `local` before
    uint32_t offset;
} ScopeEntry;

typedef struct Parser {
    const Token *token;
    Node *next_node;
    const Node *nodes_end;
    Context *context;
    Tree *tree;
    const Token *declaration;  // the first token of the one at hand, at module scope
    const Token *failed_at;    // null unless unwinding from an error
    bool abandons_declaration; // the braces are off, so no block around the error recovers from it
    bool function_has_result;
    ARRAY(ScopeEntry) scope;
    uint32_t scope_start_local; // the first local of the innermost scope
    uint32_t local_count;
    uint32_t expression_nesting;
    uint32_t brace_nesting;
    uint32_t statement_depth; // as Chrome counts it
    bool warned_of_depth;
    bool allows_directives;
    Lexer lexer;

    struct Outline *outline; // null unless it reads WESL: see wesl.h
    uint32_t condition;      // the innermost around the current token
    uint32_t last_site;      // the cut of the last one that had a condition
    bool allows_imports;
    uint32_t errors_elsewhere; // from before this file
} Parser;

static inline bool is_at(const Parser *parser, TokenKind kind) {
    return parser->token->kind == kind;
}

static inline bool accept(Parser *parser, TokenKind kind) {
    if (!is_at(parser, kind))
        return false;
    parser->token++;
    return true;
}

INTERNAL NOINLINE void make_room_for_nodes(Parser *parser);

static inline Node *add_node(Parser *parser, NodeKind kind, uint32_t payload, uint32_t offset) {
    if (UNLIKELY(parser->next_node == parser->nodes_end))
        make_room_for_nodes(parser);
    *parser->next_node = (Node){kind & 0x7f, 0, payload & 0xffffff, offset};
    return parser->next_node++;
}

// A node at the current token, which it does not take.
static inline void add_marker(Parser *parser, NodeKind kind) {
    add_node(parser, kind, 0, parser->token->offset);
}

static inline uint32_t next_node_index(const Parser *parser) {
    return (uint32_t)(parser->next_node - parser->tree->nodes.items);
}

// ---- syntax_errors.c ----

INTERNAL COLD void fail(Parser *parser, const Token *token, const char *format, ...) PRINTF_LIKE(3, 4);
// "expected WHAT, found ...", unless the tokens show a habit from another language.
INTERNAL COLD void fail_expecting(Parser *parser, const char *what);
// Returns a token with symbol 0, at the place of the failure.
INTERNAL COLD Token fail_expecting_name(Parser *parser, const char *what);
INTERNAL COLD void fail_expecting_token(Parser *parser, TokenKind kind, const char *purpose);
// For a statement or declaration that does not start as any does.
INTERNAL COLD void fail_at_start(Parser *parser, const Token *start, const char *what);
// For a statement that lacks its ';'.
INTERNAL COLD void fail_after_statement(Parser *parser, const Token *start);
INTERNAL COLD void warn_of_depth(Parser *parser, uint32_t offset, int limit, const char *what);

// ---- open_blocks.c and recovery.c ----

// For a token that a missing '}' would explain. Fails, and returns true, if one is indeed missing.
INTERNAL COLD bool fails_as_open_block(Parser *parser, const Token *at);
INTERNAL COLD void recover_in_block(Parser *parser, const Token *start);
INTERNAL COLD void recover_at_module_scope(Parser *parser);

// ---- Taking tokens ----

// `purpose` ends the sentence "expected ';' ...".
static inline void expect(Parser *parser, TokenKind kind, const char *purpose) {
    if (UNLIKELY(!accept(parser, kind)))
        fail_expecting_token(parser, kind, purpose);
}

// Takes a name, and returns its token.
static inline Token expect_name(Parser *parser, const char *what) {
    if (is_at(parser, TOKEN_NAME))
        return *parser->token++;
    return fail_expecting_name(parser, what);
}

static inline void parse_name_as(Parser *parser, NodeKind kind, const char *what) {
    Token name = expect_name(parser, what);
    add_node(parser, kind, name.payload, name.offset);
}

// After an element of a list: whether another follows. A comma may stand before `close`.
static inline bool list_continues(Parser *parser, TokenKind close) {
    return accept(parser, TOKEN_COMMA) && !is_at(parser, close);
}

// ---- parse_expression.c: each adds the NODE_END too ----

INTERNAL void parse_expression(Parser *parser);
INTERNAL void parse_type(Parser *parser);
// The left side of an assignment, or a call.
INTERNAL void parse_place(Parser *parser);

// ---- parse_statement.c ----

INTERNAL void declare_local(Parser *parser, Token name);
// A block whose scope already holds the last `shared_locals` locals: a function's parameters.
INTERNAL void parse_block(Parser *parser, uint32_t shared_locals);
// From `var`, `let`, `const` or `override` to before the ';'. Returns the name.
INTERNAL Token parse_variable_or_value(Parser *parser);

// ---- parser.c ----

// `length` is about that of the text to come.
INTERNAL void start_parser(Parser *parser, Context *context, const Source *source, Tree *tree,
                           uint32_t length);
// Ends the tree, which is then fit to be read.
INTERNAL void close_tree(Parser *parser);
INTERNAL void release_parser(Parser *parser);
// A directive or a declaration.
INTERNAL void parse_item(Parser *parser);
INTERNAL void parse_attributes(Parser *parser);

#endif
