// Finds where parsing can go on after a syntax error.

#include "syntax/errors.h"

const Token *find_stray_brace(const Token *token) {
    for (uint32_t depth = 0; token->kind != TOKEN_END && token->kind != TOKEN_FN; token++) {
        if (token->kind == TOKEN_CLOSE_BRACE && !depth)
            return token;
        depth += token->kind == TOKEN_OPEN_BRACE;
        depth -= token->kind == TOKEN_CLOSE_BRACE;
    }
    return NULL;
}

// Whether the statement at `start` goes on after the '}' or ';' at `end`.
static bool statement_goes_on(Parser *parser, const Token *start, const Token *end) {
    uint32_t next = end[1].kind;
    bool is_in_expression =
        next == TOKEN_COMMA || next == TOKEN_DOT || next == TOKEN_CLOSE_PAREN || next == TOKEN_CLOSE_BRACKET;
    return next == TOKEN_ELSE || (next == TOKEN_WHILE && is_spelt(parser, start, "do")) ||
           (end->kind == TOKEN_CLOSE_BRACE && is_in_expression);
}

// Skips the statement or declaration at `start`, past the error, judging by braces and semicolons alone.
static const Token *skip_past_failure(Parser *parser, const Token *start) {
    uint32_t depth = 0;
    bool awaits_braces = start->kind == TOKEN_FOR || start->kind == TOKEN_FN;
    for (const Token *token = start;; token++) {
        if (token->kind == TOKEN_END || (token->kind == TOKEN_CLOSE_BRACE && !depth))
            return token;
        depth += token->kind == TOKEN_OPEN_BRACE;
        depth -= token->kind == TOKEN_CLOSE_BRACE;
        bool ends = (token->kind == TOKEN_SEMICOLON && !awaits_braces) || token->kind == TOKEN_CLOSE_BRACE;
        if (ends && !depth && token >= parser->failed_at && !statement_goes_on(parser, start, token))
            return token + 1;
    }
}

// Two kinds of statement must end their blocks, which a failed one may not.
static void mend_statement(Parser *parser, const Token *start) {
    for (Node *node = parser->next_node - 1; node->kind != NODE_FUNCTION && node->offset >= start->offset;
         node--) {
        spend_work(parser->context, 1, "explaining its syntax errors");
        if (node->kind == NODE_CONTINUING || node->kind == NODE_BREAK_IF)
            node->kind = node->kind == NODE_CONTINUING ? NODE_EMPTY : NODE_PHONY;
    }
}

void recover_in_block(Parser *parser, const Token *start) {
    if (parser->context->is_tolerant && !parser->outline)
        mend_statement(parser, start);
    if (parser->abandons_declaration)
        return;
    const Token *next = skip_past_failure(parser, start);
    parser->abandons_declaration = next->kind == TOKEN_END;
    if (next->kind == TOKEN_END || start->kind == TOKEN_FN)
        return; // the braces are off, so nothing further in this function can be trusted
    parser->token = next;
    parser->failed_at = NULL;
}

// With a '}' missing, only a function or struct is sure to be at module scope.
static const Token *find_function_or_struct(const Token *token) {
    for (; token->kind != TOKEN_END; token++)
        if ((token->kind == TOKEN_FN || token->kind == TOKEN_STRUCT) && token[1].kind == TOKEN_NAME)
            break;
    return token;
}

static bool starts_item(Parser *parser, const Token *token) {
    return starts_declaration(token->kind) ||
           (parser->outline && token->kind == TOKEN_RESERVED && is_spelt(parser, token, "import"));
}

static const Token *find_next_declaration(Parser *parser) {
    const Token *next = skip_past_failure(parser, parser->declaration);
    // A stray '}' may have ended a function early. Its remaining statements are not news.
    const Token *stray = find_stray_brace(next);
    next = stray ? stray : next;
    while (next->kind != TOKEN_END && (next == parser->declaration || !starts_item(parser, next)))
        next++;
    return next;
}

void recover_at_module_scope(Parser *parser) {
    parser->token = parser->abandons_declaration ? find_function_or_struct(parser->failed_at)
                                                 : find_next_declaration(parser);
    parser->abandons_declaration = false;
    parser->failed_at = NULL;
}
