// Breaks a statement into lines, from the outside in: a part that fits is written whole, and one that does
// not is cut at its loosest signs, or else inside its brackets. Nothing is tried twice.
//
// A part is its pieces from `first` to `last`. `hang` is the indent of a line that goes on from one of its
// signs, and `tail` the width of what must follow it on its last line.

#include "format/pieces.h"

enum {
    WIDEST_SHORT_OPERAND = 16, // a chain of such fills its lines
    WIDEST_CLOSING_LINE = 8,   // such as `).rgb`
    WIDEST_AFTERTHOUGHT = 32,  // such as the `* 2.0` after a broken call
};

static void lay_out(Pieces *pieces, Piece *first, Piece *last, uint32_t hang, uint32_t tail);
static void lay_out_operand(Pieces *pieces, Piece *first, Piece *last, uint32_t hang, uint32_t tail);

static bool follows_hard_gap(const Piece *piece) {
    return piece->flags & PIECE_FOLLOWS_HARD_GAP;
}

// With the gap before `first`.
static uint32_t width_after(const Piece *before, const Piece *last) {
    return last->end - before->end;
}

// Whether a part, with any comment that leads it, is sure to fit on a new line.
static bool fits_below(const Piece *first, const Piece *last, uint32_t indent, uint32_t tail) {
    bool is_led = first->flags & PIECE_FOLLOWS_COMMENT;
    return (is_led ? width_after(first - 1, last) : width_between(first, last)) + tail <= room_at(indent);
}

static void put_next_piece(Pieces *pieces, const Piece *piece, uint32_t hang) {
    put_gap(pieces, piece, hang);
    put_pieces(pieces, piece, piece, hang);
}

static void break_before(Pieces *pieces, const Piece *piece, uint32_t indent) {
    put_line_break(pieces->page, gap_to(pieces, piece),
                   (LineBreak){indent, .keeps_first_blank_line = follows_hard_gap(piece),
                               .leads_with_comments = !piece->looseness});
}

static Looseness loosest_in(Piece *first, const Piece *last) {
    uint32_t loosest = BINDS_NOTHING;
    for (Piece *piece = first; piece < last; piece = piece_after(piece))
        loosest = max_u32(loosest, piece->looseness);
    return (Looseness)loosest;
}

// Or the piece after `last`.
static Piece *next_sign(Piece *first, Piece *last, Looseness looseness) {
    Piece *piece = first;
    while (piece < last && piece->looseness != looseness)
        piece = piece_after(piece);
    return piece < last ? piece : last + 1;
}

// Whether the piece is an opener with enough inside to be worth breaking.
static bool is_breakable(const Piece *piece) {
    static const uint8_t widest_whole[] = {
        [ENCLOSES_GROUP] = 12, [ENCLOSES_INDEX] = 12,   [ENCLOSES_LIST] = 3,
        [ENCLOSES_TABLE] = 3,  [ENCLOSES_CLAUSES] = 12, [ENCLOSES_SETTINGS] = 60};
    return piece->enclosure && piece[piece->span].start - piece->end > widest_whole[piece->enclosure];
}

static Piece *next_breakable(Piece *first, const Piece *last) {
    for (Piece *piece = first; piece < last; piece = piece_after(piece))
        if (is_breakable(piece))
            return piece;
    return NULL;
}

// From the gap before `first` to where a line could first end.
static uint32_t least_width(Piece *first, const Piece *last, uint32_t tail) {
    for (Piece *piece = first; piece <= last;) {
        if (piece->looseness || width_after(first - 1, piece - 1) > PAGE_WIDTH)
            return width_after(first - 1, piece - 1);
        if (is_breakable(piece) && piece->enclosure != ENCLOSES_GROUP)
            return width_after(first - 1, piece);
        piece = is_breakable(piece) ? piece + 1 : piece_after(piece);
    }
    return width_after(first - 1, last) + tail;
}

// ---- Brackets ----

static bool takes_last_comma(const Piece *open) {
    return (open->enclosure == ENCLOSES_LIST || open->enclosure == ENCLOSES_TABLE) && open->span > 1;
}

// Each row on a line of its own, and the closer too.
static void lay_out_rows(Pieces *pieces, Piece *open) {
    Page *page = pieces->page;
    Piece *close = open + open->span;
    uint32_t outer = page->indent;
    uint32_t indent = outer + INDENT_WIDTH;
    bool is_table = arrange_rows(pieces, open, room_at(indent));
    for (Piece *first = open + 1, *end; first < close; first = end + 1) {
        end = end_of_row(first, close);
        bool is_alone = first == open + 1 && end == close;
        uint32_t hang = is_alone ? indent : indent + INDENT_WIDTH;
        put_line_break(
            page, gap_to(pieces, first),
            (LineBreak){indent, .keeps_first_blank_line = first > open + 1, .leads_with_comments = true});
        if (is_table && is_row_within(first, end, close, room_at(indent)))
            put_pieces(pieces, first, end - 1, hang);
        else if (first < end)
            lay_out(pieces, first, end - 1, hang,
                    end < close ? width_after(end - 1, end) : takes_last_comma(open));
        if (end < close && first < end)
            put_gap(pieces, end, hang);
        if (end < close)
            put_pieces(pieces, end, end, hang);
    }
    Gap gap = gap_to(pieces, close);
    put_line_break(
        page, takes_last_comma(open) ? put_last_comma(page, gap) : gap,
        (LineBreak){outer, INDENT_WIDTH, .is_last = true, .keeps_first_blank_line = open->span > 1});
}

// As in `if (...) {`.
static bool is_whole_condition(const Piece *open) {
    uint32_t keyword = open[-1].kind;
    return (keyword == TOKEN_IF || keyword == TOKEN_WHILE || keyword == TOKEN_SWITCH) &&
           open[open->span + 1].kind == TOKEN_OPEN_BRACE;
}

// Whether a part that is too wide for a line of its own can start on this one, after the piece `written`, and
// break in a list.
static bool opens_list_here(const Pieces *pieces, const Piece *written, Piece *first, Piece *last,
                            uint32_t indent, uint32_t tail) {
    Piece *open = next_breakable(first, last);
    return open && takes_last_comma(open) && !fits_below(written + 1, last, indent, tail) &&
           width_after(written, open) <= room_left(pieces->page) && loosest_in(first, last) == BINDS_NOTHING;
}

// From after the opener to the closer. Parentheses that only group, and those round just another call, take
// no lines of their own.
static void lay_out_brackets(Pieces *pieces, Piece *open, uint32_t hang, uint32_t tail) {
    Piece *close = open + open->span;
    bool is_tight =
        open->span > 1 && !follows_hard_gap(open + 1) && !follows_hard_gap(close) &&
        (open->enclosure == ENCLOSES_GROUP
             ? !is_whole_condition(open)
             : open->kind == TOKEN_OPEN_PAREN && takes_last_comma(open) && open[1].kind != TOKEN_AT &&
                   opens_list_here(pieces, open, open + 1, close - 1, pieces->page->indent + INDENT_WIDTH,
                                   1));
    if (is_tight) {
        hang = max_u32(hang, pieces->page->indent + INDENT_WIDTH);
        put_gap(pieces, open + 1, hang);
        lay_out(pieces, open + 1, close - 1, hang, width_after(close - 1, close) + tail);
        put_gap(pieces, close, hang);
    } else {
        lay_out_rows(pieces, open);
    }
    put_pieces(pieces, close, close, hang);
}

// A part with no sign to break at. Its brackets stay whole for as long as the line can reach the next.
static void lay_out_operand(Pieces *pieces, Piece *first, Piece *last, uint32_t hang, uint32_t tail) {
    Piece *from = first;
    for (Piece *open = next_breakable(first, last), *next; open; open = next) {
        Piece *close = open + open->span;
        next = next_breakable(close + 1, last);
        uint32_t after = next ? width_after(close, next) : width_after(close, last) + tail;
        if (from > first)
            put_gap(pieces, from, hang);
        put_pieces(pieces, from, open, hang);
        from = open + 1;
        if (width_after(open, close) + after > room_left(pieces->page)) {
            lay_out_brackets(pieces, open, hang, after);
            from = close + 1;
        }
    }
    if (from > first && from <= last)
        put_gap(pieces, from, hang);
    put_pieces(pieces, from, last, hang);
}

// ---- Signs ----

typedef struct Chain {
    bool has_only_short_operands;
    bool has_signs_last; // at the ends of lines, as where the source has a comment after one
} Chain;

static Chain survey_chain(Piece *first, Piece *last, Looseness looseness) {
    Chain chain = {true, looseness == BINDS_ELEMENTS};
    for (Piece *sign; first <= last; first = sign + 1) {
        sign = next_sign(first, last, looseness);
        chain.has_only_short_operands &=
            width_between(first + is_keyword_token(first->kind), sign - 1) <= WIDEST_SHORT_OPERAND;
        chain.has_signs_last |= sign < last && follows_hard_gap(sign + 1);
    }
    return chain;
}

// In `((a + b) + c) + d` the signs line up, as they would without parentheses.
static bool is_same_chain_in_parentheses(Piece *close, Looseness looseness) {
    Piece *open = close - close->span;
    return close->kind == TOKEN_CLOSE_PAREN && open->enclosure == ENCLOSES_GROUP &&
           loosest_in(open + 1, close - 1) == looseness;
}

// Whether the line holds little but the closer of a broken list.
static bool is_closing_line(const Page *page) {
    uint32_t width = page_column(page) - page->indent;
    const uint8_t *first = page->text.items + page->line_start + page->indent;
    return width - 1 < WIDEST_CLOSING_LINE && (*first == ')' || *first == ']');
}

static void lay_out_chain(Pieces *pieces, Piece *first, Piece *last, Looseness looseness, uint32_t hang,
                          uint32_t tail) {
    Page *page = pieces->page;
    Chain chain = survey_chain(first, last, looseness);
    bool fills_lines = chain.has_only_short_operands || looseness == BINDS_ELEMENTS;
    uint32_t first_line = page->line_start;
    uint32_t inner = hang + INDENT_WIDTH;
    Piece *sign = next_sign(first, last, looseness);
    lay_out(pieces, first, sign - 1, is_same_chain_in_parentheses(sign - 1, looseness) ? hang : inner,
            chain.has_signs_last ? width_after(sign - 1, sign) : 0);
    for (Piece *next; sign < last; sign = next) {
        next = next_sign(sign + 1, last, looseness);
        uint32_t after = next > last ? tail : chain.has_signs_last ? width_after(next - 1, next) : 0;
        bool may_open_list = next > last && (page->line_start == first_line || is_closing_line(page));
        fills_lines |= is_closing_line(page) && width_after(sign - 1, last) + tail <= room_left(page);
        bool stays = (fills_lines && width_after(sign - 1, next - 1) + after <= room_left(page)) ||
                     (may_open_list && opens_list_here(pieces, sign - 1, sign + 1, last, hang, tail));
        bool breaks_after = !stays && chain.has_signs_last && !follows_hard_gap(sign);
        if (stays || breaks_after)
            put_gap(pieces, sign, hang);
        else
            break_before(pieces, sign, hang);
        put_pieces(pieces, sign, sign, hang);
        if (breaks_after)
            break_before(pieces, sign + 1, hang);
        else
            put_gap(pieces, sign + 1, hang);
        lay_out(pieces, sign + 1, next - 1, stays && page->indent < hang ? hang : inner, after);
    }
}

// Whether the value after '=', or the type after ':', is better on a line of its own.
static bool starts_below(const Pieces *pieces, Piece *first, Piece *last, uint32_t hang, uint32_t tail) {
    uint32_t room = room_left(pieces->page);
    if (follows_hard_gap(first))
        return true;
    if (width_after(first - 1, last) + tail <= room || room > room_at(hang))
        return false;
    if (fits_below(first, last, hang, tail) || least_width(first, last, tail) > room)
        return true;
    Piece *inside = first + (first->enclosure == ENCLOSES_GROUP && first + first->span == last);
    Looseness looseness = loosest_in(inside, last);
    if (looseness == BINDS_NOTHING)
        return false;
    // Then the first operand of a chain decides.
    Piece *sign = next_sign(inside, last, looseness);
    Piece *line_end = survey_chain(inside, last, looseness).has_signs_last ? sign : sign - 1;
    return width_after(first - 1, line_end) > room &&
           (fits_below(first, line_end, hang, 0) || width_after(sign - 1, last) > WIDEST_AFTERTHOUGHT);
}

static void lay_out_binding(Pieces *pieces, Piece *first, Piece *sign, Piece *last, uint32_t hang,
                            uint32_t tail) {
    lay_out(pieces, first, sign - 1, hang, width_after(sign - 1, sign));
    put_next_piece(pieces, sign, hang);
    if (starts_below(pieces, sign + 1, last, hang, tail))
        break_before(pieces, sign + 1, hang);
    else
        put_gap(pieces, sign + 1, hang);
    lay_out(pieces, sign + 1, last, hang, tail);
}

// ---- Whole parts ----

// Attributes go above what they are for, and a condition above other attributes. Returns what follows them.
static Piece *lay_out_attributes(Pieces *pieces, Piece *first, Piece *last, uint32_t hang, uint32_t tail) {
    uint32_t indent = pieces->page->indent;
    for (Piece *piece = first, *next;; piece = next) {
        next =
            piece + 2 <= last && piece[2].enclosure == ENCLOSES_SETTINGS ? piece_after(piece + 2) : piece + 2;
        uint32_t after = next > last ? tail : 0;
        if (piece > first && width_after(piece - 1, next - 1) + after > room_left(pieces->page))
            break_before(pieces, piece, indent);
        else if (piece > first)
            put_gap(pieces, piece, indent);
        lay_out_operand(pieces, piece, next - 1, hang, after);
        if (next > last)
            return next;
        if (next->kind != TOKEN_AT || ((piece->flags | next->flags) & PIECE_IS_CONDITION)) {
            break_before(pieces, next, indent);
            return next;
        }
    }
}

static void lay_out(Pieces *pieces, Piece *first, Piece *last, uint32_t hang, uint32_t tail) {
    for (; first <= last; first = lay_out_attributes(pieces, first, last, hang, tail)) {
        if (width_between(first, last) + tail <= room_left(pieces->page) &&
            !(first->flags & PIECE_IS_CONDITION)) {
            put_pieces(pieces, first, last, hang);
            return;
        }
        if (first->kind == TOKEN_AT)
            continue;
        Looseness looseness = loosest_in(first, last);
        if (looseness == BINDS_NOTHING)
            lay_out_operand(pieces, first, last, hang, tail);
        else if (looseness == BINDS_TYPE || looseness == BINDS_VALUE)
            lay_out_binding(pieces, first, next_sign(first, last, looseness), last, hang, tail);
        else
            lay_out_chain(pieces, first, last, looseness, hang, tail);
        return;
    }
}

void lay_out_pieces(Pieces *pieces, uint32_t spare) {
    Page *page = pieces->page;
    Piece *first = pieces->list.items + 1;
    Piece *last = &LAST(pieces->list);
    uint32_t indent = page->indent;
    uint32_t hang = indent + INDENT_WIDTH;
    if (first == last || !is_boundary_token(last->kind)) {
        lay_out(pieces, first, last, hang, spare);
        return;
    }
    lay_out(pieces, first, last - 1, hang, follows_hard_gap(last) ? 0 : width_after(last - 1, last));
    // A brace after a hanging line would hide where the block starts.
    if (last->kind == TOKEN_OPEN_BRACE && (page->indent > indent || follows_hard_gap(last)))
        break_before(pieces, last, indent);
    else
        put_gap(pieces, last, hang);
    put_pieces(pieces, last, last, hang);
}
