// The minified text is first a draft, with a hole wherever a name goes, or a type or constant that may get
// one. Only when all holes are counted is it clear what deserves a name, and which are to be the shortest.

#ifndef TINGE_MINIFY_DRAFT_H
#define TINGE_MINIFY_DRAFT_H

#include "ir/module.h"

// How much a constant must say of its type.
typedef enum Typing {
    CONVERTED, // nothing, since its place converts it: `1`
    DEFAULTED, // enough to get it by default: `1.` or `1u`
} Typing;

typedef enum EntityKind { ENTITY_DECLARATION, ENTITY_TYPE, ENTITY_CONSTANT } EntityKind;

// What goes into some holes. Each entity and local has a pair.
typedef struct Filling {
    Name text;
    uint64_t letters; // the one-letter names of entities within it
    uint32_t uses;
    uint32_t entity; // or 0
} Filling;

// Which of the pair.
typedef enum HoleRole {
    ROLE_PLAIN,
    ROLE_INFERRED = 1, // a type before arguments that give its element, so that `vec3` or `array` would do
    ROLE_DECLARED = 1, // a local with its keyword, which it lacks if it takes over a variable
} HoleRole;

typedef struct Hole {
    uint32_t at;
    uint32_t filling;
} Hole;

// What may have a name at module scope. Its body is its declaration, or else how it is spelt without a name.
typedef struct Entity {
    uint8_t kind;
    uint8_t typing;
    bool is_named;
    bool is_kept;     // with the source's name
    uint32_t subject; // a declaration, a TypeId or a Value
    uint32_t filling;
    uint32_t waiting; // holes for it in bodies that may yet be repeated
    Range text;       // of its body
    Range holes;
    Range locals;
} Entity;

// A local that is written. It lives among the holes, since expressions move.
typedef struct DraftLocal {
    TypeId type;          // if it may share a variable with others of the type, else TYPE_VOID
    uint32_t declared;    // the number of holes before its name
    uint32_t initialized; // and after its initializer
    uint32_t used;        // and after its last use
    uint32_t scope;       // these two index `ends`
    uint32_t busy_loop;   // or 0: one that repeats the last use, but not the declaration
    uint16_t loop_depth;
    bool is_in_continuing;
    uint32_t filling;
} DraftLocal;

// Text is copied a vector at a time, so each source of it has this much behind it.
enum { COPY_SLACK = 16 };

typedef struct Draft {
    Context *context;
    Chars text;
    ARRAY(Hole) holes;
    ARRAY(Filling) fillings;
    ARRAY(Entity) entities; // from 1, in the order in which they are met
    ARRAY(DraftLocal) locals;
    Words ends;       // from 1: the number of holes at the end of each scope and loop
    bool counts_uses; // the body at hand is written just once
} Draft;

static inline void append_chars(Context *context, Chars *chars, const char *text, uint32_t length) {
    RESERVE(context, *chars, length + COPY_SLACK);
    char *to = chars->items + chars->count;
    chars->count += length;
    memcpy(to, text, COPY_SLACK);
    for (uint32_t at = COPY_SLACK; UNLIKELY(at < length); at += COPY_SLACK)
        memcpy(to + at, text + at, COPY_SLACK);
}

static inline void draft_char(Draft *draft, char character) {
    PUSH(draft->context, draft->text, character);
}

// For one in the source, which is padded.
static inline void draft_name(Draft *draft, Name name) {
    append_chars(draft->context, &draft->text, name.text, name.length);
}

static inline void draft_text(Draft *draft, const char *text) {
    uint32_t length = (uint32_t)strlen(text);
    RESERVE(draft->context, draft->text, length);
    memcpy(draft->text.items + draft->text.count, text, length);
    draft->text.count += length;
}

// Returns the first of a new pair.
static inline uint32_t add_fillings(Draft *draft, uint32_t entity) {
    RESERVE(draft->context, draft->fillings, 2U);
    Filling *pair = draft->fillings.items + draft->fillings.count;
    pair[0] = pair[1] = (Filling){.entity = entity};
    return (draft->fillings.count += 2) - 2;
}

// Returns its first filling.
static inline uint32_t add_entity(Draft *draft, EntityKind kind, uint32_t subject, Typing typing) {
    uint32_t filling = add_fillings(draft, draft->entities.count);
    PUSH(draft->context, draft->entities,
         ((Entity){(uint8_t)kind, (uint8_t)typing, kind == ENTITY_DECLARATION, .subject = subject,
                   .filling = filling}));
    return filling;
}

static inline Entity *entity_of(const Draft *draft, uint32_t filling) {
    return &draft->entities.items[draft->fillings.items[filling].entity];
}

static inline void draft_hole(Draft *draft, uint32_t filling) {
    draft->fillings.items[filling].uses += draft->counts_uses;
    PUSH(draft->context, draft->holes, ((Hole){draft->text.count, filling}));
}

// 0 after a hole.
static inline char last_drafted(const Draft *draft) {
    return (char)(LAST(draft->text) * (LAST(draft->holes).at != draft->text.count));
}

// For a sign that may follow a keyword, whose space it takes back.
static inline void draft_after_word(Draft *draft, char sign) {
    draft->text.count -= last_drafted(draft) == ' ';
    draft_char(draft, sign);
}

// `a- -b` and `a/ *p` must not run together.
static inline void draft_prefix(Draft *draft, char sign) {
    char before = last_drafted(draft);
    if (UNLIKELY((sign == '-' && before == '-') || (sign == '*' && before == '/'))) {
        draft_char(draft, ' ');
        draft_char(draft, sign);
    } else {
        draft_after_word(draft, sign);
    }
}

#endif
