// Statements, and the scopes of local names.

#include "syntax/wesl.h"

// ---- Scopes: a symbol names its innermost local, and the stack remembers what that hid ----

typedef struct Scope {
    uint32_t entry_count;
    uint32_t outer_start_local;
} Scope;

static Scope open_scope(Parser *parser, uint32_t shared_locals) {
    Scope scope = {parser->scope.count - shared_locals, parser->scope_start_local};
    parser->scope_start_local = parser->local_count - shared_locals;
    return scope;
}

static void close_scope(Parser *parser, Scope scope) {
    while (parser->scope.count > scope.entry_count) {
        const ScopeEntry *entry = &parser->scope.items[--parser->scope.count];
        parser->tree->symbols.items[entry->symbol].local = entry->shadowed & 0xffffff;
    }
    parser->scope_start_local = scope.outer_start_local;
}

static COLD void report_redeclaration(Parser *parser, Token name) {
    const Symbol *symbol = &parser->tree->symbols.items[name.payload];
    uint32_t earlier = parser->scope.count - 1;
    while (parser->scope.items[earlier].symbol != name.payload)
        earlier--;
    report_error(parser->context, span_at(name.offset), "'%.*s' is already declared in this scope",
                 (int)symbol->length, (const char *)parser->lexer.text + name.offset);
    report_note(parser->context, span_at(parser->scope.items[earlier].offset), "it was first declared here");
}

void declare_local(Parser *parser, Token name) {
    Symbol *symbol = &parser->tree->symbols.items[name.payload];
    if (UNLIKELY(symbol->local > parser->scope_start_local) && name.payload && !parser->outline)
        report_redeclaration(parser, name);
    enforce_limit(parser->context, ++parser->local_count, MAX_DISTINCT_ITEMS, name.offset,
                  "locals in a function");
    PUSH(parser->context, parser->scope, ((ScopeEntry){name.payload, symbol->local, name.offset}));
    symbol->local = parser->local_count & 0xffffff;
}

// ---- Simple statements ----

Token parse_variable_or_value(Parser *parser) {
    TokenKind keyword = (TokenKind)parser->token++->kind;
    NodeKind kind = keyword == TOKEN_LET     ? NODE_LET
                    : keyword == TOKEN_VAR   ? NODE_VAR
                    : keyword == TOKEN_CONST ? NODE_CONST
                                             : NODE_OVERRIDE;
    uint32_t node = next_node_index(parser);
    add_marker(parser, kind);
    if (kind == NODE_VAR && accept(parser, TOKEN_OPEN_TEMPLATE)) {
        add_marker(parser, NODE_SPACE);
        do
            parse_expression(parser);
        while (list_continues(parser, TOKEN_CLOSE_TEMPLATE));
        add_marker(parser, NODE_CLOSE);
        expect(parser, TOKEN_CLOSE_TEMPLATE, "after the address space");
    }
    Token name = expect_name(parser, "a name");
    parser->tree->nodes.items[node] = (Node){kind & 0x7f, 0, name.payload, name.offset};
    if (accept(parser, TOKEN_COLON)) {
        add_marker(parser, NODE_TYPE);
        parse_type(parser);
    }
    if (accept(parser, TOKEN_EQUAL)) {
        add_marker(parser, NODE_INITIALIZER);
        parse_expression(parser);
    } else if (kind == NODE_LET || kind == NODE_CONST) {
        fail_expecting_token(parser, TOKEN_EQUAL,
                             kind == NODE_LET ? "and a value for the 'let'" : "and a value for the 'const'");
        add_marker(parser, NODE_INITIALIZER);
        parse_expression(parser);
    }
    return name;
}

static inline void parse_declaration_or_update(Parser *parser);

// For a part of a statement that can have a condition, and no other attribute.
static NOINLINE void parse_conditional_part(Parser *parser, void (*parse_part)(Parser *parser)) {
    Site site = open_site(parser);
    if (site.attribute)
        fail(parser, site.attribute, "only a condition can stand here");
    parse_part(parser);
    close_site(parser, &site, parser->token);
}

static void parse_update_or_call(Parser *parser) {
    const Token *start = parser->token;
    uint32_t kind = start->kind;
    if (accept(parser, TOKEN_UNDERSCORE)) {
        add_node(parser, NODE_PHONY, 0, start->offset);
        expect(parser, TOKEN_EQUAL, "after '_'");
        parse_expression(parser);
        return;
    }
    bool is_named = kind == TOKEN_NAME || kind == TOKEN_QUALIFIER;
    if (!is_named && kind != TOKEN_STAR && kind != TOKEN_OPEN_PAREN && kind != TOKEN_AMPERSAND) {
        if (kind == TOKEN_AT && parser->outline) { // in the head of a `for`
            parse_conditional_part(parser, parse_declaration_or_update);
        } else {
            add_marker(parser, NODE_EMPTY);
            fail_at_start(parser, start, "a statement");
        }
        return;
    }
    uint32_t node = next_node_index(parser);
    add_marker(parser, NODE_CALL_STATEMENT);
    parse_place(parser);
    const Token *sign = parser->token;
    if (sign->kind == TOKEN_EQUAL || is_compound_assignment(sign->kind)) {
        parser->tree->nodes.items[node] = (Node){NODE_ASSIGN, 0, sign->kind, sign->offset};
        parser->token++;
        parse_expression(parser);
    } else if (accept(parser, TOKEN_PLUS_PLUS) || accept(parser, TOKEN_MINUS_MINUS)) {
        parser->tree->nodes.items[node] = (Node){NODE_STEP, 0, sign->kind, sign->offset};
    } else if (!is_named || parser->next_node[-2].kind != NODE_CALL) {
        parser->tree->nodes.items[node].kind = NODE_PHONY;
        fail_at_start(parser, start, "'=', '++', '--' or a call");
    }
}

static inline void parse_declaration_or_update(Parser *parser) {
    if (is_at(parser, TOKEN_LET) || is_at(parser, TOKEN_VAR) || is_at(parser, TOKEN_CONST))
        declare_local(parser, parse_variable_or_value(parser));
    else
        parse_update_or_call(parser);
}

// ---- Control flow ----

typedef enum BlockKind { PLAIN_BLOCK, LOOP_BODY, CONTINUING_BLOCK } BlockKind;

static void parse_braces(Parser *parser, BlockKind kind, uint32_t shared_locals);

static void take_keyword(Parser *parser, NodeKind kind) {
    add_marker(parser, kind);
    parser->token++;
}

static COLD void warn_of_statement_depth(Parser *parser) {
    warn_of_depth(parser, parser->token->offset, CHROME_STATEMENT_DEPTH,
                  "nested statements, where each block and each 'else if' counts as one");
}

static void parse_if_statement(Parser *parser) {
    for (NodeKind clause = NODE_IF;; clause = NODE_ELSE_IF) {
        take_keyword(parser, clause);
        parse_expression(parser);
        parse_block(parser, 0);
        if (!accept(parser, TOKEN_ELSE))
            break;
        if (!is_at(parser, TOKEN_IF)) {
            add_marker(parser, NODE_ELSE);
            parse_block(parser, 0);
            break;
        }
        parser->statement_depth++;
    }
    add_marker(parser, NODE_CLOSE);
}

static void parse_switch_clause(Parser *parser) {
    add_marker(parser, NODE_CASE);
    if (is_at(parser, TOKEN_DEFAULT)) {
        take_keyword(parser, NODE_DEFAULT);
    } else if (accept(parser, TOKEN_CASE)) {
        do {
            if (is_at(parser, TOKEN_DEFAULT))
                take_keyword(parser, NODE_DEFAULT);
            else
                parse_expression(parser);
        } while (list_continues(parser, TOKEN_COLON) && !is_at(parser, TOKEN_OPEN_BRACE) &&
                 !is_at(parser, TOKEN_AT));
    } else if (is_at(parser, TOKEN_AT) && parser->outline) {
        parse_conditional_part(parser, parse_switch_clause);
        return;
    } else if (!fails_as_open_block(parser, parser->token)) {
        fail_expecting(parser, "'case' or 'default'");
    }
    add_marker(parser, NODE_CLOSE);
    accept(parser, TOKEN_COLON);
    parse_block(parser, 0);
}

static void parse_switch_statement(Parser *parser) {
    take_keyword(parser, NODE_SWITCH);
    parse_expression(parser);
    parse_attributes(parser);
    expect(parser, TOKEN_OPEN_BRACE, "after the switch's selector");
    parser->statement_depth++; // for the clauses
    do
        parse_switch_clause(parser);
    while (!is_at(parser, TOKEN_CLOSE_BRACE) && !parser->failed_at);
    add_marker(parser, NODE_CLOSE);
    accept(parser, TOKEN_CLOSE_BRACE);
}

static void parse_for_statement(Parser *parser) {
    take_keyword(parser, NODE_FOR);
    Scope scope = open_scope(parser, 0);
    expect(parser, TOKEN_OPEN_PAREN, "after 'for'");
    if (is_at(parser, TOKEN_SEMICOLON))
        add_marker(parser, NODE_EMPTY);
    else
        parse_declaration_or_update(parser);
    expect(parser, TOKEN_SEMICOLON, "after the loop's initializer");
    if (is_at(parser, TOKEN_SEMICOLON))
        add_marker(parser, NODE_EMPTY);
    else
        parse_expression(parser);
    expect(parser, TOKEN_SEMICOLON, "after the loop's condition");
    if (is_at(parser, TOKEN_CLOSE_PAREN))
        add_marker(parser, NODE_EMPTY);
    else
        parse_update_or_call(parser);
    expect(parser, TOKEN_CLOSE_PAREN, "after the loop's update");
    parse_block(parser, 0);
    close_scope(parser, scope);
}

// The statements that may have attributes. Returns false if this is none of them.
static bool parse_braced_statement(Parser *parser) {
    uint32_t outer_depth = parser->statement_depth;
    bool is_braced = true;
    parser->statement_depth += !is_at(parser, TOKEN_OPEN_BRACE);
    switch (parser->token->kind) {
    case TOKEN_OPEN_BRACE: parse_braces(parser, PLAIN_BLOCK, 0); break;
    case TOKEN_IF: parse_if_statement(parser); break;
    case TOKEN_SWITCH: parse_switch_statement(parser); break;
    case TOKEN_FOR: parse_for_statement(parser); break;
    case TOKEN_WHILE:
        take_keyword(parser, NODE_WHILE);
        parse_expression(parser);
        parse_block(parser, 0);
        break;
    case TOKEN_LOOP:
        take_keyword(parser, NODE_LOOP);
        parse_braces(parser, LOOP_BODY, 0);
        break;
    default: is_braced = false;
    }
    parser->statement_depth = outer_depth;
    return is_braced;
}

static void parse_continuing_statement(Parser *parser, BlockKind within) {
    const Token *keyword = parser->token;
    take_keyword(parser, NODE_CONTINUING);
    parse_braces(parser, CONTINUING_BLOCK, 0);
    if ((within != LOOP_BODY || !is_at(parser, TOKEN_CLOSE_BRACE)) && !parser->outline &&
        !fails_as_open_block(parser, within == LOOP_BODY ? parser->token : keyword))
        fail(parser, keyword, "'continuing' must be the last statement in the body of a 'loop'");
}

static void parse_break_statement(Parser *parser, BlockKind within) {
    const Token *keyword = parser->token++;
    bool has_condition = accept(parser, TOKEN_IF);
    add_node(parser, has_condition ? NODE_BREAK_IF : NODE_BREAK, 0, keyword->offset);
    if (!has_condition)
        return;
    parse_expression(parser);
    if (parser->outline)
        return;
    if (is_at(parser, TOKEN_SEMICOLON) && parser->token[1].kind == TOKEN_SEMICOLON)
        report(parser->context, TINGE_WARNING, (Span){parser->token[1].offset, 1},
               "only Chrome takes an empty statement after 'break if'");
    while (is_at(parser, TOKEN_SEMICOLON) && parser->token[1].kind == TOKEN_SEMICOLON)
        parser->token++;
    bool is_last = within == CONTINUING_BLOCK && !is_at(parser, TOKEN_END) &&
                   parser->token[is_at(parser, TOKEN_SEMICOLON)].kind == TOKEN_CLOSE_BRACE;
    bool has_ended = is_at(parser, TOKEN_SEMICOLON) || parser->context->is_tolerant;
    if (has_ended && !is_last && !fails_as_open_block(parser, keyword))
        fail(parser, keyword, "'break if' must be the last statement of a 'continuing' block");
}

// After the attributes, of which `first` is one.
static void parse_attributed_statement(Parser *parser, const Token *first) {
    if (parse_braced_statement(parser))
        return;
    add_marker(parser, NODE_EMPTY);
    if (!fails_as_open_block(parser, first))
        fail(parser, first, "in a function, only a block, 'if', 'switch' or loop can have an attribute");
}

static ALWAYS_INLINE void parse_statement(Parser *parser, BlockKind within);

static NOINLINE void parse_conditional_statement(Parser *parser, BlockKind within) {
    Site site = open_site(parser);
    if (site.attribute) {
        parse_attributed_statement(parser, site.attribute);
    } else if (site.condition && is_at(parser, TOKEN_OPEN_BRACE)) {
        cut_tokens(parser, CUT_BRACE, parser->token, parser->token + 1);
        parse_braces(parser, within, 0);
        if (!parser->failed_at)
            cut_tokens(parser, CUT_BRACE, parser->token - 1, parser->token);
    } else {
        parse_statement(parser, within);
    }
    close_site(parser, &site, parser->token);
}

static ALWAYS_INLINE void parse_statement(Parser *parser, BlockKind within) {
    const Token *start = parser->token;
    switch (start->kind) {
    case TOKEN_SEMICOLON: break;
    case TOKEN_NAME:
    case TOKEN_LET:
    case TOKEN_VAR: parse_declaration_or_update(parser); break;
    case TOKEN_RETURN:
        parser->token++;
        bool has_value = !is_at(parser, TOKEN_SEMICOLON) && !is_at(parser, TOKEN_CLOSE_BRACE);
        add_node(parser, NODE_RETURN, has_value, start->offset);
        if (has_value)
            parse_expression(parser);
        break;
    case TOKEN_BREAK: parse_break_statement(parser, within); break;
    case TOKEN_CONTINUE: take_keyword(parser, NODE_CONTINUE); break;
    case TOKEN_DISCARD: take_keyword(parser, NODE_DISCARD); break;
    case TOKEN_CONST_ASSERT:
        take_keyword(parser, NODE_ASSERT);
        parse_expression(parser);
        break;
    case TOKEN_CONTINUING: parse_continuing_statement(parser, within); return;
    case TOKEN_AT:
        if (parser->outline) {
            parse_conditional_statement(parser, within);
        } else {
            parse_attributes(parser);
            parse_attributed_statement(parser, start);
        }
        return;
    default:
        if (parse_braced_statement(parser))
            return;
        parse_declaration_or_update(parser);
    }
    if (UNLIKELY(!accept(parser, TOKEN_SEMICOLON)))
        fail_after_statement(parser, start);
}

static void parse_braces(Parser *parser, BlockKind kind, uint32_t shared_locals) {
    parse_attributes(parser);
    Scope scope = open_scope(parser, shared_locals);
    enforce_limit(parser->context, ++parser->brace_nesting, MAX_BRACE_NESTING, parser->token->offset,
                  "nested blocks");
    add_marker(parser, NODE_BLOCK);
    expect(parser, TOKEN_OPEN_BRACE, "to start a block");
    // A statement in the block is one deeper again.
    if (UNLIKELY(++parser->statement_depth >= CHROME_STATEMENT_DEPTH) &&
        (parser->statement_depth > CHROME_STATEMENT_DEPTH || !is_at(parser, TOKEN_CLOSE_BRACE)))
        warn_of_statement_depth(parser);
    while (!is_at(parser, TOKEN_CLOSE_BRACE) && !is_at(parser, TOKEN_END)) {
        const Token *start = parser->token;
        parse_statement(parser, kind);
        if (UNLIKELY(parser->failed_at))
            recover_in_block(parser, start);
    }
    add_marker(parser, NODE_CLOSE);
    if (UNLIKELY(!accept(parser, TOKEN_CLOSE_BRACE)) && !fails_as_open_block(parser, parser->token))
        fail_expecting(parser, "'}'");
    parser->statement_depth--;
    parser->brace_nesting--;
    close_scope(parser, scope);
}

void parse_block(Parser *parser, uint32_t shared_locals) {
    parse_braces(parser, PLAIN_BLOCK, shared_locals);
}
