// WESL's attributes: `@if`, `@elif`, `@else`, and the diagnostic filters of its own rules.

#include "syntax/errors.h"
#include "syntax/wesl.h"

// After an error, the current token is the last of the file.
static uint32_t end_of_cut(const Parser *parser, uint32_t first, const Token *end) {
    return max_u32(first, token_index(parser, parser->failed_at ? parser->failed_at : end));
}

void cut_tokens(Parser *parser, CutKind kind, const Token *first, const Token *end) {
    uint32_t start = token_index(parser, first);
    PUSH(parser->context, parser->outline->cuts, ((Cut){kind, 0, start, end_of_cut(parser, start, end)}));
}

static bool fits_condition(const Token *token) {
    uint32_t kind = token->kind;
    return (kind == TOKEN_NAME && token[1].kind != TOKEN_OPEN_PAREN) || kind == TOKEN_TRUE ||
           kind == TOKEN_FALSE || kind == TOKEN_BANG || kind == TOKEN_AND_AND || kind == TOKEN_BAR_BAR ||
           kind == TOKEN_OPEN_PAREN || kind == TOKEN_CLOSE_PAREN;
}

static void parse_test(Parser *parser) {
    expect(parser, TOKEN_OPEN_PAREN, "and a condition");
    const Token *token = parser->token;
    parse_expression(parser);
    for (; token < parser->token && !parser->failed_at; token++)
        if (!fits_condition(token))
            fail(parser, token, "a condition can only have flags, 'true', 'false', '!', '&&' and '||'");
    accept(parser, TOKEN_COMMA);
    expect(parser, TOKEN_CLOSE_PAREN, "after the condition");
}

// The condition of the site just before, unless that is an `@else`.
static uint32_t previous_branch(const Parser *parser, const Site *site) {
    const Outline *outline = parser->outline;
    const Token *tokens = parser->lexer.tokens.items;
    const Cut *last = &outline->cuts.items[parser->last_site];
    if (!last->condition || tokens[outline->conditions.items[last->condition].first + 1].kind == TOKEN_ELSE)
        return 0;
    uint32_t end = last->end;
    while (tokens[end].kind == TOKEN_SEMICOLON)
        end++;
    return end == outline->cuts.items[site->cut].first ? last->condition : 0;
}

static void parse_condition(Parser *parser, Site *site) {
    Outline *outline = parser->outline;
    const Token *at = parser->token;
    const Token *keyword = at + 1;
    parser->token += 2;
    Condition condition = {.first = token_index(parser, at), .outer = parser->condition};
    if (site->condition)
        fail(parser, keyword, "this already has a condition: join the two with '&&'");
    if (keyword->kind != TOKEN_IF) {
        condition.previous = previous_branch(parser, site);
        if (!condition.previous && !file_has_errors(parser)) // an error may have hidden the branch
            fail(parser, keyword, "'@%s' must come right after something with '@if' or '@elif'",
                 spelling(parser, keyword));
    }
    if (keyword->kind != TOKEN_ELSE)
        parse_test(parser);
    else if (is_at(parser, TOKEN_IF) && parser->token[1].kind == TOKEN_OPEN_PAREN && !parser->brace_nesting)
        fail(parser, keyword, "for '@else if', write '@elif'");
    if (parser->failed_at)
        return;
    condition.end = token_index(parser, parser->token);
    site->condition = outline->conditions.count;
    PUSH(parser->context, outline->conditions, condition);
}

#define IMPORT_RULE_NAME(name, text, severity) text,

bool accept_import_filter(Parser *parser, ImportFilters *filters) {
    static const char *const rules[] = {IMPORT_RULES(IMPORT_RULE_NAME)};
    static const char *const severities[] = {[TINGE_ERROR] = "error",
                                             [TINGE_WARNING] = "warning",
                                             [TINGE_INFO] = "info",
                                             [FILTERED_OFF - 1] = "off"};
    const Token *token = parser->token;
    if (token[0].kind != TOKEN_DIAGNOSTIC || token[1].kind != TOKEN_OPEN_PAREN ||
        token[2].kind != TOKEN_NAME || token[3].kind != TOKEN_COMMA)
        return false;
    uint32_t rule = 0;
    while (rule < IMPORT_RULE_COUNT && !is_word(parser->tree, token[4], rules[rule]))
        rule++;
    if (rule == IMPORT_RULE_COUNT || token[5].kind == TOKEN_DOT)
        return false;
    uint8_t severity = 0;
    while (severity < COUNT_OF(severities) && !is_word(parser->tree, token[2], severities[severity]))
        severity++;
    filters->of[rule] = (uint8_t)(severity + 1);
    parser->token++;
    parse_diagnostic_control(parser);
    if (severity == COUNT_OF(severities))
        fail(parser, token + 2, "the severity can be 'error', 'warning', 'info' or 'off'");
    return true;
}

Site open_site(Parser *parser) {
    Site site = {.cut = parser->outline->cuts.count};
    const Token *start = parser->token;
    cut_tokens(parser, CUT_UNLESS_HOLDS, start, start);
    while (is_at(parser, TOKEN_AT) && parser->token[1].kind != TOKEN_BANG) {
        const Token *at = parser->token;
        if (at[1].kind == TOKEN_IF || at[1].kind == TOKEN_ELSE || is_word(parser->tree, at[1], "elif")) {
            parse_condition(parser, &site);
        } else if (accept(parser, TOKEN_AT) && !accept_import_filter(parser, &site.filters)) {
            site.attribute = site.attribute ? site.attribute : at;
            parse_attribute(parser);
            continue;
        }
        cut_tokens(parser, CUT_ALWAYS, at, parser->token);
    }
    if (is_at(parser, TOKEN_AT) && start != parser->declaration)
        fail(parser, parser->token, "'@!' is only for the top of a module");
    parser->condition = site.condition ? site.condition : parser->condition;
    return site;
}

void close_site(Parser *parser, const Site *site, const Token *end) {
    Outline *outline = parser->outline;
    if (!site->condition)
        return;
    Cut *cut = &outline->cuts.items[site->cut];
    cut->condition = site->condition;
    cut->end = end_of_cut(parser, cut->first, end);
    parser->condition = outline->conditions.items[site->condition].outer;
    parser->last_site = site->cut;
}
