// Where spaces go on one line. A state machine over the tokens tells `a - b` from `a, -b`.

#ifndef TINGE_FORMAT_SPACING_H
#define TINGE_FORMAT_SPACING_H

#include "format/gaps.h"
#include "syntax/tree.h"

typedef enum SpacingState {
    AFTER_OPENER, // also at the start, and after a dot or '*' that is a prefix
    AFTER_PREFIX, // '-' or '&', which would merge with another
    AFTER_INFIX,  // also a keyword
    AFTER_COMMA,
    AFTER_AT,
    AFTER_OPERAND,
    AFTER_NUMBER, // which would merge with a dot
    SPACING_STATE_BITS = 7,
} SpacingState;

// A step is the next state, and these. Unusual are a last comma, a condition, and `--` after an operand.
enum { STEP_IS_UNUSUAL = 0x10, STEP_SPACE_SHIFT = 7, STEP_HAS_SPACE = 1 << STEP_SPACE_SHIFT };

INTERNAL_TABLE const uint8_t spacing_steps[TOKEN_KIND_COUNT][SPACING_STATE_BITS + 1];

static inline bool follows_operand(uint32_t state) {
    return state == AFTER_OPERAND || state == AFTER_NUMBER;
}

// The end of a token, seen from the next, which must not be TOKEN_END: only there can a comment end in any
// character. Null if more than a space may lie between, or the token ends beyond ASCII.
static inline const uint8_t *plain_token_end(const uint8_t *text, const Token *token) {
    const uint8_t *end = text + token[1].offset;
    end -= end[-1] == ' ';
    return (int8_t)end[-1] <= ' ' || (UNLIKELY(end[-1] == '/') && end[-2] == '*') ? NULL : end;
}

// The end of any token.
INTERNAL const uint8_t *end_of_token(const Tree *tree, const Token *token);

// Writes the tokens up to `last` on this line, leaving `spare` columns, and returns the end of `last` in the
// source. Writes nothing, and returns null, if they do not fit or need a closer look.
INTERNAL const uint8_t *put_plain_tokens(Page *page, const Tree *tree, const Token *first, const Token *last,
                                         uint32_t spare);

// Whether WESL's `@if`, `@elif` or `@else` starts here.
INTERNAL bool starts_condition(const Tree *tree, const Token *token);

#endif
