// The one evaluator, for const-expressions, override-expressions and folding.
//
// It follows the rules of const-expressions, and fails where they make an error. Wherever it succeeds, a GPU
// may compute the same; so run-time code is folded by trying, and left alone on failure.

#ifndef TINGE_IR_EVALUATE_H
#define TINGE_IR_EVALUATE_H

#include "base/text.h"
#include "ir/code.h"
#include "ir/constant.h"

// The operands are constants of the types that the operation takes. Returns NO_VALUE and sets `problem` if
// it fails.
INTERNAL Value evaluate(Pool *pool, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count,
                        const char **problem);

// Returns the problem, or null. Operands that are not known are NO_VALUE. `type` is the first operand's, and
// the operands are the instruction's, except for these:
//
//     OP_INDEX                        index, length
//     OP_BUFFER_VIEW and the next     offset, size, the buffer's size, the alignment; `type` is the view's
//     OP_SUBGROUP_MATRIX_LOAD         offset, stride, the array's length, its stride, rows, bytes in a row
INTERNAL const char *check_constraint(Pool *pool, Op op, TypeId type, const Value *operands);

// ---- Scalars ----

// A computation on one scalar type. It goes on after a failure, and keeps the first.
typedef struct Arithmetic {
    Context *context;
    Scalar scalar;
    const char *problem;
    bool is_lenient; // a float may be infinite by its bits, or round down to the greatest one
} Arithmetic;

static inline Number real_number(double real) {
    return (Number){.real = real};
}

static inline Number integer_number(int64_t integer) {
    return (Number){.integer = integer};
}

// By the bits, which no compiler flag can optimise away.
static inline bool is_finite(double real) {
    return (real_number(real).bits >> 52 & 0x7ff) != 0x7ff;
}

static inline bool is_nan(double real) {
    return !is_finite(real) && real_number(real).bits << 12;
}

INTERNAL COLD Number fail_arithmetic(Arithmetic *arithmetic, const char *format, ...) PRINTF_LIKE(2, 3);
INTERNAL const char *spell_number(Context *context, Scalar scalar, Number number);
// An operator or a componentwise builtin, on operands of the arithmetic's scalar, or as its signature says.
INTERNAL Number apply_scalar(Arithmetic *arithmetic, Op op, const Number *operands);
// To the arithmetic's scalar.
INTERNAL Number convert_number(Arithmetic *arithmetic, Scalar from, Number number);
// The nearest, or an infinity.
INTERNAL double round_real(Scalar scalar, double real);
INTERNAL int64_t wrap_integer(Scalar scalar, uint64_t bits);

// A concrete number's bits in memory.
INTERNAL uint64_t encode_number(Scalar scalar, Number number);
INTERNAL Number decode_number(Scalar scalar, uint64_t bits);

// The integers nearest to the ends of an integer type that a float type holds exactly.
INTERNAL void convertible_range(Scalar from, Scalar to, double *least, double *greatest);

// ---- Whole vectors and matrices: evaluate_linear.c and evaluate_packing.c ----

typedef struct Lanes {
    Number at[16];
    uint32_t count;
    TypeId type;
} Lanes;

INTERNAL void apply_linear(Arithmetic *arithmetic, const Pool *pool, Op op, const Lanes *operands,
                           Number *result);
INTERNAL void apply_packing(Arithmetic *arithmetic, Op op, const Lanes *operands, TypeId type,
                            Number *result);

#endif
