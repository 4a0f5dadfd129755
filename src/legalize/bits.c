// Packs numbers into words, and takes them out again, with plain operations.

#include "legalize/respell.h"

// ---- Floats as bits ----

Value to_words(Builder *builder, Value floats) {
    TypeId type = type_of(builder, floats);
    uint32_t width = width_of(type);
    if (scalar_of(type) == SCALAR_F32)
        return build_unary(builder, OP_BITCAST, vector_type(SCALAR_U32, width), floats);
    if (width % 2)
        floats = build(builder, OP_CONSTRUCT, vector_type(SCALAR_F16, ++width), 0,
                       (Value[]){floats, zero_constant(builder->pool, TYPE_F16)}, 2);
    return build_unary(builder, OP_BITCAST, vector_type(SCALAR_U32, width / 2), floats);
}

Value from_words(Builder *builder, TypeId type, Value words) {
    uint32_t width = width_of(type_of(builder, words)) * (scalar_of(type) == SCALAR_F16 ? 2 : 1);
    return narrow(builder, build_unary(builder, OP_BITCAST, vector_type(scalar_of(type), width), words),
                  width_of(type));
}

// The unsigned integers of `bits` each, of which it takes so many to fill the type.
static TypeId unsigned_type_for(const Builder *builder, TypeId type, uint32_t bits) {
    return vector_type(integer_scalar(bits, false), type_at(builder->pool, type)->size * 8 / bits);
}

Value reinterpret_in_steps(Builder *builder, TypeId type, Value value) {
    TypeId from = type_of(builder, value);
    bool was_wide = has_components_among(from, WIDE_NUMBERS);
    bool is_wide = has_components_among(type, WIDE_NUMBERS);
    if (from != type && (was_wide || is_wide)) {
        value = reinterpret_as(builder, unsigned_type_for(builder, type, was_wide ? 64 : 32), value);
        value = reinterpret_as(builder, unsigned_type_for(builder, type, is_wide ? 64 : 32), value);
    }
    return reinterpret_as(builder, type, value);
}

// ---- Bytes in a word ----

Value reduce_components(Builder *builder, Op op, Value vector) {
    Value result = build_extract(builder, vector, 0);
    for (uint32_t i = 1; i < width_of(type_of(builder, vector)); i++)
        result = build_binary(builder, op, result, build_extract(builder, vector, i));
    return result;
}

static Value byte_shifts(Builder *builder, int64_t first, int64_t step) {
    Number shifts[4];
    for (int i = 0; i < 4; i++)
        shifts[i] = integer_number(first + i * step);
    return pack_constant(builder->pool, TYPE_VEC4U, shifts);
}

Value unpack_bytes(Builder *builder, TypeId type, Value word) {
    Value copies = widen(builder, reinterpret_as(builder, scalar_type(scalar_of(type)), word), 4);
    Value at_top = build_binary(builder, OP_SHIFT_LEFT, copies, byte_shifts(builder, 24, -8));
    return build_binary(builder, OP_SHIFT_RIGHT, at_top, byte_shifts(builder, 24, 0));
}

Value pack_bytes(Builder *builder, Value bytes) {
    return reduce_components(builder, OP_OR,
                             build_binary(builder, OP_SHIFT_LEFT, bytes, byte_shifts(builder, 0, 8)));
}

Value build_packed_dot(Builder *builder, Op op, TypeId type, const Value *operands) {
    if (builder->target->has_packed_dot)
        return build(builder, op, type, 0, operands, 2);
    Value left = unpack_bytes(builder, vector_type(scalar_of(type), 4), operands[0]);
    Value right = unpack_bytes(builder, vector_type(scalar_of(type), 4), operands[1]);
    return reduce_components(builder, OP_ADD, build_binary(builder, OP_MULTIPLY, left, right));
}
