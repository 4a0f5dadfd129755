// Where a span lies in the source, as people count, and what it looks like there.

#ifndef TINGE_API_PLACES_H
#define TINGE_API_PLACES_H

#include "base/context.h"
#include "base/source.h"

typedef struct TextPlace {
    uint32_t offset;
    uint32_t line;
    uint32_t line_start;
    uint32_t column;
    uint32_t utf16_offset; // in its file, as the line is
    uint32_t file;
} TextPlace;

// Gives a span without a length that of its token, and keeps it within its file.
INTERNAL Span complete_span(const Source *source, Span span);

// Fills in places of which only the offset is known, and sorts the list.
INTERNAL void find_places(const Source *source, TextPlace **places, size_t count);

// Sets the diagnostic's excerpt and carets.
INTERNAL void add_excerpt(Context *context, const Source *source, const TextPlace *start, uint32_t span_end,
                          tinge_diagnostic *diagnostic);

#endif
