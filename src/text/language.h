// A language, as the shared text core sees it: a table of spellings, a few facts, and hooks
// for what is its own, which is mostly resources, stage inputs and outputs, and textures.

#ifndef TINGE_TEXT_LANGUAGE_H
#define TINGE_TEXT_LANGUAGE_H

#include "ir/program.h"
#include "text/slots.h"

typedef struct Scribe Scribe;

// How tightly an expression holds together, in rising order.
typedef enum Binding {
    BINDS_AS_ARGUMENT,
    BINDS_AS_CONDITIONAL,
    BINDS_AS_LOGICAL,
    BINDS_AS_BITWISE,
    BINDS_AS_COMPARISON,
    BINDS_AS_SHIFT,
    BINDS_AS_SUM,
    BINDS_AS_PRODUCT,
    BINDS_AS_UNARY, // and casts
    BINDS_AS_POSTFIX,
} Binding;

// Of an instruction's operands.
typedef enum OperandShape {
    ON_SCALAR = 1 << 0, // the first one
    ON_VECTOR = 1 << 1,
    ON_MATRIX = 1 << 2,
    ON_LINEAR_PRODUCT = 1 << 3, // in place of those: of a matrix and a vector or matrix, in either order
} OperandShape;

// One way to write an op. The first that fits is taken; with none, an operator has its sign and a builtin its
// WGSL name.
//
// In a template, $0 to $6 are the operands, each exactly once; @0 is one beside an operator, and #0 one
// before a dot; ?0 is one whose type picks an overload. $T is the result's type; $A and $B those of the first
// two operands; $S and $N the first's scalar and width; and $U, $I, $F and $C the u32, i32, f32 and bool
// types of that width.
typedef struct Spelling {
    // Zero stands for any.
    uint32_t scalars; // a set: the first operand's
    uint32_t results; // a set: the result's
    uint8_t shapes;   // OperandShapes
    uint8_t dialects; // it must share a bit with the Language's

    uint8_t binds;      // a template's Binding; by default, BINDS_AS_POSTFIX
    const char *call;   // a function that takes the operands in order; or else
    const char *text;   // a template; with neither, the Language's say_instruction() writes it
    const char *helper; // a template of a definition that must come before it
    bool is_end;
} Spelling;

#define SPELLINGS(...) ((const Spelling[]){__VA_ARGS__, {.is_end = true}})

// How a struct or an array is put together.
typedef enum AggregateStyle {
    AGGREGATES_BY_CALL,     // T(a, b)
    AGGREGATES_BY_BRACES,   // T{a, b}, and T{} for zero
    AGGREGATES_INITIALIZED, // {a, b}, only in a declaration, and (T)0 for zero
} AggregateStyle;

// What a hook needs to write an instruction: a bit for each operand that it does not write exactly once, and
// these.
enum {
    DEMANDS_STATEMENT = 1 << 8, // it is never part of an expression; a store is never compound
    DEMANDS_NAME = 1 << 9,      // its result has a name, even if nothing reads it
};

// Where the language by itself would put a member of a buffer's struct. The core pads the rest.
typedef struct Placement {
    uint32_t size;
    uint32_t alignment; // too small a one only costs padding
} Placement;

#define WRAPPED_ARRAY "items"

// Clang, and so DXC and Metal's compiler, takes 256 braces, and values have some.
enum { DEEPEST_CLANG_BLOCKS = 250 };

typedef struct Language {
    const char *target_name; // for messages
    uint8_t dialect;
    SlotModel slots;
    uint32_t
        buffer_row;    // unless 0, a member in a buffer moves on to a multiple of this rather than cross one
    size_t state_size; // of the Scribe's zeroed `state`

    // Names.
    const uint16_t *reserved_marks; // from its reserved.h
    uint32_t reserved_mark_count;
    const char *reserved_prefixes;  // each holds an underscore, and is followed by a space
    bool (*is_reserved)(Name name); // may be null: for what no list can hold. The name is padded
    bool has_wgsl_words; // its keywords are reserved, and only a member may have a predeclared name

    // Expressions.
    const Spelling *const *spellings;   // by op
    const char *suffixes[SCALAR_COUNT]; // of literals; null for none
    const char *infinity;               // of f32
    AggregateStyle aggregates;
    bool splats_by_cast;       // (float3)x
    bool has_untyped_integers; // an i32 literal takes its type from what is beside it
    bool evaluates_both_sides; // of && and ||
    bool leaks_loop_variables; // into the scope around the loop
    bool names_file_in_lines;  // #line 7 "name"
    bool computes_matrices;    // so that a named constant that holds one is a function
    uint32_t deepest_blocks;   // a depth that is refused, or 0
    uint32_t longest_chain;    // of `if` and `else if`, or 0
    uint32_t
        most_indexed; // unless 0, the most elements of a local array or a table that an index can pick from
    const char *packed_prefix;     // may be null: of the type of a vec3 that has no fourth component
    const char *entry_call_prefix; // may be null: of each call in the entry point
    const char *constant_prefix;   // of a constant's declaration at file scope
    const char *loop_prefix;       // may be null
    const char *entry_return;      // the statement, if it is not "return;"
    bool has_wide_indent;          // of four spaces

    // WGSL's grammar in place of C's: its statements, template lists, explicit pointers, and `T()` for zero.
    bool has_wgsl_grammar;

    // Hooks. Those marked ? may be null.

    // Before any routine, once the variables have their names and slots.
    void (*start)(Scribe *scribe);
    // Of any type but a struct. It is asked once.
    void (*say_type_name)(Scribe *scribe, TypeId type);
    // ? At the start of a routine's line. By default, the type's name.
    void (*say_result_type)(Scribe *scribe, TypeId type);
    // ? By default, "type name".
    void (*say_declarator)(Scribe *scribe, TypeId type, Name name);
    // ? The same, for a member of a struct that lies in a buffer.
    void (*say_host_member)(Scribe *scribe, TypeId type, Name name);
    // ? Set if the language has no arrays of arrays. It names a struct whose one member, WRAPPED_ARRAY, is of
    // this type.
    Name (*array_wrapper)(Scribe *scribe, TypeId array);
    // ? The zero of a struct or array, where it need be no constant expression. Returns false for the usual
    // way.
    bool (*say_zero)(Scribe *scribe, TypeId type);
    // ? Likewise, the lines that declare a local variable that holds an array, and zero it.
    bool (*declare_zeroed)(Scribe *scribe, TypeId type, Name name);
    // Of a member of a struct that lies in a buffer, or of padding. natural_alignment() gives a struct's.
    Placement (*place)(Scribe *scribe, TypeId type);
    // ? The type of a member that fills the start of a gap, or TYPE_VOID for a scalar.
    TypeId (*padding_type)(Scribe *scribe, uint32_t offset, uint32_t gap);
    // One that is read-only must not be copied out again.
    void (*say_pointer_parameter)(Scribe *scribe, const Inst *parameter, Name name);
    // ? How code refers to a variable at module scope. By default, by variable_name().
    void (*say_variable)(Scribe *scribe, uint32_t variable);

    // ? A struct's whole declaration. By default, C's.
    void (*say_struct)(Scribe *scribe, TypeId type, Name name);
    // ? A local's declaration, without its semicolon. By default, "type name = value". An OP_END_IF that is
    // no short circuit is a variable that its branches assign.
    void (*say_declaration)(Scribe *scribe, const Inst *inst, Name name);
    // ? The head of a routine that is no entry point, up to and with its "{" and that line's end.
    void (*say_signature)(Scribe *scribe);
    // ? Any instruction. It takes the place of `spellings`, and may fall back on say_usually().
    void (*say_expression)(Scribe *scribe, const Inst *inst, Binding needed);

    // These three are asked about each op but an evaluable one, a marker, a call, a variable or a `let`.
    // Of loads and pointer steps, only say_instruction() hears, and only of a load through OP_AT and an
    // element of a binding array. ? Returns DEMANDS_ bits.
    uint32_t (*demands)(Scribe *scribe, const Inst *inst);
    // As an expression that binds at least as tightly as is needed. Returns false for the usual way.
    bool (*say_instruction)(Scribe *scribe, const Inst *inst, Binding needed);
    // ? As whole lines that declare `result`, unless that is empty. Returns false for the usual way.
    bool (*say_statement)(Scribe *scribe, const Inst *inst, Name result);

    // The entry point's head, up to and with its "{" and that line's end, and what it must do first.
    void (*begin_entry)(Scribe *scribe);
    // After the last routine: the sections HEAD, VARIABLES and TAIL, and what the Scribe reports.
    void (*finish)(Scribe *scribe);
} Language;

// Adds to the target that aim_at_text() has set, and fills in the language. It reports options that make no
// sense.
typedef void Aim(Context *context, const tinge_text_options *options, Target *target, Language *language);

#endif
