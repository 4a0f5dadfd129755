// What WESL adds to one file: its conditions, imports and visibility, as places among its tokens. An outline
// depends on no flag and on no other file, so all variants can share it.

#ifndef TINGE_SYNTAX_OUTLINE_H
#define TINGE_SYNTAX_OUTLINE_H

#include "syntax/tree.h"

// An `@if`, `@elif` or `@else`. They are numbered from 1 in source order; 0 stands for none, and holds.
typedef struct Condition {
    uint32_t first; // its own tokens, from the '@'
    uint32_t end;
    uint32_t previous; // the branch before an `@elif` or `@else`
    uint32_t outer;    // the one that it lies within
} Condition;

typedef enum CutKind {
    CUT_UNLESS_HOLDS, // all that a condition stands on
    CUT_ALWAYS,       // a word or an attribute that WGSL does not have
    CUT_BRACE,        // of a conditional block, which makes no scope
} CutKind;

// Tokens that may not reach the linked program. Cuts are in source order, each before those within it.
typedef struct Cut {
    CutKind kind;
    uint32_t condition;
    uint32_t first;
    uint32_t end;
} Cut;

// A name in an import. The paths of a collection share what stands before it.
typedef struct Segment {
    uint32_t token;
    uint32_t parent; // 1 + the segment before, or 0
} Segment;

// WESL's own diagnostic rules, and their severities by default.
#define IMPORT_RULES(X)                                              \
    X(UNSUPPORTED_WILDCARD, "unsupported_wildcard", TINGE_ERROR)     \
    X(CROSS_PACKAGE_WILDCARD, "cross_package_wildcard", TINGE_ERROR) \
    X(WILDCARD_SHADOW, "wildcard_shadow", TINGE_WARNING)             \
    X(BUILTIN_SHADOW, "builtin_shadow", TINGE_WARNING)

#define IMPORT_RULE_ENUMERATOR(name, text, severity) RULE_##name,
typedef enum ImportRule { IMPORT_RULES(IMPORT_RULE_ENUMERATOR) IMPORT_RULE_COUNT } ImportRule;

// For each rule: 0 if it has no filter, else 1 + a severity, or FILTERED_OFF.
typedef struct ImportFilters {
    uint8_t of[IMPORT_RULE_COUNT];
} ImportFilters;

enum { FILTERED_OFF = 1 + TINGE_INFO + 1 };

typedef enum EntryKind {
    ENTRY_DECLARATION,
    ENTRY_NAMELESS, // a directive or an assertion, which comes along with any declaration of its file
    ENTRY_IMPORT,   // of one name
    ENTRY_WILDCARD,
    ENTRY_FILTER, // a directive for one of WESL's rules
    ENTRY_WILDCARDABLE,
} EntryKind;

typedef enum Visibility { VISIBLE_IN_PACKAGE, VISIBLE_IN_MODULE, VISIBLE_EVERYWHERE } Visibility;

// Something at module scope.
typedef struct Entry {
    EntryKind kind;
    TokenKind keyword; // of a declaration, directive or assertion
    Visibility visibility;
    ImportFilters filters;
    Token name; // that it binds, or the '*'
    uint32_t condition;
    uint32_t segment; // of an import: 1 + the last of its path, which a '*' is not part of
    uint32_t first;   // of a declaration, directive or assertion: its tokens, and the first cut among them
    uint32_t end;
    uint32_t first_cut;
} Entry;

typedef struct Outline {
    Tokens tokens; // of the whole file, and a TOKEN_END
    ARRAY(Condition) conditions;
    ARRAY(Cut) cuts;
    ARRAY(Segment) segments;
    ARRAY(Entry) entries;
    bool marks_visibility; // it says `public` or `private` somewhere
} Outline;

// Checks the syntax of a WESL file, under all conditions at once. The tree keeps only its symbols and
// literals.
INTERNAL void outline_wesl(Context *context, const Source *source, Tree *tree, Outline *outline);

INTERNAL void release_outline(Context *context, Outline *outline);

// Whether a token, which is not the first, declares a variable, a value, a parameter or a member. This is for
// code that has no nodes.
static inline bool is_declared_name(const Token *token) {
    if (token->kind != TOKEN_NAME)
        return false;
    uint32_t before = token[-1].kind;
    bool is_typed = token[1].kind == TOKEN_COLON && token[2].kind != TOKEN_OPEN_BRACE && before != TOKEN_CASE;
    return is_typed || before == TOKEN_LET || before == TOKEN_VAR || before == TOKEN_CONST ||
           before == TOKEN_CLOSE_TEMPLATE;
}

// Whether a token of `tree` is this word.
INTERNAL bool is_word(const Tree *tree, Token token, const char *word);

#endif
