#include "base/text.h"

#include <stdio.h>

const char *copy_text(Context *context, const char *text, size_t length) {
    char *copy = memcpy(allocate(context, length + 1), text, length);
    copy[length] = '\0';
    return copy;
}

const char *format_text_list(Context *context, const char *format, va_list arguments) {
    char start[256];
    va_list again;
    va_copy(again, arguments);
    int written = vsnprintf(start, sizeof start, format, again);
    va_end(again);
    size_t length = written < 0 ? 0 : (size_t)written;
    if (length < sizeof start)
        return copy_text(context, start, length);
    char *text = allocate(context, length + 1);
    (void)vsnprintf(text, length + 1, format, arguments);
    return text;
}

const char *format_text(Context *context, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text_list(context, format, arguments);
    va_end(arguments);
    return text;
}

const char *format_real(Context *context, double number, int digits) {
    const char *text = format_text(context, "%.*g", digits, number);
    int whole = (int)strspn(text, "+-0123456789einfa");
    if (!text[whole])
        return text;
    return format_text(context, "%.*s.%s", whole, text, text + whole + strcspn(text + whole, "0123456789"));
}

uint32_t decode_utf8(const uint8_t *text, uint32_t *code_point) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t decoded = text[0];
    *code_point = decoded;
    if (decoded < 0x80)
        return 1;
    if (decoded < 0xc0 || decoded > 0xf4)
        return 0;
    uint32_t length = 2 + (decoded >= 0xe0) + (decoded >= 0xf0);
    decoded &= 0x7fU >> length;
    for (uint32_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        decoded = decoded << 6 | (text[i] & 0x3f);
    }
    if (decoded < least_of_length[length] || decoded > 0x10ffff || (decoded >= 0xd800 && decoded <= 0xdfff))
        return 0;
    *code_point = decoded;
    return length;
}

uint32_t line_break_length(const uint8_t *text) {
    if (text[0] >= '\n' && text[0] <= '\r')
        return text[0] == '\r' && text[1] == '\n' ? 2 : 1;
    if (text[0] == 0xc2 && text[1] == 0x85)
        return 2;
    return text[0] == 0xe2 && text[1] == 0x80 && (text[2] == 0xa8 || text[2] == 0xa9) ? 3 : 0;
}

// ---- Spelling ----

enum { LONGEST_COMPARED = 48, GREATEST_EFFORT = 400000, CASE_COST = 1, EDIT_COST = 4 };

static uint32_t substitution_cost(char a, char b) {
    if (a == b)
        return 0;
    bool is_letter = (a | 0x20) >= 'a' && (a | 0x20) <= 'z';
    return is_letter && (a ^ b) == 0x20 ? CASE_COST : EDIT_COST;
}

// Insertions, deletions, substitutions and swaps of neighbours. Gives up once it must reach `limit`.
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length,
                              uint32_t limit) {
    uint32_t rows[3][LONGEST_COMPARED + 1];
    for (uint32_t j = 0; j <= b_length; j++)
        rows[0][j] = j * EDIT_COST;
    for (uint32_t i = 1; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i - 1) % 3];
        uint32_t least = row[0] = i * EDIT_COST;
        for (uint32_t j = 1; j <= b_length; j++) {
            row[j] = min_u32(min_u32(above[j], row[j - 1]) + EDIT_COST,
                             above[j - 1] + substitution_cost(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_u32(row[j], rows[(i - 2) % 3][j - 2] + EDIT_COST);
            least = min_u32(least, row[j]);
        }
        if (least >= limit)
            return limit;
    }
    return rows[a_length % 3][b_length];
}

static uint32_t letter_set(const char *text, size_t length) {
    uint32_t letters = 0;
    for (size_t i = 0; i < length; i++)
        letters |= 1U << (text[i] & 31);
    return letters;
}

Suggestion start_suggestion(const char *word) {
    uint32_t edits = min_u32((uint32_t)strlen(word) / 3, 3);
    return (Suggestion){
        .word = word, .distance = edits * EDIT_COST + EDIT_COST, .letters = letter_set(word, strlen(word))};
}

// Each letter that the candidate lacks takes an edit, which rules out most candidates cheaply.
static bool lacks_too_many_letters(const Suggestion *suggestion, const char *candidate, size_t length) {
    uint32_t cost = 0;
    for (uint32_t lacking = suggestion->letters & ~letter_set(candidate, length); lacking;
         lacking &= lacking - 1)
        cost += EDIT_COST;
    return cost >= suggestion->distance;
}

void consider_spelling(Suggestion *suggestion, const char *candidate, size_t length) {
    size_t word_length = strlen(suggestion->word);
    size_t difference = length > word_length ? length - word_length : word_length - length;
    if (suggestion->effort > GREATEST_EFFORT || length > LONGEST_COMPARED || word_length > LONGEST_COMPARED ||
        difference * EDIT_COST >= suggestion->distance ||
        lacks_too_many_letters(suggestion, candidate, length))
        return;
    suggestion->effort += (uint32_t)(word_length * length);
    uint32_t distance = edit_distance(suggestion->word, (uint32_t)word_length, candidate, (uint32_t)length,
                                      suggestion->distance);
    if (distance && distance < suggestion->distance)
        *suggestion = (Suggestion){suggestion->word, candidate,           (uint32_t)length,
                                   distance,         suggestion->letters, suggestion->effort};
}

const char *suggestion_text(Context *context, const Suggestion *suggestion) {
    if (!suggestion->best)
        return "";
    const char *right = copy_text(context, suggestion->best, suggestion->best_length);
    context->correction = (Correction){copy_text(context, suggestion->word, strlen(suggestion->word)), right};
    return format_text(context, "; did you mean '%s'?", right);
}
