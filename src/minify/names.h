// Which types and constants get names, and what each entity and local is called.

#ifndef TINGE_MINIFY_NAMES_H
#define TINGE_MINIFY_NAMES_H

#include "minify/draft.h"

typedef struct ShortName {
    char text[COPY_SLACK];
    uint32_t length;
} ShortName;

// All names that are free, from the shortest. They are made on demand.
typedef struct ShortNames {
    Context *context;
    ARRAY(ShortName) made;
    uint32_t tried;
    Map kept; // the source's names that stay, as far as they are short
    bool has_kept_letter;
    uint32_t letter_count;
    uint32_t global_count; // a local that finds no letter takes a name after these
} ShortNames;

INTERNAL void reserve_name(ShortNames *names, Name name);
INTERNAL void make_short_names(ShortNames *names, uint32_t count);

// It holds until a later one is asked for.
static inline Name short_name(ShortNames *names, uint32_t index) {
    if (UNLIKELY(index >= names->made.count))
        make_short_names(names, index + 1);
    return (Name){names->made.items[index].text, names->made.items[index].length};
}

// `vec3`, `mat2x2` or `array`.
INTERNAL Name generator_name(const Pool *pool, TypeId type);
// Decides `is_named`, and names those that are not kept. Returns the others, each before those that it holds.
INTERNAL Words name_entities(Draft *draft, ShortNames *names, const Pool *pool);

// ---- locals.c ----

// The entities within the function have their `letters`.
INTERNAL void name_locals(Draft *draft, ShortNames *names, const Entity *function);

#endif
