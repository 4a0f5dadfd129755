// Reads the source again at an offset, by the lexer's own rules, with no state and no messages. Tokens and
// nodes keep only where they start; this gives their ends, and the blanks and comments between them.

#ifndef TINGE_SYNTAX_LEXEME_H
#define TINGE_SYNTAX_LEXEME_H

#include "base/context.h"
#include "base/source.h"
#include "syntax/token.h"

typedef enum LexemeKind {
    LEXEME_END, // of the source; it is empty
    LEXEME_BLANK,
    LEXEME_COMMENT, // without the line break that ends it
    LEXEME_WORD,
    LEXEME_NUMBER, // with its suffix, even a wrong one
    LEXEME_SIGN,   // the longest: one offset cannot show that a '>' ends a template list
    LEXEME_STRAY,  // a character, or a byte that is not UTF-8
} LexemeKind;

typedef struct Lexeme {
    LexemeKind kind;
    TokenKind sign; // TOKEN_INVALID unless it is one
    uint32_t offset;
    uint32_t end;
} Lexeme;

INTERNAL Lexeme lexeme_at(const Source *source, uint32_t offset);
// With its TokenKind, a token's end is certain.
INTERNAL uint32_t end_of_written_token(const Source *source, uint32_t kind, uint32_t offset);
// The first from `offset` on that is neither blank nor a comment.
INTERNAL Lexeme token_from(const Source *source, uint32_t offset);
// 0 unless it is blank.
INTERNAL uint32_t count_line_breaks(const Source *source, Lexeme lexeme);
// Where the lexeme ends; or in WESL, the path that it starts.
INTERNAL uint32_t written_name_end(const Source *source, uint32_t offset);

#endif
