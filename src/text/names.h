// Names in the text. Each is the source's if it can be, and none is reserved or hides another. Those that
// start with "tinge_" are left to the languages. The claims give padded names: see say_padded().

#ifndef TINGE_TEXT_NAMES_H
#define TINGE_TEXT_NAMES_H

#include "base/table.h"
#include "ir/program.h"

typedef struct Scribe Scribe;

typedef struct NameEntry {
    Name text;
    uint32_t scope; // that holds it: see Names
    uint32_t depth;
    uint32_t structure;    // the last that has a member of this name
    uint32_t last_suffix;  // that was tried after it
    uint32_t suffix_owner; // the routine or struct for which that was
    uint32_t file_suffix;  // the last that was found taken for good, after which each routine starts
    bool is_type;
    bool is_predeclared; // and not claimed
} NameEntry;

typedef struct NameScope {
    uint32_t id;
    uint32_t short_names; // those that were in use when it was opened
} NameScope;

typedef struct Names {
    Table table;
    ARRAY(NameEntry) entries;
    ARRAY(NameScope) scopes; // the open ones, from that of the file
    uint32_t last_scope;
    uint32_t owner;
    uint32_t short_globals;
    uint32_t short_locals;
    uint32_t temporaries; // in the routine at hand
} Names;

INTERNAL void start_names(Scribe *scribe);
INTERNAL void start_local_names(Scribe *scribe);
INTERNAL void open_name_scope(Scribe *scribe);
INTERNAL void close_name_scope(Scribe *scribe);

INTERNAL Name claim_global_name(Scribe *scribe, Name wanted);
// Makes a predeclared name free to claim. Returns false for any other.
INTERNAL bool free_predeclared_name(Scribe *scribe, Name name);
INTERNAL Name claim_type_name(Scribe *scribe, Name wanted);
// Names the members of a struct, or any other list that has a scope of its own; `structure` tells the lists
// apart, and is not 0.
INTERNAL Name claim_member(Scribe *scribe, uint32_t structure, uint32_t index, Name wanted);
// In the innermost scope. An empty name gives a temporary's. Returns a handle for local_name().
INTERNAL uint32_t claim_local(Scribe *scribe, Name wanted);
INTERNAL void say_local(Scribe *scribe, uint32_t handle);
INTERNAL Name local_name(Scribe *scribe, uint32_t handle);
// True the first time for each text, which must be padded, and not a name.
INTERNAL bool is_new_text(Scribe *scribe, Name text);

#endif
