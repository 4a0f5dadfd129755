// Source code for the program that runs a shader. It is written from reflection, and knows nothing else of
// the module.

#ifndef TINGE_HOST_HOST_H
#define TINGE_HOST_HOST_H

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"

typedef struct KnownWord {
    const char *text;
    uint32_t scope;
    uint32_t number;
} KnownWord;

// What an output says of one entry point.
typedef struct Written {
    const tinge_output *output;
    const tinge_pipeline *pipeline;
} Written;

typedef struct Sheet {
    Context *context;
    const tinge_reflection *reflection;
    Written *written; // by entry point; null pointers where there is no output
    Chars text;
    Table word_table;
    ARRAY(KnownWord) words;
    uint32_t scope_count;
} Sheet;

// ---- sheet.c ----

INTERNAL void add_bytes(Sheet *sheet, const char *bytes, uint32_t count);
INTERNAL void add_text(Sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);

enum { GLOBAL_SCOPE, KEYWORD_SCOPE, ENTRY_POINT_SCOPE, STRUCT_SCOPE, FIXED_SCOPE_COUNT };

static inline uint32_t new_scope(Sheet *sheet) {
    return FIXED_SCOPE_COUNT + sheet->scope_count++;
}

// Where a number for this word is kept, which is 0 at first. The address holds until the next new word.
INTERNAL uint32_t *number_for(Sheet *sheet, uint32_t scope, const char *text);
// `wanted`, with a number after it if the scope has already given that out.
INTERNAL const char *take_identifier(Sheet *sheet, uint32_t scope, const char *wanted);
// With `_u00e9` for U+00E9. Returns `text` itself if that is ASCII.
INTERNAL const char *in_ascii(Sheet *sheet, const char *text);

// The structs that a host can use, innermost first. Each name gets 1 + its index in STRUCT_SCOPE.
INTERNAL const tinge_struct **list_host_structs(Sheet *sheet, uint32_t *count);

static inline uint32_t index_of_struct(Sheet *sheet, const tinge_struct *structure) {
    return *number_for(sheet, STRUCT_SCOPE, structure->name) - 1;
}

// The runtime-sized array that a struct ends with, or null.
static inline const tinge_member *tail_of(const tinge_struct *structure) {
    const tinge_member *last = &structure->members[structure->member_count - 1];
    return last->layout->runtime_sized ? last : NULL;
}

typedef struct HostScalar {
    const char *name;
    uint32_t size;
    const char *c_type;
    const char *js_type; // as in the names of typed arrays
    bool is_bigint;
} HostScalar;

// Of a layout that is no array or struct. A `buffer` holds bytes.
INTERNAL const HostScalar *host_scalar(const tinge_layout *layout);

// ---- entry_points.c ----

INTERNAL void take_outputs(Sheet *sheet, const tinge_output *const *outputs, size_t count);
// Has a 0 where it is not known.
INTERNAL const uint32_t *workgroup_size_of(const Sheet *sheet, size_t entry);

typedef struct NamedNumber {
    const char *name;
    uint32_t value;
} NamedNumber;

typedef ARRAY(NamedNumber) NamedNumbers;

// A vertex shader's inputs or a fragment shader's outputs: what passes between them is not the host's
// business.
INTERNAL NamedNumbers list_host_locations(Sheet *sheet, const tinge_entry_point *entry);
// Where an entry point's target has its resources, by names such as "camera_SLOT".
INTERNAL NamedNumbers list_target_facts(Sheet *sheet, size_t entry);

// ---- identifiers.c: for C and C++ ----

INTERNAL void reserve_c_words(Sheet *sheet);
INTERNAL const char *take_c_identifier(Sheet *sheet, const char *wanted);
// One for each member. They are also taken in GLOBAL_SCOPE, so that no macro or type there gets in their way.
INTERNAL const char **name_c_members(Sheet *sheet, const tinge_struct *structure, uint32_t scope);

// ---- The writers ----

#define HOST_TITLE "A shader's types and constants, written by tinge. Do not edit."

INTERNAL COLD void write_c_types(Sheet *sheet, const char *prefix);
INTERNAL COLD void write_typescript_types(Sheet *sheet);

#endif
