// The text as it is written. Its lines end with '\n', and the comments at their ends are not yet aligned.

#ifndef TINGE_FORMAT_PAGE_H
#define TINGE_FORMAT_PAGE_H

#include "base/array.h"
#include "base/source.h"

enum {
    PAGE_WIDTH = 100,
    INDENT_WIDTH = 4,
    LEAST_ROOM = 40,      // on a line, however far it is indented
    DEEPEST_INDENT = 128, // keeps the text in proportion to the source
    WIDE_COPY = 16,
};

_Static_assert((int)WIDE_COPY <= (int)SOURCE_PADDING, "a wide copy may read past the last token");

// A comment after the code of a line.
typedef struct Remark {
    uint32_t line_start;
    uint32_t offset;
    uint32_t end; // of the line
    uint32_t indent;
    uint32_t column;
    uint32_t width; // 0 if it only goes on from the line above
    uint32_t padding;
} Remark;

typedef struct Page {
    Context *context;
    const Source *source;
    ARRAY(uint8_t) text;
    uint32_t line_start;
    uint32_t line_origin; // its start, plus the bytes on it that take no column
    uint32_t indent;      // of the last line
    ARRAY(Remark) remarks;
} Page;

static inline uint32_t page_column(const Page *page) {
    return page->text.count - page->line_origin;
}

// The columns of a new line.
static inline uint32_t room_at(uint32_t indent) {
    return PAGE_WIDTH - min_u32(indent, PAGE_WIDTH - LEAST_ROOM);
}

// The columns that the last line has left.
static inline uint32_t room_left(const Page *page) {
    uint32_t limit = page->indent + room_at(page->indent);
    return limit - min_u32(page_column(page), limit);
}

// Where to write up to `size` bytes, by wide copies. Then call stop_writing() with their end.
static inline uint8_t *start_writing(Page *page, uint32_t size) {
    RESERVE(page->context, page->text, size + WIDE_COPY);
    return page->text.items + page->text.count;
}

static inline void stop_writing(Page *page, const uint8_t *end) {
    page->text.count = (uint32_t)(end - page->text.items);
}

// Reads and writes up to WIDE_COPY bytes too many. Returns the end in `to`.
static inline uint8_t *copy_widely(uint8_t *to, const uint8_t *from, size_t length) {
    memcpy(to, from, WIDE_COPY);
    for (size_t done = WIDE_COPY; UNLIKELY(done < length); done += WIDE_COPY)
        memcpy(to + done, from + done, WIDE_COPY);
    return to + length;
}

static inline void put_byte(Page *page, uint8_t byte) {
    PUSH(page->context, page->text, byte);
}

static inline void put_spaces(Page *page, uint32_t count) {
    uint8_t *at = start_writing(page, count);
    for (uint32_t done = 0; done < count; done += WIDE_COPY)
        memset(at + done, ' ', WIDE_COPY);
    page->text.count += count;
}

// The first line needs no break before it, and gets no blank line.
static inline void open_line(Page *page, uint32_t indent, bool follows_blank_line) {
    memset(start_writing(page, 0), '\n', 2);
    page->text.count += page->text.count ? 1U + follows_blank_line : 0;
    page->line_start = page->line_origin = page->text.count;
    page->indent = min_u32(indent, DEEPEST_INDENT);
    put_spaces(page, page->indent);
}

// It looks at up to seven bytes more, and may take them to count.
static inline bool is_ascii_text(const uint8_t *start, const uint8_t *end) {
    uint64_t bits = 0;
    for (const uint8_t *at = start; at < end; at += sizeof bits)
        bits |= load_little_endian(at);
    return !(bits & 0x8080808080808080);
}

// One for each character of a part of the source.
INTERNAL uint32_t columns_of(const uint8_t *start, const uint8_t *end);
// Part of one line of the source, which may go beyond ASCII.
INTERNAL void put_source(Page *page, const uint8_t *start, const uint8_t *end);
// Aligns the remarks, and ends the lines as the source ends its first.
INTERNAL const char *finish_page(Page *page, Context *keeper, size_t *length);

#endif
