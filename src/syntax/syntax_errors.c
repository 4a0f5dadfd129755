// Words syntax errors, recognises habits from GLSL, HLSL and Rust, and finds where to go on afterwards.

#include "base/foreign_names.h"
#include "syntax/parser.h"

static const char *spelling(Parser *parser, const Token *token) {
    if (!is_word_token(token->kind))
        return token_text(token->kind);
    const Symbol *symbol = &parser->tree->symbols.items[token->payload];
    return copy_text(parser->context, (const char *)parser->lexer.text + token->offset, symbol->length);
}

static bool is_spelt(Parser *parser, const Token *token, const char *word) {
    return is_word_token(token->kind) && strcmp(spelling(parser, token), word) == 0;
}

static Span token_span(const Token *token) {
    return (Span){token->offset,
                  token->kind < FIRST_KEYWORD_TOKEN ? (uint32_t)strlen(token_text(token->kind)) : 0};
}

// Only blanks and comments can stand between a token and the next.
static uint32_t token_end(const Parser *parser, const Token *token) {
    const uint8_t *text = parser->lexer.text;
    uint32_t end = token->offset + 1;
    while (end < token[1].offset && text[end] > ' ' && text[end] != '/')
        end++;
    return end;
}

// The kind of the token `distance` before the current one.
static TokenKind kind_before(const Parser *parser, uint32_t distance) {
    return (uint32_t)(parser->token - parser->lexer.tokens.items) >= distance
               ? (TokenKind)(parser->token - distance)->kind
               : TOKEN_END;
}

static const char *describe_token(Parser *parser, const Token *token) {
    if (token->kind == TOKEN_END)
        return "the end of the source";
    if (token->kind > TOKEN_RESERVED)
        return "a number";
    bool is_keyword = token->kind >= FIRST_KEYWORD_TOKEN && token->kind < TOKEN_NAME;
    return format_text(parser->context, "%s'%s'", is_keyword ? "the keyword " : "", spelling(parser, token));
}

// Starts unwinding. Returns whether the error is news.
static bool begin_failure(Parser *parser) {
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
    report_error(parser->context, token_span(token), "%s", text);
}

// ---- Habits ----

static const char *reserved_word_hint(const char *word) {
    static const char *const hints[][2] = {
        {"mut", "; for a variable that can change, write 'var'"},
        {"as", "; to convert, call the type, as in 'f32(x)'"},
        {"do", "; write 'loop { ... continuing { break if done; } }'"},
        {"match", "; write 'switch'"},
        {"type", "; to name a type, write 'alias'"},
        {"typedef", "; to name a type, write 'alias Name = Type;'"},
        {"static", "; at module scope, write 'const' or 'var<private>'"},
        {"static_assert", "; write 'const_assert'"},
        {"layout", "; write attributes such as '@location(0)' or '@group(0) @binding(0)'"},
        {"shared", "; for memory that a workgroup shares, write 'var<workgroup>'"},
        {"groupshared", "; write 'var<workgroup>'"},
        {"mod", "; for a remainder, write '%'"},
        {"fallthrough", "; to share a body, list the selectors, as in 'case 1, 2'"},
        {"import", ", and WGSL has no imports"},
        {"use", ", and WGSL has no imports"},
    };
    for (uint32_t i = 0; i < COUNT_OF(hints); i++)
        if (strcmp(word, hints[i][0]) == 0)
            return hints[i][1];
    return "";
}

// `float x`, where WGSL has the name first.
static bool fails_as_c_declaration(Parser *parser, const Token *type, const Token *name,
                                   const char *keyword) {
    enum { LONGEST_TYPE_SHOWN = 48 };
    if (type->kind != TOKEN_NAME || name->kind != TOKEN_NAME)
        return false;
    const ForeignName *foreign =
        name == type + 1 ? find_foreign_name(spelling(parser, type), USED_AS_TYPE) : NULL;
    const char *wgsl_type = foreign ? foreign->replacement : NULL;
    if (!wgsl_type) {
        const char *written = (const char *)parser->lexer.text + type->offset;
        uint32_t length = token_end(parser, name - 1) - type->offset;
        bool is_short = length <= LONGEST_TYPE_SHOWN && !memchr(written, '\n', length);
        wgsl_type = is_short ? copy_text(parser->context, written, length) : "Type";
    }
    if (name[1].kind != TOKEN_OPEN_PAREN)
        fail(parser, type, "in WGSL the type follows the name: write '%s%s: %s'", keyword,
             spelling(parser, name), wgsl_type);
    else if (is_spelt(parser, type, "void") || is_spelt(parser, type, "function") ||
             is_spelt(parser, type, "def"))
        fail(parser, type, "a function starts with 'fn': write 'fn %s(...)'", spelling(parser, name));
    else
        fail(parser, type, "a function starts with 'fn': write 'fn %s(...) -> %s'", spelling(parser, name),
             wgsl_type);
    return true;
}

// Whether the reserved word at hand stands where a declaration has its name.
static bool is_meant_as_name(const Parser *parser) {
    TokenKind before = kind_before(parser, 1);
    TokenKind after = (TokenKind)parser->token[1].kind;
    return after == TOKEN_COLON || after == TOKEN_EQUAL || before == TOKEN_FN || before == TOKEN_STRUCT;
}

// `(float)x`, at the `x`.
static bool follows_c_cast(Parser *parser) {
    if (parser->token->kind < TOKEN_NAME || parser->token->kind > TOKEN_F16 ||
        kind_before(parser, 1) != TOKEN_CLOSE_PAREN || kind_before(parser, 2) != TOKEN_NAME ||
        kind_before(parser, 3) != TOKEN_OPEN_PAREN || kind_before(parser, 4) >= FIRST_KEYWORD_TOKEN)
        return false;
    const Token *type = parser->token - 2;
    uint32_t word = parser->tree->symbols.items[type->payload].word;
    return (word >= FIRST_TYPE_WORD && word < FIRST_TEXTURE_WORD) ||
           find_foreign_name(spelling(parser, type), USED_AS_TYPE);
}

static bool fails_as_habit(Parser *parser) {
    const Token *token = parser->token;
    if (token->kind == TOKEN_RESERVED)
        fail(parser, token, "'%s' is a reserved word%s", spelling(parser, token),
             is_meant_as_name(parser) ? "; choose another name"
                                      : reserved_word_hint(spelling(parser, token)));
    else if (follows_c_cast(parser))
        fail(parser, token - 2,
             "WGSL has no casts in parentheses: to convert, call the type, as in 'f32(x)'");
    else if (token->kind == TOKEN_LESS && kind_before(parser, 1) == TOKEN_VAR)
        fail(parser, token, "no '>' closes this '<'");
    else if (token->kind == TOKEN_OPEN_BRACKET && token[1].kind == TOKEN_OPEN_BRACKET &&
             token[2].kind == TOKEN_NAME)
        fail(parser, token, "an attribute is written with '@', as in '@location(0)'");
    else if (token->kind == TOKEN_QUESTION)
        fail(parser, token, "WGSL has no '?:' operator: for 'c ? a : b', write 'select(b, a, c)'");
    else if (token->kind == TOKEN_PLUS_PLUS || token->kind == TOKEN_MINUS_MINUS)
        fail(parser, token, "'%s' is a statement of its own in WGSL, and follows the variable: 'i%s;'",
             token_text(token->kind), token_text(token->kind));
    else if (token->kind == TOKEN_ARROW && token[1].kind == TOKEN_NAME && token[2].kind != TOKEN_OPEN_BRACE)
        fail(parser, token, "WGSL has no '->' operator: write '.', also after a pointer");
    return parser->failed_at != NULL;
}

void fail_expecting(Parser *parser, const char *what) {
    const Token *token = parser->token;
    if (parser->failed_at || fails_as_habit(parser))
        return;
    bool wants_expression = strcmp(what, "an expression") == 0;
    const char *hint = "";
    if (wants_expression && token->kind == TOKEN_PLUS)
        hint = "; WGSL has no unary '+'";
    else if (wants_expression && (token->kind == TOKEN_OPEN_BRACKET || token->kind == TOKEN_OPEN_BRACE))
        hint = "; to make an array, write 'array(a, b, c)'";
    else if (token->kind == TOKEN_OPEN_BRACKET && strcmp(what, "a type") == 0)
        hint = "; an array's type is written 'array<Type, count>'";
    else if (token->kind == TOKEN_CLOSE_PAREN && kind_before(parser, 3) == TOKEN_AT &&
             kind_before(parser, 1) == TOKEN_OPEN_PAREN)
        hint = "; an attribute without arguments has no parentheses";
    fail(parser, token, "expected %s, found %s%s", what, describe_token(parser, token), hint);
}

// Where the token before `token` ends, if a line break follows it.
static uint32_t end_of_line_before(Parser *parser, const Token *token) {
    const uint8_t *text = parser->lexer.text;
    uint32_t end = token_end(parser, token - 1);
    return token->kind == TOKEN_END || memchr(text + end, '\n', token->offset - end) ? end : NOWHERE;
}

void fail_expecting_token(Parser *parser, TokenKind kind, const char *purpose) {
    const Token *token = parser->token;
    if (parser->failed_at || fails_as_habit(parser))
        return;
    uint32_t line_end = kind == TOKEN_SEMICOLON ? end_of_line_before(parser, token) : NOWHERE;
    if (line_end != NOWHERE && token->kind != TOKEN_INVALID) {
        // The fault is on the line that lacks it, and what follows is likely sound.
        report_error(parser->context, (Span){line_end, 1}, "expected ';' %s", purpose);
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
        hint = "; an array's type is written 'array<Type, count>'";
    else if (token->kind == TOKEN_LESS && token[-1].kind >= FIRST_KEYWORD_TOKEN)
        hint = ", which no '>' closes";
    fail(parser, token, "expected '%s' %s, found %s%s", token_text(kind), purpose,
         describe_token(parser, token), hint);
}

// The '}' that closes nothing, if there is one before the next function.
static const Token *find_stray_brace(const Token *token) {
    for (uint32_t depth = 0; token->kind != TOKEN_END && token->kind != TOKEN_FN; token++) {
        if (token->kind == TOKEN_CLOSE_BRACE && !depth)
            return token;
        depth += token->kind == TOKEN_OPEN_BRACE;
        depth -= token->kind == TOKEN_CLOSE_BRACE;
    }
    return NULL;
}

void fail_at_start(Parser *parser, const Token *start, const char *what) {
    if (parser->failed_at)
        return;
    bool in_function = parser->brace_nesting > 0;
    if (is_spelt(parser, start, "uniform") && start[1].kind == TOKEN_NAME)
        fail(parser, start, "a uniform buffer is written '@group(0) @binding(0) var<uniform> name: Type;'");
    else if (!in_function && start->kind != TOKEN_CLOSE_BRACE && find_stray_brace(start))
        fail(parser, start, "this statement is outside any function; is there a '}' too many before it?");
    else if (!in_function && start->kind == TOKEN_LET)
        fail(parser, start, "'let' is only for functions; at module scope, write 'const'");
    else if (in_function && (start->kind == TOKEN_FN || start->kind == TOKEN_STRUCT ||
                             start->kind == TOKEN_ALIAS || start->kind == TOKEN_OVERRIDE))
        fail(parser, start, "'%s' is only allowed at module scope%s", token_text(start->kind),
             parser->lexer.text[start->offset - 1] == '\n' ? "; is a '}' missing before it?" : "");
    else if (start->kind == TOKEN_END ||
             !fails_as_c_declaration(parser, start, start == parser->token ? start + 1 : parser->token,
                                     "var "))
        fail_expecting(parser, what);
}

void warn_of_depth(Parser *parser, uint32_t offset, int limit, const char *what) {
    if (!parser->warned_of_depth)
        report(parser->context, TINGE_WARNING, span_at(offset), "Chrome refuses this: it allows %d %s", limit,
               what);
    parser->warned_of_depth = true;
}

// ---- Recovery ----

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
        if (ends && !depth && token >= parser->failed_at && token[1].kind != TOKEN_ELSE &&
            !(token[1].kind == TOKEN_WHILE && is_spelt(parser, start, "do")))
            return token + 1;
    }
}

void recover_in_block(Parser *parser, const Token *start) {
    if (parser->lost_braces == parser->failed_at)
        return; // an inner block has already searched to the end
    const Token *next = skip_past_failure(parser, start);
    if (next->kind == TOKEN_END)
        parser->lost_braces = parser->failed_at;
    if (next->kind == TOKEN_END || start->kind == TOKEN_FN)
        return; // the braces are off, so nothing further in this function can be trusted
    parser->token = next;
    parser->failed_at = NULL;
}

void recover_at_module_scope(Parser *parser, const Token *start) {
    parser->lost_braces = NULL;
    const Token *next = skip_past_failure(parser, start);
    // A stray '}' may have ended a function early. Its remaining statements are not news.
    const Token *stray = find_stray_brace(next);
    next = stray ? stray : next;
    while (
        next->kind != TOKEN_END &&
        (next == start || (next->kind != TOKEN_FN && next->kind != TOKEN_AT && next->kind != TOKEN_STRUCT &&
                           next->kind != TOKEN_CONST && next->kind != TOKEN_VAR &&
                           next->kind != TOKEN_ALIAS && next->kind != TOKEN_OVERRIDE)))
        next++;
    parser->token = next;
    parser->failed_at = NULL;
}
