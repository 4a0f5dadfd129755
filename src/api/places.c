// One pass over the source gives every span its line, column and UTF-16 offset, so many messages cost little
// more than one.

#include "api/places.h"
#include "api/sink.h"
#include "base/lines.h"
#include "base/text.h"
#include "syntax/lexeme.h"

#include <stdlib.h>

// ---- Spans ----

Span complete_span(const Source *source, Span span) {
    uint32_t offset = written_offset(source, span.offset);
    uint32_t length = offset == span.offset ? span.length : 0;
    SourcePart file = file_numbered(source, part_around(source, offset));
    offset = min_u32(offset, file.start + file.length);
    if (!length && lexeme_at(source, offset).kind != LEXEME_BLANK)
        length = written_name_end(source, offset) - offset;
    return (Span){offset, min_u32(length, file.start + file.length - offset)};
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
        uint32_t file = part_around(source, places[i]->offset);
        uint32_t start = file_numbered(source, file).start;
        if (file != place.file)
            place = (TextPlace){start, .line = 1, start, .column = 1, .file = file};
        advance_place(source->text, &place, places[i]->offset);
        *places[i] = place;
    }
}
