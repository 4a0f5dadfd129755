#include "pieces.h"

#include <ctype.h>
#include <string.h>

static uint64_t state;

void seed_choices(uint64_t seed) {
    state = seed;
}

size_t choose(size_t count) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % count;
}

bool same_text(Text left, Text right) {
    return left.length == right.length && memcmp(left.bytes, right.bytes, left.length) == 0;
}

static bool is_in(char byte, const char *set) {
    return byte && strchr(set, byte);
}

static bool is_word_byte(char byte) {
    return isalnum((uint8_t)byte) || byte == '_' || (uint8_t)byte >= 0x80;
}

Text next_token(Text text, const char *from) {
    const char *limit = end_of(text);
    for (bool in_comment = false; from < limit; from++) {
        in_comment = *from != '\n' && (in_comment || (*from == '/' && from + 1 < limit && from[1] == '/'));
        if (!in_comment && !isspace((uint8_t)*from))
            break;
    }
    if (from == limit)
        return (Text){from, 0};
    const char *end = from + 1;
    if (is_word_byte(*from))
        while (end < limit && (is_word_byte(*end) || (*end == '.' && isdigit((uint8_t)*from))))
            end++;
    else if (is_in(*from, "+-*/%&|^<>=!") && is_in(from > text.bytes ? from[-1] : ' ', " \n"))
        while (end < limit && (*end == *from || is_in(*end, "=>")))
            end++;
    return (Text){from, (size_t)(end - from)};
}

static char sign_of(Text token) {
    return token.length == 1 ? *token.bytes : '\0';
}

// From `first` up to the first of the `stops` or closing bracket that is outside all brackets. Angle
// brackets count where no blank stands before them, which is how the seeds are written.
static Text run_until(Text text, Text first, const char *stops, bool ends_with_block) {
    const char *end = first.bytes;
    int depth = 0;
    for (Text token = first; token.length; token = next_token(text, end)) {
        char sign = sign_of(token);
        bool is_tight = token.bytes > text.bytes && token.bytes[-1] != ' ';
        bool closes = is_in(sign, ")]}") || (sign == '>' && is_tight);
        if (depth == 0 && (closes || is_in(sign, stops)))
            break;
        depth += (is_in(sign, "([{") || (sign == '<' && is_tight)) - closes;
        end = end_of(token);
        if (ends_with_block && depth == 0 && is_in(sign, ";}") &&
            !same_text(next_token(text, end), (Text){"else", 4}))
            break;
    }
    return (Text){first.bytes, (size_t)(end - first.bytes)};
}

typedef struct Place {
    char before;
    Text token;
    char after;
    int braces;
    bool in_struct;
} Place;

static bool starts_piece(const Place *place, PieceKind kind) {
    char first = *place->token.bytes;
    bool is_number = isdigit((uint8_t)first);
    switch (kind) {
    case ANY_TOKEN: return true;
    case NAME:
        return is_word_byte(first) && !is_number && !is_in(place->before, ".@:") &&
               !is_in(place->after, "(<") && !is_word_byte(place->after);
    case NUMBER: return is_number;
    case EXPRESSION: return is_in(place->before, "([,=") && first != ')' && place->after != ':';
    case TYPE: return place->before == ':' && first != '{';
    case STATEMENT: return is_in(place->before, "{};") && place->braces && !place->in_struct && first != '}';
    case MEMBER: return is_in(place->before, "{,") && place->in_struct && first != '}';
    case DECLARATION: return is_in(place->before, "};") && !place->braces;
    }
    return false;
}

Text choose_piece(Text text, PieceKind kind) {
    Text chosen = {end_of(text), 0};
    Place place = {.before = ';', .token = next_token(text, text.bytes)};
    for (size_t count = 0; place.token.length;) {
        Text next = next_token(text, end_of(place.token));
        place.after = next.length ? *next.bytes : '\0';
        if (starts_piece(&place, kind) && choose(++count) == 0)
            chosen = place.token;
        place.before = sign_of(place.token);
        place.braces += (place.before == '{') - (place.before == '}');
        place.in_struct =
            place.before != '}' && (place.in_struct || same_text(place.token, (Text){"struct", 6}));
        place.token = next;
    }
    switch (kind) {
    case EXPRESSION: return run_until(text, chosen, ",;{", false);
    case TYPE:
    case MEMBER: return run_until(text, chosen, ",;=", false);
    case STATEMENT:
    case DECLARATION: return run_until(text, chosen, "", true);
    default: return chosen;
    }
}
