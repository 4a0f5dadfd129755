// What lies between two tokens: blanks, comments, and any comma that the formatter writes on its own.

#ifndef TINGE_FORMAT_GAPS_H
#define TINGE_FORMAT_GAPS_H

#include "format/page.h"
#include "syntax/scan.h"

typedef struct Gap {
    const uint8_t *start;
    const uint8_t *end;
} Gap;

typedef struct GapFacts {
    uint32_t comment_width; // of all, with a space between two; 0 if there is none
    bool has_break;
    bool has_blank_line;
    bool is_hard; // a line ends in a comment, or between it and its token, so the gap cannot be closed
} GapFacts;

#define SPACE_BYTES(bytes) bytes_equal(bytes, ' ')
DEFINE_SKIP(skip_spaces, SPACE_BYTES, *at == ' ')

// How to end a line in a gap. "First" is the first comment or token that starts a line.
typedef struct LineBreak {
    uint32_t indent;
    uint8_t comment_inset; // from the indent
    bool is_last; // of a block, a list or the text: what follows starts a line, and no blank line comes
                  // before it
    bool keeps_first_blank_line;
    bool adds_first_blank_line;
    bool leads_with_comments; // if they need no break, they go with the token after them
} LineBreak;

// Comments within a line belong to the token after them, or else `look_back` to the one before, as in front
// of a sign or a closer.
INTERNAL GapFacts survey_gap(const Source *source, Gap gap, bool comments_look_back);
// For a gap that is not hard.
INTERNAL void put_inline_comments(Page *page, Gap gap);
// Ends the last element of a list. Returns the rest of the gap after it.
INTERNAL Gap put_last_comma(Page *page, Gap gap);
INTERNAL void put_line_break(Page *page, Gap gap, LineBreak how);

#endif
