#include "format/spacing.h"
#include "syntax/lexer.h"
#include "syntax/outline.h"

// A longer statement seldom fits on a line, so it is not tried.
enum { LONGEST_PLAIN_SOURCE = 150 };

// clang-format off
#define TIGHT(state) (AFTER_##state)
#define SPACE(state) (AFTER_##state | STEP_HAS_SPACE)
#define ODD(step) ((step) | STEP_IS_UNUSUAL)

//                   after: opener          prefix          infix           comma
//                          '@'             operand         number
#define WORD_STEPS(next)   {TIGHT(next),    TIGHT(next),    SPACE(next),    SPACE(next), \
                            TIGHT(OPERAND), SPACE(next),    SPACE(next)}
#define BRANCH_STEPS       {TIGHT(INFIX),   TIGHT(INFIX),   SPACE(INFIX),   SPACE(INFIX), \
                            ODD(TIGHT(OPERAND)), SPACE(INFIX), SPACE(INFIX)}
#define OPENER_STEPS       {TIGHT(OPENER),  TIGHT(OPENER),  SPACE(OPENER),  SPACE(OPENER), \
                            TIGHT(OPENER),  TIGHT(OPENER),  TIGHT(OPENER)}
#define CLOSER_STEPS(after_infix) \
                           {TIGHT(OPERAND), TIGHT(OPERAND), after_infix(OPERAND), ODD(TIGHT(OPERAND)), \
                            TIGHT(OPERAND), TIGHT(OPERAND), TIGHT(OPERAND)}
#define TIGHT_STEPS(next)  {TIGHT(next),    TIGHT(next),    TIGHT(next),    TIGHT(next), \
                            TIGHT(next),    TIGHT(next),    TIGHT(next)}
#define DOT_STEPS          {TIGHT(OPENER),  TIGHT(OPENER),  TIGHT(OPENER),  TIGHT(OPENER), \
                            TIGHT(OPENER),  TIGHT(OPENER),  SPACE(OPENER)}
#define SIGN_STEPS(next, after_prefix, infix) \
                           {TIGHT(next),    after_prefix(next), SPACE(next), SPACE(next), \
                            TIGHT(next),    infix,          infix}

#define PREFIX_STEPS SIGN_STEPS(OPENER, TIGHT, SPACE(INFIX))
#define MERGING_PREFIX_STEPS SIGN_STEPS(PREFIX, SPACE, SPACE(INFIX))
#define INFIX_STEPS WORD_STEPS(INFIX)
#define INFIX_ROW(name, text) [TOKEN_##name] = INFIX_STEPS,
#define NUMBER_ROW(name) [TOKEN_##name] = WORD_STEPS(NUMBER),

#define PLAIN_INFIXES(X) \
    X(PLUS, ) X(SLASH, ) X(PERCENT, ) X(BAR, ) X(CARET, ) X(SHIFT_LEFT, ) X(SHIFT_RIGHT, ) X(EQUAL_EQUAL, ) \
    X(NOT_EQUAL, ) X(LESS, ) X(LESS_EQUAL, ) X(GREATER, ) X(GREATER_EQUAL, ) X(AND_AND, ) X(BAR_BAR, ) X(EQUAL, ) \
    X(ARROW, ) X(OPEN_BRACE, ) COMPOUND_ASSIGNMENTS(X) \
    X(ALIAS, ) X(BREAK, ) X(CASE, ) X(CONST, ) X(CONST_ASSERT, ) X(CONTINUE, ) X(CONTINUING, ) X(DEFAULT, ) \
    X(DISCARD, ) X(ENABLE, ) X(FN, ) X(FOR, ) X(LET, ) X(LOOP, ) X(OVERRIDE, ) X(REQUIRES, ) X(RETURN, ) \
    X(STRUCT, ) X(SWITCH, ) X(VAR, ) X(WHILE, )

INTERNAL const uint8_t spacing_steps[TOKEN_KIND_COUNT][SPACING_STATE_BITS + 1] = {
    PLAIN_INFIXES(INFIX_ROW)
    NUMBER_KINDS(NUMBER_ROW)
    [TOKEN_NAME] = WORD_STEPS(OPERAND), [TOKEN_RESERVED] = WORD_STEPS(OPERAND),
    [TOKEN_QUALIFIER] = WORD_STEPS(OPERAND), [TOKEN_COLON_COLON] = TIGHT_STEPS(OPENER),
    [TOKEN_TRUE] = WORD_STEPS(OPERAND), [TOKEN_FALSE] = WORD_STEPS(OPERAND),
    [TOKEN_UNDERSCORE] = WORD_STEPS(OPERAND), [TOKEN_DIAGNOSTIC] = WORD_STEPS(OPERAND),
    [TOKEN_IF] = BRANCH_STEPS, [TOKEN_ELSE] = BRANCH_STEPS, [TOKEN_AT] = WORD_STEPS(AT),
    [TOKEN_STAR] = PREFIX_STEPS, [TOKEN_BANG] = PREFIX_STEPS, [TOKEN_TILDE] = PREFIX_STEPS,
    [TOKEN_MINUS] = MERGING_PREFIX_STEPS, [TOKEN_AMPERSAND] = MERGING_PREFIX_STEPS,
    [TOKEN_MINUS_MINUS] = SIGN_STEPS(PREFIX, SPACE, ODD(TIGHT(OPERAND))),
    [TOKEN_PLUS_PLUS] = TIGHT_STEPS(OPERAND), [TOKEN_DOT] = DOT_STEPS,
    [TOKEN_COMMA] = TIGHT_STEPS(COMMA), [TOKEN_COLON] = TIGHT_STEPS(INFIX), [TOKEN_SEMICOLON] = TIGHT_STEPS(INFIX),
    [TOKEN_OPEN_PAREN] = OPENER_STEPS, [TOKEN_CLOSE_PAREN] = CLOSER_STEPS(TIGHT),
    [TOKEN_OPEN_BRACKET] = OPENER_STEPS, [TOKEN_CLOSE_BRACKET] = CLOSER_STEPS(TIGHT),
    [TOKEN_CLOSE_BRACE] = CLOSER_STEPS(SPACE),
    [TOKEN_OPEN_TEMPLATE] = TIGHT_STEPS(OPENER), [TOKEN_CLOSE_TEMPLATE] = CLOSER_STEPS(TIGHT),
};
// clang-format on

NOINLINE const uint8_t *end_of_token(const Tree *tree, const Token *token) {
    const uint8_t *start = tree->source->text + token->offset;
    if (is_word_token(token->kind))
        return start + tree->symbols.items[token->payload].length;
    return is_number_token(token->kind) ? skip_number(start) : start + strlen(token_text(token->kind));
}

// Returns null unless the gap after the token says nothing: the rows of a table end in commas.
static NOINLINE const uint8_t *end_before_wide_gap(const Tree *tree, const Token *token) {
    const uint8_t *text = tree->source->text;
    const uint8_t *end = end_of_token(tree, token);
    const uint8_t *next = text + token[1].offset;
    bool is_at_comma = token->kind == TOKEN_COMMA || token[1].kind == TOKEN_COMMA;
    return (is_at_comma ? skip_spaces(end) : skip_ascii_blanks(end)) >= next ? end : NULL;
}

const uint8_t *put_plain_tokens(Page *page, const Tree *tree, const Token *first, const Token *last,
                                uint32_t spare) {
    if (last->offset - first->offset > LONGEST_PLAIN_SOURCE)
        return NULL;
    const uint8_t *text = tree->source->text;
    uint8_t *start = start_writing(page, last[1].offset - first->offset + (uint32_t)(last - first));
    uint8_t *to = start;
    uint32_t step = AFTER_OPENER;
    uint32_t all_steps = 0;
    for (const Token *token = first;; token++) {
        step = spacing_steps[token->kind][step & SPACING_STATE_BITS];
        all_steps |= step;
        *to = ' ';
        to += step >> STEP_SPACE_SHIFT;
        if (token == last)
            break;
        const uint8_t *end = plain_token_end(text, token);
        if (UNLIKELY(!end) && !(end = end_before_wide_gap(tree, token)))
            return NULL;
        to = copy_widely(to, text + token->offset, (size_t)(end - text) - token->offset);
    }
    const uint8_t *from = text + last->offset;
    const uint8_t *end = is_boundary_token(last->kind) ? from + 1 : end_of_token(tree, last);
    to = copy_widely(to, from, (size_t)(end - from));
    if ((all_steps & STEP_IS_UNUSUAL) || (size_t)(to - start) + spare > room_left(page))
        return NULL;
    stop_writing(page, to);
    return end;
}

bool starts_condition(const Tree *tree, const Token *token) {
    return token->kind == TOKEN_AT &&
           (token[1].kind == TOKEN_IF || token[1].kind == TOKEN_ELSE || is_word(tree, token[1], "elif"));
}
