// What names stand for, and what declarations are called in outputs.

#ifndef TINGE_LINK_NAMES_H
#define TINGE_LINK_NAMES_H

#include "link/linker.h"

static inline const char *symbol_start(const Linker *linker, uint32_t symbol) {
    return linker->text.items + linker->tree->symbols.items[symbol].offset;
}

static inline uint32_t symbol_length(const Linker *linker, uint32_t symbol) {
    return linker->tree->symbols.items[symbol].length;
}

// For "%.*s". The text moves when a file is added.
#define SYMBOL_ARGUMENTS(linker, symbol) (int)symbol_length(linker, symbol), symbol_start(linker, symbol)

// The result holds until the next path is followed.
static inline const char *spell_symbol(Linker *linker, uint32_t symbol) {
    linker->path.count = 0;
    append_characters(linker->context, &linker->path, symbol_start(linker, symbol),
                      symbol_length(linker, symbol));
    return linker->path.items;
}

static inline bool symbol_spells(const Linker *linker, uint32_t symbol, const char *word) {
    uint32_t length = symbol_length(linker, symbol);
    return word && !strncmp(word, symbol_start(linker, symbol), length) && !word[length];
}

// Whether the symbol of a name's node is a declaration's own, and so not a spelling.
static inline bool is_resolved(const Linker *linker, uint32_t symbol) {
    return linker->tree->symbols.items[symbol].token != TOKEN_NAME;
}

static inline bool is_name_node(const Node *node) {
    return node->kind == NODE_NAME || node->kind == NODE_TEMPLATE_NAME;
}

// The declaration that has this symbol as its own.
static inline Reached *owner_of(const Linker *linker, uint32_t symbol) {
    return &linker->reached.items[linker->tree->symbols.items[symbol].head[0]];
}

static inline Span span_of_entry(const Unit *unit, const Entry *entry) {
    return span_at(unit->base + entry->name.offset);
}

static inline bool binds_name(const Entry *entry) {
    return entry->kind == ENTRY_DECLARATION || entry->kind == ENTRY_IMPORT;
}

// A module that marks nothing exports everything.
static inline Visibility visibility_of(const Unit *unit, const Entry *declaration) {
    return unit->file->outline.marks_visibility ? declaration->visibility : VISIBLE_EVERYWHERE;
}

// ---- resolve.c: a symbol of 0 follows an error ----

INTERNAL void bind_names(Linker *linker, Unit *unit);
// The declaration or import that binds the name in the unit itself, or null.
INTERNAL const Entry *find_binding(Linker *linker, const Unit *unit, uint32_t symbol);
// Sets the linker's `segments`.
INTERNAL void list_import_path(Linker *linker, const Unit *unit, const Entry *import);
// Likewise for a path in code, from its first name to its `last`.
INTERNAL void list_written_path(Linker *linker, Unit *unit, const Token *first, const Token *last);
INTERNAL bool is_exported_to(const Unit *unit, const Entry *entry, const Unit *user);
// The declaration that an entry is or imports, or null.
INTERNAL Reached *resolve_entry(Linker *linker, Unit *unit, const Entry *entry);
// The symbol of what a name stands for; its own, if that is not declared.
INTERNAL uint32_t resolve_name(Linker *linker, Unit *unit, uint32_t symbol, uint32_t offset);
// Likewise for the path at `*token`, which is left at its last name.
INTERNAL uint32_t resolve_path(Linker *linker, Unit *unit, const Token **token);
INTERNAL COLD bool explain_absence(Explainer *explainer, const Node *name, uint32_t within,
                                   Suggestion *suggestion);

// ---- wildcards.c ----

// Fills the unit's `wildcards`, once.
INTERNAL void open_wildcards(Linker *linker, Unit *unit);
// As resolve_name(), for a name that the unit does not bind itself.
INTERNAL uint32_t resolve_through_wildcards(Linker *linker, Unit *unit, uint32_t symbol, uint32_t offset);
INTERNAL void warn_of_shadowed_builtins(Linker *linker, const Unit *unit);

// ---- interface.c ----

INTERNAL void expose_root(Linker *linker, Unit *root);
// Whether the host may not use it, though it is part of the program.
INTERNAL bool is_hidden(const Reached *reached);
// Checks what the program shows to its host, and makes the names of those things distinct.
INTERNAL void settle_interface(Linker *linker);
// The symbol of a name that the program does not have yet: this one, after any `stem` and with any number.
INTERNAL uint32_t make_name(Linker *linker, const char *stem, uint32_t symbol, uint32_t origin);

#endif
