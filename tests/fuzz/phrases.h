// The mutator's knowledge of WGSL: words that can stand for each other, and phrases to put around a piece.

#ifndef FUZZ_PHRASES_H
#define FUZZ_PHRASES_H

#include "pieces.h"

typedef struct Phrases {
    PieceKind kind; // of the piece that a phrase replaces
    const char *const *items;
    size_t count;
} Phrases;

// Lists of words, with one blank between them.
extern const char conditions[];
extern const char integers[];
extern const char override_values[];
extern const char plain_types[];

Text choose_word(const char *list);

// A list that has this word, or null.
const char *choose_family_of(Text word);

const Phrases *choose_phrases(void);
const Phrases *choose_wesl_phrases(void);
const char *choose_option_phrase(void);

#endif
