// Finds words, expressions, statements and declarations in text that need not be valid WGSL.

#ifndef FUZZ_PIECES_H
#define FUZZ_PIECES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Text {
    const char *bytes;
    size_t length;
} Text;

typedef enum PieceKind {
    ANY_TOKEN,
    NAME, // of a value: not called, and not a member or an attribute
    NUMBER,
    EXPRESSION,
    TYPE,
    STATEMENT,
    MEMBER,
    DECLARATION,
} PieceKind;

void seed_choices(uint64_t seed);

// A random number below `count`.
size_t choose(size_t count);

// The token at or after `from`, which lies in `text`. It is empty at the end.
Text next_token(Text text, const char *from);

// A random part of `text`; an empty one at its end if there is none of that kind.
Text choose_piece(Text text, PieceKind kind);

bool same_text(Text left, Text right);

static inline const char *end_of(Text text) {
    return text.bytes + text.length;
}

#endif
