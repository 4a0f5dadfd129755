// Interns names. Each distinct one is looked up in the vocabulary once.

#ifndef TINGE_SYNTAX_SYMBOLS_H
#define TINGE_SYNTAX_SYMBOLS_H

#include "syntax/lexer.h"

// `low` and `high` are its first 16 bytes, padded with zeros.
INTERNAL uint32_t find_or_add_symbol(Lexer *lexer, const uint8_t *name, uint32_t length, uint64_t low,
                                     uint64_t high);

static ALWAYS_INLINE Token intern_name(Lexer *lexer, const uint8_t *name, uint32_t length) {
    // Read at the right place, this keeps the first `length` of 16 bytes.
    static const uint8_t masks[32] = {255, 255, 255, 255, 255, 255, 255, 255,
                                      255, 255, 255, 255, 255, 255, 255, 255};
    uint32_t id;
    if (length < 16) {
        uint64_t low = load_little_endian(name) & load_little_endian(masks + 16 - length);
        uint64_t high = load_little_endian(name + 8) & load_little_endian(masks + 24 - length);
        // Most names are in the first slot that their hash gives.
        id = first_slot(&lexer->symbol_table, hash_pair(lexer->hash_seed, low, high))->id;
        const Symbol *symbol = &lexer->tree->symbols.items[id];
        if ((symbol->head[0] ^ low) | (symbol->head[1] ^ high))
            id = find_or_add_symbol(lexer, name, length, low, high);
    } else {
        id = find_or_add_symbol(lexer, name, length, load_little_endian(name), load_little_endian(name + 8));
    }
    return (Token){lexer->tree->symbols.items[id].token, id & 0xffffff, (uint32_t)(name - lexer->text)};
}

#endif
