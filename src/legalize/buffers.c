// Declares, loads and stores memory that the host lays out. On most targets its structs and arrays are other
// types than those that values have, so they are moved part by part. That also leaves padding untouched, and
// loads only the parts that are used.

#include "build/operations.h"
#include "build/pointers.h"
#include "legalize/columns.h"
#include "legalize/words.h"

enum { LONGEST_UNROLLED = 8, LARGEST_UNROLLED = 256 };

// ---- Declaring ----

// Without @align.
static uint32_t plain_alignment(Builder *builder, TypeId id) {
    const Type *type = type_at(builder->pool, id);
    if (type->kind != KIND_STRUCT)
        return type->kind == KIND_ARRAY ? plain_alignment(builder, type->element) : type->alignment;
    uint32_t alignment = 1;
    spend_work(builder->context, (uint64_t)type->count * 4, "laying out its buffers");
    for (uint32_t i = 0; i < type->count && alignment < 16; i++)
        alignment = max_u32(alignment, plain_alignment(builder, part_type(builder->pool, id, i)));
    return alignment;
}

// std140 rounds a struct's size up to 16, and std430 does not. So members that fill a gap after such a struct
// cannot serve both.
static bool pads_after_struct(Builder *builder, TypeId id) {
    const Pool *pool = builder->pool;
    const Type *type = type_at(pool, id);
    if (type->kind != KIND_STRUCT)
        return type->kind == KIND_ARRAY && pads_after_struct(builder, type->element);
    spend_work(builder->context, (uint64_t)type->count * 4, "laying out its buffers");
    for (uint32_t i = 0; i < type->count; i++) {
        const Member *member = member_at(pool, id, i);
        const Type *held = type_at(pool, member->type);
        if (held->kind == KIND_STRUCT && held->size % 16) {
            bool is_last = i + 1 == type->count;
            uint32_t alignment = plain_alignment(builder, is_last ? id : member[1].type);
            if (round_up(member->offset + held->size, alignment) < (is_last ? type->size : member[1].offset))
                return true;
        }
        if (pads_after_struct(builder, member->type))
            return true;
    }
    return false;
}

static bool holds_wide_number(Builder *builder, TypeId id) {
    const Type *type = type_at(builder->pool, id);
    if (type->kind != KIND_STRUCT)
        return type->element ? holds_wide_number(builder, type->element)
                             : is_among(type->scalar, WIDE_NUMBERS);
    spend_work(builder->context, (uint64_t)type->count * 4, "laying out its buffers");
    for (uint32_t i = 0; i < type->count; i++)
        if (holds_wide_number(builder, part_type(builder->pool, id, i)))
            return true;
    return false;
}

static bool needs_words(Builder *builder, const Variable *variable) {
    BufferModel model = variable->space == SPACE_UNIFORM ? builder->target->uniform_model : BUFFER_NATIVE;
    if (model == BUFFER_STD140 && has_feature(builder->module, FEATURE_WGPU) &&
        avoids(builder->target, AVOID_WIDE_UNIFORMS) && holds_wide_number(builder, variable->type))
        return true;
    return kind_of(builder->pool, variable->type) == KIND_BUFFER ||
           is_byte_addressed(builder, (Space)variable->space) || model == BUFFER_WORDS ||
           (model == BUFFER_STD140 && (has_flags(builder->pool, variable->type, HAS_TIGHT_LAYOUT) ||
                                       (avoids(builder->target, AVOID_PADDING_AFTER_STRUCTS) &&
                                        pads_after_struct(builder, variable->type))));
}

static bool needs_columns(const Builder *builder, const Variable *variable) {
    return variable->space == SPACE_UNIFORM && builder->target->uniform_model == BUFFER_STD140 &&
           has_flags(builder->pool, variable->type, HAS_NARROW_MATRIX);
}

bool can_index_buffers(Builder *builder, Variable variable) {
    variable.type = bound_type(builder->pool, variable.type);
    return variable.space != SPACE_UNIFORM ||
           !(needs_words(builder, &variable) || needs_columns(builder, &variable));
}

void choose_layout(Buffers *buffers, uint32_t global) {
    Builder *builder = buffers->builder;
    Variable variable = builder->program->variables.items[global];
    if (needs_words(builder, &variable)) {
        variable.type = words_type(builder, variable.type, (Space)variable.space);
        Value words = add_global(builder, variable.name, variable.type, (Space)variable.space);
        LAST(builder->program->variables) = variable;
        LAST(builder->globals).mode = builder->globals.items[global].mode;
        *map_value(builder->context, &buffers->words, global) = words;
        builder->globals.items[global].mode |= MODE_WORDS;
    } else if (needs_columns(builder, &variable)) {
        builder->program->variables.items[global].type = std140_type(buffers, variable.type);
        builder->globals.items[global].mode |= MODE_COLUMNS;
    }
}

Value declared_variable(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    Value root = root_behind(builder, pointer);
    return mode_of(builder, root) & MODE_WORDS ? *map_value(builder->context, &buffers->words, index_of(root))
                                               : root;
}

Value declared_buffer(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    Value variable = declared_variable(buffers, pointer);
    if (kind_of(builder->pool, type_of(builder, variable)) != KIND_BINDING_ARRAY)
        return variable;
    for (; !picks_binding(builder, pointer); pointer = inst_at(builder, pointer)->operands[0])
        spend_on_step(builder->context, 1);
    return pointer_to_element(builder, variable, inst_at(builder, pointer)->operands[1]);
}

Value length_behind(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    TypeId type = type_of(builder, pointer);
    if (!has_flags(builder->pool, type, RUNTIME_SIZED))
        return declared_length(builder, type, NO_VALUE);
    return mode_of(builder, pointer) & MODE_WORDS
               ? viewed_array_length(buffers, pointer)
               : declared_length(builder, type, declared_buffer(buffers, pointer));
}

// ---- Loads and stores ----

Value load_declared(Builder *builder, Value pointer) {
    bool takes_vector = is_component_pointer(builder, pointer) &&
                        space_behind(builder, pointer) == SPACE_UNIFORM &&
                        avoids(builder->target, AVOID_UNIFORM_COMPONENTS);
    return takes_vector ? load_through_vector(builder, pointer) : load_directly(builder, pointer);
}

static bool is_moved_whole(const Builder *builder, Value pointer) {
    bool is_block =
        tag_of(pointer) == VALUE_GLOBAL && kind_of(builder->pool, type_of(builder, pointer)) == KIND_STRUCT;
    return builder->target->copies_host_structs && !needs_translation(mode_of(builder, pointer)) &&
           !(is_block && avoids(builder->target, AVOID_WHOLE_BLOCKS));
}

static bool has_padding(Builder *builder, TypeId id) {
    const Type *type = type_at(builder->pool, id);
    spend_work(builder->context, 4, "copying its buffers' structs");
    if (type->kind == KIND_ARRAY || type->kind == KIND_MATRIX)
        return stride_of(builder->pool, type->element) != type_at(builder->pool, type->element)->size ||
               has_padding(builder, type->element);
    uint32_t filled = type->kind == KIND_STRUCT ? 0 : type->size;
    for (uint32_t i = 0; type->kind == KIND_STRUCT && i < type->count; i++) {
        TypeId member = part_type(builder->pool, id, i);
        filled += has_padding(builder, member) ? 0 : type_at(builder->pool, member)->size;
    }
    return filled != type->size;
}

static bool is_moved_in_a_loop(const Type *type) {
    return type->kind == KIND_ARRAY && (type->count > LONGEST_UNROLLED || type->size > LARGEST_UNROLLED);
}

static Value load_array_in_a_loop(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    Value copy = add_variable(builder, type_of(builder, pointer), NO_VALUE, UNKNOWN_WRITES);
    Value index = begin_counting(builder, u32_value(builder, 0), length_behind(buffers, pointer));
    Value element = load_from_buffer(buffers, pointer_to_element(builder, pointer, index));
    store(builder, pointer_to_element(builder, copy, index), element);
    end_counting(builder, index, u32_value(builder, 1));
    return load(builder, copy);
}

Value load_from_buffer(Buffers *buffers, Value pointer) {
    Builder *builder = buffers->builder;
    TypeId id = type_of(builder, pointer);
    const Type *type = type_at(builder->pool, id);
    PointerMode mode = mode_of(builder, pointer);
    bool is_split_matrix = mode & MODE_WORDS || (mode & MODE_COLUMNS && type->flags & HAS_NARROW_MATRIX);
    if (is_scalar_or_vector(id) || (is_matrix(id) && !is_split_matrix))
        return mode & MODE_WORDS     ? load_from_words(buffers, pointer)
               : mode & MODE_COLUMNS ? load_from_columns(buffers, pointer)
                                     : load_declared(builder, pointer);
    if (is_moved_whole(builder, pointer))
        return load_directly(builder, pointer);
    if (is_moved_in_a_loop(type))
        return load_array_in_a_loop(buffers, pointer);
    uint32_t first = builder->parts.count;
    uint32_t count = type->count;
    spend_work(builder->context, (uint64_t)count * 8, "copying its buffers' structs");
    for (uint32_t i = 0; i < count; i++) {
        Value part = load_from_buffer(buffers, pointer_to_part(builder, pointer, i));
        PUSH(builder->context, builder->parts, part);
    }
    builder->parts.count = first;
    return build(builder, OP_CONSTRUCT, id, 0, builder->parts.items + first, count);
}

void store_to_buffer(Buffers *buffers, Value pointer, Value value) {
    Builder *builder = buffers->builder;
    TypeId id = type_of(builder, pointer);
    Type type = *type_at(builder->pool, id);
    bool is_in_words = mode_of(builder, pointer) & MODE_WORDS;
    if (is_in_words && is_scalar_or_vector(id)) {
        store_to_words(buffers, pointer, value);
    } else if (is_scalar_or_vector(id) || (is_matrix(id) && !is_in_words && width_of(type.element) != 3) ||
               (is_moved_whole(builder, pointer) && !has_padding(builder, id))) {
        store_directly(builder, pointer, value);
    } else if (is_moved_in_a_loop(&type)) {
        bool is_all_zero = is_constant(value) && is_zero(builder->pool, value);
        Value copy = is_all_zero || builder->target->indexes_values ? NO_VALUE : spill(builder, value);
        Value index = begin_counting(builder, u32_value(builder, 0), u32_value(builder, type.count));
        Value element = is_all_zero ? zero_constant(builder->pool, type.element)
                        : copy      ? load(builder, pointer_to_element(builder, copy, index))
                                    : build(builder, OP_INDEX, type.element, 0, (Value[]){value, index}, 2);
        store_to_buffer(buffers, pointer_to_element(builder, pointer, index), element);
        end_counting(builder, index, u32_value(builder, 1));
    } else {
        for (uint32_t i = 0; i < type.count; i++) {
            Value part = build_extract(builder, value, i);
            store_to_buffer(buffers, pointer_to_part(builder, pointer, i), part);
        }
    }
}
