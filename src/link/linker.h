// Links on tokens and nodes. Each declaration that the root reaches has its tokens copied, without what the
// flags cut and with a single name for each path, and is parsed as WGSL. That tells which of its names are
// not local; each of those is then replaced by the symbol of the declaration that it stands for.

#ifndef TINGE_LINK_LINKER_H
#define TINGE_LINK_LINKER_H

#include "link/link.h"
#include "syntax/parser.h"

// What one call knows of an entry.
typedef struct EntryState {
    uint32_t reached; // 1 + the declaration that it is or imports; one of the two below; or 0
    uint32_t rival;   // 1 + the last entry that binds the same name
    bool has_reported_rival;
} EntryState;

#define FAILED_IMPORT UINT32_MAX
#define IMPORT_ON_THE_WAY (UINT32_MAX - 1)

typedef enum Branch { BRANCH_FAILS, BRANCH_HOLDS, BRANCH_PREEMPTED } Branch;

// A module of WESL, under this call's flags.
typedef struct Unit {
    const tinge_package *package;
    const char *path; // in its package, with '/' and no ending; "" for the package's own module
    uint32_t number;
    const char *stem; // the last name in its path; "" for the root
    const File *file; // null if it is missing, or has errors
    bool is_missing;
    uint32_t base; // where its text starts in the source
    uint32_t first_literal;
    uint32_t *symbols; // the program's symbol for each of the file's, or 0 until it is needed
    uint8_t *branches; // for each condition
    EntryState *states;
    ImportFilters filters;
    bool is_wildcardable;
    bool is_used;
    bool knows_wildcards;
    bool imports_all_constants;
    ARRAY(struct Unit *) wildcards;
} Unit;

// A declaration, directive or assertion of the program. They are numbered as the tree's items are.
typedef struct Reached {
    Unit *unit;
    const Entry *entry;
    uint32_t symbol;   // its own, which no text spells
    uint32_t name;     // the symbol of what outputs call it
    bool is_exposed;   // the root declares or re-exports it
    bool is_interface; // the host knows it by its name
} Reached;

// An entry and its module. No entry means that there is none, or that an error was reported.
typedef struct Found {
    Unit *unit;
    const Entry *entry;
} Found;

typedef ARRAY(char) Characters;

typedef struct Linker {
    Explainer explainer;
    Context *context;
    const tinge_check_options *options;
    Source *source;
    Tree *tree;
    const Focus *focus;
    Parser parser;
    Characters text; // of the source
    ARRAY(SourcePart) parts;
    ARRAY(Unit *) units; // the root is first
    Table unit_table;
    Map bindings; // from a unit's number and a symbol to 1 + an entry
    Map flags;    // from a symbol to 1 + whether it is set
    ARRAY(Reached) reached;
    uint32_t name_suffix;

    // For the work at hand.
    Tokens segments; // of a path
    Characters path;
    ARRAY(EntryState *) way; // the imports that are being followed
    ARRAY(Cut) cuts;
    Words replacements; // by symbol
} Linker;

static inline void append_characters(Context *context, Characters *to, const void *text, size_t length) {
    RESERVE(context, *to, length + 1);
    if (length)
        memcpy(to->items + to->count, text, length);
    to->count += (uint32_t)length;
    to->items[to->count] = '\0';
}

static inline const Token *tokens_of(const Unit *unit) {
    return unit->file->outline.tokens.items;
}

static inline EntryState *state_of(const Unit *unit, const Entry *entry) {
    return &unit->states[entry - unit->file->outline.entries.items];
}

static inline bool holds(const Unit *unit, uint32_t condition) {
    return unit->branches[condition] == BRANCH_HOLDS;
}

// Goes through the entries that the flags keep; start with null.
static inline const Entry *next_entry(const Unit *unit, const Entry *entry) {
    const Entry *entries = unit->file->outline.entries.items;
    uint32_t next = entry ? (uint32_t)(entry - entries) + 1 : 0;
    while (next < unit->file->outline.entries.count && !holds(unit, entries[next].condition))
        next++;
    return next < unit->file->outline.entries.count ? &entries[next] : NULL;
}

// The program's symbol for a word of the unit.
static inline uint32_t symbol_of_word(Linker *linker, const Unit *unit, Token word) {
    uint32_t *symbol = &unit->symbols[word.payload];
    if (!*symbol)
        *symbol = intern_word(&linker->parser.lexer, unit->base + word.offset);
    return *symbol;
}

// Once all are parsed. The next declaration's is the end.
static inline const Node *first_node_of(const Linker *linker, const Reached *reached) {
    return linker->tree->nodes.items + linker->tree->items.items[reached - linker->reached.items].first_node;
}

// ---- tree.c ----

// Drops each "." and doubled '/'. `to` needs as much room as `from` takes. Returns the length.
INTERNAL size_t tidy_path(char *to, const char *from);
INTERNAL const File *find_file(tinge_tree *tree, const char *path);
// Returns the tree's copy, or the one that another thread was quicker to add.
INTERNAL const File *keep_file(Context *context, tinge_tree *tree, const File *file);

// ---- files.c ----

// Adds text to the source, as a file or, with a null `name`, as a name that stands for `origin`.
INTERNAL uint32_t add_part(Linker *linker, const char *name, const void *text, size_t length,
                           uint32_t origin);
// Gives the unit a file from this text, unless that has errors.
INTERNAL void parse_file(Linker *linker, Unit *unit, const char *name, const void *text, size_t length);
// Likewise from the tree. Returns false if there is no such file.
INTERNAL bool load_file(Linker *linker, Unit *unit, const char *path, Span user);

// ---- units.c ----

INTERNAL Unit *open_root(Linker *linker, bool is_read);
// Sets the linker's `path` to the module that the first `count` of its `segments` name, and returns its
// package; or reports why not.
INTERNAL const tinge_package *find_module_path(Linker *linker, Unit *from, uint32_t count, Span user);
// The module that those segments name, or null after an error.
INTERNAL Unit *open_unit(Linker *linker, Unit *from, uint32_t count, Span user);
// Whether the first of those segments is `constants`.
INTERNAL bool names_constants(Linker *linker, Unit *from);
// The module that holds just this constant; null if it has no value, or after an error.
INTERNAL Unit *open_constant(Linker *linker, const char *name);
INTERNAL COLD const char *unit_name(Linker *linker, const Unit *unit);

// ---- conditions.c ----

// Changes the flags, where that is enough, so that they keep the code at an offset in the unit.
INTERNAL COLD void keep_code_at(Linker *linker, const Unit *unit, uint32_t offset);
INTERNAL void decide_branches(Linker *linker, Unit *unit);
// Sets the linker's `cuts` to those that apply within a declaration. None lies within another.
INTERNAL void list_cuts(Linker *linker, const Reached *reached);
// If a condition has removed what would bind this name in the unit, reports that.
INTERNAL COLD bool report_removed_entry(Linker *linker, const Unit *unit, uint32_t symbol, Span user);
// Likewise for a member, parameter or local of a declaration.
INTERNAL COLD bool report_removed_part(Linker *linker, const Reached *owner, uint32_t symbol, Span user);

// ---- link.c ----

INTERNAL void link_program(const LinkCall *call);
// Makes a declaration part of the program.
INTERNAL void reach_entry(Linker *linker, Found found);

// ---- text.c ----

INTERNAL void write_linked_text(Linker *linker, LinkedText *wgsl);

#endif
