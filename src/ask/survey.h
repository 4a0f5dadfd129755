// All that is known of a program when a question is asked. Each source is linked and checked as WESL, in the
// context's tolerant mode, so its tokens, its nodes and the checker's notes are all at hand.
//
// A name is resolved by its node where it has one. In code that a condition removes, or that the parser skips
// after an error, it has none, and the tokens around it decide.

#ifndef TINGE_ASK_SURVEY_H
#define TINGE_ASK_SURVEY_H

#include "ask/ask.h"
#include "check/checker.h"
#include "link/names.h"

// What a name stands for. TINGE_IS_CODE means that it is not known.
typedef struct Subject {
    tinge_answer_kind kind;
    Unit *unit;        // that declares it, or the module itself
    const Token *name; // in its declaration
    uint32_t word;     // if WGSL declares it
    TypeId type;       // of a swizzle, or a member of one of WGSL's structs
} Subject;

// What a name in one of the root's paths leads to.
typedef struct Destination {
    Found found;                  // a module, and perhaps a declaration in it
    const tinge_package *package; // null unless the path could go on, as one to a module
    const char *path;             // of that module in the package
    bool is_constants;
} Destination;

// Two declarations that conditions choose between, by importing them under one name.
typedef struct Twins {
    Found first;
    Found second;
} Twins;

// Bits for each token.
typedef enum TokenFate {
    FATE_REMOVED = 1,   // by a condition that does not hold
    FATE_CONDITION = 2, // it is part of one, or of something else that only WESL has
    FATE_NO_SCOPE = 4,  // a brace of a conditional block
} TokenFate;

struct Survey {
    Context *context;
    tinge_check_options options;
    bool is_wesl;
    const Source *source;
    Linker *linker;
    Unit *root; // its offsets are the source's
    Tree tree;
    Module module;
    Notes notes;
    Checker speller; // with only what describing a builtin needs

    uint32_t *node_at;      // by offset: 1 + the node of the name there, or 0
    uint32_t *declarations; // by node: for the use of a local, the node that declares it
    TypeId *shapes;         // by node: its type without any pointer, or TYPE_VOID
    uint32_t *struct_of;    // by type: 1 + the reached declaration of a struct, or 0
    uint8_t **fates;        // by unit, as they are needed
    ARRAY(Destination) destinations;
    Map destination_numbers; // from the index of a token in the root to 1 + its destination
    ARRAY(Twins) twins;
    Map other_names; // the symbols that an import's `as` may have given to something

    Answers answers;
};

static inline const Token *last_token_of(const Unit *unit) {
    return &LAST(unit->file->outline.tokens);
}

// TOKEN_END at the start of the file.
static inline TokenKind kind_of_previous(const Unit *unit, const Token *token) {
    return token > tokens_of(unit) ? (TokenKind)token[-1].kind : TOKEN_END;
}

static inline void spend_on_tokens(Survey *survey, size_t count) {
    spend_work(survey->context, count, "answering this question");
}

// TYPE_VOID if there is no note, or it is of something else.
static inline TypeId type_of_value(const Note *note) {
    bool has_type = note && (note->kind == OPERAND_VALUE || note->kind == OPERAND_REFERENCE ||
                             note->kind == OPERAND_SWIZZLE);
    return has_type ? note->type : TYPE_VOID;
}

// ---- survey.c ----

// Null if the token has none. That of a path's last name is the path's.
INTERNAL COLD const Node *node_of_token(const Survey *survey, const Unit *unit, const Token *token);
// Null if the checker did not get there.
INTERNAL COLD const Note *note_of(const Survey *survey, const Node *node);
// For the node of a declaration: the note of its type or its initializer, which `part` names, or null.
INTERNAL COLD const Note *note_of_part(const Survey *survey, const Node *declaration, NodeKind part);
// The module whose file holds the offset, or null.
INTERNAL COLD Unit *unit_around(Survey *survey, uint32_t offset);

// ---- shapes.c ----

INTERNAL COLD void find_shapes(Survey *survey);

// ---- paths.c ----

// This may read files, so it comes before the check, which keeps addresses in the text.
INTERNAL COLD void follow_paths(Survey *survey);
// For a token of the root; null if it is in no path.
INTERNAL COLD const Destination *destination_of(Survey *survey, const Token *token);
// The declaration or import of that name in the module, or else one that a condition removes, or null.
INTERNAL COLD const Entry *find_any_binding(Survey *survey, const Unit *unit, uint32_t symbol);
// The declaration that an entry is or imports, or the module that it imports.
INTERNAL COLD Found follow_entry(Survey *survey, Unit *unit, const Entry *entry);

// ---- subjects.c ----

INTERNAL COLD Subject subject_of_token(Survey *survey, Unit *unit, const Token *token);
INTERNAL COLD Subject subject_of_found(Found found);
INTERNAL COLD Subject subject_of_word(uint32_t word);
// TYPE_VOID if it is not known.
INTERNAL COLD TypeId type_of_subject(Survey *survey, Subject subject);
// What may follow a '.': the members of a declared struct, or else those of a type.
typedef struct Container {
    Found structure;
    TypeId type;
} Container;
INTERNAL COLD Container container_before(Survey *survey, Unit *unit, const Token *dot);
// The declaration of a struct's member after this one; start with null.
INTERNAL COLD const Token *next_member(Found structure, const Token *member);
// Whether both are, or are members of, a pair of twins; also if they are the same.
INTERNAL COLD bool may_be_twin(Survey *survey, Subject found, Subject wanted);
// Alternatives under different conditions count as the same.
INTERNAL COLD bool are_same_subject(Survey *survey, Subject a, Subject b);

// ---- descriptions.c ----

// Without its spans. A brief one has a single line of detail.
INTERNAL COLD Answer describe_subject(Survey *survey, Subject subject, bool is_brief);

// ---- calls.c and completions.c: they add to `answers` ----

INTERNAL COLD const char *describe_builtin(Survey *survey, uint32_t op, bool is_brief);
INTERNAL COLD void list_signatures(Survey *survey, uint32_t offset);
INTERNAL COLD void list_completions(Survey *survey, uint32_t offset);

#endif
