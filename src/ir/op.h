// The table of ops. A row says all that holds for an op on every target; ir/op_list.h has the rows. The order
// of ops means nothing, but that the builtins stand together.

#ifndef TINGE_IR_OP_H
#define TINGE_IR_OP_H

#include "base/vocabulary.h"
#include "ir/op_list.h"

#define OP_ENUMERATOR(name, ...) OP_##name,

// clang-format off
typedef enum Op {
    OPERATOR_OPS(OP_ENUMERATOR)
    VALUE_OPS(OP_ENUMERATOR)
    BUILTIN_FUNCTIONS(OP_ENUMERATOR)
    STATEMENT_OPS(OP_ENUMERATOR)
    CONTROL_OPS(OP_ENUMERATOR)
    PIPELINE_OPS(OP_ENUMERATOR)
    OP_COUNT,
    FIRST_BUILTIN_OP = 0 OPERATOR_OPS(COUNT_ROW) VALUE_OPS(COUNT_ROW),
    BUILTIN_COUNT = BUILTIN_WORD_COUNT,
} Op;
// clang-format on

// Each op is in one, so code that treats ops by groups can switch on this.
typedef enum Family {
    FAMILY_ARITHMETIC, // + - * / %
    FAMILY_BITWISE,    // & | ^
    FAMILY_SHIFT,
    FAMILY_EQUALITY,
    FAMILY_ORDERING, // < <= > >=
    FAMILY_UNARY,
    FAMILY_CONVERSION,
    FAMILY_COMPOSITE, // makes one, or takes one apart

    FAMILY_COMPONENTWISE, // a function that works on each component alone
    FAMILY_LINEAR,        // one that works on whole vectors or matrices
    FAMILY_SPLITTING,     // one that gives a struct of two parts
    FAMILY_PACKING,       // into bits, from bits to bits, or on packed bits
    FAMILY_UNPACKING,

    FAMILY_BUFFER_QUERY,
    FAMILY_BUFFER_VIEW,
    FAMILY_DERIVATIVE,
    FAMILY_TEXTURE_QUERY,
    FAMILY_TEXTURE_ACCESS, // without a sampler
    FAMILY_TEXTURE_SAMPLING,
    FAMILY_ATOMIC,
    FAMILY_BARRIER,
    FAMILY_SUBGROUP,
    FAMILY_SUBGROUP_MATRIX,
    FAMILY_RAY_QUERY,

    FAMILY_POINTER, // a variable, a parameter, or a step into one
    FAMILY_MEMORY,
    FAMILY_CALL,
    FAMILY_STAGE,   // between the invocation and its stage
    FAMILY_NOTHING, // computes nothing
    FAMILY_MARKER,
    FAMILY_TERMINATOR,

    FAMILY_OVERRIDE,   // only among override-expressions and the constants that stand for them
    FAMILY_CONSTRAINT, // never an instruction: it names a rule for check_constraint()
    FAMILY_COUNT,
} Family;

typedef uint64_t FamilySet;
#define FAMILY_BIT(name) ((FamilySet)1 << FAMILY_##name)
_Static_assert(FAMILY_COUNT <= sizeof(FamilySet) * 8, "a set has a bit for each family");

typedef enum Trait {
    TRAIT_EVALUABLE = 1 << 0,     // its result follows from its operands' values alone
    TRAIT_COMPONENTWISE = 1 << 1, // but for a product of a matrix and a vector or matrix
    TRAIT_COMMUTATIVE = 1 << 2,
    TRAIT_CONSTRAINED = 1 << 3,  // some values of an operand are errors, whatever the others are
    TRAIT_EFFECT = 1 << 4,       // it may matter though its result is not used
    TRAIT_COLLECTIVE = 1 << 5,   // it involves other invocations, so where it stands matters
    TRAIT_READS = 1 << 6,        // through its first operand, a pointer to memory
    TRAIT_WRITES = 1 << 7,       // likewise
    TRAIT_POINTER_STEP = 1 << 8, // it leads from its first operand to another pointer into the same variable
    TRAIT_CONTROL = 1 << 9,      // a marker or a terminator
    TRAIT_OPENS = 1 << 10,       // a construct
    TRAIT_DIVIDES = 1 << 11,
    TRAIT_ENDS = 1 << 12,
    TRAIT_CHECKED_ONLY = 1 << 13,
    TRAIT_LOWERED_ONLY = 1 << 14,
    TRAIT_SHUFFLE = 1 << 15, // its second operand picks an invocation of the subgroup
} Trait;

typedef enum ResultKind {
    RESULT_NONE,
    RESULT_VALUE,
    RESULT_POINTER,
    RESULT_OPTIONAL, // a value, unless its type is TYPE_VOID
    RESULT_EITHER,   // a pointer if its mode says so, and else a value
    RESULT_KIND_COUNT,
} ResultKind;

// Which members of the two unions in an Inst hold. Each is named after its member.
typedef enum ExtraKind {
    EXTRA_NONE,
    EXTRA_PART,
    EXTRA_SWIZZLE,
    EXTRA_LOCAL,
    EXTRA_VERSION,
    EXTRA_CALLEE,
    EXTRA_STAGE_VARIABLE,
    EXTRA_SOURCE_OFFSET,
    EXTRA_NEXT_MARKER,
    EXTRA_IS_COLUMN_MAJOR,
    EXTRA_OVERRIDE,
    EXTRA_SKIP_TARGET,
    EXTRA_APPLIED_OP,
    EXTRA_KIND_COUNT,
} ExtraKind;

typedef enum DetailKind {
    DETAIL_NONE,
    DETAIL_MODE,
    DETAIL_ACCESSED,
    DETAIL_BEHAVIOURS,
    DETAIL_SEVERITY,
    DETAIL_IS_DEFAULT,
    DETAIL_HAS_EFFECTS,
    DETAIL_KIND_COUNT,
} DetailKind;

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

enum { ANY_OPERAND_COUNT = 15 };

// The counts of operands take in both checked and lowered code.
typedef struct OpRow {
    uint32_t traits;
    uint32_t family : 8;
    uint32_t least_operands : 4;
    uint32_t most_operands : 4; // or ANY_OPERAND_COUNT
    uint32_t result : 4;        // a ResultKind
    uint32_t extra : 6;         // an ExtraKind
    uint32_t detail : 6;        // a DetailKind
} OpRow;

_Static_assert(sizeof(OpRow) == 8, "a row is looked up for most instructions");
_Static_assert(RESULT_KIND_COUNT <= 16 && EXTRA_KIND_COUNT <= 64 && DETAIL_KIND_COUNT <= 64 &&
                   (int)TEXTURE_OPERAND_COUNT < (int)ANY_OPERAND_COUNT,
               "each column fits its field");

INTERNAL_TABLE const OpRow op_rows[OP_COUNT];

// The sign of an operator, the name of a builtin, or else the op's own name in small letters.
INTERNAL const char *op_name(uint32_t op);

// For a comparison: `a op b` is `b mirrored(op) a`.
INTERNAL Op mirrored(uint32_t op);
// And `!(a op b)` is `a negated(op) b`, unless one is a NaN.
INTERNAL Op negated(uint32_t op);

static inline Family family_of(uint32_t op) {
    return (Family)op_rows[op].family;
}

static inline bool is_in_families(uint32_t op, FamilySet families) {
    return families >> family_of(op) & 1;
}

// Any of them.
static inline bool has_trait(uint32_t op, uint32_t traits) {
    return (op_rows[op].traits & traits) != 0;
}

static inline bool is_evaluable(uint32_t op) {
    return has_trait(op, TRAIT_EVALUABLE);
}

static inline bool has_constraint(uint32_t op) {
    return has_trait(op, TRAIT_CONSTRAINED);
}

static inline bool has_effect(uint32_t op) {
    return has_trait(op, TRAIT_EFFECT);
}

static inline bool is_pointer_step(uint32_t op) {
    return has_trait(op, TRAIT_POINTER_STEP);
}

static inline bool is_control(uint32_t op) {
    return has_trait(op, TRAIT_CONTROL);
}

static inline bool opens_construct(uint32_t op) {
    return has_trait(op, TRAIT_OPENS);
}

static inline bool ends_construct(uint32_t op) {
    return has_trait(op, TRAIT_ENDS);
}

// An operator of two operands that is no comparison.
static inline bool is_binary_arithmetic(uint32_t op) {
    return is_in_families(op, FAMILY_BIT(ARITHMETIC) | FAMILY_BIT(BITWISE) | FAMILY_BIT(SHIFT));
}

static inline bool is_comparison(uint32_t op) {
    return is_in_families(op, FAMILY_BIT(EQUALITY) | FAMILY_BIT(ORDERING));
}

// WGSL writes it as a sign.
static inline bool is_operator(uint32_t op) {
    return is_binary_arithmetic(op) || is_comparison(op) || family_of(op) == FAMILY_UNARY;
}

static inline bool is_texture_op(uint32_t op) {
    return is_in_families(op, FAMILY_BIT(TEXTURE_QUERY) | FAMILY_BIT(TEXTURE_ACCESS) |
                                  FAMILY_BIT(TEXTURE_SAMPLING));
}

// A store, or an atomic.
static inline bool writes_texture(uint32_t op) {
    return family_of(op) == FAMILY_TEXTURE_ACCESS && has_effect(op);
}

static inline bool is_texture_atomic(uint32_t op) {
    return writes_texture(op) && op != OP_TEXTURE_STORE;
}

static inline bool is_atomic_op(uint32_t op) {
    return family_of(op) == FAMILY_ATOMIC;
}

static inline bool is_barrier_op(uint32_t op) {
    return family_of(op) == FAMILY_BARRIER;
}

static inline bool is_subgroup_op(uint32_t op) {
    return family_of(op) == FAMILY_SUBGROUP;
}

static inline bool is_shuffle(uint32_t op) {
    return has_trait(op, TRAIT_SHUFFLE);
}

static inline bool is_subgroup_matrix_op(uint32_t op) {
    return family_of(op) == FAMILY_SUBGROUP_MATRIX;
}

static inline bool is_builtin_op(uint32_t op) {
    return op - FIRST_BUILTIN_OP < BUILTIN_COUNT;
}

static inline Op builtin_named(uint32_t word) {
    return (Op)(word - FIRST_BUILTIN_WORD + FIRST_BUILTIN_OP);
}

#endif
