// A statement that does not simply go on one line, measured so that any part's width is one subtraction.

#ifndef TINGE_FORMAT_PIECES_H
#define TINGE_FORMAT_PIECES_H

#include "format/spacing.h"

// What must not be on one line is given this width, so layout has only one question to ask.
enum { TOO_WIDE = PAGE_WIDTH + 1 };

// How loosely a sign binds. The loosest is the first place to break.
typedef enum Looseness {
    BINDS_NOTHING,
    BINDS_PRODUCT,
    BINDS_SUM,
    BINDS_SHIFT,
    BINDS_COMPARISON,
    BINDS_BITS,
    BINDS_LOGIC,
    BINDS_TYPE,
    BINDS_VALUE,
    BINDS_ELEMENTS,
    BINDS_CLAUSES, // of a `for`
} Looseness;

typedef enum Enclosure {
    ENCLOSES_NOTHING,
    ENCLOSES_GROUP,
    ENCLOSES_INDEX,
    ENCLOSES_LIST,     // arguments, parameters or imports
    ENCLOSES_TABLE,    // the arguments of an array or a matrix
    ENCLOSES_CLAUSES,  // of a `for`
    ENCLOSES_SETTINGS, // of a template or an attribute
} Enclosure;

typedef enum PieceFlag {
    PIECE_IS_SPACED = 1,
    PIECE_FOLLOWS_COMMENT = 2,
    PIECE_FOLLOWS_HARD_GAP = 4,
    PIECE_STARTS_ROW = 8, // at first: it starts a line of the source
    PIECE_FOLLOWS_BLANK_LINE = 16,
    PIECE_IS_ODD = 32,       // it is padded, a comma that moved up, or perhaps beyond ASCII
    PIECE_IS_CONDITION = 64, // the '@' of one
    PIECE_HAS_ROWS = 128,    // an opener, after one of whose commas the source breaks its line
} PieceFlag;

// A token. The last comma of a list is left out, and `a--b` has two signs.
typedef struct Piece {
    uint32_t offset;
    uint32_t length;
    uint32_t start; // columns, were all on one line
    uint32_t end;
    uint32_t span; // of a bracket: how many pieces away its partner is
    uint8_t kind;
    uint8_t flags;
    uint8_t looseness;
    uint8_t enclosure; // of an opener
    uint8_t padding;   // in a table
} Piece;

typedef struct Pieces {
    Page *page;
    const Tree *tree;
    ARRAY(Piece) list;
    Words scratch;
} Pieces;

static inline uint32_t width_between(const Piece *first, const Piece *last) {
    return last->end - first->start;
}

// The next piece that is not inside this one.
static inline Piece *piece_after(Piece *piece) {
    return piece + 1 + (piece->enclosure ? piece->span : 0);
}

// The name before a call's parenthesis and any template list.
static inline const Piece *callee_of(const Piece *open) {
    return open[-1].kind == TOKEN_CLOSE_TEMPLATE ? open - 2 - open[-1].span : open - 1;
}

static inline Gap gap_to(const Pieces *pieces, const Piece *piece) {
    const uint8_t *text = pieces->page->source->text;
    return (Gap){text + piece[-1].offset + piece[-1].length, text + piece->offset};
}

// Replaces the list. With `has_brace_lists`, braces are brackets like any other.
INTERNAL void measure_pieces(Pieces *pieces, const Token *first, const Token *last, bool has_brace_lists);

// The "4x3" that ends a name such as `mat4x3f` or an alias of it; else null.
INTERNAL const uint8_t *matrix_size_in(const Pieces *pieces, const Piece *name);

// These break the line only in a hard gap, and go on at the indent `hang`.
INTERNAL void put_gap(Pieces *pieces, const Piece *next, uint32_t hang);
INTERNAL void put_pieces(Pieces *pieces, const Piece *first, const Piece *last, uint32_t hang);

// ---- tables.c ----

// The comma or closer after the element that starts at `first`.
INTERNAL Piece *end_of_element(Piece *first, Piece *close);
// Likewise after the last element of its row.
INTERNAL Piece *end_of_row(Piece *first, Piece *close);
// Whether a row and its comma are no wider than `room`.
INTERNAL bool is_row_within(const Piece *first, const Piece *end, const Piece *close, uint32_t room);
// For a list with PIECE_HAS_ROWS: whether they are to stay even if all would fit on one line.
INTERNAL bool keeps_rows(Piece *open);
// For a list that is broken: marks the elements that start rows, and pads a table's columns. Returns whether
// it is a table.
INTERNAL bool arrange_rows(Pieces *pieces, Piece *open, uint32_t room);

// ---- layout.c ----

// Writes all the pieces on from this line, and leaves `spare` columns on the last.
INTERNAL void lay_out_pieces(Pieces *pieces, uint32_t spare);

#endif
