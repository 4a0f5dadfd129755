// Geometry and linear algebra, built from checked scalar steps so that an overflow on the way is an error.

#include "ir/evaluate.h"

static Number combine(Arithmetic *arithmetic, Op op, Number a, Number b) {
    return apply_scalar(arithmetic, op, (Number[]){a, b, {0}});
}

static Number product(Arithmetic *arithmetic, Number a, Number b) {
    return combine(arithmetic, OP_MULTIPLY, a, b);
}

static Number difference(Arithmetic *arithmetic, Number a, Number b) {
    return combine(arithmetic, OP_SUBTRACT, a, b);
}

// `a` advances by `stride`, to run along a row of a matrix.
static Number dot_product(Arithmetic *arithmetic, const Number *a, size_t stride, const Number *b,
                          uint32_t count) {
    Number sum = product(arithmetic, a[0], b[0]);
    for (uint32_t i = 1; i < count; i++)
        sum = combine(arithmetic, OP_ADD, sum, product(arithmetic, a[i * stride], b[i]));
    return sum;
}

static Number magnitude(Arithmetic *arithmetic, const Number *vector, uint32_t count) {
    if (count == 1)
        return combine(arithmetic, OP_ABS, vector[0], vector[0]);
    return combine(arithmetic, OP_SQRT, dot_product(arithmetic, vector, 1, vector, count), (Number){0});
}

// Of the rows from `row` on and the columns in the set `columns`. It expands along the first row, as Chrome
// does, so that the same matrices overflow on the way.
static Number determinant(Arithmetic *arithmetic, const Number *matrix, uint32_t size, uint32_t row,
                          uint32_t columns) {
    if (row == size - 1)
        return matrix[trailing_zeros(columns) * size + row];
    Number sum = {0};
    Op sign = OP_ADD;
    for (uint32_t column = 0; column < size; column++) {
        if (!(columns >> column & 1))
            continue;
        Number minor = determinant(arithmetic, matrix, size, row + 1, columns ^ 1U << column);
        sum = combine(arithmetic, sign, sum, product(arithmetic, matrix[column * size + row], minor));
        sign = sign == OP_ADD ? OP_SUBTRACT : OP_ADD;
    }
    return sum;
}

// A vector is one row on the left, and one column on the right.
static void multiply_matrices(Arithmetic *arithmetic, const Pool *pool, const Lanes *operands,
                              Number *result) {
    uint32_t inner = type_at(pool, operands[0].type)->count;
    uint32_t rows = operands[0].count / inner;
    for (size_t column = 0; column < operands[1].count / inner; column++)
        for (size_t row = 0; row < rows; row++)
            result[column * rows + row] =
                dot_product(arithmetic, operands[0].at + row, rows, operands[1].at + column * inner, inner);
}

static void refract(Arithmetic *arithmetic, const Lanes *operands, Number *result) {
    Number one = real_number(1);
    Number ratio = operands[2].at[0];
    Number cosine = dot_product(arithmetic, operands[1].at, 1, operands[0].at, operands[0].count);
    Number sine_squared = difference(arithmetic, one, product(arithmetic, cosine, cosine));
    Number k =
        difference(arithmetic, one, product(arithmetic, product(arithmetic, ratio, ratio), sine_squared));
    if (k.real < 0)
        return;
    Number root = combine(arithmetic, OP_SQRT, k, k);
    Number along_normal = combine(arithmetic, OP_ADD, product(arithmetic, ratio, cosine), root);
    for (uint32_t i = 0; i < operands[0].count; i++) {
        Number incident = product(arithmetic, ratio, operands[0].at[i]);
        result[i] = difference(arithmetic, incident, product(arithmetic, along_normal, operands[1].at[i]));
    }
}

// `result` starts as zeros.
void apply_linear(Arithmetic *arithmetic, const Pool *pool, Op op, const Lanes *operands, Number *result) {
    const Number *a = operands[0].at;
    const Number *b = operands[1].at;
    uint32_t count = operands[0].count;
    uint32_t columns = type_at(pool, operands[0].type)->count;
    switch (op) {
    case OP_MULTIPLY: multiply_matrices(arithmetic, pool, operands, result); break;
    case OP_REFRACT: refract(arithmetic, operands, result); break;
    case OP_DOT: result[0] = dot_product(arithmetic, a, 1, b, count); break;
    case OP_LENGTH: result[0] = magnitude(arithmetic, a, count); break;
    case OP_DETERMINANT: result[0] = determinant(arithmetic, a, columns, 0, (1U << columns) - 1); break;
    case OP_ALL:
    case OP_ANY:
        result[0] = a[0];
        for (uint32_t i = 1; i < count; i++)
            result[0] = combine(arithmetic, op == OP_ALL ? OP_AND : OP_OR, result[0], a[i]);
        break;
    case OP_CROSS:
        for (uint32_t i = 0; i < 3; i++) {
            Number first = product(arithmetic, a[(i + 1) % 3], b[(i + 2) % 3]);
            result[i] = difference(arithmetic, first, product(arithmetic, a[(i + 2) % 3], b[(i + 1) % 3]));
        }
        break;
    case OP_DISTANCE:
        for (uint32_t i = 0; i < count; i++)
            result[i] = difference(arithmetic, a[i], b[i]);
        result[0] = magnitude(arithmetic, result, count);
        break;
    case OP_FACE_FORWARD: {
        bool faces = dot_product(arithmetic, b, 1, operands[2].at, count).real < 0;
        for (uint32_t i = 0; i < count; i++)
            result[i] = real_number(faces ? a[i].real : -a[i].real);
        break;
    }
    case OP_NORMALIZE: {
        Number length = magnitude(arithmetic, a, count);
        if (length.real == 0)
            fail_arithmetic(arithmetic, "a vector of length zero cannot be normalized");
        for (uint32_t i = 0; i < count; i++)
            result[i] = combine(arithmetic, OP_DIVIDE, a[i], length);
        break;
    }
    case OP_REFLECT: {
        Number twice = product(arithmetic, real_number(2), dot_product(arithmetic, b, 1, a, count));
        for (uint32_t i = 0; i < count; i++)
            result[i] = difference(arithmetic, a[i], product(arithmetic, twice, b[i]));
        break;
    }
    default: // transpose
        for (uint32_t i = 0, rows = count / columns; i < count; i++)
            result[i % rows * columns + i / rows] = a[i];
    }
}
