// Memory that is declared as plain words and read by byte offset: `buffer` variables, and uniform buffers
// whose arrays or structs are too tight for std140.
//
// A word is a vec4<u32> in uniform memory. Elsewhere it is a u32, or an f16 if the module enables that, since
// storing an f16 must leave its neighbour alone.

#include "lower/lowerer.h"

TypeId raw_type(Lowerer *lowerer, TypeId id, Space space) {
    TypeId word = space == SPACE_UNIFORM                      ? TYPE_VEC4U
                  : has_feature(lowerer->module, FEATURE_F16) ? TYPE_F16
                                                              : TYPE_U32;
    uint32_t word_size = type_at(lowerer->pool, word)->size;
    Type type = *type_at(lowerer->pool, id);
    Type array = {KIND_ARRAY, .element = word,
                  .count = (uint32_t)(round_up(type.size, word_size) / word_size)};
    if (type.flags & OVERRIDE_SIZED)
        array.detail = add_spec_operation(lowerer, OP_DIVIDE, type.detail, u32_value(lowerer, word_size));
    return intern_type(lowerer->pool, array);
}

Value raw_words(Lowerer *lowerer, Value pointer) {
    return lowerer->globals.items[index_of(root_behind(lowerer, pointer))].words;
}

// ---- Views: their operands are the variable, a byte offset and a size ----

Value buffer_length(Lowerer *lowerer, Value buffer) {
    if (tag_of(buffer) != VALUE_GLOBAL)
        return operands_at(lowerer, buffer)[2];
    TypeId type = type_of(lowerer, buffer);
    if (!has_flags(lowerer->pool, type, RUNTIME_SIZED))
        return declared_length(lowerer, type, buffer);
    Value words = raw_words(lowerer, buffer);
    uint32_t word_size = stride_of(lowerer->pool, type_at(lowerer->pool, type_of(lowerer, words))->element);
    return build_with_integer(lowerer, OP_MULTIPLY, length_behind(lowerer, words), word_size);
}

// A view may reach past its buffer: each word's index is kept in bounds when it is used.
Value view_buffer(Lowerer *lowerer, Value buffer, TypeId type, Value offset, Value size) {
    offset = build_with_integer(lowerer, OP_AND, as_u32(lowerer, offset),
                                ~(type_at(lowerer->pool, type)->alignment - 1));
    Value length = buffer_length(lowerer, buffer);
    Value rest = build_binary(lowerer, OP_SUBTRACT, length, build_binary(lowerer, OP_MIN, offset, length));
    Value operands[] = {root_behind(lowerer, buffer), offset,
                        size ? build_binary(lowerer, OP_MIN, as_u32(lowerer, size), rest) : rest};
    return step_pointer(lowerer, OP_BUFFER_VIEW, type, 0, operands, COUNT_OF(operands),
                        mode_of(lowerer, buffer));
}

Value viewed_array_length(Lowerer *lowerer, Value pointer) {
    Value view = op_of(lowerer, pointer) == OP_MEMBER ? inst_at(lowerer, pointer)->operands[0] : pointer;
    uint32_t offset;
    TypeId array = runtime_array_in(lowerer->pool, type_of(lowerer, view), &offset);
    uint32_t stride = stride_of(lowerer->pool, type_at(lowerer->pool, array)->element);
    Value size =
        build_with_integer(lowerer, OP_MAX, operands_at(lowerer, view)[2], (uint32_t)(offset + stride));
    return build_with_integer(lowerer, OP_DIVIDE, build_with_integer(lowerer, OP_SUBTRACT, size, offset),
                              stride);
}

// ---- Loads and stores ----

Value raw_offset(Lowerer *lowerer, Value pointer) {
    if (tag_of(pointer) == VALUE_GLOBAL)
        return u32_value(lowerer, 0);
    Inst step = *inst_at(lowerer, pointer);
    if (step.op == OP_BUFFER_VIEW)
        return operands_at(lowerer, pointer)[1];
    spend_on_step(lowerer->context, 16);
    Value base = raw_offset(lowerer, step.operands[0]);
    if (step.op == OP_MEMBER)
        return build_with_integer(
            lowerer, OP_ADD, base,
            member_at(lowerer->pool, type_of(lowerer, step.operands[0]), step.extra)->offset);
    return build_binary(lowerer, OP_ADD, base,
                        build_with_integer(lowerer, OP_MULTIPLY, as_u32(lowerer, step.operands[1]),
                                           stride_of(lowerer->pool, step.type)));
}

// The u32 or f16 that holds the byte `skipped` bytes after `offset`.
static Value word_pointer(Lowerer *lowerer, Value words, Value offset, uint32_t skipped) {
    TypeId word = type_at(lowerer->pool, type_of(lowerer, words))->element;
    offset = build_with_integer(lowerer, OP_ADD, offset, skipped);
    Value pointer = index_pointer(
        lowerer, words, build_with_integer(lowerer, OP_DIVIDE, offset, type_at(lowerer->pool, word)->size));
    if (is_scalar(word))
        return pointer;
    return pointer_to_element(
        lowerer, pointer,
        build_with_integer(lowerer, OP_AND, build_with_integer(lowerer, OP_DIVIDE, offset, 4), 3));
}

static Value reinterpret_as(Lowerer *lowerer, TypeId type, Value value) {
    return type_of(lowerer, value) == type ? value : build_unary(lowerer, OP_BITCAST, type, value);
}

static Value load_raw_scalar(Lowerer *lowerer, TypeId type, Value words, Value offset, uint32_t skipped) {
    Value word = load_directly(lowerer, word_pointer(lowerer, words, offset, skipped));
    bool has_half_words = type_of(lowerer, word) == TYPE_F16;
    if (type == TYPE_F16 && !has_half_words) {
        Value half =
            build_with_integer(lowerer, OP_DIVIDE, build_with_integer(lowerer, OP_ADD, offset, skipped), 2);
        half = build_with_integer(lowerer, OP_AND, half, 1);
        return index_value(lowerer, reinterpret_as(lowerer, TYPE_VEC2H, word), half);
    }
    if (type != TYPE_F16 && has_half_words) {
        Value halves[] = {word, load_directly(lowerer, word_pointer(lowerer, words, offset, skipped + 2))};
        word = build(lowerer, OP_CONSTRUCT, TYPE_VEC2H, 0, halves, 2);
    }
    return reinterpret_as(lowerer, type, word);
}

Value load_raw(Lowerer *lowerer, Value pointer) {
    TypeId type = type_of(lowerer, pointer);
    TypeId scalar = scalar_type(scalar_of(type));
    Value offset = raw_offset(lowerer, pointer);
    Value components[4];
    for (uint32_t i = 0; i < width_of(type); i++)
        components[i] = load_raw_scalar(lowerer, scalar, raw_words(lowerer, pointer), offset,
                                        i * type_at(lowerer->pool, scalar)->size);
    return type == scalar ? components[0] : build(lowerer, OP_CONSTRUCT, type, 0, components, width_of(type));
}

void store_raw(Lowerer *lowerer, Value pointer, Value value) {
    TypeId type = type_of(lowerer, pointer);
    Value words = raw_words(lowerer, pointer);
    TypeId word = type_at(lowerer->pool, type_of(lowerer, words))->element;
    uint32_t word_size = type_at(lowerer->pool, word)->size;
    uint32_t words_each = type_at(lowerer->pool, scalar_type(scalar_of(type)))->size / word_size;
    Value offset = raw_offset(lowerer, pointer);
    for (uint32_t i = 0; i < width_of(type); i++) {
        Value bits = reinterpret_as(lowerer, vector_type(scalar_of(word), words_each),
                                    is_scalar(type) ? value : build_extract(lowerer, value, i));
        for (uint32_t j = 0; j < words_each; j++) {
            Value part = words_each == 1 ? bits : build_extract(lowerer, bits, j);
            store_directly(lowerer, word_pointer(lowerer, words, offset, (i * words_each + j) * word_size),
                           part);
        }
    }
}
