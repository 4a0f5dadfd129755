// Memory that is declared as plain words and read by byte offset: `buffer` variables, and uniform buffers
// whose layout the target cannot declare.
//
// A word is a vec4<u32> in uniform memory. Elsewhere it is a u32, or an f16 if the module enables that, since
// storing an f16 must leave its neighbour alone.

#include "legalize/words.h"
#include "build/operations.h"
#include "build/pointers.h"
#include "build/ranges.h"
#include "legalize/respell.h"

TypeId words_type(Builder *builder, TypeId id, Space space) {
    Type type = *type_at(builder->pool, id);
    if (type.kind == KIND_BINDING_ARRAY)
        return intern_type(builder->pool,
                           (Type){KIND_BINDING_ARRAY, .element = words_type(builder, type.element, space),
                                  .count = type.count});
    if (is_byte_addressed(builder, space))
        return intern_type(builder->pool, (Type){.kind = KIND_BUFFER});
    TypeId word = space == SPACE_UNIFORM                      ? TYPE_VEC4U
                  : has_feature(builder->module, FEATURE_F16) ? TYPE_F16
                                                              : TYPE_U32;
    uint32_t word_size = type_at(builder->pool, word)->size;
    Type array = {KIND_ARRAY, .element = word,
                  .count = (uint32_t)(round_up(type.size, word_size) / word_size)};
    if (type.flags & OVERRIDE_SIZED)
        array.detail = add_late_constant(builder, OP_DIVIDE, TYPE_U32, 0,
                                         (Value[]){type.detail, u32_value(builder, word_size)}, 2);
    return intern_type(builder->pool, array);
}

// ---- Views: their operands are the variable, a byte offset and a size ----

Value buffer_length(Buffers *buffers, Value buffer) {
    Builder *builder = buffers->builder;
    if (is_result_of(builder, buffer, OP_BUFFER_VIEW))
        return operands_at(builder, buffer)[2];
    TypeId type = type_of(builder, buffer);
    if (!has_flags(builder->pool, type, RUNTIME_SIZED))
        return declared_length(builder, type, buffer);
    Value words = declared_buffer(buffers, buffer);
    if (is_byte_addressed(builder, space_behind(builder, buffer)))
        return reuse_or_append(builder, OP_BUFFER_LENGTH, TYPE_U32, 0, &words, 1);
    uint32_t word_size = stride_of(builder->pool, type_at(builder->pool, type_of(builder, words))->element);
    return build_with_integer(builder, OP_MULTIPLY, length_behind(buffers, words), word_size);
}

// A view may reach past its buffer: each word's index is kept in bounds when it is used.
Value view_buffer(Buffers *buffers, Value buffer, TypeId type, Value offset, Value size) {
    Builder *builder = buffers->builder;
    offset = build_with_integer(builder, OP_AND, as_u32(builder, offset),
                                ~(type_at(builder->pool, type)->alignment - 1));
    Value length = buffer_length(buffers, buffer);
    Value rest = build_binary(builder, OP_SUBTRACT, length, build_binary(builder, OP_MIN, offset, length));
    Value operands[] = {root_behind(builder, buffer), offset,
                        size ? build_binary(builder, OP_MIN, as_u32(builder, size), rest) : rest};
    return step_pointer(builder, OP_BUFFER_VIEW, type, 0, operands, COUNT_OF(operands),
                        mode_of(builder, buffer));
}

Value viewed_array_length(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    Value view = is_result_of(builder, pointer, OP_MEMBER) ? inst_at(builder, pointer)->operands[0] : pointer;
    uint32_t offset;
    TypeId array = runtime_array_in(builder->pool, type_of(builder, view), &offset);
    uint32_t stride = stride_of(builder->pool, type_at(builder->pool, array)->element);
    Value size = buffer_length(buffers, view);
    if (is_result_of(builder, view, OP_BUFFER_VIEW)) // a whole buffer is bound with at least one element
        size = build_with_integer(builder, OP_MAX, size, (uint32_t)(offset + stride));
    return build_with_integer(builder, OP_DIVIDE, build_with_integer(builder, OP_SUBTRACT, size, offset),
                              stride);
}

// ---- Loads and stores ----

Value byte_offset(Builder *builder, Value pointer) {
    if (tag_of(pointer) == VALUE_GLOBAL || picks_binding(builder, pointer))
        return u32_value(builder, 0);
    Inst step = *inst_at(builder, pointer);
    if (step.op == OP_BUFFER_VIEW)
        return operands_at(builder, pointer)[1];
    spend_on_step(builder->context, 16);
    Value base = byte_offset(builder, step.operands[0]);
    if (step.op == OP_MEMBER)
        return build_with_integer(
            builder, OP_ADD, base,
            member_at(builder->pool, type_of(builder, step.operands[0]), step.part)->offset);
    return build_binary(builder, OP_ADD, base,
                        build_with_integer(builder, OP_MULTIPLY, as_u32(builder, step.operands[1]),
                                           stride_of(builder->pool, step.type)));
}

Value pointer_at(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    Value operands[] = {declared_buffer(buffers, pointer), NO_VALUE};
    operands[1] = byte_offset(builder, pointer);
    return step_pointer(builder, OP_AT, type_of(builder, pointer), 0, operands, 2,
                        mode_of(builder, operands[0]));
}

// The u32 or f16 that holds the byte `skipped` bytes after `offset`.
static Value word_pointer(Builder *builder, Value words, Value offset, uint32_t skipped) {
    TypeId word = type_at(builder->pool, type_of(builder, words))->element;
    offset = build_with_integer(builder, OP_ADD, offset, skipped);
    Value index = build_with_integer(builder, OP_DIVIDE, offset, type_at(builder->pool, word)->size);
    index = clamp_index(builder, index, declared_length(builder, type_of(builder, words), words));
    Value pointer = pointer_to_element(builder, words, index);
    if (is_scalar(word))
        return pointer;
    return pointer_to_element(
        builder, pointer,
        build_with_integer(builder, OP_AND, build_with_integer(builder, OP_DIVIDE, offset, 4), 3));
}

static Value load_scalar_from_words(Builder *builder, TypeId type, Value words, Value offset,
                                    uint32_t skipped) {
    Value word = load_declared(builder, word_pointer(builder, words, offset, skipped));
    bool has_half_words = type_of(builder, word) == TYPE_F16;
    if (type == TYPE_F16 && !has_half_words) {
        Value half =
            build_with_integer(builder, OP_DIVIDE, build_with_integer(builder, OP_ADD, offset, skipped), 2);
        half = build_with_integer(builder, OP_AND, half, 1);
        return index_value(builder, reinterpret_as(builder, TYPE_VEC2H, word), half);
    }
    uint32_t word_size = has_half_words ? 2 : 4;
    uint32_t count = type_at(builder->pool, type)->size / word_size;
    Value parts[4] = {word};
    for (uint32_t i = 1; i < count; i++)
        parts[i] = load_declared(builder, word_pointer(builder, words, offset, skipped + i * word_size));
    if (count > 1)
        word = build(builder, OP_CONSTRUCT, vector_type(scalar_of(type_of(builder, word)), count), 0, parts,
                     count);
    return reinterpret_in_steps(builder, type, word);
}

Value load_from_words(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    if (is_byte_addressed(builder, space_behind(builder, pointer)))
        return load_directly(builder, pointer_at(buffers, pointer));
    TypeId type = type_of(builder, pointer);
    TypeId scalar = scalar_type(scalar_of(type));
    Value offset = byte_offset(builder, pointer);
    Value components[4];
    for (uint32_t i = 0; i < width_of(type); i++)
        components[i] = load_scalar_from_words(builder, scalar, declared_variable(buffers, pointer), offset,
                                               i * type_at(builder->pool, scalar)->size);
    return type == scalar ? components[0] : build(builder, OP_CONSTRUCT, type, 0, components, width_of(type));
}

void store_to_words(Buffers *buffers, Value pointer, Value value) {
    Builder *builder = buffers->builder;
    if (is_byte_addressed(builder, space_behind(builder, pointer))) {
        store_directly(builder, pointer_at(buffers, pointer), value);
        return;
    }
    TypeId type = type_of(builder, pointer);
    Value words = declared_variable(buffers, pointer);
    TypeId word = type_at(builder->pool, type_of(builder, words))->element;
    uint32_t word_size = type_at(builder->pool, word)->size;
    uint32_t words_each = type_at(builder->pool, scalar_type(scalar_of(type)))->size / word_size;
    Value offset = byte_offset(builder, pointer);
    for (uint32_t i = 0; i < width_of(type); i++) {
        Value bits = reinterpret_in_steps(builder, vector_type(scalar_of(word), words_each),
                                          is_scalar(type) ? value : build_extract(builder, value, i));
        for (uint32_t j = 0; j < words_each; j++) {
            Value part = words_each == 1 ? bits : build_extract(builder, bits, j);
            store_directly(builder, word_pointer(builder, words, offset, (i * words_each + j) * word_size),
                           part);
        }
    }
}
