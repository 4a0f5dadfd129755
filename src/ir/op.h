// Instructions. A function is a flat list of them in evaluation order, in which markers open, divide and
// close structured control flow. Lowered code uses the same instructions; what they mean there is noted.

#ifndef TINGE_IR_OP_H
#define TINGE_IR_OP_H

#include "ir/pool.h"

#define OP_ENUMERATOR(name, text) OP_##name,

typedef enum Op {
    // Two operands, in the order of their tokens. Arithmetic may mix a scalar with a vector; once lowered,
    // only a float multiplication does, and nothing is defined for a zero divisor or a shift past 31.
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,

    OP_NEGATE,
    OP_NOT,
    OP_COMPLEMENT,
    OP_CONVERT, // to the instruction's type

    OP_CONSTRUCT, // the parts; a vector may take vectors
    OP_SPLAT,     // a scalar, to a vector or a subgroup matrix
    OP_EXTRACT,   // composite; extra: the part's index
    OP_INDEX,     // composite, index. Once lowered, only of a vector
    OP_SWIZZLE,   // one vector or two; extra: four bits for each component, where 4 to 7 pick from the second
    OP_INSERT,    // lowered only: composite, part; extra: the part's index

    // One for each builtin function, with its arguments. A texture builtin has the operands of
    // TextureOperand.
    BUILTIN_FUNCTIONS(OP_ENUMERATOR)

    // Pointers: the type is what they point to. A texture or sampler is handled through its address.
    OP_VARIABLE, // the initial value; extra: its number among the function's locals. Once lowered, no operand
    OP_PARAMETER, // extra: as for a variable. It is a pointer if it has a space
    OP_MEMBER,    // pointer; extra: the member's index
    OP_ELEMENT,   // pointer, index
    OP_COPY,      // lowered only: value. A copy that is only read, made once where the value is computed

    OP_LOAD,  // pointer
    OP_STORE, // pointer, value
    OP_CALL,  // arguments; extra: the function
    OP_DISCARD,
    OP_INPUT,  // lowered only; extra: the index of a stage variable
    OP_OUTPUT, // lowered only: value; extra: likewise
    OP_LINE,   // lowered only; extra: a source offset
    OP_REMOVED,

    // In each marker but the last of its construct, extra is the index of the next one.
    OP_IF, // condition
    OP_ELSE,
    OP_END_IF, // nothing, or the results of the two branches, one of which becomes its own
    OP_SWITCH, // selector
    OP_CASE,   // constants
    OP_END_SWITCH,
    OP_LOOP,
    OP_CONTINUING,
    OP_END_LOOP, // nothing, or the condition that leaves the loop
    OP_BREAK,
    OP_CONTINUE,
    OP_RETURN,      // nothing, or a value
    OP_KILL,        // lowered only: ends the invocation
    OP_UNREACHABLE, // lowered only

    // Only among override-expressions.
    OP_OVERRIDE,  // its initializer, if it has one; extra: the override
    OP_SKIP_IF,   // condition, bool constant: if they are equal, go on at `extra`
    OP_LOGICAL,   // left, right, which may have been skipped; extra: OP_AND or OP_OR
    OP_CONSTRAIN, // the operands of check_constraint(); extra: its op

    // Only as constraints.
    OP_VALID_LENGTH,         // an array's
    OP_VALID_BUFFER_SIZE,    // size, what it must be a multiple of
    OP_VALID_WORKGROUP_SIZE, // up to three dimensions
    OP_VALID_SUBGROUP_SIZE,  // size, the workgroup's width
    OP_COUNT,

    FIRST_BUILTIN_OP = OP_ABS,
    LAST_COMPONENTWISE_BUILTIN = OP_TRUNC,
    LAST_CONST_BUILTIN = OP_UNPACK_4XU8,
    LAST_BUILTIN_OP = OP_VARIABLE - 1,
    BUILTIN_COUNT = LAST_BUILTIN_OP - FIRST_BUILTIN_OP + 1,
} Op;

_Static_assert(OP_COUNT <= 256, "an op is a byte");

static inline bool is_comparison(uint32_t op) {
    return op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
}

static inline bool is_builtin_op(uint32_t op) {
    return op >= FIRST_BUILTIN_OP && op <= LAST_BUILTIN_OP;
}

// The evaluator can compute it from constants.
static inline bool is_evaluable(uint32_t op) {
    return op <= LAST_CONST_BUILTIN;
}

static inline bool is_texture_op(uint32_t op) {
    return op >= OP_TEXTURE_DIMENSIONS && op <= OP_INPUT_ATTACHMENT_LOAD;
}

static inline bool is_atomic_op(uint32_t op) {
    return op >= OP_ATOMIC_LOAD && op <= OP_ATOMIC_STORE_MIN;
}

static inline bool is_barrier_op(uint32_t op) {
    return op >= OP_STORAGE_BARRIER && op <= OP_WORKGROUP_UNIFORM_LOAD;
}

static inline bool is_subgroup_op(uint32_t op) {
    return op >= OP_SUBGROUP_ADD && op <= OP_QUAD_SWAP_DIAGONAL;
}

// Its second operand picks an invocation of the subgroup.
static inline bool is_shuffle(uint32_t op) {
    return op == OP_SUBGROUP_BROADCAST || (op >= OP_SUBGROUP_SHUFFLE && op <= OP_SUBGROUP_SHUFFLE_XOR);
}

static inline bool is_subgroup_matrix_op(uint32_t op) {
    return op >= OP_SUBGROUP_MATRIX_LOAD && op <= OP_SUBGROUP_MATRIX_SCALAR_MULTIPLY;
}

static inline bool ends_construct(uint32_t op) {
    return op == OP_END_IF || op == OP_END_SWITCH || op == OP_END_LOOP;
}

static inline bool opens_construct(uint32_t op) {
    return op == OP_IF || op == OP_SWITCH || op == OP_LOOP;
}

// It leads from a pointer, its first operand, to another into the same variable.
static inline bool is_pointer_step(uint32_t op) {
    return op == OP_MEMBER || op == OP_ELEMENT || op == OP_BUFFER_VIEW || op == OP_BUFFER_ARRAY_VIEW;
}

// Those that a call lacks are NO_VALUE. Once lowered, the layer is the last of the coordinates.
typedef enum TextureOperand {
    TEXTURE_IMAGE,
    TEXTURE_SAMPLER,
    TEXTURE_COORDINATES,
    TEXTURE_LAYER,
    TEXTURE_DETAIL, // the level, sample, bias, depth reference, component, texel or x gradient
    TEXTURE_Y_GRADIENT,
    TEXTURE_OFFSET,
    TEXTURE_OPERAND_COUNT,
} TextureOperand;

// How a statement can end, as in the specification's behaviour analysis.
enum { BEHAVES_NEXT = 1, BEHAVES_RETURN = 2, BEHAVES_BREAK = 4, BEHAVES_CONTINUE = 8 };

// An instruction's `mode`. For a pointer, it is its Space and these.
enum { MODE_SPACE = 7, MODE_POINTER = 8, MODE_READ_ONLY = 16 };
// For OP_CASE. For OP_CONTINUING, `mode` is the body's behaviours, and for a construct's end, the whole
// one's. For an operation that needs uniformity, it is the tinge_severity of lacking it, or SEVERITY_OFF.
enum { MODE_DEFAULT = 1, SEVERITY_OFF = TINGE_NOTE };

static inline uint32_t pointer_mode(uint32_t space, uint32_t access) {
    return space | MODE_POINTER | (access == ACCESS_READ ? MODE_READ_ONLY : 0);
}

enum { INLINE_OPERANDS = 2 };

typedef struct Inst {
    uint8_t op;
    uint8_t mode;
    uint16_t count; // of operands
    TypeId type;
    uint32_t extra;
    union {
        uint32_t offset; // in the source
        uint32_t bound;  // once lowered, for integers: no component is above this, read as unsigned
        Value root;      // once lowered, for pointers: the variable or parameter that they point into
    };
    Value operands[INLINE_OPERANDS]; // if there are more, the first is their index in the code's `lists`
} Inst;

_Static_assert(sizeof(Inst) == 24, "instructions are most of the memory");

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
    *inst = (Inst){.op = (uint8_t)op, .count = (uint16_t)count, .type = type, .extra = extra};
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
        marker = insts[marker].extra;
    return marker;
}

static inline uint32_t swizzle_component(uint32_t pattern, uint32_t index) {
    return pattern >> index * 4 & 7;
}

// The sign of an operator, or the name of a builtin.
INTERNAL const char *op_name(uint32_t op);

#endif
