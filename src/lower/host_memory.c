// Memory that the host lays out. Its structs and arrays are other types than those that values have, so they
// are moved part by part. That also leaves padding untouched, and loads only the parts that are used.

#include "lower/lowerer.h"

enum { LONGEST_UNROLLED = 8, LARGEST_UNROLLED = 256 };

static bool is_moved_in_a_loop(const Type *type) {
    return type->kind == KIND_ARRAY && (type->count > LONGEST_UNROLLED || type->size > LARGEST_UNROLLED);
}

static Value load_array_in_a_loop(Lowerer *lowerer, Value pointer) {
    Value copy = add_variable(lowerer, type_of(lowerer, pointer), NO_VALUE, UINT32_MAX);
    Value index = begin_counting(lowerer, u32_value(lowerer, 0), length_behind(lowerer, pointer));
    Value element = load_from_host(lowerer, pointer_to_element(lowerer, pointer, index));
    store(lowerer, pointer_to_element(lowerer, copy, index), element);
    end_counting(lowerer, index, u32_value(lowerer, 1));
    return load(lowerer, copy);
}

Value load_from_host(Lowerer *lowerer, Value pointer) {
    TypeId id = type_of(lowerer, pointer);
    const Type *type = type_at(lowerer->pool, id);
    uint32_t mode = mode_of(lowerer, pointer);
    bool is_split_matrix = mode & MODE_RAW || (mode & MODE_COLUMNS && type->flags & HAS_NARROW_MATRIX);
    if (is_scalar_or_vector(id) || (is_matrix(id) && !is_split_matrix))
        return mode & MODE_RAW       ? load_raw(lowerer, pointer)
               : mode & MODE_COLUMNS ? load_from_columns(lowerer, pointer)
                                     : load_directly(lowerer, pointer);
    if (is_moved_in_a_loop(type))
        return load_array_in_a_loop(lowerer, pointer);
    uint32_t first = lowerer->parts.count;
    uint32_t count = type->count;
    spend_work(lowerer->context, (uint64_t)count * 8, "copying its buffers' structs");
    for (uint32_t i = 0; i < count; i++) {
        Value part = load_from_host(lowerer, pointer_to_part(lowerer, pointer, i));
        PUSH(lowerer->context, lowerer->parts, part);
    }
    lowerer->parts.count = first;
    return build(lowerer, OP_CONSTRUCT, id, 0, lowerer->parts.items + first, count);
}

void store_to_host(Lowerer *lowerer, Value pointer, Value value) {
    TypeId id = type_of(lowerer, pointer);
    Type type = *type_at(lowerer->pool, id);
    bool is_raw = mode_of(lowerer, pointer) & MODE_RAW;
    if (is_scalar_or_vector(id) || (is_matrix(id) && !is_raw && width_of(type.element) != 3)) {
        (is_raw ? store_raw : store_directly)(lowerer, pointer, value);
    } else if (is_moved_in_a_loop(&type)) {
        bool is_all_zero = is_constant(value) && is_zero(lowerer->pool, value);
        Value copy = is_all_zero ? NO_VALUE : spill(lowerer, value);
        Value index = begin_counting(lowerer, u32_value(lowerer, 0), u32_value(lowerer, type.count));
        Value element = is_all_zero ? zero_constant(lowerer->pool, type.element)
                                    : load(lowerer, pointer_to_element(lowerer, copy, index));
        store_to_host(lowerer, pointer_to_element(lowerer, pointer, index), element);
        end_counting(lowerer, index, u32_value(lowerer, 1));
    } else {
        for (uint32_t i = 0; i < type.count; i++) {
            Value part = build_extract(lowerer, value, i);
            store_to_host(lowerer, pointer_to_part(lowerer, pointer, i), part);
        }
    }
}
