// Operations without effects. They are folded, simplified, respelled for the target, and reused.

#ifndef TINGE_BUILD_OPERATIONS_H
#define TINGE_BUILD_OPERATIONS_H

#include "build/builder.h"
#include "ir/evaluate.h"

INTERNAL Value build(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                     uint32_t count);
// A simpler value that is equal, or NO_VALUE.
INTERNAL Value simplify(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                        uint32_t count);

static inline Value build_unary(Builder *builder, Op op, TypeId type, Value operand) {
    return build(builder, op, type, 0, &operand, 1);
}

// The result has the left operand's type, or is a bool of its width.
static inline Value build_binary(Builder *builder, Op op, Value left, Value right) {
    TypeId type = type_of(builder, left);
    return build(builder, op, is_comparison(op) ? vector_type(SCALAR_BOOL, width_of(type)) : type, 0,
                 (Value[]){left, right}, 2);
}

// With the same integer in each component of the right side.
static inline Value build_with_integer(Builder *builder, Op op, Value left, int64_t right) {
    return build_binary(builder, op, left, integer_constant(builder->pool, type_of(builder, left), right));
}

static inline Value build_with_real(Builder *builder, Op op, Value left, double right) {
    return build_binary(builder, op, left, real_constant(builder->pool, type_of(builder, left), right));
}

static inline Value build_ternary(Builder *builder, Op op, Value first, Value second, Value third) {
    return build(builder, op, type_of(builder, first), 0, (Value[]){first, second, third}, 3);
}

static inline Value build_extract(Builder *builder, Value composite, uint32_t index) {
    return build(builder, OP_EXTRACT, part_type(builder->pool, type_of(builder, composite), index), index,
                 &composite, 1);
}

// Leaves a vector, or a scalar for a width of 1, as it is.
static inline Value widen(Builder *builder, Value value, uint32_t width) {
    TypeId type = type_of(builder, value);
    return width_of(type) == width
               ? value
               : build_unary(builder, OP_SPLAT, vector_type(scalar_of(type), width), value);
}

// The first components of a vector.
static inline Value narrow(Builder *builder, Value vector, uint32_t width) {
    TypeId type = type_of(builder, vector);
    if (width_of(type) == width)
        return vector;
    uint32_t pattern = 0x3210 & ((1U << width * 4) - 1);
    return build(builder, width == 1 ? OP_EXTRACT : OP_SWIZZLE, vector_type(scalar_of(type), width), pattern,
                 &vector, 1);
}

static inline Value reinterpret_as(Builder *builder, TypeId type, Value value) {
    return type_of(builder, value) == type ? value : build_unary(builder, OP_BITCAST, type, value);
}

// Of any width.
static inline Value as_unsigned(Builder *builder, Value integers) {
    TypeId type = type_of(builder, integers);
    return reinterpret_as(
        builder, vector_type(integer_scalar(scalar_bits(scalar_of(type)), false), width_of(type)), integers);
}

static inline Value as_u32(Builder *builder, Value integers) {
    return reinterpret_as(builder, vector_type(SCALAR_U32, width_of(type_of(builder, integers))), integers);
}

#endif
