#include "format/page.h"
#include "syntax/scan.h"

// Past this, the eye loses the line between its code and its remark.
enum { WIDEST_REMARK_PADDING = 32 };

uint32_t columns_of(const uint8_t *start, const uint8_t *end) {
    uint32_t columns = (uint32_t)(end - start);
    if (is_ascii_text(start, end))
        return columns;
    for (const uint8_t *at = start; at < end; at++)
        columns -= (*at & 0xc0) == 0x80;
    return columns;
}

void put_source(Page *page, const uint8_t *start, const uint8_t *end) {
    uint32_t length = (uint32_t)(end - start);
    stop_writing(page, copy_widely(start_writing(page, length), start, length));
    page->line_origin += length - columns_of(start, end);
}

// Aligns the remarks on the lines that follow `first` without a gap, as far as that pushes none off the page.
// Returns the next.
static Remark *align_remarks(Remark *first, const Remark *end) {
    uint32_t leftmost = UINT32_MAX;
    uint32_t rightmost = 0;
    uint32_t limit = UINT32_MAX;
    Remark *next = first;
    for (; next < end; next++) {
        if (next > first && (next->line_start != next[-1].end + 1 || next->indent != first->indent))
            break;
        if (next->width && next->column + next->width <= PAGE_WIDTH)
            limit = min_u32(limit, PAGE_WIDTH - next->width);
        leftmost = min_u32(leftmost, next->column);
        if (max_u32(rightmost, next->column) > min_u32(limit, leftmost + WIDEST_REMARK_PADDING))
            break;
        rightmost = max_u32(rightmost, next->column);
    }
    for (Remark *remark = first; remark < next; remark++)
        remark->padding = rightmost - remark->column;
    return next;
}

static const char *line_ending_of(const Source *source) {
    const uint8_t *at = source->text;
    while (*(at = skip_plain_line_comment(at)) && *at != '\n' && *at != '\r')
        at++;
    return *at != '\r' ? "\n" : at[1] == '\n' ? "\r\n" : "\r";
}

static size_t count_line_feeds(const Page *page) {
    size_t count = 0;
    const uint8_t *end = page->text.items + page->text.count;
    for (const uint8_t *at = page->text.items; (at = memchr(at, '\n', (size_t)(end - at))) != NULL; at++)
        count++;
    return count;
}

static char *copy_bytes(char *to, const uint8_t *from, const uint8_t *end) {
    return (char *)memcpy(to, from, (size_t)(end - from)) + (end - from);
}

static char *copy_lines(char *to, const uint8_t *from, const uint8_t *end, const char *line_ending) {
    for (const uint8_t *feed;
         *line_ending == '\r' && (feed = memchr(from, '\n', (size_t)(end - from))) != NULL; from = feed + 1) {
        to = copy_bytes(to, from, feed);
        *to++ = '\r';
        if (line_ending[1])
            *to++ = '\n';
    }
    return copy_bytes(to, from, end);
}

const char *finish_page(Page *page, Context *keeper, size_t *length) {
    const char *line_ending = line_ending_of(page->source);
    *length = page->text.count + (line_ending[1] ? count_line_feeds(page) : 0);
    Remark *remarks = page->remarks.items;
    for (uint32_t i = 0, aligned = 0; i < page->remarks.count; i++) {
        if (i == aligned)
            aligned = (uint32_t)(align_remarks(remarks + i, remarks + page->remarks.count) - remarks);
        *length += remarks[i].padding;
    }
    char *text = allocate(keeper, *length + 1);
    char *to = text;
    const uint8_t *from = page->text.items;
    for (uint32_t i = 0; i < page->remarks.count; i++) {
        const uint8_t *remark = page->text.items + remarks[i].offset;
        to = copy_lines(to, from, remark, line_ending);
        to = (char *)memset(to, ' ', remarks[i].padding) + remarks[i].padding;
        from = remark;
    }
    *copy_lines(to, from, page->text.items + page->text.count, line_ending) = 0;
    return text;
}
