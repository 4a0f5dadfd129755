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

// What may have a name at module scope. Its body is its declaration, or else how it is spelt without a name.
typedef struct Entity {
    uint8_t kind;
    uint8_t typing;
    bool is_named;
    bool is_kept;     // with the source's name
    uint32_t subject; // a declaration, a TypeId or a Value
    Range text;       // of its body
    Range holes;
    Range locals;
    uint32_t uses;
    uint32_t inferred_uses; // those of them in HOLE_INFERRED
    uint32_t waiting;       // holes for it in bodies that may yet be repeated
    Name spelling;          // what fills its holes
    uint64_t letters;       // the one-letter names within that
} Entity;

typedef enum HoleKind {
    HOLE_ENTITY,
    HOLE_INFERRED, // a type before arguments that give its element, so that `vec3` or `array` would do
    HOLE_LOCAL,
    HOLE_DECLARED, // a local with its keyword, which it lacks if it takes over a variable
    HOLE_GAP,      // a space, if a word follows
} HoleKind;

typedef struct Hole {
    uint32_t at;
    uint32_t kind : 3;
    uint32_t index : 29; // of an entity or a local
} Hole;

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
    bool takes_over;
    uint32_t name; // an index among the short names
} DraftLocal;

// Text is copied a word at a time, so each source of it has this much behind it.
enum { COPY_SLACK = 8 };

typedef struct Draft {
    Context *context;
    Chars text;
    ARRAY(Hole) holes;
    ARRAY(Entity) entities; // from 1, in the order in which they are met
    ARRAY(DraftLocal) locals;
    Words ends; // from 1: the number of holes at the end of each scope and loop
} Draft;

static inline void append_chars(Context *context, Chars *chars, const char *text, uint32_t length) {
    RESERVE(context, *chars, length + COPY_SLACK);
    char *to = chars->items + chars->count;
    chars->count += length;
    uint32_t at = 0;
    do
        memcpy(to + at, text + at, COPY_SLACK);
    while ((at += COPY_SLACK) < length);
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

static inline void draft_hole(Draft *draft, HoleKind kind, uint32_t index) {
    PUSH(draft->context, draft->holes, ((Hole){draft->text.count, kind & 7, index & 0x1fffffff}));
}

// `a- -b` and `a/ *p` must not run together.
static inline void draft_prefix(Draft *draft, char sign) {
    char before = LAST(draft->text);
    if (((sign == '-' && before == '-') || (sign == '*' && before == '/')) &&
        !(draft->holes.count && LAST(draft->holes).at == draft->text.count))
        draft_char(draft, ' ');
    draft_char(draft, sign);
}

static inline bool is_entity_hole(Hole hole) {
    return hole.kind == HOLE_ENTITY || hole.kind == HOLE_INFERRED;
}

#endif
