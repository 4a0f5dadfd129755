#include "format/gaps.h"
#include "base/text.h"
#include "syntax/lexeme.h"

enum { TAB_COLUMNS = 4, FARTHEST_COLUMN = 2 * PAGE_WIDTH };

// An empty one stands at the end of the gap.
typedef struct Comment {
    const uint8_t *start;
    const uint8_t *end;
    uint32_t breaks_before;
    bool follows_comma;
} Comment;

static ALWAYS_INLINE Comment next_comment(const Source *source, const uint8_t *at, const uint8_t *gap_end) {
    Comment comment = {gap_end, gap_end, 0, false};
    uint32_t breaks = 0;
    while (at < gap_end && *at != '/') {
        if (*at == '\n') {
            breaks++;
        } else if (*at == ',') { // a line with a comma is not blank
            comment = (Comment){gap_end, gap_end, breaks, true};
            breaks = 0;
        } else if (*at != '\r' || at[1] != '\n') {
            breaks += line_break_length(at) != 0;
        }
        at = skip_spaces(at + 1);
    }
    comment.breaks_before = max_u32(comment.breaks_before, breaks);
    if (at < gap_end) {
        comment.start = at;
        comment.end = source->text + lexeme_at(source, (uint32_t)(at - source->text)).end;
    }
    return comment;
}

static NOINLINE Comment comment_after(const Source *source, const uint8_t *at, Gap gap) {
    return next_comment(source, at, gap.end);
}

static bool is_comment(Comment comment) {
    return comment.start != comment.end;
}

static bool is_space_or_tab(uint8_t byte) {
    return byte == ' ' || byte == '\t';
}

static const uint8_t *end_of_comment_line(const uint8_t *at, const uint8_t *end) {
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

static const uint8_t *without_last_blanks(const uint8_t *start, const uint8_t *end) {
    while (end > start && is_space_or_tab(end[-1]))
        end--;
    return end;
}

static bool is_line_comment(Comment comment) {
    return comment.start[1] == '/';
}

static bool spans_lines(Comment comment) {
    return !is_line_comment(comment) && end_of_comment_line(comment.start, comment.end) != comment.end;
}

GapFacts survey_gap(const Source *source, Gap gap, bool comments_look_back) {
    GapFacts facts = {0};
    for (Comment comment = next_comment(source, gap.start, gap.end);;
         comment = comment_after(source, comment.end, gap)) {
        facts.has_break |= comment.breaks_before > 0;
        facts.has_blank_line |= comment.breaks_before > 1;
        facts.is_hard |=
            comment.breaks_before && (comments_look_back ? is_comment(comment) : facts.comment_width > 0);
        if (!is_comment(comment))
            return facts;
        facts.is_hard |= is_line_comment(comment) || spans_lines(comment);
        facts.comment_width +=
            facts.is_hard ? 1 : (facts.comment_width > 0) + columns_of(comment.start, comment.end);
    }
}

// ---- Comments ----

// The blanks that start the comment's line in the source. They end at the comment, unless code comes first.
static Gap blanks_before(const Source *source, Comment comment) {
    return (Gap){without_last_blanks(source->text, comment.start), comment.start};
}

// The start of the line after the one that ends at `end`.
static const uint8_t *past_line_ending(const uint8_t *end) {
    return end + line_break_length(end);
}

static bool all_lines_start_with(Comment comment, Gap indentation) {
    size_t length = (size_t)(indentation.end - indentation.start);
    for (const uint8_t *end = end_of_comment_line(comment.start, comment.end); end < comment.end;) {
        const uint8_t *start = past_line_ending(end);
        end = end_of_comment_line(start, comment.end);
        size_t filled = (size_t)(without_last_blanks(start, end) - start);
        if (filled && (filled < length || memcmp(start, indentation.start, length) != 0))
            return false;
    }
    return true;
}

// The later lines of a comment that starts a line move with its first, unless one sticks out to the left.
static NOINLINE void put_comment_lines(Page *page, Comment comment, bool starts_line) {
    Gap indentation = blanks_before(page->source, comment);
    bool moves = starts_line && all_lines_start_with(comment, indentation);
    const uint8_t *end = end_of_comment_line(comment.start, comment.end);
    put_source(page, comment.start, without_last_blanks(comment.start, end));
    while (end < comment.end) {
        const uint8_t *start = past_line_ending(end);
        end = end_of_comment_line(start, comment.end);
        const uint8_t *filled_end = without_last_blanks(start, end);
        put_byte(page, '\n');
        page->line_start = page->line_origin = page->text.count;
        if (moves && filled_end > start) {
            put_spaces(page, page->indent);
            start += indentation.end - indentation.start;
        }
        put_source(page, start, filled_end);
    }
}

static void put_comment(Page *page, Comment comment, bool starts_line) {
    if (!is_line_comment(comment)) {
        put_comment_lines(page, comment, starts_line);
        return;
    }
    // Nothing follows it on its line, so its columns need no counting.
    uint32_t length = (uint32_t)(without_last_blanks(comment.start, comment.end) - comment.start);
    stop_writing(page, copy_widely(start_writing(page, length), comment.start, length));
}

void put_inline_comments(Page *page, Gap gap) {
    for (Comment comment = comment_after(page->source, gap.start, gap); is_comment(comment);) {
        put_comment(page, comment, false);
        comment = comment_after(page->source, comment.end, gap);
        if (is_comment(comment))
            put_byte(page, ' ');
    }
}

Gap put_last_comma(Page *page, Gap gap) {
    Gap before = {gap.start, gap.start};
    if (*gap.start != ',') {
        Comment comment = comment_after(page->source, gap.start, gap);
        for (; is_comment(comment) && !comment.breaks_before && !comment.follows_comma &&
               !is_line_comment(comment) && !spans_lines(comment);
             comment = comment_after(page->source, comment.end, gap))
            before.end = comment.end;
        if (before.end > before.start &&
            (comment.follows_comma || (!is_comment(comment) && !comment.breaks_before))) {
            put_byte(page, ' ');
            put_inline_comments(page, before);
            gap.start = before.end;
        }
    }
    put_byte(page, ',');
    return gap;
}

// ---- Line breaks ----

static uint32_t source_column_of(const Source *source, const uint8_t *at) {
    uint32_t column = 0;
    for (; at > source->text && at[-1] != '\n' && at[-1] != '\r' && column < FARTHEST_COLUMN; at--)
        column += at[-1] == '\t' ? TAB_COLUMNS : (at[-1] & 0xc0) != 0x80;
    return column;
}

// Of the last line, from `offset` on.
static uint32_t written_columns(Page *page, uint32_t offset) {
    uint8_t *end = memset(start_writing(page, 0), 0, WIDE_COPY); // columns_of() looks past the end
    return columns_of(page->text.items + offset, end);
}

static Remark start_remark(Page *page) {
    return (Remark){page->line_start, page->text.count, .indent = page->indent,
                    .column = written_columns(page, page->line_start)};
}

// Writes the comments that are on the line of the token before them, and returns the next.
static Comment put_remark(Page *page, Comment comment, Gap gap, bool may_go_on) {
    const uint8_t *first = comment.start;
    put_byte(page, ' ');
    Remark remark = start_remark(page);
    for (;; put_byte(page, ' ')) {
        put_comment(page, comment, false);
        comment = comment_after(page->source, comment.end, gap);
        if (!is_comment(comment) || comment.breaks_before)
            break;
    }
    if (remark.line_start != page->line_start)
        return comment;
    remark.end = page->text.count;
    remark.width = written_columns(page, remark.offset);
    PUSH(page->context, page->remarks, remark);

    // Line comments right beneath it go on from it. The end of a block comment may lie left of the indent.
    may_go_on =
        may_go_on && is_comment(comment) && remark.column > remark.indent && remark.column < FARTHEST_COLUMN;
    uint32_t column = may_go_on ? source_column_of(page->source, first) : 0;
    while (may_go_on && is_comment(comment) && is_line_comment(comment) && comment.breaks_before == 1 &&
           source_column_of(page->source, comment.start) == column) {
        open_line(page, remark.indent, false);
        put_spaces(page, remark.column - remark.indent);
        Remark more = start_remark(page);
        put_comment(page, comment, false);
        more.end = page->text.count;
        PUSH(page->context, page->remarks, more);
        comment = comment_after(page->source, comment.end, gap);
    }
    return comment;
}

static NOINLINE void put_break_with_comments(Page *page, Comment comment, Gap gap, LineBreak how) {
    uint32_t comment_indent = how.indent + how.comment_inset;
    bool is_trailing = page->text.count && !comment.breaks_before;
    if (is_trailing && !(how.leads_with_comments && !survey_gap(page->source, gap, false).is_hard))
        comment = put_remark(page, comment, gap, min_u32(comment_indent, DEEPEST_INDENT) <= page->indent);
    for (bool is_first = true;; is_first = false) {
        bool is_token = !is_comment(comment);
        bool starts_line = is_first || comment.breaks_before || (is_token && how.is_last);
        bool follows_blank_line = comment.breaks_before > 1 && (!is_first || how.keeps_first_blank_line);
        follows_blank_line |= is_first && how.adds_first_blank_line;
        if (starts_line)
            open_line(page, is_token ? how.indent : comment_indent,
                      follows_blank_line && !(is_token && how.is_last));
        else
            put_byte(page, ' ');
        if (is_token)
            return;
        put_comment(page, comment, starts_line);
        comment = comment_after(page->source, comment.end, gap);
    }
}

void put_line_break(Page *page, Gap gap, LineBreak how) {
    Comment comment = next_comment(page->source, gap.start, gap.end);
    if (is_comment(comment)) {
        put_break_with_comments(page, comment, gap, how);
        return;
    }
    bool keeps_blank_line = comment.breaks_before > 1 && how.keeps_first_blank_line && !how.is_last;
    open_line(page, how.indent, keeps_blank_line || how.adds_first_blank_line);
}
