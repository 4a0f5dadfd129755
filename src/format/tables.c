// The rows of a broken list. Most have an element each. A table keeps the rows of the source, and its columns
// are aligned; that must give the same rows again, so rows that the formatter chooses are a table's too.

#include "format/pieces.h"

enum { WIDEST_SHORT_NUMBER = 20 };

Piece *end_of_element(Piece *first, Piece *close) {
    Piece *piece = first;
    while (piece < close && piece->looseness < BINDS_ELEMENTS)
        piece = piece_after(piece);
    return piece;
}

static bool is_negation(const Piece *piece) {
    return piece->kind == TOKEN_MINUS && !piece->looseness;
}

static bool is_short_number(const Piece *first, const Piece *end) {
    const Piece *number = first + is_negation(first);
    return is_number_token(number->kind) && number + 1 == end &&
           width_between(first, number) <= WIDEST_SHORT_NUMBER;
}

// The columns before a number's point, with its sign; those of just the sign for any other cell.
static uint32_t anchor_of(const Pieces *pieces, const Piece *cell, bool is_numeric) {
    const Piece *number = cell + is_negation(cell);
    uint32_t width = number->start - cell->start;
    if (!is_numeric || !is_number_token(number->kind))
        return width;
    const uint8_t *text = pieces->tree->source->text + number->offset;
    if (number->length > 1 && (text[1] | 0x20) == 'x')
        return width + number->length;
    uint32_t digits = 0;
    while (digits < number->length && is_digit(text[digits]))
        digits++;
    return width + digits;
}

typedef struct Census {
    uint32_t elements;
    uint32_t rows;
    uint32_t first_row; // its elements
    bool has_only_numbers;
} Census;

static Census take_census(Piece *open) {
    Census census = {.has_only_numbers = true};
    for (Piece *first = open + 1, *close = open + open->span, *end; first < close; first = end + 1) {
        end = end_of_element(first, close);
        census.rows += !census.elements++ || (first->flags & PIECE_STARTS_ROW);
        census.first_row += census.rows == 1;
        census.has_only_numbers &= is_short_number(first, end);
    }
    return census;
}

bool keeps_rows(Piece *open) {
    if (open->enclosure != ENCLOSES_LIST)
        return open->enclosure == ENCLOSES_TABLE;
    Census census = take_census(open);
    return census.has_only_numbers && census.first_row > 1;
}

Piece *end_of_row(Piece *first, Piece *close) {
    Piece *end = end_of_element(first, close);
    while (end < close && !(end[1].flags & PIECE_STARTS_ROW))
        end = end_of_element(end + 1, close);
    return end;
}

bool is_row_within(const Piece *first, const Piece *end, const Piece *close, uint32_t room) {
    return (end < close ? width_between(first, end) : width_between(first, end - 1) + 1) <= room;
}

// ---- Choosing rows ----

// Gives each row up to `length` elements. A comment or a blank line between two ends a row too.
static void cut_rows(Piece *first, Piece *end, uint32_t length) {
    for (uint32_t left = 0; first < end; first = end_of_element(first, end) + 1, left--) {
        if (!left || (first->flags & (PIECE_FOLLOWS_HARD_GAP | PIECE_FOLLOWS_BLANK_LINE)))
            left = length;
        first->flags =
            (uint8_t)((first->flags & ~PIECE_STARTS_ROW) | (left == length ? PIECE_STARTS_ROW : 0));
    }
}

static bool are_all_rows_within(Piece *open, uint32_t room) {
    for (Piece *first = open + 1, *close = open + open->span, *end; first < close; first = end + 1) {
        end = end_of_row(first, close);
        if (!is_row_within(first, end, close, room))
            return false;
    }
    return true;
}

// As many numbers as are sure to fit, or fewer if they make up a row of `whole` evenly.
static uint32_t numbers_in_row(const Pieces *pieces, Piece *open, uint32_t whole, uint32_t room) {
    uint32_t before = 0;
    uint32_t after = 0;
    for (Piece *first = open + 1, *close = open + open->span, *end; first < close; first = end + 1) {
        end = end_of_element(first, close);
        uint32_t anchor = anchor_of(pieces, first, true);
        before = max_u32(before, anchor);
        after = max_u32(after, width_between(first, end - 1) - anchor);
    }
    uint32_t most = max_u32((room + 1) / (before + after + 2), 1);
    for (uint32_t length = most; 3 * length > most; length--)
        if (whole % length == 0)
            return length;
    return most;
}

// How many of a matrix's scalars make a column, if it is given by scalars; else 0.
static uint32_t matrix_height(const Pieces *pieces, const Piece *open, uint32_t elements) {
    const uint8_t *size = open->enclosure == ENCLOSES_TABLE ? matrix_size_in(pieces, callee_of(open)) : NULL;
    uint32_t height = size ? (uint32_t)(size[2] - '0') : 0;
    return size && elements == height * (uint32_t)(size[0] - '0') ? height : 0;
}

static void choose_rows(const Pieces *pieces, Piece *open, Census census, uint32_t room) {
    Piece *close = open + open->span;
    uint32_t height = matrix_height(pieces, open, census.elements);
    if (census.rows == 1 && (height || !census.has_only_numbers))
        cut_rows(open + 1, close, height ? height : 1);
    if (census.has_only_numbers && !are_all_rows_within(open, room))
        cut_rows(open + 1, close, numbers_in_row(pieces, open, census.first_row, room));
    for (Piece *first = open + 1, *end; first < close; first = end + 1) {
        end = end_of_row(first, close);
        if (!is_row_within(first, end, close, room))
            cut_rows(first, end, 1);
    }
}

// ---- Aligning columns ----

// Whether there is nothing in it but numbers, and constructors of them.
static bool holds_only_numbers(Piece *open) {
    for (Piece *piece = open + 1, *close = open + open->span; piece < close; piece++) {
        if (piece->kind == TOKEN_NAME && piece[1].enclosure == ENCLOSES_SETTINGS)
            piece += 1 + piece[1].span;
        if (piece[1].enclosure == ENCLOSES_LIST || piece[1].enclosure == ENCLOSES_TABLE)
            piece++;
        else if (!is_number_token(piece->kind) && !is_negation(piece) && piece->kind != TOKEN_COMMA &&
                 piece->kind != TOKEN_CLOSE_PAREN)
            return false;
    }
    return true;
}

// A cell is an element of the table, or in one of numbers an argument at any depth.
static Piece *next_cell(Piece *cell, Piece *row_end, bool is_numeric) {
    if (!is_numeric)
        return end_of_element(cell, row_end) + 1;
    while (cell < row_end && cell->kind != TOKEN_COMMA &&
           (cell->kind != TOKEN_OPEN_PAREN || cell[1].kind == TOKEN_CLOSE_PAREN))
        cell = cell->enclosure == ENCLOSES_SETTINGS ? piece_after(cell) : cell + 1;
    return cell + 1;
}

typedef enum ColumnPass { MEASURES_COLUMNS, TRIES_PADDING, ADDS_PADDING } ColumnPass;

// `steps` has, for each column, the most that any row has from the anchor before to this one.
// Returns whether the rows fit with their padding.
static bool pass_over_columns(Pieces *pieces, Piece *open, bool is_numeric, uint32_t room, ColumnPass pass) {
    Words *steps = &pieces->scratch;
    for (Piece *first = open + 1, *close = open + open->span, *end; first < close; first = end + 1) {
        end = end_of_row(first, close);
        uint32_t column = 0;
        uint32_t padding = 0;
        uint32_t last_anchor = first->start;
        for (Piece *cell = first; cell < end; cell = next_cell(cell, end, is_numeric), column++) {
            uint32_t anchor = cell->start + anchor_of(pieces, cell, is_numeric);
            EXTEND_ZEROED(pieces->page->context, *steps, column + 1);
            steps->items[column] = max_u32(steps->items[column], anchor - last_anchor);
            uint32_t lacking = steps->items[column] - (anchor - last_anchor);
            if (pass == ADDS_PADDING && lacking) {
                cell->padding = (uint8_t)lacking;
                cell->flags |= PIECE_IS_ODD;
            }
            padding += lacking;
            last_anchor = anchor;
        }
        if (padding > room || !is_row_within(first, end, close, room - padding))
            return false;
    }
    return true;
}

bool arrange_rows(Pieces *pieces, Piece *open, uint32_t room) {
    Census census = take_census(open);
    if (open->enclosure != ENCLOSES_TABLE && !(open->enclosure == ENCLOSES_LIST && census.has_only_numbers)) {
        cut_rows(open + 1, open + open->span, 1);
        return false;
    }
    choose_rows(pieces, open, census, room);
    if (!are_all_rows_within(open, room))
        return true;
    bool is_numeric = holds_only_numbers(open);
    pieces->scratch.count = 0;
    if (is_numeric || take_census(open).rows < census.elements)
        for (ColumnPass pass = MEASURES_COLUMNS;
             pass <= ADDS_PADDING && pass_over_columns(pieces, open, is_numeric, room, pass);)
            pass++;
    return true;
}
