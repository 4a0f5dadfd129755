#include "format/pieces.h"

#define VALUE_ROW(name, text) [TOKEN_##name] = BINDS_VALUE,

// clang-format off
static const uint8_t looseness_of_infix[TOKEN_KIND_COUNT] = {
    [TOKEN_STAR] = BINDS_PRODUCT, [TOKEN_SLASH] = BINDS_PRODUCT, [TOKEN_PERCENT] = BINDS_PRODUCT,
    [TOKEN_PLUS] = BINDS_SUM, [TOKEN_MINUS] = BINDS_SUM,
    [TOKEN_SHIFT_LEFT] = BINDS_SHIFT, [TOKEN_SHIFT_RIGHT] = BINDS_SHIFT,
    [TOKEN_EQUAL_EQUAL] = BINDS_COMPARISON, [TOKEN_NOT_EQUAL] = BINDS_COMPARISON,
    [TOKEN_LESS] = BINDS_COMPARISON, [TOKEN_LESS_EQUAL] = BINDS_COMPARISON,
    [TOKEN_GREATER] = BINDS_COMPARISON, [TOKEN_GREATER_EQUAL] = BINDS_COMPARISON,
    [TOKEN_AMPERSAND] = BINDS_BITS, [TOKEN_BAR] = BINDS_BITS, [TOKEN_CARET] = BINDS_BITS,
    [TOKEN_AND_AND] = BINDS_LOGIC, [TOKEN_BAR_BAR] = BINDS_LOGIC,
    [TOKEN_COLON] = BINDS_TYPE, [TOKEN_EQUAL] = BINDS_VALUE, COMPOUND_ASSIGNMENTS(VALUE_ROW)
    [TOKEN_COMMA] = BINDS_ELEMENTS, [TOKEN_SEMICOLON] = BINDS_CLAUSES,
};

typedef enum PieceCase { USUAL_PIECE, OPENING_PIECE, CLOSING_PIECE, SPECIAL_PIECE } PieceCase;

static const uint8_t piece_cases[TOKEN_KIND_COUNT] = {
    [TOKEN_OPEN_PAREN] = OPENING_PIECE, [TOKEN_OPEN_BRACKET] = OPENING_PIECE, [TOKEN_OPEN_TEMPLATE] = OPENING_PIECE,
    [TOKEN_CLOSE_PAREN] = CLOSING_PIECE, [TOKEN_CLOSE_BRACKET] = CLOSING_PIECE, [TOKEN_CLOSE_TEMPLATE] = CLOSING_PIECE,
    [TOKEN_OPEN_BRACE] = SPECIAL_PIECE, [TOKEN_CLOSE_BRACE] = CLOSING_PIECE, [TOKEN_MINUS_MINUS] = SPECIAL_PIECE,
    [TOKEN_AT] = SPECIAL_PIECE,
};
// clang-format on

static bool is_closer_or_separator(const Piece *piece) {
    return piece_cases[piece->kind] == CLOSING_PIECE || piece->kind == TOKEN_COMMA ||
           piece->kind == TOKEN_SEMICOLON;
}

// ---- Measuring ----

// Returns the width of the gap before the piece, whose flags it sets.
static NOINLINE uint32_t measure_gap(const Pieces *pieces, Piece *piece) {
    GapFacts facts = survey_gap(pieces->tree->source, gap_to(pieces, piece),
                                piece->looseness || is_closer_or_separator(piece));
    if (piece->kind == TOKEN_COMMA && (facts.is_hard || (facts.has_break && !facts.comment_width))) {
        piece->offset = piece[-1].offset + piece[-1].length; // a comma never starts a line
        piece->length = 0;
        piece->flags = PIECE_IS_ODD;
        return 0;
    }
    piece->flags |=
        (facts.has_break ? PIECE_STARTS_ROW : 0) | (facts.has_blank_line ? PIECE_FOLLOWS_BLANK_LINE : 0);
    if (!facts.comment_width)
        return piece->flags & PIECE_IS_SPACED;
    piece->flags |= PIECE_FOLLOWS_COMMENT | (facts.is_hard ? PIECE_FOLLOWS_HARD_GAP | PIECE_STARTS_ROW : 0);
    if (facts.is_hard)
        return TOO_WIDE;
    return min_u32(!piece[-1].enclosure + facts.comment_width + !is_closer_or_separator(piece), TOO_WIDE);
}

const uint8_t *matrix_size_in(const Pieces *pieces, const Piece *name) {
    const uint8_t *start = pieces->tree->source->text + name->offset;
    const uint8_t *end = start + name->length;
    end -= end[-1] == 'f' || end[-1] == 'h';
    return end - start > 3 && end[-2] == 'x' && is_digit(end[-3]) && is_digit(end[-1]) ? end - 3 : NULL;
}

static bool names_table(const Pieces *pieces, const Piece *name) {
    return (name->length == 5 && memcmp(pieces->tree->source->text + name->offset, "array", 5) == 0) ||
           matrix_size_in(pieces, name);
}

static Enclosure enclosure_of(const Pieces *pieces, const Piece *open, bool follows_name) {
    if (open->kind != TOKEN_OPEN_PAREN)
        return open->kind == TOKEN_OPEN_BRACKET    ? ENCLOSES_INDEX
               : open->kind == TOKEN_OPEN_TEMPLATE ? ENCLOSES_SETTINGS
                                                   : ENCLOSES_LIST;
    if (!follows_name || open[-1].kind == TOKEN_CLOSE_PAREN)
        return open[-1].kind == TOKEN_FOR ? ENCLOSES_CLAUSES : ENCLOSES_GROUP;
    const Piece *name = callee_of(open);
    if (name[-1].kind == TOKEN_AT || name->kind == TOKEN_DIAGNOSTIC)
        return ENCLOSES_SETTINGS;
    return names_table(pieces, name) && name[-1].kind != TOKEN_FN ? ENCLOSES_TABLE : ENCLOSES_LIST;
}

// The first piece of the list is a blank, so that each real one has one before it.
typedef struct Ruler {
    Piece *last;
    Piece *open; // the innermost bracket; until it is closed, its `span` leads to the one around it
    uint32_t state;
    uint32_t column;
    bool is_ascii;
} Ruler;

static ALWAYS_INLINE Piece *add_piece(const Pieces *pieces, Ruler *ruler, uint32_t kind, uint32_t offset,
                                      uint32_t length) {
    const uint8_t *text = pieces->tree->source->text;
    uint32_t step = spacing_steps[kind][ruler->state];
    uint32_t gap_width = step >> STEP_SPACE_SHIFT;
    uint32_t gap_start = ruler->last->offset + ruler->last->length;
    Piece *piece = ++ruler->last;
    ruler->state = step & SPACING_STATE_BITS;
    *piece = (Piece){offset, length, .kind = (uint8_t)kind, .flags = (uint8_t)gap_width,
                     .looseness = ruler->state == AFTER_INFIX || ruler->state == AFTER_COMMA
                                      ? looseness_of_infix[kind]
                                      : 0};
    if (UNLIKELY(offset - gap_start > (text[gap_start] == ' '))) {
        gap_width = measure_gap(pieces, piece);
        if ((piece->flags & PIECE_STARTS_ROW) && piece[-1].kind == TOKEN_COMMA)
            ruler->open->flags |= PIECE_HAS_ROWS;
    }
    if (UNLIKELY(!ruler->is_ascii)) {
        length = columns_of(text + offset, text + offset + length);
        piece->flags |= PIECE_IS_ODD;
    }
    piece->start = ruler->column + gap_width;
    piece->end = ruler->column = piece->start + length;
    return piece;
}

static ALWAYS_INLINE void add_opener(const Pieces *pieces, Ruler *ruler, uint32_t kind, uint32_t offset) {
    bool follows_name = follows_operand(ruler->state);
    if (kind == TOKEN_OPEN_BRACE && follows_name) // which is `import`
        ruler->state = AFTER_INFIX;
    Piece *open = add_piece(pieces, ruler, kind == TOKEN_OPEN_BRACE ? TOKEN_OPEN_PAREN : kind, offset, 1);
    open->kind = (uint8_t)kind;
    open->enclosure = (uint8_t)enclosure_of(pieces, open, follows_name);
    open->span = (uint32_t)(open - ruler->open);
    ruler->open = open;
}

static ALWAYS_INLINE void add_closer(const Pieces *pieces, Ruler *ruler, uint32_t kind, uint32_t offset) {
    if (ruler->state == AFTER_COMMA)
        ruler->column = (--ruler->last)->end;
    Piece *close = add_piece(pieces, ruler, kind, offset, 1);
    Piece *open = ruler->open;
    ruler->open -= open->span;
    open->span = close->span = (uint32_t)(close - open);
    if (UNLIKELY(open->flags & PIECE_HAS_ROWS) && keeps_rows(open)) {
        close->start += TOO_WIDE;
        close->end = ruler->column = close->start + 1;
    }
}

static bool is_subtraction_and_negation(const Ruler *ruler, const Token *token) {
    return follows_operand(ruler->state) && token[1].kind != TOKEN_SEMICOLON &&
           token[1].kind != TOKEN_CLOSE_PAREN;
}

// Counts two for each `--`.
static uint32_t most_pieces(const Token *first, const Token *last) {
    uint32_t count = 2 + (uint32_t)(last - first);
    for (const Token *token = first; token <= last; token++)
        count += token->kind == TOKEN_MINUS_MINUS;
    return count;
}

void measure_pieces(Pieces *pieces, const Token *first, const Token *last, bool has_brace_lists) {
    const uint8_t *text = pieces->tree->source->text;
    uint32_t count = most_pieces(first, last);
    pieces->list.count = 0;
    RESERVE(pieces->page->context, pieces->list, count);
    Piece *blank = pieces->list.items;
    *blank = (Piece){first->offset, .kind = TOKEN_END};
    Ruler ruler = {blank, blank, .is_ascii = is_ascii_text(text + first->offset, text + last[1].offset)};
    for (const Token *token = first; token <= last; token++) {
        uint32_t kind = token->kind;
        uint32_t offset = token->offset;
        uint32_t piece_case = piece_cases[kind];
        if (piece_case == USUAL_PIECE) {
            const uint8_t *end = token < last ? plain_token_end(text, token) : NULL;
            end = end ? end : end_of_token(pieces->tree, token);
            add_piece(pieces, &ruler, kind, offset, (uint32_t)(end - text) - offset);
        } else if (piece_case == OPENING_PIECE || (kind == TOKEN_OPEN_BRACE && has_brace_lists)) {
            add_opener(pieces, &ruler, kind, offset);
        } else if (piece_case == CLOSING_PIECE) {
            add_closer(pieces, &ruler, kind, offset);
        } else {
            bool is_two = kind == TOKEN_MINUS_MINUS && is_subtraction_and_negation(&ruler, token);
            bool is_condition = starts_condition(pieces->tree, token);
            ruler.column += is_condition ? TOO_WIDE : 0;
            for (uint32_t i = 0; i <= is_two; i++)
                add_piece(pieces, &ruler, is_two ? TOKEN_MINUS : kind, offset + i,
                          kind == TOKEN_MINUS_MINUS && !is_two ? 2 : 1);
            ruler.last->flags |= is_condition ? PIECE_IS_CONDITION : 0;
        }
    }
    pieces->list.count = (uint32_t)(ruler.last - blank) + 1;
}

// ---- Writing ----

void put_gap(Pieces *pieces, const Piece *next, uint32_t hang) {
    Page *page = pieces->page;
    if (next->flags & PIECE_FOLLOWS_HARD_GAP) {
        put_line_break(page, gap_to(pieces, next), (LineBreak){hang, .keeps_first_blank_line = true});
    } else if (next->flags & PIECE_FOLLOWS_COMMENT) {
        put_spaces(page, !next[-1].enclosure);
        put_inline_comments(page, gap_to(pieces, next));
        put_spaces(page, !is_closer_or_separator(next));
    } else if (next->flags & PIECE_IS_SPACED) {
        put_byte(page, ' ');
    }
}

static NOINLINE void put_odd_piece(Page *page, const Piece *piece) {
    const uint8_t *start = page->source->text + piece->offset;
    put_spaces(page, piece->padding);
    if (piece->kind == TOKEN_COMMA)
        put_byte(page, ',');
    else
        put_source(page, start, start + piece->length);
}

void put_pieces(Pieces *pieces, const Piece *first, const Piece *last, uint32_t hang) {
    Page *page = pieces->page;
    const uint8_t *text = page->source->text;
    for (const Piece *piece = first; piece <= last;) {
        if (piece > first)
            put_gap(pieces, piece, hang);
        if (piece->flags & PIECE_IS_ODD) {
            put_odd_piece(page, piece++);
            continue;
        }
        uint8_t *to =
            start_writing(page, last->offset + last->length - piece->offset + (uint32_t)(last - piece));
        for (;;) {
            to = copy_widely(to, text + piece->offset, piece->length);
            if (++piece > last || (piece->flags & (PIECE_IS_ODD | PIECE_FOLLOWS_COMMENT)))
                break;
            *to = ' ';
            to += piece->flags & PIECE_IS_SPACED;
        }
        stop_writing(page, to);
    }
}
