#include "pattern.h"

#include <stdlib.h>
#include <string.h>

#include "../run/support.h"

typedef struct Expansion {
    char *text; // null while only counting
    size_t length;
    size_t n;
} Expansion;

static void put(Expansion *expansion, char byte) {
    if (expansion->text)
        expansion->text[expansion->length] = byte;
    expansion->length++;
}

static void put_number(Expansion *expansion, size_t number) {
    if (number >= 10)
        put_number(expansion, number / 10);
    put(expansion, (char)('0' + number % 10));
}

// Returns the end of the part.
static const char *put_part(Expansion *expansion, const char *at, size_t pass, size_t outer_pass) {
    for (; *at && *at != '\''; at++) {
        switch (*at) {
        case '#': put_number(expansion, pass); break;
        case '?': put_number(expansion, pass + 1); break;
        case '$': put_number(expansion, outer_pass); break;
        case '\\': put_number(expansion, expansion->n); break;
        case '`': {
            size_t count = at[1] == 'N' ? expansion->n : strtoul(at + 1, NULL, 10);
            const char *body = strchr(at, ':') + 1;
            for (size_t i = 0; i < count; i++)
                at = put_part(expansion, body, i, pass);
            if (!count || !*at)
                fatal("a repetition needs a count above 0 and an end: %s", body);
            break;
        }
        default: put(expansion, *at);
        }
    }
    return at;
}

size_t expanded_length(const char *pattern, size_t n) {
    Expansion expansion = {NULL, 0, n};
    put_part(&expansion, pattern, 0, 0);
    return expansion.length;
}

const char *expand(const char *pattern, size_t n) {
    Expansion expansion = {scratch(expanded_length(pattern, n) + 1), 0, n};
    put_part(&expansion, pattern, 0, 0);
    return expansion.text;
}
