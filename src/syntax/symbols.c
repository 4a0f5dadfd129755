#include "syntax/symbols.h"

static uint32_t add_symbol(Lexer *lexer, const uint8_t *name, uint32_t length, uint64_t low, uint64_t high) {
    Context *context = lexer->context;
    uint32_t offset = (uint32_t)(name - lexer->text);
    uint32_t id = lexer->tree->symbols.count;
    enforce_limit(context, id, MAX_DISTINCT_ITEMS, offset, "distinct names");
    enforce_limit(context, length, MAX_NAME_BYTES, offset, "bytes in a name");
    Symbol *symbol = APPEND(context, lexer->tree->symbols);
    *symbol =
        (Symbol){.head = {low, high}, .offset = offset, .length = (uint16_t)length, .token = TOKEN_NAME};
    Word word = find_word(name, length, symbol->head);
    symbol->word = (uint16_t)word;
    if (IS_WORD_OF(KEY, word))
        symbol->token = (uint8_t)token_of_keyword(word);
    else if (is_reserved_word(word))
        symbol->token = TOKEN_RESERVED;
    else if (name[0] == '_' && length == 1)
        symbol->token = TOKEN_UNDERSCORE;
    else if (name[0] == '_' && name[1] == '_')
        report_error(context, (Span){offset, length}, "a name must not start with two underscores");
    return id;
}

// For names of 16 bytes and more, whose heads are equal.
static bool tails_are_equal(const uint8_t *a, const uint8_t *b, uint32_t length) {
    uint64_t difference = load_little_endian(a + length - 8) ^ load_little_endian(b + length - 8);
    for (uint32_t at = 16; at + 8 < length; at += 8)
        difference |= load_little_endian(a + at) ^ load_little_endian(b + at);
    return !difference;
}

NOINLINE uint32_t find_or_add_symbol(Lexer *lexer, const uint8_t *name, uint32_t length, uint64_t low,
                                     uint64_t high) {
    uint64_t mixed = lexer->hash_seed;
    for (uint32_t at = 16; at < length; at += 8)
        mixed = mix_hash(mixed, load_little_endian(name + min_u32(at, length - 8)));
    uint32_t hash = hash_pair(mixed, low, high);
    Table *table = &lexer->symbol_table;
    Slot *slot = first_slot(table, hash);
    for (; slot->id; slot = next_slot(lexer->context, table, slot)) {
        const Symbol *symbol = &lexer->tree->symbols.items[slot->id];
        if (slot->hash == hash && symbol->head[0] == low && symbol->head[1] == high &&
            symbol->length == length &&
            (length < 16 || tails_are_equal(lexer->text + symbol->offset, name, length)))
            return bring_forward(table, slot);
    }
    uint32_t id = add_symbol(lexer, name, length, low, high);
    fill_first_slot(lexer->context, table, slot, hash, id);
    return id;
}
