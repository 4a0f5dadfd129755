// Recognises syntax from GLSL, HLSL, C and Rust where the parser has failed, and says how WGSL writes it.

#include "base/foreign_names.h"
#include "syntax/errors.h"

#define WESL_ADVICE "name the file '.wesl' or give --wesl"

// The text of a span if a message has room for it, else `stand_in`.
static const char *short_text(Parser *parser, Span span, const char *stand_in) {
    enum { LONGEST_SHOWN = 48 };
    const uint8_t *text = parser->lexer.text + span.offset;
    if (span.length > LONGEST_SHOWN)
        return stand_in;
    for (uint32_t i = 0; i < span.length; i++)
        if (line_break_length(text + i))
            return stand_in;
    return copy_text(parser->context, (const char *)text, span.length);
}

static Span span_of_tokens(const Parser *parser, const Token *first, const Token *last) {
    return (Span){first->offset, token_end(parser, last) - first->offset};
}

static uint32_t word_of_token(const Parser *parser, const Token *token) {
    return parser->tree->symbols.items[token->payload].word;
}

static bool is_operand_token(uint32_t kind) {
    return kind == TOKEN_NAME || kind == TOKEN_TRUE || kind == TOKEN_FALSE || is_number_token(kind);
}

static bool ends_operand(uint32_t kind) {
    return is_operand_token(kind) || kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET;
}

// ---- Declarations ----

// `out vec4 color`, at module scope or as a parameter.
static bool fails_as_qualifier(Parser *parser, const Token *word) {
    bool is_parameter = word != parser->declaration && !parser->brace_nesting;
    if (is_parameter && (is_spelt(parser, word, "out") || is_spelt(parser, word, "inout")))
        fail(parser, word, "WGSL has no '%s' parameters: take a pointer, as in 'name: ptr<function, Type>'",
             spelling(parser, word));
    else if (word == parser->declaration && (is_spelt(parser, word, "in") || is_spelt(parser, word, "out")))
        fail(parser, word, "WGSL has no '%s' variables: %s", spelling(parser, word),
             find_foreign_name(spelling(parser, word), USED_AS_ADDRESS_SPACE)->remark);
    return parser->failed_at != NULL;
}

bool fails_as_c_declaration(Parser *parser, const Token *type, const Token *name, const char *keyword) {
    if (type->kind != TOKEN_NAME || name->kind != TOKEN_NAME)
        return false;
    if (name[1].kind == TOKEN_NAME && !follows_line_break(parser, name + 1))
        return fails_as_qualifier(parser, type);
    const ForeignName *foreign =
        name == type + 1 ? find_foreign_name(spelling(parser, type), USED_AS_TYPE) : NULL;
    const char *wgsl_type =
        foreign ? foreign->replacement : short_text(parser, span_of_tokens(parser, type, name - 1), "Type");
    const char *remark = foreign && foreign->remark ? foreign->remark : "";
    if (name[1].kind == TOKEN_OPEN_BRACKET)
        fail(parser, type, "in WGSL the type follows the name: write '%s%s: array<%s, count>'", keyword,
             spelling(parser, name), wgsl_type);
    else if (name[1].kind != TOKEN_OPEN_PAREN)
        fail(parser, type, "in WGSL the type follows the name: write '%s%s: %s'%s", keyword,
             spelling(parser, name), wgsl_type, remark);
    else if (is_spelt(parser, type, "void") || is_spelt(parser, type, "function") ||
             is_spelt(parser, type, "def"))
        fail(parser, type, "a function starts with 'fn': write 'fn %s(...)'", spelling(parser, name));
    else
        fail(parser, type, "a function starts with 'fn': write 'fn %s(...) -> %s'%s", spelling(parser, name),
             wgsl_type, remark);
    return true;
}

// ---- Results ----

// The first token from `start` on that cannot belong to one expression.
static const Token *skip_expression(const Token *start) {
    uint32_t depth = 0;
    for (const Token *token = start;; token++) {
        uint32_t kind = token->kind;
        bool opens = kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET || kind == TOKEN_OPEN_TEMPLATE;
        bool closes =
            kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET || kind == TOKEN_CLOSE_TEMPLATE;
        bool fits = is_operand_token(kind)          ? token == start || !ends_operand(token[-1].kind)
                    : closes || kind == TOKEN_COMMA ? depth > 0
                                                    : opens || kind == TOKEN_DOT || is_operator_token(kind);
        if (!fits)
            return depth ? start : token;
        depth = depth + opens - closes;
    }
}

static bool function_has_return(const Parser *parser) {
    const Token *token = parser->declaration;
    while (token->kind != TOKEN_RETURN && token->kind != TOKEN_END &&
           (token->kind != TOKEN_FN || token < parser->token))
        token++;
    spend_work(parser->context, (uint32_t)(token - parser->declaration) / 4, "explaining its syntax errors");
    return token->kind == TOKEN_RETURN;
}

bool fails_as_bare_result(Parser *parser, const Token *start) {
    if (!parser->brace_nesting || !parser->function_has_result)
        return false;
    const Token *end = skip_expression(start);
    bool is_outermost = parser->brace_nesting == 1;
    const Token *after = is_outermost && end->kind == TOKEN_SEMICOLON ? end + 1 : end;
    if (end == start || !ends_operand(end[-1].kind) || after->kind != TOKEN_CLOSE_BRACE)
        return false;
    // A call at the end of an inner block may only lack its ';'.
    bool is_call = parser->token == end && start->kind == TOKEN_NAME && end[-1].kind == TOKEN_CLOSE_PAREN;
    if (is_call && !is_outermost && function_has_return(parser))
        return false;
    Span span = span_of_tokens(parser, start, end - 1);
    if (!fails_as_habit(parser) && begin_failure(parser))
        report_error(parser->context, span,
                     "a block's last expression is not its result in WGSL: write 'return %s;'",
                     short_text(parser, span, "..."));
    return true;
}

// ---- Reserved words ----

// Whether the reserved word at hand stands where a declaration has its name.
static bool is_meant_as_name(const Parser *parser) {
    TokenKind before = kind_before(parser, 1);
    TokenKind after = (TokenKind)parser->token[1].kind;
    return after == TOKEN_COLON || after == TOKEN_EQUAL || before == TOKEN_FN || before == TOKEN_STRUCT;
}

static const char *reserved_word_hint(Parser *parser, const char *word) {
    static const char *const hints[][2] = {
        {"mut", "; for a variable that can change, write 'var'"},
        {"as", "; to convert, call the type, as in 'f32(x)'"},
        {"do", "; for 'do { ... } while (c)', write 'loop { ... continuing { break if !(c); } }'"},
        {"match", "; write 'switch'"},
        {"type", "; to name a type, write 'alias'"},
        {"typedef", "; to name a type, write 'alias Name = Type;'"},
        {"static", "; at module scope, write 'const' or 'var<private>'"},
        {"static_assert", "; write 'const_assert'"},
        {"layout", "; write attributes such as '@location(0)' or '@group(0) @binding(0)'"},
        {"shared", "; for memory that a workgroup shares, write 'var<workgroup>'"},
        {"groupshared", "; write 'var<workgroup>'"},
        {"fallthrough", "; to share a body, list the selectors, as in 'case 1, 2'"},
        {"use", ", and WGSL has no imports"},
    };
    if (is_meant_as_name(parser))
        return "; choose another name";
    const ForeignName *function = find_foreign_name(word, USED_AS_FUNCTION);
    if (function && parser->token[1].kind == TOKEN_OPEN_PAREN)
        return format_text(parser->context, "; in WGSL, %s", foreign_advice(parser->context, function, ""));
    for (uint32_t i = 0; i < COUNT_OF(hints); i++)
        if (strcmp(word, hints[i][0]) == 0)
            return hints[i][1];
    return "";
}

// ---- Expressions ----

// The name in `x.name(`, where the parser stops at the '(', or at a name that is reserved. Else null.
static const Token *called_method(const Parser *parser) {
    uint32_t distance = is_at(parser, TOKEN_OPEN_PAREN);
    if (kind_before(parser, distance + 1) != TOKEN_DOT || !ends_operand(kind_before(parser, distance + 2)))
        return NULL;
    const Token *name = parser->token - distance;
    bool is_called = is_word_token(name->kind) && name[1].kind == TOKEN_OPEN_PAREN;
    return is_called && !follows_line_break(parser, name + 1) ? name : NULL;
}

// What stands before the dot of a member that has been parsed.
static const char *receiver_text(Parser *parser, const Token *member) {
    const Node *first = parser->tree->nodes.items + LAST(parser->tree->items).first_node;
    for (const Node *node = parser->next_node - 1; node > first; node--)
        if (node->kind == NODE_ACCESS && node->offset == member->offset)
            return short_text(parser, expression_span(parser->tree, node - 1), "x");
    return "x";
}

static void fail_at_method(Parser *parser, const Token *name) {
    const char *method = spelling(parser, name);
    const char *receiver = receiver_text(parser, name);
    const ForeignName *foreign = find_foreign_name(method, USED_AS_METHOD);
    uint32_t word = word_of_token(parser, name);
    if (foreign)
        fail(parser, name, "WGSL has no methods: %s", foreign_advice(parser->context, foreign, receiver));
    else
        fail(parser, name, "WGSL has no methods: %s '%s(%s%s)'",
             IS_WORD_OF(BUILTIN, word) ? "write" : "declare a function, and call it as",
             name->kind == TOKEN_NAME ? method : "f", receiver,
             name[2].kind == TOKEN_CLOSE_PAREN ? "" : ", ...");
}

// Whether the '{' at `open` starts as a list of values or members does, and as no block can.
static bool opens_initializer(const Token *open) {
    const Token *first = open + 1;
    if (first->kind == TOKEN_NAME)
        return first[1].kind == TOKEN_COLON || first[1].kind == TOKEN_COMMA;
    if (first->kind == TOKEN_CLOSE_BRACE)
        return first[1].kind == TOKEN_SEMICOLON || first[1].kind == TOKEN_CLOSE_PAREN;
    return first->kind == TOKEN_DOT || first->kind == TOKEN_MINUS || is_operand_token(first->kind);
}

// `P { a: 1.0 }` or `vec2<f32>{1, 2}`, at the '{'.
static bool follows_type_with_braces(const Parser *parser) {
    TokenKind before = kind_before(parser, 1);
    return is_at(parser, TOKEN_OPEN_BRACE) && (before == TOKEN_NAME || before == TOKEN_CLOSE_TEMPLATE) &&
           opens_initializer(parser->token);
}

// `(float)x`, at the `x`.
static bool follows_c_cast(Parser *parser) {
    if ((!is_at(parser, TOKEN_NAME) && !is_number_token(parser->token->kind)) ||
        kind_before(parser, 1) != TOKEN_CLOSE_PAREN || kind_before(parser, 2) != TOKEN_NAME ||
        kind_before(parser, 3) != TOKEN_OPEN_PAREN ||
        !(is_sign_token(kind_before(parser, 4)) || kind_before(parser, 4) == TOKEN_RETURN))
        return false;
    const Token *type = parser->token - 2;
    uint32_t word = word_of_token(parser, type);
    return IS_WORD_OF(TYPE, word) || find_foreign_name(spelling(parser, type), USED_AS_TYPE);
}

// Whether the text from `first` on is `sign`, and takes in the current token.
static bool spells_sign(const Parser *parser, const Token *first, const char *sign) {
    return parser->token->offset - first->offset < strlen(sign) &&
           strncmp((const char *)parser->lexer.text + first->offset, sign, strlen(sign)) == 0;
}

// An operator that WGSL reads as two of its own, or as a name.
static bool fails_as_foreign_operator(Parser *parser) {
    static const char *const operators[][2] = {
        {"**", POWER_ADVICE},
        {"===", "write '=='"},
        {"!==", "write '!='"},
        {"^^", "for 'bool' operands, write '!='"},
        {">>>", "write '>>', which brings in zeros if the left side is a 'u32'"},
        {"::", "a name stands alone, and a type is called to make a value, as in 'vec3f(1, 2, 3)'; for "
               "WESL's paths, " WESL_ADVICE},
        {"and", "write '&&'"},
        {"or", "write '||'"},
    };
    const Token *token = parser->token;
    bool is_word = is_word_token(token->kind);
    if (kind_before(parser, 1) == TOKEN_END || (is_word && !ends_operand(token[-1].kind)))
        return false;
    for (uint32_t i = 0; i < COUNT_OF(operators); i++) {
        const char *sign = operators[i][0];
        const Token *first = !is_word && spells_sign(parser, token - 1, sign) ? token - 1 : token;
        bool is_there = is_word ? is_spelt(parser, token, sign) : spells_sign(parser, first, sign);
        if (is_there && token->kind != TOKEN_COLON_COLON && first->kind != TOKEN_COLON_COLON) {
            if (begin_failure(parser))
                report_error(parser->context, (Span){first->offset, (uint32_t)strlen(sign)},
                             "WGSL has no '%s' operator: %s", sign, operators[i][1]);
            return true;
        }
    }
    return false;
}

// ---- WESL ----

// The part of WESL that starts at `token`, or null.
static const char *wesl_feature(Parser *parser, const Token *token) {
    bool follows_at = token > parser->lexer.tokens.items && token[-1].kind == TOKEN_AT;
    if (follows_at && (token->kind == TOKEN_IF || token->kind == TOKEN_ELSE))
        return "conditions";
    if (token->kind == TOKEN_AT && (token[1].kind == TOKEN_IF || token[1].kind == TOKEN_ELSE))
        return "conditions";
    if (follows_at && token->kind == TOKEN_BANG)
        return "module attributes";
    if (!is_word_token(token->kind))
        return NULL;
    if (is_spelt(parser, token, "import") && !is_meant_as_name(parser))
        return "imports";
    if (token->kind == TOKEN_RESERVED && token[1].kind == TOKEN_COLON && token[2].kind == TOKEN_COLON)
        return "paths";
    bool is_visibility = is_spelt(parser, token, "public") || is_spelt(parser, token, "private");
    return is_visibility && (starts_declaration(token[1].kind) || is_spelt(parser, token + 1, "import"))
               ? "'public' or 'private' declarations"
               : NULL;
}

static bool fails_as_wesl(Parser *parser) {
    const char *feature = wesl_feature(parser, parser->token);
    if (feature && parser->outline)
        fail(parser, parser->token, "WESL allows no %s here", feature);
    else if (feature)
        fail(parser, parser->token, "WGSL has no %s; for WESL, " WESL_ADVICE, feature);
    return feature != NULL;
}

bool fails_as_habit(Parser *parser) {
    if (fails_as_wesl(parser))
        return true;
    const Token *token = parser->token;
    const Token *method = called_method(parser);
    if (method)
        fail_at_method(parser, method);
    else if (token->kind == TOKEN_RESERVED)
        fail(parser, token, "'%s' is a reserved word%s", spelling(parser, token),
             reserved_word_hint(parser, spelling(parser, token)));
    else if (follows_c_cast(parser))
        fail(parser, token - 2,
             "WGSL has no casts in parentheses: to convert, call the type, as in 'f32(x)'");
    else if (follows_type_with_braces(parser))
        fail(parser, token,
             "WGSL makes no value with braces: call the type, as in '%s(a, b)', with every member in order "
             "and no names",
             token[-1].kind == TOKEN_NAME ? spelling(parser, token - 1) : "Type");
    else if (token->kind == TOKEN_LESS && kind_before(parser, 1) == TOKEN_VAR)
        fail(parser, token, "no '>' closes this '<'");
    else if (token->kind == TOKEN_OPEN_BRACKET && token[1].kind == TOKEN_OPEN_BRACKET &&
             token[2].kind == TOKEN_NAME)
        fail(parser, token, "an attribute is written with '@', as in '@location(0)'");
    else if (token->kind == TOKEN_QUESTION)
        fail(parser, token,
             "WGSL has no '?:' operator: for 'c ? a : b', write 'select(b, a, c)', which evaluates both");
    else if (token->kind == TOKEN_PLUS_PLUS || token->kind == TOKEN_MINUS_MINUS)
        fail(parser, token, "'%s' is a statement of its own in WGSL, and follows the variable: 'i%s;'",
             token_text(token->kind), token_text(token->kind));
    else if (token->kind == TOKEN_ARROW && token[1].kind == TOKEN_NAME && token[2].kind != TOKEN_OPEN_BRACE)
        fail(parser, token, "WGSL has no '->' operator: write '.', also after a pointer");
    return parser->failed_at || fails_as_foreign_operator(parser);
}
