// Operand values that are errors as soon as they are known: when the shader is created if they are
// const-expressions, and when the pipeline is if they are override-expressions.

#include "ir/evaluate.h"

#include <inttypes.h>

// `what` is the subject of "... must be".
static const char *check_range(Pool *pool, Value operand, int64_t least, int64_t greatest, const char *what) {
    Number numbers[16];
    for (uint32_t i = 0, count = operand ? unpack_constant(pool, operand, numbers) : 0; i < count; i++) {
        int64_t found = numbers[i].integer;
        if (found < least || found > greatest)
            return format_text(pool->context, "%s must be at %s %" PRId64 ", but is %" PRId64, what,
                               found < least ? "least" : "most", found < least ? least : greatest, found);
    }
    return NULL;
}

static const char *check_divisor(Pool *pool, Op op, Value divisor) {
    Number numbers[16];
    if (!divisor || !has_components_among(constant_at(pool, divisor)->type, INTEGERS))
        return NULL;
    for (uint32_t i = 0, count = unpack_constant(pool, divisor, numbers); i < count; i++)
        if (!numbers[i].integer)
            return op == OP_DIVIDE ? "integer division by zero" : "integer remainder of a division by zero";
    return NULL;
}

// Names the first pair of components for which the comparison holds.
static const char *check_pairs(Pool *pool, const Value *pair, Op comparison, const char *subject,
                               const char *verb) {
    if (!pair[0] || !pair[1])
        return NULL;
    Number first[16];
    Number second[16];
    Arithmetic arithmetic = {pool->context, scalar_of(constant_at(pool, pair[0])->type), NULL, false};
    unpack_constant(pool, pair[0], first);
    for (uint32_t i = 0, count = unpack_constant(pool, pair[1], second); i < count; i++)
        if (apply_scalar(&arithmetic, comparison, (Number[]){first[i], second[i], {0}}).integer)
            return format_text(pool->context, "%s (%s) must not %s (%s)", subject,
                               spell_number(pool->context, arithmetic.scalar, first[i]), verb,
                               spell_number(pool->context, arithmetic.scalar, second[i]));
    return NULL;
}

static int64_t integer_or(const Pool *pool, Value operand, int64_t unknown) {
    return operand ? integer_of(pool, operand) : unknown;
}

static const char *check_bit_field(Pool *pool, const Value *offset_and_count) {
    if (!offset_and_count[0] || !offset_and_count[1])
        return NULL;
    int64_t end = integer_of(pool, offset_and_count[0]) + integer_of(pool, offset_and_count[1]);
    return end <= 32 ? NULL
                     : format_text(pool->context,
                                   "the offset plus the count must be at most 32 bits, but is %" PRId64, end);
}

static const char *check_index(Pool *pool, const Value *operands) {
    int64_t index = integer_or(pool, operands[0], 0);
    int64_t length = integer_or(pool, operands[1], INT64_MAX);
    if (index >= 0 && index < length)
        return NULL;
    if (!operands[1])
        return format_text(pool->context, "the index %" PRId64 " is negative", index);
    return format_text(pool->context, "the index %" PRId64 " is out of bounds: it must be from 0 to %" PRId64,
                       index, length - 1);
}

static const char *check_multiple(Pool *pool, int64_t amount, int64_t unit, const char *what) {
    if (amount % unit == 0)
        return NULL;
    return format_text(pool->context, "%s must be a multiple of %" PRId64 ", but is %" PRId64, what, unit,
                       amount);
}

static const char *check_view(Pool *pool, TypeId view, const Value *operands) {
    int64_t least = (int64_t)least_size(pool, view);
    int64_t offset = integer_or(pool, operands[0], 0);
    int64_t size = integer_or(pool, operands[1], least);
    uint32_t array_offset;
    TypeId array = runtime_array_in(pool, view, &array_offset);
    const char *problem = check_range(pool, operands[0], 0, INT64_MAX, "the view's offset");
    if (!problem)
        problem = check_multiple(pool, offset, integer_of(pool, operands[3]), "the view's offset");
    if (!problem)
        problem = check_range(pool, operands[1], least, INT64_MAX, "the view's size");
    if (!problem && array)
        problem = check_multiple(pool, size - array_offset, stride_of(pool, type_at(pool, array)->element),
                                 "the size of the view's array");
    if (!problem && offset + size > integer_or(pool, operands[2], INT64_MAX))
        problem = format_text(pool->context,
                              "the view ends at byte %" PRId64 ", but the buffer has %" PRId64 " bytes",
                              offset + size, integer_of(pool, operands[2]));
    return problem;
}

static const char *check_matrix_access(Pool *pool, const Value *operands) {
    int64_t element_bytes = integer_of(pool, operands[3]);
    int64_t row_elements = (integer_of(pool, operands[5]) + element_bytes - 1) / element_bytes;
    const char *problem = check_range(pool, operands[0], 0, INT64_MAX, "the offset");
    if (!problem)
        problem = check_range(pool, operands[1], row_elements, INT64_MAX, "the stride");
    int64_t end = integer_or(pool, operands[0], 0) + row_elements +
                  integer_or(pool, operands[1], row_elements) * (integer_of(pool, operands[4]) - 1);
    if (!problem && end > integer_or(pool, operands[2], INT64_MAX))
        problem =
            format_text(pool->context, "the matrix needs %" PRId64 " elements, but the array has %" PRId64,
                        end, integer_of(pool, operands[2]));
    return problem;
}

static const char *check_workgroup_size(Pool *pool, const Value *dimensions) {
    uint64_t invocations = 1;
    for (uint32_t i = 0; i < 3; i++) {
        const char *problem = check_range(pool, dimensions[i], 1, UINT32_MAX, "the workgroup size");
        if (problem)
            return problem;
        invocations *= (uint64_t)integer_or(pool, dimensions[i], 1);
        if (invocations > UINT32_MAX)
            return "too many invocations in a workgroup: the limit is 4294967295";
    }
    return NULL;
}

static const char *check_subgroup_size(Pool *pool, const Value *operands) {
    int64_t size = integer_or(pool, operands[0], 1);
    if (size <= 0 || !is_power_of_two((uint64_t)size))
        return format_text(pool->context, "the subgroup size must be a power of two, but is %" PRId64, size);
    return check_multiple(pool, integer_or(pool, operands[1], 0), size,
                          "with this subgroup size, the workgroup's width");
}

const char *check_constraint(Pool *pool, Op op, TypeId type, const Value *operands) {
    Scalar scalar = (Scalar)type_at(pool, type)->scalar;
    switch (op) {
    case OP_DIVIDE:
    case OP_REMAINDER: return check_divisor(pool, op, operands[1]);
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return scalar == SCALAR_ABSTRACT_INT
                   ? NULL
                   : check_range(pool, operands[1], 0, scalar_bits(scalar) - 1, "the shift count");
    case OP_CLAMP:
        return check_pairs(pool, operands + 1, OP_GREATER, "clamp's low bound", "be above its high bound");
    case OP_SMOOTHSTEP:
        return check_pairs(pool, operands, OP_EQUAL, "smoothstep's first edge", "equal its second");
    case OP_EXTRACT_BITS: return check_bit_field(pool, operands + 1);
    case OP_INSERT_BITS: return check_bit_field(pool, operands + 2);
    case OP_LDEXP:
        return check_range(pool, operands[1], INT64_MIN, scalar_rows[scalar].max_exponent, "the exponent");
    case OP_SUBGROUP_BROADCAST:
    case OP_SUBGROUP_SHUFFLE: return check_range(pool, operands[1], 0, 127, "the invocation's id");
    case OP_SUBGROUP_SHUFFLE_DOWN:
    case OP_SUBGROUP_SHUFFLE_UP: return check_range(pool, operands[1], 0, 127, "the delta");
    case OP_SUBGROUP_SHUFFLE_XOR: return check_range(pool, operands[1], 0, 127, "the mask");
    case OP_QUAD_BROADCAST: return check_range(pool, operands[1], 0, 3, "the invocation's id");
    case OP_INDEX: return check_index(pool, operands);
    case OP_BUFFER_VIEW:
    case OP_BUFFER_ARRAY_VIEW: return check_view(pool, type, operands);
    case OP_SUBGROUP_MATRIX_LOAD: return check_matrix_access(pool, operands);
    case OP_VALID_LENGTH: // `type` is the element's
        return check_range(pool, operands[0], 1, UINT32_MAX / stride_of(pool, type), "the array's length");
    case OP_VALID_BUFFER_SIZE: {
        const char *problem = check_range(pool, operands[0], 1, UINT32_MAX, "the buffer's size");
        return problem ? problem
                       : check_multiple(pool, integer_or(pool, operands[0], 0), integer_of(pool, operands[1]),
                                        "the buffer's size");
    }
    case OP_VALID_WORKGROUP_SIZE: return check_workgroup_size(pool, operands);
    default: return check_subgroup_size(pool, operands);
    }
}
