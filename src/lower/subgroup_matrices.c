// The experimental subgroup matrices. Loads and stores come out with a pointer to their first element, the
// value if any, and the stride.

#include "lower/lowerer.h"

static Value fill_matrix(Lowerer *lowerer, TypeId type, Value scalar) {
    Pool *pool = lowerer->pool;
    TypeId component = type_at(pool, type)->element;
    TypeId wide = shader_scalar_type(component);
    if (wide != component) {
        bool is_signed = wide == TYPE_I32;
        scalar = build_ternary(lowerer, OP_CLAMP, scalar, integer_constant(pool, wide, is_signed ? -128 : 0),
                               integer_constant(pool, wide, is_signed ? 127 : 255));
        scalar = append(lowerer, OP_CONVERT, component, 0, &scalar, 1);
    }
    return append(lowerer, OP_SPLAT, type, 0, &scalar, 1);
}

// Moves the offset and stride so that the whole matrix lies in the array, which is at least as large as one.
static void keep_matrix_in_bounds(Lowerer *lowerer, Value length, uint32_t rows, uint32_t row_length,
                                  Value *offset, Value *stride) {
    Value spare = build_with_integer(lowerer, OP_SUBTRACT,
                                     build_with_integer(lowerer, OP_MAX, length, row_length), row_length);
    if (rows > 1)
        *stride =
            build_binary(lowerer, OP_MIN, *stride, build_with_integer(lowerer, OP_DIVIDE, spare, rows - 1));
    spare = build_binary(lowerer, OP_SUBTRACT, spare,
                         build_with_integer(lowerer, OP_MULTIPLY, *stride, rows - 1));
    *offset = build_binary(lowerer, OP_MIN, *offset, spare);
}

static Value access_matrix(Lowerer *lowerer, const Inst *inst, const Value *operands) {
    Pool *pool = lowerer->pool;
    Value array = operands[0];
    Value stored = inst->op == OP_SUBGROUP_MATRIX_STORE ? operands[2] : NO_VALUE;
    Type matrix = *type_at(pool, stored ? type_of(lowerer, stored) : inst->type);
    Value offset = as_u32(lowerer, operands[1]);
    Value stride = as_u32(lowerer, operands[inst->count - 1]);
    uint32_t element_size = stride_of(pool, type_at(pool, type_of(lowerer, array))->element);
    if (mode_of(lowerer, array) & MODE_RAW) {
        Value start = raw_offset(lowerer, array);
        array = raw_words(lowerer, array);
        uint32_t word_size = stride_of(pool, type_at(pool, type_of(lowerer, array))->element);
        offset = build_with_integer(lowerer, OP_MULTIPLY, offset, element_size / word_size);
        offset =
            build_binary(lowerer, OP_ADD, offset, build_with_integer(lowerer, OP_DIVIDE, start, word_size));
        stride = build_with_integer(lowerer, OP_MULTIPLY, stride, element_size / word_size);
        element_size = word_size;
    }
    bool is_column_major = inst->extra;
    uint32_t row_bytes =
        (is_column_major ? matrix.detail : matrix.count) * type_at(pool, matrix.element)->size;
    if (is_robust(lowerer))
        keep_matrix_in_bounds(lowerer, length_behind(lowerer, array),
                              is_column_major ? matrix.count : matrix.detail,
                              (row_bytes + element_size - 1) / element_size, &offset, &stride);
    Value arranged[] = {pointer_to_element(lowerer, array, offset), stride, stored};
    if (stored)
        forget(lowerer, &lowerer->shared);
    return append(lowerer, (Op)inst->op, inst->type, is_column_major, arranged, stored ? 3 : 2);
}

Value lower_subgroup_matrix_op(Lowerer *lowerer, const Inst *inst, const Value *operands) {
    switch (inst->op) {
    case OP_SPLAT: return fill_matrix(lowerer, inst->type, operands[0]);
    case OP_SUBGROUP_MATRIX_LOAD:
    case OP_SUBGROUP_MATRIX_STORE: return access_matrix(lowerer, inst, operands);
    case OP_SUBGROUP_MATRIX_MULTIPLY:
    case OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE: {
        Value factors[] = {operands[0], operands[1],
                           inst->count > 2 ? operands[2] : zero_constant(lowerer->pool, inst->type)};
        return append(lowerer, OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE, inst->type, 0, factors, 3);
    }
    default: {
        Value pair[] = {operands[0], fill_matrix(lowerer, inst->type, operands[1])};
        return append(lowerer, (Op)(OP_ADD + inst->op - OP_SUBGROUP_MATRIX_SCALAR_ADD), inst->type, 0, pair,
                      2);
    }
    }
}
