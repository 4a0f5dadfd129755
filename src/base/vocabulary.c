#include "base/vocabulary.h"
#include "base/vocabulary_slots.h"

#define NAMED_TEXT(name, text) text,
#define RESERVED_TEXT(text) text,
#define NAMED_LENGTH(name, text) sizeof(text) - 1,
#define RESERVED_LENGTH(text) sizeof(text) - 1,
#define GROUP_TEXTS(group, list) list(NAMED_TEXT)
#define GROUP_LENGTHS(group, list) list(NAMED_LENGTH)

static const char *const word_texts[WORD_COUNT] = {"",
                                                   WORD_GROUPS(GROUP_TEXTS) RESERVED_WORDS(RESERVED_TEXT)};
static const uint8_t word_lengths[WORD_COUNT] = {0,
                                                 WORD_GROUPS(GROUP_LENGTHS) RESERVED_WORDS(RESERVED_LENGTH)};

_Static_assert((int)HASHED_WORD_COUNT == (int)WORD_COUNT, "run tools/generate_names.py");

const char *word_text(uint32_t word) {
    return word_texts[word];
}

Word find_word(const uint8_t *name, uint32_t length, const uint64_t head[2]) {
    uint32_t slot = (uint32_t)((head[0] + head[1] * 31 + length) * WORD_HASH_FACTOR >> (64 - WORD_SLOT_BITS));
    for (uint32_t word; (word = word_slots[slot]) != WORD_NONE; slot = (slot + 1) % COUNT_OF(word_slots))
        if (word_lengths[word] == length && memcmp(word_texts[word], name, length) == 0)
            return (Word)word;
    return WORD_NONE;
}
