// Instructions. A function is a flat list of them in evaluation order, in which markers open, divide and
// close structured control flow.

#ifndef TINGE_IR_CODE_H
#define TINGE_IR_CODE_H

#include "base/array.h"
#include "base/limits.h"
#include "ir/op.h"
#include "ir/type.h"
#include "ir/value.h"

// What a pointer may do, and where: a Space and these bits. Lowering has two more to itself.
typedef uint8_t PointerMode;
enum { MODE_SPACE = 7, MODE_POINTER = 8, MODE_READ_ONLY = 16, FIRST_FREE_MODE_BIT = 32 };
_Static_assert(SPACE_COUNT <= MODE_SPACE + 1, "a mode holds any space");

static inline PointerMode pointer_mode(uint32_t space, uint32_t access) {
    return (PointerMode)(space | MODE_POINTER | (access == ACCESS_READ ? MODE_READ_ONLY : 0));
}

static inline bool is_pointer_mode(uint32_t mode) {
    return (mode & MODE_POINTER) != 0;
}

static inline Space mode_space(uint32_t mode) {
    return (Space)(mode & MODE_SPACE);
}

static inline bool is_read_only_mode(uint32_t mode) {
    return (mode & MODE_READ_ONLY) != 0;
}

static inline Access mode_access(uint32_t mode) {
    return is_read_only_mode(mode) ? ACCESS_READ : ACCESS_READ_WRITE;
}

// How a statement can end, as in the specification's behaviour analysis.
enum { BEHAVES_NEXT = 1, BEHAVES_RETURN = 2, BEHAVES_BREAK = 4, BEHAVES_CONTINUE = 8 };

// Beside the values of tinge_severity that a diagnostic rule can have.
enum { SEVERITY_OFF = TINGE_NOTE };

enum { INLINE_OPERANDS = 2, TYPE_ID_BITS = 24 };

// The op's row says which member of the first two unions holds. Code that only copies or compares them uses
// `detail` and `extra`, which are zero where the row names none.
typedef struct Inst {
    uint16_t op;
    uint16_t count; // of operands
    union {
        // On any ABI the first bit-field lies in the first byte. An initialiser cannot set both parts.
        struct {
            uint32_t detail : 8;
            uint32_t type : TYPE_ID_BITS;
        };
        PointerMode mode;     // of the result
        PointerMode accessed; // in checked code: of the pointer that is read or written
        uint8_t behaviours;   // in checked code: of the part that the marker ends; for the last, of the whole
        uint8_t severity;     // in checked code: the tinge_severity of lacking uniformity, or SEVERITY_OFF
        bool is_default;
        bool has_effects; // once lowered: the call must stay even if its result is not used
    };
    union {
        uint32_t extra;
        uint32_t part;            // the index of a member, element, column or component
        uint32_t swizzle;         // see swizzle_component()
        uint32_t local;           // its number within the function
        uint32_t version;         // once lowered: loads through one pointer are equal if this is
        uint32_t callee;          // a function; once lowered, a routine
        uint32_t stage_variable;  // its index in the program
        uint32_t source_offset;   // of what follows
        uint32_t next_marker;     // the index of the construct's next
        uint32_t is_column_major; // a subgroup matrix, in memory
        uint32_t override;        // its index in the module
        uint32_t skip_target;     // the index at which to go on
        uint32_t applied_op;
    };
    union {
        uint32_t offset; // in the source
        uint32_t bound;  // once lowered, for integers: no component is above this, read as unsigned
        Value root;      // once lowered, for pointers: the variable or parameter that they point into
    };
    Value operands[INLINE_OPERANDS]; // if there are more, the first is their index in the code's `lists`
} Inst;

_Static_assert(sizeof(Inst) == 24, "instructions are most of the memory");
_Static_assert(OP_COUNT <= UINT16_MAX, "an op fits its field");
_Static_assert(MAX_ARGUMENTS <= UINT16_MAX && MAX_CASE_SELECTORS <= UINT16_MAX,
               "so does a count of operands");
_Static_assert(MAX_DISTINCT_ITEMS <= 1 << TYPE_ID_BITS, "and a type");

static inline bool gives_pointer(const Inst *inst) {
    ResultKind result = (ResultKind)op_rows[inst->op].result;
    return result == RESULT_POINTER || (result == RESULT_EITHER && is_pointer_mode(inst->mode));
}

typedef struct Code {
    ARRAY(Inst) insts;
    Words lists;
} Code;

static inline const Value *operands_of(const Code *code, const Inst *inst) {
    return inst->count <= INLINE_OPERANDS ? inst->operands : code->lists.items + inst->operands[0];
}

// `operands` must not lie in the code.
static ALWAYS_INLINE Inst *append_inst(Context *context, Code *code, uint32_t op, TypeId type, uint32_t extra,
                                       const Value *operands, uint32_t count) {
    Inst *inst = APPEND(context, code->insts);
    *inst = (Inst){.op = (uint16_t)op, .count = (uint16_t)count, .type = type, .extra = extra};
    if (count > INLINE_OPERANDS) {
        inst->operands[0] = append_words(context, &code->lists, operands, count);
    } else if (count) {
        inst->operands[0] = operands[0];
        inst->operands[1] = count > 1 ? operands[1] : NO_VALUE;
    }
    return inst;
}

// The index of the last marker of the construct that a marker belongs to.
static inline uint32_t construct_end(const Inst *insts, uint32_t marker) {
    while (!ends_construct(insts[marker].op))
        marker = insts[marker].next_marker;
    return marker;
}

// A pattern has four bits for each component, where 4 to 7 pick from the second vector.
static inline uint32_t swizzle_component(uint32_t pattern, uint32_t index) {
    return pattern >> index * 4 & 7;
}

#endif
