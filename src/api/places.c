// One pass over the source gives every span its line, column and UTF-16 offset, so many messages cost little
// more than one.

#include "api/places.h"
#include "api/sink.h"
#include "base/text.h"
#include "syntax/lexeme.h"

#include <stdlib.h>

// ---- Spans ----

Span complete_span(const Source *source, Span span) {
    uint32_t offset = min_u32(span.offset, source->length);
    if (span.length)
        return (Span){offset, min_u32(span.length, source->length - offset)};
    Lexeme lexeme = lexeme_at(source, offset);
    return (Span){offset, lexeme.kind == LEXEME_BLANK ? 0 : lexeme.end - offset};
}

// ---- Places ----

// Whether eight bytes are all ASCII, and above the line breaks.
static bool is_plain_ascii(uint64_t bytes) {
    return !(((bytes - 0x0e0e0e0e0e0e0e0eU) | bytes) & 0x8080808080808080U);
}

static void step_over_character(const uint8_t *text, TextPlace *place) {
    const uint8_t *at = text + place->offset;
    uint32_t break_length = line_break_length(at);
    uint32_t length = break_length ? break_length : character_at(at).length;
    place->offset += length;
    place->utf16_offset += length == 4 || (at[0] == '\r' && length == 2) ? 2 : 1;
    place->column++;
    if (break_length) {
        place->line++;
        place->line_start = place->offset;
        place->column = 1;
    }
}

static void advance_place(const uint8_t *text, TextPlace *place, uint32_t offset) {
    while (place->offset < offset) {
        uint32_t end = place->offset;
        while (end + 8 <= offset && is_plain_ascii(load_little_endian(text + end)))
            end += 8;
        while (end < offset && text[end] > '\r' && text[end] < 0x80)
            end++;
        place->column += end - place->offset;
        place->utf16_offset += end - place->offset;
        place->offset = end;
        if (end < offset)
            step_over_character(text, place);
    }
}

static int compare_place_offsets(const void *left, const void *right) {
    uint32_t a = (*(TextPlace *const *)left)->offset;
    uint32_t b = (*(TextPlace *const *)right)->offset;
    return (a > b) - (a < b);
}

void find_places(const Source *source, TextPlace **places, size_t count) {
    qsort((void *)places, count, sizeof(TextPlace *), compare_place_offsets);
    TextPlace place = {.line = 1, .column = 1};
    for (size_t i = 0; i < count; i++) {
        advance_place(source->text, &place, places[i]->offset);
        *places[i] = place;
    }
}

const tinge_line_mapping *mapping_of_line(const Source *source, uint32_t line) {
    size_t low = 0;
    for (size_t high = source->line_map_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (source->line_map[middle].line <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &source->line_map[low - 1] : NULL;
}
