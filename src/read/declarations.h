// What a module has outside its functions.

#ifndef TINGE_READ_DECLARATIONS_H
#define TINGE_READ_DECLARATIONS_H

#include "read/reader.h"

// ---- decorations.c ----

// The decorations that matter, as bits. Those up to DECORATED_NUMBER_COUNT have a number.
typedef enum Decorated {
    DECORATED_IGNORED,
    DECORATED_BUILTIN,
    DECORATED_LOCATION,
    DECORATED_COMPONENT,
    DECORATED_INDEX,
    DECORATED_BINDING,
    DECORATED_SET,
    DECORATED_OFFSET,
    DECORATED_ARRAY_STRIDE,
    DECORATED_MATRIX_STRIDE,
    DECORATED_SPEC_ID,
    DECORATED_NUMBER_COUNT,
    DECORATED_ROW_MAJOR = DECORATED_NUMBER_COUNT,
    DECORATED_BUFFER_BLOCK,
    DECORATED_NON_WRITABLE,
    DECORATED_FLAT,
    DECORATED_NO_PERSPECTIVE,
    DECORATED_CENTROID,
    DECORATED_SAMPLE,
    DECORATED_INVARIANT,
} Decorated;

typedef struct Decorations {
    uint32_t present;
    uint32_t numbers[DECORATED_NUMBER_COUNT]; // 0 where it is not present
    uint32_t name;                            // a member's OpMemberName, or 0
} Decorations;

static inline bool is_decorated(const Decorations *decorations, Decorated which) {
    return is_among(which, decorations->present);
}

INTERNAL void find_decorations(Reader *reader, const SpirvEntity *entity, Decorations *decorations);
// For each member of an OpTypeStruct.
INTERNAL const Decorations *member_decorations(Reader *reader, const SpirvEntity *structure);
// From an OpName or OpMemberName, or 0, as an identifier. It is empty if there is none.
INTERNAL Name identifier_from(Reader *reader, uint32_t at);
// The same, of only what follows the last dot.
INTERNAL Name short_identifier_from(Reader *reader, uint32_t at);
// Of the string that starts at any operand.
INTERNAL Name identifier_in(Reader *reader, uint32_t at, uint32_t index, bool is_short);

static inline Name name_or(Name name, const char *fallback) {
    return name.length ? name : (Name){fallback, (uint32_t)strlen(fallback)};
}

static inline bool names_are_equal(Name a, Name b) {
    return a.length == b.length && !memcmp(a.text, b.text, a.length);
}

static inline bool has_prefix(Name name, const char *prefix) {
    return name.length >= strlen(prefix) && !memcmp(name.text, prefix, strlen(prefix));
}

// ---- types.c ----

// Returns false if the instruction at hand is no type.
INTERNAL bool read_type(Reader *reader);
// Takes the members from `first_member` to the last. Unless they have offsets that fit, they get WGSL's own.
// `size` is the least that it must have.
INTERNAL TypeId add_read_struct(Reader *reader, Name name, uint32_t first_member, bool has_offsets,
                                uint32_t size);
INTERNAL TypeId add_read_array(Reader *reader, TypeId element, uint32_t count);
// Of an OpTypeImage, with the Usage of what has it.
INTERNAL TypeId texture_type_for(Reader *reader, const SpirvEntity *image, uint32_t uses);

// ---- constants.c ----

// Returns false if the instruction at hand is no constant.
INTERNAL bool read_constant(Reader *reader);
INTERNAL Value build_deferred(Reader *reader, const SpirvEntity *constant);
// Of an operand that must be an integer constant.
INTERNAL uint32_t constant_word(Reader *reader, const SpirvEntity *constant);
// Likewise. It may declare an override, so no code must be under way.
INTERNAL Value constant_or_override(Reader *reader, SpirvEntity *constant);

// ---- layouts.c ----

// How a value lies in memory, where its own WGSL type would not lie so. A null layout stands for that type.
typedef enum LayoutKind {
    LAID_ATOMICALLY,
    LAID_PADDED,      // inner: as the one member of a struct
    LAID_AS_ELEMENTS, // inner: each part, in an array or a matrix
    LAID_AS_MEMBERS,  // parts: in a struct
    LAID_TRANSPOSED,  // inner: its `transpose`
    LAID_UNWRAPPED,   // inner: a struct's one member, in its place
} LayoutKind;

typedef struct LaidPart {
    const Layout *layout;
    uint32_t member;
} LaidPart;

struct Layout {
    LayoutKind kind;
    TypeId stored;
    TypeId transpose;
    const Layout *inner;
    const LaidPart *parts;
};

static inline TypeId stored_type(const Layout *layout, TypeId type) {
    return layout ? layout->stored : type;
}

// Of a variable at module scope, whose `other` is a type of data.
INTERNAL const Layout *lay_variable(Reader *reader, SpirvEntity *variable, Space space);

// ---- survey.c ----

// Puts the functions that are reached in order, and finds how they use each variable and parameter.
INTERNAL void survey_functions(Reader *reader);

// ---- variables.c ----

typedef struct SpirvVariable {
    SpirvEntity *entity;
    Decorations decorations;
} SpirvVariable;

INTERNAL void index_variable(Reader *reader);
// Those that are used.
INTERNAL void declare_variables(Reader *reader);
INTERNAL Value add_module_variable(Reader *reader, Name name, TypeId type, Space space, bool is_read_only);
// SPACE_COUNT for one that WGSL lacks, and for inputs and outputs.
INTERNAL Space space_of_class(uint32_t storage_class);
// The type of each part that a variable or parameter needs, or TYPE_VOID.
INTERNAL void find_handle_types(Reader *reader, const SpirvEntity *holder, TypeId *types);
INTERNAL Name handle_part_name(Reader *reader, Name name, const TypeId *types, HandlePart part);
// At the start of an entry point.
INTERNAL void start_private_variables(Reader *reader);

// ---- stages.c ----

// Where the code keeps an input or output, or one member of a block of them.
struct Home {
    Name name;
    TypeId type; // TYPE_VOID if it is left out
    Decorations decorations;
    Value pointer;
    uint32_t member;  // 1 + its index in the struct that `pointer` then points to, or 0
    uint32_t routine; // as in an SpirvEntity
    Range leaves;     // in the entry point at hand
    bool is_point_size;
    bool is_copied; // it is not itself a parameter or a part of the result
};

INTERNAL void declare_stage_variable(Reader *reader, SpirvEntity *variable, const Decorations *decorations);
// Adds the parameters and what must come first. Fills in the head and the routine's result.
INTERNAL void begin_stage(Reader *reader, const SpirvEntry *entry, WgslHead *head);
// What an entry point returns; NO_VALUE for nothing.
INTERNAL Value gather_outputs(Reader *reader);

// ---- functions.c ----

INTERNAL void read_function(Reader *reader, SpirvFunction *function);
INTERNAL void read_entry_point(Reader *reader, uint32_t index);

#endif
