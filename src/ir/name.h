// The name of something in a module.

#ifndef TINGE_IR_NAME_H
#define TINGE_IR_NAME_H

#include "base/portable.h"

// Not terminated; it usually points into the source.
typedef struct Name {
    const char *text;
    uint32_t length;
} Name;

#define LITERAL_NAME(text) ((Name){text, sizeof(text) - 1})
// The arguments for "%.*s".
#define NAME_ARGUMENTS(name) (int)(name).length, (name).text

static inline bool are_equal_names(Name a, Name b) {
    return a.length == b.length && !memcmp(a.text, b.text, a.length);
}

enum { MOST_DECIMAL_DIGITS = 20 };

// The digits of a number, which end at `end`.
static inline Name digits_before(char *end, uint64_t number) {
    char *first = end;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    return (Name){first, (uint32_t)(end - first)};
}

// Takes the first of a list with commas, which may be null. An empty name ends it.
static inline Name next_listed_name(const char **list) {
    if (!*list)
        return (Name){0};
    const char *start = *list + strspn(*list, ", ");
    *list = start + strcspn(start, ", ");
    return (Name){start, (uint32_t)(*list - start)};
}

#endif
