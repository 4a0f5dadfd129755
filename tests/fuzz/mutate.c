#include "mutate.h"

#include <string.h>

#include "../run/support.h"
#include "options.h"
#include "phrases.h"

enum { MAX_GROWTH = 4096 };

typedef struct Buffer {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

static Buffer new_buffer(Text text) {
    size_t capacity = text.length + MAX_GROWTH;
    return (Buffer){scratch(capacity), 0, capacity};
}

static void add(Buffer *buffer, const char *start, const char *end) {
    size_t length = (size_t)(end - start);
    if (length > buffer->capacity - buffer->length)
        length = buffer->capacity - buffer->length;
    memcpy(buffer->bytes + buffer->length, start, length);
    buffer->length += length;
}

static Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static Text replace(Text text, Text piece, Text replacement) {
    Buffer buffer = new_buffer(text);
    add(&buffer, text.bytes, piece.bytes);
    add(&buffer, replacement.bytes, end_of(replacement));
    add(&buffer, end_of(piece), end_of(text));
    return (Text){buffer.bytes, buffer.length};
}

static Text append(Text text, Text tail) {
    return replace(text, (Text){end_of(text), 0}, tail);
}

static Text replace_everywhere(Text text, Text word, Text replacement) {
    Buffer buffer = new_buffer(text);
    const char *copied = text.bytes;
    for (Text token = next_token(text, copied); token.length; token = next_token(text, end_of(token))) {
        if (!same_text(token, word))
            continue;
        add(&buffer, copied, token.bytes);
        add(&buffer, replacement.bytes, end_of(replacement));
        copied = end_of(token);
    }
    add(&buffer, copied, end_of(text));
    return (Text){buffer.bytes, buffer.length};
}

// What a letter after `$` stands for: see phrases.c.
static Text fill_blank(char letter, Text text, Text piece, Text fresh_name) {
    switch (letter) {
    case '0': return piece;
    case 'v': return fresh_name;
    case 'e': return choose_piece(text, choose(2) ? EXPRESSION : NAME);
    case 's': return choose_piece(text, STATEMENT);
    case 'n': return choose_piece(text, NAME);
    case 't': return choose(2) ? choose_piece(text, TYPE) : choose_word(plain_types);
    case 'c': return choose_word(conditions);
    case 'i': return choose_word(integers);
    case 'f': return choose_word(override_values);
    case 'w': return text_of(switch_name(choose(1000)));
    default: return text_of(scratch_text("%zu", choose(4)));
    }
}

static Text fill_blanks(Text phrase, Text text, Text piece, Text fresh_name) {
    Buffer buffer = new_buffer(phrase);
    for (const char *at = phrase.bytes; at < end_of(phrase); at++) {
        Text part = *at == '$' ? fill_blank(*++at, text, piece, fresh_name) : (Text){at, 1};
        add(&buffer, part.bytes, end_of(part));
    }
    return (Text){buffer.bytes, buffer.length};
}

static Text apply_phrase(Text text, Text piece, const char *phrase) {
    Text fresh_name = text_of(scratch_text("v%zu", choose(1000)));
    size_t length = strcspn(phrase, "#");
    Text changed = replace(text, piece, fill_blanks((Text){phrase, length}, text, piece, fresh_name));
    if (!phrase[length])
        return changed;
    return append(changed, fill_blanks(text_of(phrase + length + 1), text, piece, fresh_name));
}

static Text rephrase(Text text) {
    Options options;
    read_options(&options, text.bytes, text.length, NULL);
    const Phrases *set = options.is_wesl && choose(4) ? choose_wesl_phrases() : choose_phrases();
    return apply_phrase(text, choose_piece(text, set->kind), set->items[choose(set->count)]);
}

static Text swap_for_relative(Text text) {
    for (int attempt = 0; attempt < 8; attempt++) {
        Text token = choose_piece(text, ANY_TOKEN);
        const char *family = choose_family_of(token);
        if (family)
            return (choose(2) ? replace : replace_everywhere)(text, token, choose_word(family));
    }
    return text;
}

static Text change_options(Text text) {
    Text prefix = text_of(OPTIONS_PREFIX);
    if (text.length < prefix.length || memcmp(text.bytes, prefix.bytes, prefix.length) != 0)
        text = replace(text, (Text){text.bytes, 0}, text_of(OPTIONS_PREFIX "\n"));
    Text place = {text.bytes + prefix.length, 0};
    if (choose(4))
        return apply_phrase(text, place, choose_option_phrase());
    // Drops the first option.
    for (place.length = end_of(place) < end_of(text) && *place.bytes == ' '; end_of(place) < end_of(text);
         place.length++)
        if (*end_of(place) == ' ' || *end_of(place) == '\n')
            break;
    return replace(text, place, text_of(""));
}

Text mutate(Text text, Text donor) {
    PieceKind kind = (PieceKind)choose(DECLARATION + 1);
    Text piece = choose_piece(text, kind);
    switch (choose(16)) {
    case 0:
    case 1: return change_options(text);
    case 2:
    case 3:
    case 4: return swap_for_relative(text);
    case 5: return replace(text, piece, text_of(""));
    case 6:
    case 7: return replace(text, piece, choose_piece(text, kind));
    case 8: return replace(text, piece, choose_piece(donor, kind));
    case 9: return append(text, choose_piece(donor, DECLARATION));
    default: return rephrase(text);
    }
}
