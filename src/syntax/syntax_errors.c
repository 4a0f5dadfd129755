// Words syntax errors.

#include "syntax/errors.h"
#include "syntax/lexeme.h"

const char *spelling(Parser *parser, const Token *token) {
    if (!is_word_token(token->kind))
        return token_text(token->kind);
    const Symbol *symbol = &parser->tree->symbols.items[token->payload];
    return copy_text(parser->context, (const char *)parser->lexer.text + token->offset, symbol->length);
}

bool is_spelt(Parser *parser, const Token *token, const char *word) {
    return is_word_token(token->kind) && strcmp(spelling(parser, token), word) == 0;
}

uint32_t token_end(const Parser *parser, const Token *token) {
    return end_of_written_token(parser->tree->source, token->kind, token->offset);
}

bool follows_line_break(const Parser *parser, const Token *token) {
    for (uint32_t at = token_end(parser, token - 1); at < token->offset; at++)
        if (line_break_length(parser->lexer.text + at))
            return true;
    return false;
}

TokenKind kind_before(const Parser *parser, uint32_t distance) {
    return (uint32_t)(parser->token - parser->lexer.tokens.items) >= distance
               ? (TokenKind)(parser->token - distance)->kind
               : TOKEN_END;
}

static const char *describe_token(Parser *parser, const Token *token) {
    if (token->kind == TOKEN_END)
        return "the end of the source";
    if (!is_sign_token(token->kind) && !is_word_token(token->kind))
        return "a number";
    return format_text(parser->context, "%s'%s'", is_keyword_token(token->kind) ? "the keyword " : "",
                       spelling(parser, token));
}

bool begin_failure(Parser *parser) {
    if (parser->failed_at)
        return false;
    parser->failed_at = parser->token;
    parser->token = &LAST(parser->lexer.tokens);
    return parser->failed_at->kind != TOKEN_INVALID;
}

void fail(Parser *parser, const Token *token, const char *format, ...) {
    if (!begin_failure(parser))
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text_list(parser->context, format, arguments);
    va_end(arguments);
    report_error(parser->context, (Span){token->offset, token_end(parser, token) - token->offset}, "%s",
                 text);
}

// ---- What was expected ----

static bool is_for_module_scope_only(uint32_t kind) {
    return kind == TOKEN_FN || kind == TOKEN_STRUCT || kind == TOKEN_ALIAS || kind == TOKEN_OVERRIDE;
}

// Whether the current token would fit if a '}' stood before it.
static bool wants_block_closed(const Parser *parser) {
    uint32_t kind = parser->token->kind;
    if (!parser->brace_nesting)
        return kind == TOKEN_END || kind == TOKEN_SEMICOLON || starts_declaration(kind);
    return is_boundary_token(kind_before(parser, 1)) &&
           (kind == TOKEN_END || is_for_module_scope_only(kind) || kind == TOKEN_ELSE || kind == TOKEN_CASE ||
            kind == TOKEN_DEFAULT);
}

// Whether there is a better message than what was expected, or has been one.
static bool fails_otherwise(Parser *parser) {
    return parser->failed_at || (wants_block_closed(parser) && fails_as_open_block(parser, parser->token)) ||
           fails_as_habit(parser);
}

static void fail_expecting_with(Parser *parser, const char *what, const char *hint) {
    if (!fails_otherwise(parser))
        fail(parser, parser->token, "expected %s, found %s%s", what, describe_token(parser, parser->token),
             hint);
}

static const char *empty_attribute_hint(const Parser *parser) {
    return is_at(parser, TOKEN_CLOSE_PAREN) && kind_before(parser, 3) == TOKEN_AT &&
                   kind_before(parser, 1) == TOKEN_OPEN_PAREN
               ? "; an attribute without arguments has no parentheses"
               : "";
}

void fail_expecting(Parser *parser, const char *what) {
    fail_expecting_with(parser, what, empty_attribute_hint(parser));
}

Token fail_expecting_name(Parser *parser, const char *what) {
    fail_expecting(parser, what);
    return (Token){TOKEN_END, 0, parser->failed_at->offset};
}

void fail_expecting_expression(Parser *parser) {
    const char *hint = empty_attribute_hint(parser);
    if (is_at(parser, TOKEN_PLUS))
        hint = "; WGSL has no unary '+'";
    else if (is_at(parser, TOKEN_OPEN_BRACKET))
        hint = "; to make an array, write 'array(a, b, c)'";
    else if (is_at(parser, TOKEN_OPEN_BRACE))
        hint = "; to make an array or struct, call its type, as in 'array(a, b, c)'";
    else if (is_at(parser, TOKEN_IF))
        hint = "; to choose a value, write 'select(if_false, if_true, condition)', which evaluates both";
    fail_expecting_with(parser, "an expression", hint);
}

#define ARRAY_TYPE_HINT "; an array's type is written 'array<Type, count>'"

void fail_expecting_type(Parser *parser) {
    add_marker(parser, NODE_MISSING);
    fail_expecting_with(parser, "a type", is_at(parser, TOKEN_OPEN_BRACKET) ? ARRAY_TYPE_HINT : "");
}

// `f(a: 1)`, at the ':'.
static bool follows_argument_name(const Parser *parser) {
    return is_at(parser, TOKEN_COLON) && kind_before(parser, 1) == TOKEN_NAME &&
           (kind_before(parser, 2) == TOKEN_OPEN_PAREN || kind_before(parser, 2) == TOKEN_COMMA);
}

void fail_expecting_token(Parser *parser, TokenKind kind, const char *purpose) {
    const Token *token = parser->token;
    if (fails_otherwise(parser))
        return;
    if (kind == TOKEN_SEMICOLON && token->kind != TOKEN_INVALID &&
        (token->kind == TOKEN_END || follows_line_break(parser, token))) {
        // The fault is on the line that lacks it, and what follows is likely sound.
        report_error(parser->context, (Span){token_end(parser, token - 1), 1}, "expected ';' %s", purpose);
        return;
    }
    bool follows_const = kind == TOKEN_EQUAL && token[-2].kind == TOKEN_CONST;
    if ((kind == TOKEN_COLON || follows_const) &&
        fails_as_c_declaration(parser, token - 1, token, follows_const ? "const " : ""))
        return;
    const char *hint = "";
    if (token->kind == TOKEN_EQUAL && parser->brace_nesting &&
        (kind == TOKEN_OPEN_BRACE || kind == TOKEN_CLOSE_PAREN))
        hint = "; to compare, write '=='";
    else if (kind == TOKEN_OPEN_BRACE && token->kind == TOKEN_COLON && parser->brace_nesting == 1)
        hint = "; a return type follows '->'";
    else if (kind == TOKEN_OPEN_BRACE && parser->brace_nesting > 1)
        hint = "; WGSL needs braces even around one statement";
    else if (kind == TOKEN_OPEN_PAREN && token[-1].kind == TOKEN_FOR)
        hint = "; a loop is written 'for (var i = 0; i < n; i++)'";
    else if (token->kind == TOKEN_OPEN_BRACKET)
        hint = ARRAY_TYPE_HINT;
    else if (kind == TOKEN_CLOSE_PAREN && follows_argument_name(parser))
        hint = "; arguments go in order, without names";
    else if (token->kind == TOKEN_LESS && !is_sign_token(token[-1].kind))
        hint = ", which no '>' closes";
    fail(parser, token, "expected '%s' %s, found %s%s", token_text(kind), purpose,
         describe_token(parser, token), hint);
}

void fail_after_statement(Parser *parser, const Token *start) {
    if (!parser->failed_at && !fails_as_bare_result(parser, start))
        fail_expecting_token(parser, TOKEN_SEMICOLON, "after the statement");
}

void fail_at_start(Parser *parser, const Token *start, const char *what) {
    if (parser->failed_at || fails_as_bare_result(parser, start))
        return;
    bool in_function = parser->brace_nesting > 0;
    if (is_spelt(parser, start, "uniform") && start[1].kind == TOKEN_NAME)
        fail(parser, start, "a uniform buffer is written '@group(0) @binding(0) var<uniform> name: Type;'");
    else if (!in_function && start->kind != TOKEN_CLOSE_BRACE && find_stray_brace(start))
        fail(parser, start, "this statement is outside any function; is there a '}' too many before it?");
    else if (!in_function && start->kind == TOKEN_LET)
        fail(parser, start, "'let' is only for functions; at module scope, write 'const'");
    else if (in_function && is_for_module_scope_only(start->kind) && !fails_as_open_block(parser, start))
        fail(parser, start, "'%s' is only allowed at module scope", token_text(start->kind));
    else if (start->kind != TOKEN_NAME ||
             !fails_as_c_declaration(parser, start, start == parser->token ? start + 1 : parser->token,
                                     in_function ? "var " : "var<private> "))
        fail_expecting(parser, what);
}

void warn_of_depth(Parser *parser, uint32_t offset, int limit, const char *what) {
    if (!parser->warned_of_depth)
        report(parser->context, TINGE_WARNING, span_at(offset), "Chrome refuses this: it allows %d %s", limit,
               what);
    parser->warned_of_depth = true;
}
