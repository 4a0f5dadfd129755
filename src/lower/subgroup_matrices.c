// The experimental subgroup matrices. Loads and stores come out with a pointer to their first element, the
// value if any, and the stride.

#include "build/operations.h"
#include "build/pointers.h"
#include "legalize/words.h"
#include "lower/lowerer.h"

static Value fill_matrix(Builder *builder, TypeId type, Value scalar) {
    Pool *pool = builder->pool;
    TypeId component = type_at(pool, type)->element;
    TypeId wide = shader_scalar_type(component);
    if (wide != component) {
        bool is_signed = wide == TYPE_I32;
        scalar = build_ternary(builder, OP_CLAMP, scalar, integer_constant(pool, wide, is_signed ? -128 : 0),
                               integer_constant(pool, wide, is_signed ? 127 : 255));
        scalar = append(builder, OP_CONVERT, component, 0, &scalar, 1);
    }
    return append(builder, OP_SPLAT, type, 0, &scalar, 1);
}

// Moves the offset and stride so that the whole matrix lies in the array, which is at least as large as one.
static void keep_matrix_in_bounds(Builder *builder, Value length, uint32_t rows, uint32_t row_length,
                                  Value *offset, Value *stride) {
    Value spare = build_with_integer(builder, OP_SUBTRACT,
                                     build_with_integer(builder, OP_MAX, length, row_length), row_length);
    if (rows > 1)
        *stride =
            build_binary(builder, OP_MIN, *stride, build_with_integer(builder, OP_DIVIDE, spare, rows - 1));
    spare = build_binary(builder, OP_SUBTRACT, spare,
                         build_with_integer(builder, OP_MULTIPLY, *stride, rows - 1));
    *offset = build_binary(builder, OP_MIN, *offset, spare);
}

static Value access_matrix(Lowerer *lowerer, const Inst *inst, const Value *operands) {
    Builder *builder = &lowerer->builder;
    Pool *pool = builder->pool;
    Value array = operands[0];
    if (is_byte_addressed(builder, space_behind(builder, array)))
        refuse(builder->context, span_at(inst->offset), "a subgroup matrix cannot be written for %s",
               builder->target->name);
    Value stored = inst->op == OP_SUBGROUP_MATRIX_STORE ? operands[2] : NO_VALUE;
    Type matrix = *type_at(pool, stored ? type_of(builder, stored) : inst->type);
    Value offset = as_u32(builder, operands[1]);
    Value stride = as_u32(builder, operands[inst->count - 1]);
    uint32_t element_size = stride_of(pool, type_at(pool, type_of(builder, array))->element);
    if (mode_of(builder, array) & MODE_WORDS) {
        Value start = byte_offset(builder, array);
        array = declared_variable(&lowerer->buffers, array);
        uint32_t word_size = stride_of(pool, type_at(pool, type_of(builder, array))->element);
        offset = build_with_integer(builder, OP_MULTIPLY, offset, element_size / word_size);
        offset =
            build_binary(builder, OP_ADD, offset, build_with_integer(builder, OP_DIVIDE, start, word_size));
        stride = build_with_integer(builder, OP_MULTIPLY, stride, element_size / word_size);
        element_size = word_size;
    }
    bool is_column_major = inst->is_column_major;
    uint32_t row_bytes =
        (is_column_major ? matrix.detail : matrix.count) * type_at(pool, matrix.element)->size;
    if (builder->options->checks_bounds)
        keep_matrix_in_bounds(builder, length_behind(&lowerer->buffers, array),
                              is_column_major ? matrix.count : matrix.detail,
                              (row_bytes + element_size - 1) / element_size, &offset, &stride);
    Value arranged[] = {pointer_to_element(builder, array, offset), stride, stored};
    if (stored)
        forget_shared_memory(builder);
    return append(builder, (Op)inst->op, inst->type, is_column_major, arranged, stored ? 3 : 2);
}

Value lower_subgroup_matrix_op(Lowerer *lowerer, const Inst *inst, const Value *operands) {
    Builder *builder = &lowerer->builder;
    switch (inst->op) {
    case OP_SPLAT: return fill_matrix(builder, inst->type, operands[0]);
    case OP_SUBGROUP_MATRIX_LOAD:
    case OP_SUBGROUP_MATRIX_STORE: return access_matrix(lowerer, inst, operands);
    case OP_SUBGROUP_MATRIX_MULTIPLY:
    case OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE: {
        Value factors[] = {operands[0], operands[1],
                           inst->count > 2 ? operands[2] : zero_constant(builder->pool, inst->type)};
        return append(builder, OP_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE, inst->type, 0, factors, 3);
    }
    default: {
        Value pair[] = {operands[0], fill_matrix(builder, inst->type, operands[1])};
        Op op = inst->op == OP_SUBGROUP_MATRIX_SCALAR_ADD        ? OP_ADD
                : inst->op == OP_SUBGROUP_MATRIX_SCALAR_SUBTRACT ? OP_SUBTRACT
                                                                 : OP_MULTIPLY;
        return append(builder, op, inst->type, 0, pair, 2);
    }
    }
}
