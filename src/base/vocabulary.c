#include "base/vocabulary.h"
#include "base/vocabulary_slots.h"

#define NAMED_TEXT(name, text) text,
#define RESERVED_TEXT(text) text,
#define GROUP_TEXTS(group, list) list(NAMED_TEXT)

// Padded with zeros, as the head of a name is.
static const char word_texts[WORD_COUNT][40] = {"", WORD_GROUPS(GROUP_TEXTS) RESERVED_WORDS(RESERVED_TEXT)};

_Static_assert((int)HASHED_WORD_COUNT == (int)WORD_COUNT, "run tools/generate_names.py");

_Static_assert(WORD_COUNT <= 1 << WORD_BITS, "a word fits its slot");

const char *word_text(uint32_t word) {
    return word_texts[word];
}

Word find_word(const uint8_t *name, uint32_t length, const uint64_t head[2]) {
    enum { MARK_BITS = 16 - WORD_BITS };
    uint32_t hash =
        (uint32_t)((head[0] + head[1] * 31 + length) * WORD_HASH_FACTOR >> (64 - WORD_SLOT_BITS - MARK_BITS));
    for (uint32_t slot = hash >> MARK_BITS; word_slots[slot]; slot = (slot + 1) % COUNT_OF(word_slots)) {
        uint32_t word = word_slots[slot] ^ (uint16_t)(hash << WORD_BITS);
        if (word < WORD_COUNT && load_little_endian((const uint8_t *)word_texts[word]) == head[0] &&
            load_little_endian((const uint8_t *)word_texts[word] + 8) == head[1] &&
            (length < 16 || (length < sizeof *word_texts && !word_texts[word][length] &&
                             !memcmp(word_texts[word], name, length))))
            return (Word)word;
    }
    return WORD_NONE;
}
