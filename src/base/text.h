// Strings in a context's arena, and UTF-8.

#ifndef TINGE_BASE_TEXT_H
#define TINGE_BASE_TEXT_H

#include "base/context.h"

#include <stdarg.h>

INTERNAL const char *copy_text(Context *context, const char *text, size_t length);
INTERNAL const char *format_text(Context *context, const char *format, ...) PRINTF_LIKE(2, 3);
INTERNAL const char *format_text_list(Context *context, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

// With `digits` significant digits, and a '.' in every locale.
INTERNAL const char *format_real(Context *context, double number, int digits);

// The length of the code point at `text`, or 0 if the bytes there are not UTF-8. It reads no further than
// the first byte that does not fit, so a final zero byte stops it.
INTERNAL uint32_t decode_utf8(const uint8_t *text, uint32_t *code_point);

// The length of the line break at `text`, by WGSL's definition, or 0.
INTERNAL uint32_t line_break_length(const uint8_t *text);

// Finds the closest of some candidates to a misspelt word, for "did you mean".
typedef struct Suggestion {
    const char *word;
    const char *best; // null if none is close
    uint32_t best_length;
    uint32_t distance;
    uint32_t letters; // of the word, as a set
    uint32_t effort;  // so far, in pairs of letters compared
} Suggestion;

INTERNAL Suggestion start_suggestion(const char *word);
INTERNAL void consider_spelling(Suggestion *suggestion, const char *candidate, size_t length);
// "; did you mean 'best'?", or "", for the next message.
INTERNAL const char *suggestion_text(Context *context, const Suggestion *suggestion);

#endif
