// The reader's state, and the module as words and ids. An instruction is known by the index of its first
// word.

#ifndef TINGE_READ_READER_H
#define TINGE_READ_READER_H

#include "base/report.h"
#include "read/read.h"
#include "spirv/numbers.h"
#include "wgsl/wgsl.h"

typedef struct SpirvEntity SpirvEntity;
typedef struct Layout Layout;
typedef struct Home Home;
typedef struct OpenRegion OpenRegion;

// An OpMemberName or a decoration.
typedef struct Annotation {
    const struct Annotation *next;
    uint32_t at;
} Annotation;

typedef struct SpirvFunction {
    SpirvEntity *entity;
    uint32_t body; // its first OpLabel, or 0
    uint32_t end;  // its OpFunctionEnd
    uint32_t block_count;
    Range parameters; // in the reader's lists
    Range calls;
    uint32_t calls_followed;
    uint32_t routine;       // its index in the text
    uint32_t passed_inputs; // a bit for each of the reader's that it or a callee uses
    TypeId result;
    bool is_entry;
    bool is_open; // in the search for callees
    bool is_ordered;
    bool has_effects;
    bool is_seen_outside; // it or a callee writes to a resource, or discards
} SpirvFunction;

typedef struct BasicBlock {
    const SpirvFunction *function;
    uint32_t label;
    uint32_t first;
    uint32_t merge; // its OpSelectionMerge or OpLoopMerge, or 0
    uint32_t last;
    uint32_t read_in;    // the serial of a routine
    uint32_t reached_in; // likewise
    const struct OpenSwitch *heads_case_of;
    uint32_t case_index;
} BasicBlock;

// The parts of a texture, a sampler or a combined one. Any may be NO_VALUE.
typedef enum HandlePart { HANDLE_TEXTURE, HANDLE_SAMPLER, HANDLE_COMPARER, HANDLE_PART_COUNT } HandlePart;

typedef enum SpirvEntityKind {
    ID_UNDEFINED,
    ID_UNWRITABLE,   // reason: WGSL has nothing like it, which matters only if it is used
    ID_TYPE,         // type; of a struct, members; of an array, other: its length, if that can be specialised
    ID_POINTER_TYPE, // other: the pointee
    ID_HANDLE_TYPE,  // other: its OpTypeImage, or null for a sampler
    ID_OVERRIDE,     // value, settled
    ID_DEFERRED,     // a constant that is no const-expression in WGSL, and so is built at each use
    ID_CONSTANT,     // value
    ID_VALUE,        // value
    ID_PHI,          // value: its variable; loaded
    ID_VARIABLE,     // value, type, layout; also a parameter that is a pointer
    ID_STAGE_VARIABLE, // homes, type
    ID_CHAIN,          // depth: a pointer that is followed at each use
    ID_HANDLE,         // handle
    ID_BLOCK,
    ID_FUNCTION,
    ID_GLSL_SET,    // of extended instructions
    ID_IGNORED_SET, // one without semantics
} SpirvEntityKind;

// What the code does with a variable or parameter.
typedef enum Usage {
    USED_AT_ALL = 1 << 0,
    USED_TO_READ = 1 << 1,
    USED_TO_WRITE = 1 << 2,
    USED_ATOMICALLY = 1 << 3,
    USED_IN_CALLEE = 1 << 4, // not only by name in an entry point's own function
    USED_AS_DEPTH = 1 << 5,
    USED_TO_SAMPLE = 1 << 6,
    USED_TO_COMPARE = 1 << 7,
    USED_TO_REWRITE = 1 << 8, // more than one instruction writes it
} Usage;

// What an id stands for.
struct SpirvEntity {
    uint32_t at;   // its definition, or 0
    uint32_t name; // its OpName, or 0
    const Annotation *annotations;
    uint8_t kind;
    uint8_t passed_bit; // of an input among the reader's `passed_inputs`
    uint16_t uses;
    uint32_t routine; // the serial of the one in which it holds, or 0 for all
    TypeId type;
    Value value;
    SpirvEntity *root;  // the variable or parameter that a pointer or handle comes from
    SpirvEntity *other; // of a variable or parameter: what it holds. See also SpirvEntityKind
    SpirvEntity *sampler_root;
    union {
        const char *reason;
        const struct Decorations *members;
        Value settled; // with the defaults of all overrides
        Value loaded;  // the last load
        uint32_t depth;
        const Layout *layout;
        Home *homes;
        Value handle[HANDLE_PART_COUNT];
        BasicBlock *block;
        SpirvFunction *function;
    };
    Value sole_value;      // of a variable without a name, from its one store on
    uint32_t members_used; // of a variable: see member_bit()
    uint32_t first_use;    // likewise: an instruction
};

typedef struct SpirvEntry {
    uint32_t at;
    uint32_t interface; // the index of the first such operand
    tinge_stage stage;
    SpirvFunction *function;
    bool hides_name; // a predeclared one
} SpirvEntry;

// What the checker has shown to be needed, by the instruction that it is for.
typedef enum Repair {
    REPAIR_COLLECTIVES = (1 << COLLECTIVE_COUNT) - 1, // of a function: as in WgslHead's `unchecked`
    REPAIR_UNIFORM_LOAD = 1 << COLLECTIVE_COUNT,      // of a load
    REPAIR_READ_ONLY = 2 << COLLECTIVE_COUNT,         // of a buffer that nothing writes
    REPAIR_NAME = 4 << COLLECTIVE_COUNT, // of an entry point whose name the text may need for something else
} Repair;

typedef ARRAY(SpirvEntity *) Entities;

enum { IDS_IN_PAGE = 32, MOST_PASSED_INPUTS = 8, RECENT_STEP_COUNT = 64, MOST_FOLLOWED_MEMBERS = 16 };
enum { SPIRV_HEADER_WORDS = 5 };
enum { SPIRV_OP_EXT_INST_WITH_FORWARD_REFS = 4433 }; // the opcode is newer than numbers.h

typedef struct Reader {
    Context *context;
    const tinge_read_options *options;
    Map *repairs;

    // The module.
    const uint32_t *words;
    uint32_t word_count;
    uint32_t at; // the instruction at hand
    uint32_t bound;
    uint32_t near_count;   // of ids: all, unless the bound is too high for a module of this size
    SpirvEntity *entities; // of those
    SpirvEntity **pages;   // of the others: each is made when one of them is first named
    ARRAY(SpirvEntry) entries;
    Words modes;
    ARRAY(struct SpirvVariable) variables; // at module scope
    Entities sized_arrays;                 // types whose length is a specialisation constant
    SpirvEntity *workgroup_size;           // the constant that is that builtin, or null
    Entities parameters;
    Words calls;
    ARRAY(SpirvFunction *) functions; // those that are reached, each after its callees
    SpirvEntity
        *passed_inputs[MOST_PASSED_INPUTS]; // uniform ones, which would not stay so in a private variable
    uint32_t passed_input_count;
    uint32_t stages;
    Map atomic_members;
    Map overrides; // the first constant with each SpecId

    // What it becomes.
    Module module; // its source is the same bytes, in the order of their strings
    Program program;
    Pool *pool;
    Scribe *scribe;
    Map known_layouts;
    ARRAY(const Layout *) layouts;
    ARRAY(tinge_binding) bindings;

    // The routine at hand, as it is read. See read/code.h.
    uint32_t serial;
    SpirvFunction *function;
    struct StageFrame *stage_frame; // null unless it is an entry point
    Code code;
    ARRAY(Name) names;
    uint32_t run_start; // from here on, no marker and no store to a phi
    uint32_t nesting;
    Value recent_steps[RECENT_STEP_COUNT];
    Value followed; // a variable whose members are known, or NO_VALUE: see places.c
    Value followed_members[MOST_FOLLOWED_MEMBERS];
    Words parts; // a stack, for operands that are being gathered
    OpenRegion *region;
    uint32_t pending_barriers; // memory semantics
    uint32_t deferred_depth;
    bool is_in_override;
    bool settles_overrides;
    struct Arrangement *arrangement;
    Routine routine; // once it is arranged
} Reader;

// ---- refusals.c ----

typedef enum Enumeration {
    ENUM_OPCODE,
    ENUM_GLSL,
    ENUM_CAPABILITY,
    ENUM_MODEL,
    ENUM_MODE,
    ENUM_CLASS,
    ENUM_BUILTIN,
    ENUM_DECORATION,
    ENUM_DIMENSION,
    ENUM_FORMAT,
} Enumeration;

// Its name, or else its number.
INTERNAL const char *enumerant_name(Reader *reader, Enumeration enumeration, uint32_t number);
// "OpLoad at shader.frag:12", or "OpLoad at word 345".
INTERNAL const char *describe_instruction(Reader *reader, uint32_t at);
// These three are about the instruction at hand.
INTERNAL COLD _Noreturn void refuse_invalid(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
// The format gives the subject of "... cannot be written in WGSL".
INTERNAL COLD _Noreturn void refuse_unwritable(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
INTERNAL COLD void warn_of_loss(Reader *reader, const char *text);
// One that is missing, or an id past the bound.
INTERNAL COLD _Noreturn void refuse_operand(Reader *reader, uint32_t at, uint32_t index);
// `wanted` is such as "a type".
INTERNAL COLD _Noreturn void refuse_entity(Reader *reader, const SpirvEntity *entity, const char *wanted);

// ---- index.c ----

// Finds the instructions, and declares all at module scope but the variables and functions.
INTERNAL void index_module(Reader *reader);
// The string that starts at this operand, within the source.
INTERNAL Name string_in(Reader *reader, uint32_t at, uint32_t index);
INTERNAL COLD SpirvEntity *far_entity_in(Reader *reader, uint32_t at, uint32_t index);

static inline uint32_t opcode_at(const Reader *reader, uint32_t at) {
    return reader->words[at] & 0xffff;
}

static inline uint32_t length_at(const Reader *reader, uint32_t at) {
    return reader->words[at] >> 16;
}

// Operands count from 1.
static inline uint32_t word_in(Reader *reader, uint32_t at, uint32_t index) {
    if (UNLIKELY(index >= length_at(reader, at)))
        refuse_operand(reader, at, index);
    return reader->words[at + index];
}

static ALWAYS_INLINE uint32_t own_word(Reader *reader, uint32_t index) {
    return word_in(reader, reader->at, index);
}

static ALWAYS_INLINE SpirvEntity *entity_in(Reader *reader, uint32_t at, uint32_t index) {
    uint32_t id = word_in(reader, at, index);
    return UNLIKELY(id >= reader->near_count) ? far_entity_in(reader, at, index) : &reader->entities[id];
}

static ALWAYS_INLINE SpirvEntity *own_entity(Reader *reader, uint32_t index) {
    return entity_in(reader, reader->at, index);
}

// Of the id in this operand of the instruction at hand, which defines it.
static ALWAYS_INLINE SpirvEntity *define_entity(Reader *reader, uint32_t index, SpirvEntityKind kind) {
    SpirvEntity *entity = own_entity(reader, index);
    if (UNLIKELY(entity->at && entity->at != reader->at))
        refuse_invalid(reader, "its id is defined twice");
    entity->at = reader->at;
    entity->kind = (uint8_t)kind;
    return entity;
}

// Serials only rise, and 0 wraps round.
static inline bool holds_here(const Reader *reader, const SpirvEntity *entity) {
    return entity->routine - 1 >= reader->serial - 1;
}

// Whether it is defined, and not in another routine.
static inline bool is_at_hand(const Reader *reader, const SpirvEntity *entity, SpirvEntityKind kind) {
    return entity->kind == kind && holds_here(reader, entity);
}

static inline TypeId type_of_entity(Reader *reader, const SpirvEntity *entity) {
    if (UNLIKELY(entity->kind != ID_TYPE))
        refuse_entity(reader, entity, "a type of data");
    return entity->type;
}

// A struct's members past the 31st share a bit.
static inline uint32_t member_bit(uint32_t member) {
    return 1U << min_u32(member, 31);
}

static inline uint32_t repairs_at(Reader *reader, uint32_t at) {
    return reader->repairs->count ? *map_value(reader->context, reader->repairs, at) : 0;
}

static inline void spend_on_reading(Reader *reader, uint64_t steps) {
    spend_work(reader->context, steps, "reading its SPIR-V");
}

#endif
