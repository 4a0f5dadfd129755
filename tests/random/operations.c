// Integers are worked on as 64-bit numbers and floats as doubles, so nothing here can overflow.

#include "operations.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../run/support.h"

#define OPERATION_RULE(name, ...) {__VA_ARGS__},
const OperationRule operation_rules[OPERATION_COUNT] = {OPERATIONS(OPERATION_RULE)};

double number_of(Scalar scalar, Cell cell) {
    if (scalar == F32)
        return cell.f;
    return scalar == I32 ? (double)cell.i : (double)cell.u;
}

static Cell float_cell(double number, bool *inexact) {
    if (fabs(number) > 4096 || number * 16 != floor(number * 16))
        *inexact = true;
    return (Cell){.f = (float)number};
}

static int64_t bit(int64_t number, int64_t position) {
    return (int64_t)((uint64_t)number >> position & 1);
}

// How many bits in a row equal `wanted`, going from `start` by `step`.
static int64_t run_length(int64_t number, int64_t wanted, int start, int step) {
    int length = 0;
    while (length < 32 && bit(number, start + length * step) == wanted)
        length++;
    return length;
}

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// One bit of the result of an operation that moves bits around.
static int64_t moved_bit(Operation operation, Scalar scalar, const int64_t *x, int64_t position) {
    const int64_t *field = operation == INSERT_BITS ? x + 2 : x + 1;
    int64_t offset = smaller(field[0], 32);
    int64_t count = smaller(field[1], 32 - offset);
    switch (operation) {
    case SHIFT_LEFT: return position >= x[1] % 32 ? bit(x[0], position - x[1] % 32) : 0;
    case SHIFT_RIGHT: return bit(x[0], position + x[1] % 32);
    case REVERSE_BITS: return bit(x[0], 31 - position);
    case INSERT_BITS:
        return position >= offset && position < offset + count ? bit(x[1], position - offset)
                                                               : bit(x[0], position);
    default:
        if (position < count)
            return bit(x[0], offset + position);
        return scalar == I32 && count ? bit(x[0], offset + count - 1) : 0;
    }
}

static int64_t apply_to_integers(Operation operation, Scalar scalar, const int64_t *x) {
    int64_t result = 0;
    switch (operation) {
    case ADD: return x[0] + x[1];
    case SUBTRACT: return x[0] - x[1];
    case MULTIPLY: return (uint32_t)((uint64_t)x[0] * (uint64_t)x[1]);
    case DIVIDE: return x[1] ? x[0] / x[1] : x[0];
    case REMAINDER: return x[1] ? x[0] % x[1] : 0;
    case AND:
    case AND_THEN: return x[0] & x[1];
    case OR:
    case OR_ELSE: return x[0] | x[1];
    case XOR: return x[0] ^ x[1];
    case NEGATE: return -x[0];
    case COMPLEMENT: return ~x[0];
    case NOT: return !x[0];
    case ABS: return llabs(x[0]);
    case SIGN: return (x[0] > 0) - (x[0] < 0);
    case MIN: return smaller(x[0], x[1]);
    case MAX: return larger(x[0], x[1]);
    case CLAMP: return smaller(larger(x[0], x[1]), x[2]);
    case BITCAST: return x[0];
    case COUNT_LEADING_ZEROS: return run_length(x[0], 0, 31, -1);
    case COUNT_TRAILING_ZEROS: return run_length(x[0], 0, 0, 1);
    case FIRST_LEADING_BIT: return 31 - run_length(x[0], x[0] < 0, 31, -1);
    case FIRST_TRAILING_BIT: return x[0] ? run_length(x[0], 0, 0, 1) : -1;
    case COUNT_ONE_BITS:
        for (int position = 0; position < 32; position++)
            result += bit(x[0], position);
        return result;
    default:
        for (int position = 0; position < 32; position++)
            result |= moved_bit(operation, scalar, x, position) << position;
        return result;
    }
}

static double apply_to_floats(Operation operation, const double *x, bool *inexact) {
    switch (operation) {
    case ADD: return x[0] + x[1];
    case SUBTRACT: return x[0] - x[1];
    case MULTIPLY: return x[0] * x[1];
    case FMA: return float_cell(x[0] * x[1], inexact).f + x[2];
    case NEGATE: return -x[0];
    case ABS: return fabs(x[0]);
    case SIGN: return (x[0] > 0) - (x[0] < 0);
    case MIN: return fmin(x[0], x[1]);
    case MAX: return fmax(x[0], x[1]);
    case FLOOR: return floor(x[0]);
    case CEIL: return ceil(x[0]);
    case TRUNC: return trunc(x[0]);
    case ROUND: return nearbyint(x[0]);
    case STEP: return x[0] <= x[1];
    default: fatal("'%s' does not take floats", operation_rules[operation].spelling);
    }
}

static Cell convert(Scalar from, Scalar to, double number, bool *inexact) {
    if (to == F32)
        return float_cell(number, inexact);
    if (to == BOOL)
        return (Cell){number != 0};
    return (Cell){from == F32 && to == U32 && number < 0 ? 0 : (uint32_t)(int64_t)number};
}

// A scalar operand serves every component.
static Cell component(const Value *value, uint32_t index) {
    return value->cells[value->type->shape == SCALAR ? 0 : index];
}

static Cell apply_to_component(Operation operation, Scalar result, const Value *operands, uint32_t count,
                               uint32_t index, bool *inexact) {
    double x[4] = {0};
    for (uint32_t i = 0; i < count; i++)
        x[i] = number_of(operands[i].type->scalar, component(&operands[i], index));
    Scalar scalar = operands[0].type->scalar;
    switch (operation) {
    case EQUAL: return (Cell){x[0] == x[1]};
    case NOT_EQUAL: return (Cell){x[0] != x[1]};
    case LESS: return (Cell){x[0] < x[1]};
    case LESS_OR_EQUAL: return (Cell){x[0] <= x[1]};
    case GREATER: return (Cell){x[0] > x[1]};
    case GREATER_OR_EQUAL: return (Cell){x[0] >= x[1]};
    case SELECT:
    case SELECT_WHOLE: return component(&operands[x[2] != 0], index);
    case CONVERT: return convert(scalar, result, x[0], inexact);
    default: break;
    }
    if (scalar == F32)
        return float_cell(apply_to_floats(operation, x, inexact), inexact);
    const int64_t integers[] = {(int64_t)x[0], (int64_t)x[1], (int64_t)x[2], (int64_t)x[3]};
    return (Cell){(uint32_t)apply_to_integers(operation, scalar, integers)};
}

static Cell combine(Operation operation, Scalar scalar, Cell left, Cell right, bool *inexact) {
    const Type *type = vector_type(scalar, 1);
    const Value operands[] = {{type, {left}}, {type, {right}}};
    return apply_to_component(operation, scalar, operands, 2, 0, inexact);
}

// The left operand has `rows` rows, and both are stored column by column. A vector is one row on the left
// and one column on the right.
static void multiply_matrices(Value *result, const Value *left, const Value *right, bool *inexact) {
    uint32_t rows = left->type->shape == MATRIX ? left->type->element->count : 1;
    uint32_t terms = left->type->count;
    Scalar scalar = left->type->scalar;
    for (uint32_t i = 0; i < result->type->cells; i++) {
        for (uint32_t term = 0; term < terms; term++) {
            Cell product = combine(MULTIPLY, scalar, left->cells[term * rows + i % rows],
                                   right->cells[i / rows * terms + term], inexact);
            result->cells[i] = combine(ADD, scalar, result->cells[i], product, inexact);
        }
    }
}

// With no operands the value is zero, and with one scalar a vector repeats it.
static void construct(Value *result, const Value *operands, uint32_t count) {
    uint32_t filled = 0;
    while (count && filled < result->type->cells) {
        for (uint32_t i = 0; i < count; i++) {
            memcpy(result->cells + filled, operands[i].cells, operands[i].type->cells * sizeof(Cell));
            filled += operands[i].type->cells;
        }
    }
}

Value apply_operation(Operation operation, const Type *result, const Value *operands, uint32_t count,
                      bool *inexact) {
    Value value = {.type = result};
    switch (operation) {
    case CONSTRUCT: construct(&value, operands, count); break;
    case DOT:
    case PRODUCT: multiply_matrices(&value, &operands[0], &operands[1], inexact); break;
    case TRANSPOSE:
        for (uint32_t i = 0, rows = result->element->count; i < result->cells; i++)
            value.cells[i] = operands[0].cells[i % rows * result->count + i / rows];
        break;
    case ALL:
    case ANY:
        value.cells[0] = operands[0].cells[0];
        for (uint32_t i = 1; i < operands[0].type->cells; i++)
            value.cells[0] =
                combine(operation == ALL ? AND : OR, BOOL, value.cells[0], operands[0].cells[i], inexact);
        break;
    default:
        for (uint32_t i = 0; i < result->cells; i++)
            value.cells[i] = apply_to_component(operation, result->scalar, operands, count, i, inexact);
    }
    return value;
}
