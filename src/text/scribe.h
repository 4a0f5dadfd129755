// The state of a text writer, and putting text into it. The functions that do so start with `say`.

#ifndef TINGE_TEXT_SCRIBE_H
#define TINGE_TEXT_SCRIBE_H

#include "base/report.h"
#include "text/language.h"
#include "text/names.h"
#include "text/plan.h"
#include "text/text.h"

// In the order of the output. Each grows by itself, since a declaration is written on its first use.
typedef enum Section {
    SECTION_HEAD,
    SECTION_TYPES,
    SECTION_CONSTANTS,
    SECTION_HELPERS,
    SECTION_VARIABLES,
    SECTION_ROUTINES,
    SECTION_TAIL,
    SECTION_COUNT,
} Section;

typedef struct TypeText {
    Name name;          // empty until it is first needed
    bool is_in_buffer;  // a struct that must have WGSL's layout
    bool has_members;   // their MemberTexts are set
    uint32_t alignment; // if so, the language's
    uint32_t size;      // up to the end of its last member or padding
    uint32_t last_gap;  // the bytes of padding after the last member
} TypeText;

typedef struct MemberText {
    Name name;
    uint32_t gap; // the bytes of padding before it
} MemberText;

typedef struct VariableText {
    Name name;
    bool is_used;
    Name
        sampler; // of a texture that is combined with one, where the language declares them apart; else empty
    TypeId sampler_type;
} VariableText;

typedef struct RoutineText {
    Name name;
    Range text; // in SECTION_ROUTINES
} RoutineText;

struct Scribe {
    Context *context;
    Program *program;
    Pool *pool;
    const tinge_text_options *options;
    Language language;
    void *state; // the language's
    Slots slots;
    Names names;

    Chars sections[SECTION_COUNT];
    Chars asides; // a stack
    Chars *out;   // where text goes
    uint32_t indent;
    bool is_in_constant; // in the declaration of one

    ARRAY(TypeText) types;
    ARRAY(MemberText) members;
    ARRAY(VariableText) variables;
    ARRAY(RoutineText) routines;
    ARRAY(Name) constants;  // the text of a literal, or the name of a declared constant
    Map const_declarations; // 1 + the source's declaration, by its value
    Words line_starts;      // with debug information
    bool *read_inputs;      // by stage variable

    // What is reported; the language sets them.
    Name entry_name; // in the text; by default, the source's if it is free
    uint32_t version;
    ARRAY(const char *) extensions;

    // For the routine at hand.
    const Routine *routine;
    const Inst *insts;
    Plan plan;
    const struct OpenLoop *loop; // the innermost
    const char *named_file;      // by the last #line
    bool has_cut_chain;          // of `else if`
};

static inline Name name_of(const char *text) {
    return (Name){text, (uint32_t)strlen(text)};
}

INTERNAL void grow_text(Scribe *scribe, uint32_t extra);

// Returns where text goes, with room for so many more bytes.
static inline Chars *text_with_room(Scribe *scribe, uint32_t extra) {
    Chars *out = scribe->out;
    if (UNLIKELY(out->capacity - out->count < extra))
        grow_text(scribe, extra);
    return out;
}

static inline void say_name(Scribe *scribe, Name name) {
    Chars *out = text_with_room(scribe, name.length + 1);
    memcpy(out->items + out->count, name.text, name.length);
    out->count += name.length;
}

// So many bytes after a padded name can be read. The source's names are, and those that the core keeps.
enum { NAME_PADDING = 16 };
_Static_assert((int)NAME_PADDING <= (int)SOURCE_PADDING, "a name may end the source");

// Most take one move, where a call of memcpy() would cost more than all the rest.
static inline void copy_padded(char *to, Name name) {
    memcpy(to, name.text, NAME_PADDING);
    for (uint32_t at = NAME_PADDING; at < name.length; at += NAME_PADDING)
        memcpy(to + at, name.text + at, NAME_PADDING);
}

static inline void say_padded(Scribe *scribe, Name name) {
    Chars *out = text_with_room(scribe, name.length + NAME_PADDING);
    char *to = out->items + out->count;
    out->count += name.length;
    copy_padded(to, name);
}

// With a final zero.
INTERNAL Name padded_copy(Scribe *scribe, Name name);

static inline void say(Scribe *scribe, const char *text) {
    say_name(scribe, name_of(text));
}

static inline void say_char(Scribe *scribe, char character) {
    Chars *out = text_with_room(scribe, 1);
    out->items[out->count++] = character;
}

INTERNAL void say_number(Scribe *scribe, uint32_t number);
// Indents.
INTERNAL void begin_line(Scribe *scribe);
INTERNAL void say_line(Scribe *scribe, const char *text);

// Around an expression that binds less tightly than is needed.
static inline void open_bracket(Scribe *scribe, Binding binds, Binding needed) {
    if (binds < needed)
        say_char(scribe, '(');
}

static inline void close_bracket(Scribe *scribe, Binding binds, Binding needed) {
    if (binds < needed)
        say_char(scribe, ')');
}

// Text that is put together while another is under way. Asides nest.
typedef struct Aside {
    uint32_t start; // in `asides`
    Chars *outer;
    uint32_t outer_indent;
} Aside;

INTERNAL void begin_aside(Scribe *scribe, Aside *aside);
// So far. It is padded, and holds until more is said.
INTERNAL Name text_aside(Scribe *scribe, const Aside *aside);
INTERNAL void end_aside_in(Scribe *scribe, Aside *aside, Section section);
INTERNAL void drop_aside(Scribe *scribe, Aside *aside);
// Returns a padded copy.
INTERNAL Name end_aside(Scribe *scribe, Aside *aside);

static inline const Value *operands_in(const Scribe *scribe, const Inst *inst) {
    return operands_of(&scribe->routine->code, inst);
}

// An OP_REMOVED if the value is not an instruction.
static inline const Inst *inst_of(const Scribe *scribe, Value value) {
    return &scribe->insts[instruction_index(value)];
}

// For a pointer, what it points to.
static inline TypeId type_in(const Scribe *scribe, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return inst_of(scribe, value)->type;
    return is_constant(value) ? constant_at(scribe->pool, value)->type
                              : scribe->program->variables.items[index_of(value)].type;
}

static inline Value root_in(const Scribe *scribe, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? pointer : inst_of(scribe, pointer)->root;
}

static inline Space space_in(const Scribe *scribe, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? (Space)scribe->program->variables.items[index_of(pointer)].space
                                           : mode_space(inst_of(scribe, pointer)->mode);
}

static inline Part *part_of(const Scribe *scribe, Value value) {
    return &scribe->plan.parts.items[instruction_index(value)];
}

// Whether the value is written in place, as such an operation.
static inline bool is_inline_op(const Scribe *scribe, Value value, Op op) {
    return inst_of(scribe, value)->op == op && part_of(scribe, value)->roles & IS_INLINE;
}

// Whether it is an array of arrays, of which each lies in a struct.
static inline bool wraps_elements(const Scribe *scribe, TypeId type) {
    return scribe->language.array_wrapper && kind_of(scribe->pool, type) == KIND_ARRAY &&
           kind_of(scribe->pool, type_at(scribe->pool, type)->element) == KIND_ARRAY;
}

static inline const ProgramEntry *sole_entry(const Scribe *scribe) {
    return scribe->program->entries.items;
}

#endif
