// WGSL's operators and builtin functions, and what the specification says that they give at run time.

#ifndef RANDOM_OPERATIONS_H
#define RANDOM_OPERATIONS_H

#include "types.h"

enum { INTEGERS = 1 << U32 | 1 << I32, SIGNED = 1 << I32 | 1 << F32, NUMBERS = INTEGERS | 1 << F32 };
enum { FLOATS = 1 << F32, BOOLS = 1 << BOOL, ALL_SCALARS = NUMBERS | BOOLS };

// Name, spelling, how often it is chosen, the scalars S that it takes, and its signature: the result, then
// the operands. T is S, or a vector of S, as wide as the result; B and U are as wide, of bool and u32; V
// is a vector of S; S, b and u are scalars. A spelling of "" is the result's type. An empty signature has a
// rule of its own in the generator.
#define OPERATIONS(X)                                                \
    X(ADD, "+", 10, NUMBERS, "TTT")                                  \
    X(SUBTRACT, "-", 8, NUMBERS, "TTT")                              \
    X(MULTIPLY, "*", 6, NUMBERS, "TTT")                              \
    X(DIVIDE, "/", 5, INTEGERS, "TTT")                               \
    X(REMAINDER, "%", 5, INTEGERS, "TTT")                            \
    X(AND, "&", 4, INTEGERS | BOOLS, "TTT")                          \
    X(OR, "|", 3, INTEGERS | BOOLS, "TTT")                           \
    X(XOR, "^", 3, INTEGERS, "TTT")                                  \
    X(SHIFT_LEFT, "<<", 3, INTEGERS, "TTU")                          \
    X(SHIFT_RIGHT, ">>", 4, INTEGERS, "TTU")                         \
    X(EQUAL, "==", 3, ALL_SCALARS, "BTT")                            \
    X(NOT_EQUAL, "!=", 3, ALL_SCALARS, "BTT")                        \
    X(LESS, "<", 4, NUMBERS, "BTT")                                  \
    X(LESS_OR_EQUAL, "<=", 3, NUMBERS, "BTT")                        \
    X(GREATER, ">", 3, NUMBERS, "BTT")                               \
    X(GREATER_OR_EQUAL, ">=", 3, NUMBERS, "BTT")                     \
    X(AND_THEN, "&&", 6, BOOLS, "bbb")                               \
    X(OR_ELSE, "||", 6, BOOLS, "bbb")                                \
    X(NEGATE, "-", 2, SIGNED, "TT")                                  \
    X(COMPLEMENT, "~", 2, INTEGERS, "TT")                            \
    X(NOT, "!", 4, BOOLS, "TT")                                      \
    X(SELECT, "select", 3, ALL_SCALARS, "TTTB")                      \
    X(SELECT_WHOLE, "select", 1, ALL_SCALARS, "TTTb")                \
    X(ABS, "abs", 1, NUMBERS, "TT")                                  \
    X(SIGN, "sign", 1, SIGNED, "TT")                                 \
    X(MIN, "min", 2, NUMBERS, "TTT")                                 \
    X(MAX, "max", 2, NUMBERS, "TTT")                                 \
    X(CLAMP, "clamp", 2, INTEGERS, "TTTT")                           \
    X(FLOOR, "floor", 1, FLOATS, "TT")                               \
    X(CEIL, "ceil", 1, FLOATS, "TT")                                 \
    X(TRUNC, "trunc", 1, FLOATS, "TT")                               \
    X(ROUND, "round", 1, FLOATS, "TT")                               \
    X(FMA, "fma", 1, FLOATS, "TTTT")                                 \
    X(STEP, "step", 1, FLOATS, "TTT")                                \
    X(COUNT_ONE_BITS, "countOneBits", 1, INTEGERS, "TT")             \
    X(COUNT_LEADING_ZEROS, "countLeadingZeros", 1, INTEGERS, "TT")   \
    X(COUNT_TRAILING_ZEROS, "countTrailingZeros", 1, INTEGERS, "TT") \
    X(FIRST_LEADING_BIT, "firstLeadingBit", 1, INTEGERS, "TT")       \
    X(FIRST_TRAILING_BIT, "firstTrailingBit", 1, INTEGERS, "TT")     \
    X(REVERSE_BITS, "reverseBits", 1, INTEGERS, "TT")                \
    X(EXTRACT_BITS, "extractBits", 1, INTEGERS, "TTuu")              \
    X(INSERT_BITS, "insertBits", 1, INTEGERS, "TTTuu")               \
    X(DOT, "dot", 2, NUMBERS, "SVV")                                 \
    X(ALL, "all", 2, BOOLS, "SV")                                    \
    X(ANY, "any", 2, BOOLS, "SV")                                    \
    X(CONVERT, "", 0, 0, "")                                         \
    X(BITCAST, "bitcast", 0, 0, "")                                  \
    X(CONSTRUCT, "", 0, 0, "")                                       \
    X(PRODUCT, "*", 0, 0, "")                                        \
    X(TRANSPOSE, "transpose", 0, 0, "")

#define OPERATION_NAME(name, ...) name,
typedef enum Operation { OPERATIONS(OPERATION_NAME) OPERATION_COUNT } Operation;

// The list has the infix operators first, and of those first the ones with a compound assignment.
enum { LAST_COMPOUND = SHIFT_RIGHT, LAST_INFIX = OR_ELSE, LAST_PREFIX = NOT };

typedef struct OperationRule {
    const char *spelling;
    uint32_t weight;
    uint32_t scalars;
    const char *signature;
} OperationRule;

extern const OperationRule operation_rules[OPERATION_COUNT];

double number_of(Scalar scalar, Cell cell);

// A float is exact if it is small and coarse enough that no order of evaluation could round it. `*inexact`
// is set if the result, or a step on the way, is not.
Value apply_operation(Operation operation, const Type *result, const Value *operands, uint32_t count,
                      bool *inexact);

#endif
