// The source line beneath a message, and its carets. It never looks at more than a screenful.

#include "api/cell_widths.h"
#include "api/places.h"
#include "api/sink.h"
#include "base/lines.h"
#include "base/text.h"

static uint32_t cells_of(uint32_t code_point) {
    if (code_point < cell_width_changes[0] / 4)
        return 1;
    uint32_t low = 0;
    for (uint32_t high = COUNT_OF(cell_width_changes); low + 1 < high;) {
        uint32_t middle = (low + high) / 2;
        *(cell_width_changes[middle] / 4 <= code_point ? &low : &high) = middle;
    }
    return cell_width_changes[low] % 4;
}

enum {
    TAB_CELLS = 4,
    EXCERPT_CHARACTERS = 200,
    LAST_UNCUT_COLUMN = 140, // a span further right loses the start of its line, but for:
    CHARACTERS_BEFORE_SPAN = 60,
    LONGEST_SHOWN_CHARACTER = sizeof "<U+0000>" - 1,
};

static uint32_t excerpt_start(const Source *source, const TextPlace *place) {
    if (place->column <= LAST_UNCUT_COLUMN)
        return place->line_start;
    uint32_t start = place->offset;
    for (uint32_t i = 0; i < CHARACTERS_BEFORE_SPAN; i++) {
        uint32_t length = 4;
        while (length > 1 && character_at(source->text + start - length).length != length)
            length--;
        start -= length;
    }
    return start;
}

// Returns the cells that it takes, when it stands at `cell`.
static uint32_t put_source_character(Sink *sink, const uint8_t *at, Character character, uint32_t cell) {
    if (character.is_printable) {
        put_bytes(sink, at, character.length);
        return cells_of(character.code_point);
    }
    size_t before = sink->length;
    if (character.code_point == '\t')
        put_repeated(sink, ' ', TAB_CELLS - cell % TAB_CELLS);
    else
        put_spelt_out(sink, character);
    return (uint32_t)(sink->length - before);
}

void add_excerpt(Context *context, const Source *source, const TextPlace *start, uint32_t span_end,
                 tinge_diagnostic *diagnostic) {
    char excerpt[(EXCERPT_CHARACTERS + 1) * LONGEST_SHOWN_CHARACTER];
    Sink sink = {excerpt, sizeof excerpt, 0};
    uint32_t offset = excerpt_start(source, start);
    if (offset != start->line_start)
        put_text(&sink, "...");
    uint32_t cell = (uint32_t)sink.length;
    uint32_t caret_end = cell;
    diagnostic->caret_start = cell;
    SourcePart file = file_numbered(source, start->file);
    for (uint32_t shown = 0; offset < file.start + file.length && !line_break_length(source->text + offset);
         shown++) {
        if (shown == EXCERPT_CHARACTERS) {
            put_text(&sink, "...");
            break;
        }
        Character character = character_at(source->text + offset);
        cell += put_source_character(&sink, source->text + offset, character, cell);
        if (offset < start->offset)
            diagnostic->caret_start = cell;
        if (offset < span_end)
            caret_end = cell;
        offset += character.length;
    }
    diagnostic->caret_width = max_u32(caret_end, diagnostic->caret_start + 1) - diagnostic->caret_start;
    diagnostic->excerpt = copy_text(context, excerpt, sink.length);
}
