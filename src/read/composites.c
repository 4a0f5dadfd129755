// Making composites and taking them apart. Compilers do both piece by piece, and this puts the pieces
// together again: `vec4f(v.x, v.y, v.z, 1.0)` is `vec4f(v, 1.0)`.

#include "read/instructions.h"

static uint32_t count_components(TypeId type) {
    return is_scalar_or_vector(type) ? width_of(type) : 0;
}

Value extract_part(Reader *reader, Value whole, uint32_t index) {
    TypeId type = raw_type(reader, whole);
    if (index >= type_at(reader->pool, type)->count)
        refuse_invalid(reader, "the composite has no part %u", (unsigned)index);
    if (is_constant(whole))
        return constant_part(reader->pool, whole, index);
    const Inst *inst = raw_inst(reader, whole);
    const Value *parts = operands_of(&reader->code, inst);
    if (inst->op == OP_SPLAT)
        return parts[0];
    if (inst->op == OP_SWIZZLE)
        return extract_part(reader, parts[0], swizzle_component(inst->swizzle, index));
    if (inst->op != OP_CONSTRUCT)
        return add_step(reader, OP_EXTRACT, part_type(reader->pool, type, index), index, whole, NO_VALUE);
    if (!is_vector(type))
        return parts[index];
    while (index >= width_of(raw_type(reader, *parts)))
        index -= width_of(raw_type(reader, *parts++));
    return pick_components(reader, *parts, &index, 1);
}

Value pick_components(Reader *reader, Value whole, const uint32_t *components, uint32_t count) {
    TypeId type = raw_type(reader, whole);
    Inst inst = *raw_inst(reader, whole);
    bool is_whole = count == count_components(type);
    uint32_t pattern = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (components[i] >= count_components(type))
            refuse_invalid(reader, "an operand has too few components");
        is_whole &= components[i] == i;
        pattern |= (inst.op == OP_SWIZZLE ? swizzle_component(inst.swizzle, components[i]) : components[i])
                   << i * 4;
    }
    if (is_whole)
        return whole;
    if (count == 1)
        return extract_part(reader, whole, components[0]);
    TypeId result = vector_type(scalar_of(type), count);
    if (inst.op != OP_CONSTRUCT && inst.op != OP_SPLAT && !is_scalar(type))
        return add_computed(reader, OP_SWIZZLE, result, pattern,
                            inst.op == OP_SWIZZLE ? inst.operands : &whole, 1);
    Value parts[4];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = pick_components(reader, whole, &components[i], 1);
    return construct_from(reader, result, parts, count);
}

Value splat_to(Reader *reader, Value scalar, uint32_t width) {
    return width == 1
               ? scalar
               : add_unary(reader, OP_SPLAT, vector_type(scalar_of(raw_type(reader, scalar)), width), scalar);
}

Value transpose_of(Reader *reader, Value matrix) {
    if (raw_inst(reader, matrix)->op == OP_TRANSPOSE)
        return raw_inst(reader, matrix)->operands[0];
    const Type *type = type_at(reader->pool, raw_type(reader, matrix));
    return add_unary(reader, OP_TRANSPOSE, matrix_type(type->scalar, width_of(type->element), type->count),
                     matrix);
}

// ---- Construction ----

// The composite of which the value is this part, or NO_VALUE.
static Value whole_with_part(const Reader *reader, Value value, uint32_t index) {
    const Inst *inst = raw_inst(reader, value);
    return inst->op == OP_EXTRACT && inst->part == index ? inst->operands[0] : NO_VALUE;
}

// The vector of which the value is a component, or NO_VALUE.
static inline Value vector_behind(const Reader *reader, Value value) {
    const Inst *inst = raw_inst(reader, value);
    return inst->op == OP_EXTRACT && is_vector(raw_type(reader, inst->operands[0])) ? inst->operands[0]
                                                                                    : NO_VALUE;
}

// So that no chain of constructors is deeper than this one.
static uint32_t list_pieces(Reader *reader, Value part, Value *pieces) {
    const Inst *inst = raw_inst(reader, part);
    if (inst->op != OP_CONSTRUCT) {
        *pieces = part;
        return 1;
    }
    memcpy(pieces, operands_of(&reader->code, inst), inst->count * sizeof *pieces);
    return inst->count;
}

static Value assemble_vector(Reader *reader, TypeId type, const Value *parts, uint32_t count) {
    Value pieces[4];
    uint32_t piece_count = 0;
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t width = count_components(raw_type(reader, parts[i]));
        if (!width || (filled += width) > width_of(type))
            refuse_invalid(reader, "its parts do not make up the vector");
        piece_count += list_pieces(reader, as_type(reader, parts[i], vector_type(scalar_of(type), width)),
                                   pieces + piece_count);
    }
    if (filled < width_of(type))
        refuse_invalid(reader, "its parts do not make up the vector");
    bool is_splat = piece_count == filled;
    for (uint32_t i = 1; i < piece_count; i++)
        is_splat &= pieces[i] == pieces[0];
    if (is_splat)
        return splat_to(reader, pieces[0], filled);
    count = 0;
    for (uint32_t first = 0, run; first < piece_count; first += max_u32(run, 1)) {
        Value source = vector_behind(reader, pieces[first]);
        uint32_t components[4];
        for (run = 0;
             source && first + run < piece_count && vector_behind(reader, pieces[first + run]) == source;
             run++)
            components[run] = raw_inst(reader, pieces[first + run])->part;
        pieces[count++] = run > 1 ? pick_components(reader, source, components, run) : pieces[first];
    }
    return count == 1 ? pieces[0] : add_computed(reader, OP_CONSTRUCT, type, 0, pieces, count);
}

// Whether each column takes its own component from each of the same vectors, which start with the `rows`.
static bool has_whole_rows(Reader *reader, TypeId type, const Value *columns, Value *rows) {
    const Type *matrix = type_at(reader->pool, type);
    for (uint32_t column = 0; column < matrix->count; column++) {
        const Inst *inst = raw_inst(reader, columns[column]);
        if (inst->op != OP_CONSTRUCT || inst->count != width_of(matrix->element))
            return false;
        for (uint32_t row = 0; row < inst->count; row++) {
            Value part = operands_of(&reader->code, inst)[row];
            Value whole = vector_behind(reader, part);
            if (!whole || raw_inst(reader, part)->part != column || (column && whole != rows[row]))
                return false;
            rows[row] = whole;
        }
    }
    return true;
}

Value construct_from(Reader *reader, TypeId type, const Value *parts, uint32_t count) {
    if (is_vector(type))
        return assemble_vector(reader, type, parts, count);
    Type shape = *type_at(reader->pool, type);
    if (!count || count != shape.count || shape.flags & NOT_CONSTRUCTIBLE)
        refuse_invalid(reader, "its parts do not make up the composite");
    enforce_limit(reader->context, count, MAX_ARGUMENTS, NOWHERE, "parts of a composite");
    Value whole = whole_with_part(reader, parts[0], 0);
    for (uint32_t i = 0; i < count; i++) {
        if (raw_type(reader, parts[i]) != part_type(reader->pool, type, i))
            refuse_invalid(reader, "its parts do not make up the composite");
        whole = whole_with_part(reader, parts[i], i) == whole ? whole : NO_VALUE;
    }
    if (whole && raw_type(reader, whole) == type)
        return whole;
    Value rows[4];
    if (!is_matrix(type) || !has_whole_rows(reader, type, parts, rows))
        return add_computed(reader, OP_CONSTRUCT, type, 0, parts, count);
    for (uint32_t row = 0; row < width_of(shape.element); row++)
        rows[row] = first_components(reader, rows[row], shape.count);
    return transpose_of(
        reader, construct_from(reader, matrix_type(shape.scalar, width_of(shape.element), shape.count), rows,
                               width_of(shape.element)));
}

Value construct_gathered(Reader *reader, TypeId type, uint32_t base) {
    uint32_t count = reader->parts.count - base;
    reader->parts.count = base;
    return construct_from(reader, type, count ? reader->parts.items + base : NULL, count);
}

// ---- Instructions ----

Value read_extraction(Reader *reader, uint32_t first) {
    Value value = own_value(reader, first);
    while (++first < length_at(reader, reader->at))
        value = extract_part(reader, value, own_word(reader, first));
    return value;
}

static Value read_shuffle(Reader *reader, TypeId type, uint32_t first) {
    Value vectors[2];
    vectors[0] = own_value(reader, first);
    vectors[1] = own_value(reader, first + 1);
    uint32_t first_width = count_components(raw_type(reader, vectors[0]));
    uint32_t components[4];
    if (!is_vector(type))
        refuse_invalid(reader, "its result must be a vector");
    bool is_of_first = true;
    for (uint32_t i = 0; i < width_of(type); i++) {
        components[i] = own_word(reader, first + 2 + i) == UINT32_MAX ? 0 : own_word(reader, first + 2 + i);
        is_of_first &= components[i] < first_width;
    }
    if (is_of_first)
        return pick_components(reader, vectors[0], components, width_of(type));
    Value parts[4];
    for (uint32_t i = 0; i < width_of(type); i++) {
        bool is_second = components[i] >= first_width;
        parts[i] = pick_components(reader, vectors[is_second],
                                   (uint32_t[]){components[i] - is_second * first_width}, 1);
    }
    return construct_from(reader, type, parts, width_of(type));
}

// The path starts at this operand.
static Value insert_part(Reader *reader, Value whole, Value part, uint32_t path) {
    enum { MOST_LISTED = 16 };
    TypeId type = raw_type(reader, whole);
    uint32_t count = type_at(reader->pool, type)->count;
    if (path == length_at(reader, reader->at))
        return as_type(reader, part, type);
    if (count > MOST_LISTED) {
        Place copy = place_of_copy(reader, whole);
        Place place = copy;
        for (; path < length_at(reader, reader->at); path++)
            place = nth_place(reader, place, own_word(reader, path));
        store_place(reader, place, part);
        return load_place(reader, copy);
    }
    uint32_t index = own_word(reader, path);
    part = insert_part(reader, extract_part(reader, whole, index), part, path + 1);
    uint32_t base = reader->parts.count;
    for (uint32_t i = 0; i < count; i++) {
        Value kept = i == index ? part : extract_part(reader, whole, i);
        gather_part(reader, kept);
    }
    return construct_gathered(reader, type, base);
}

// The same parts, in structs of other names.
static Value copy_logically(Reader *reader, Value value, TypeId type) {
    if (raw_type(reader, value) == type || !is_aggregate(reader->pool, type))
        return as_type(reader, value, type);
    uint32_t base = reader->parts.count;
    spend_on_reading(reader, (uint64_t)type_at(reader->pool, type)->count * 8);
    for (uint32_t i = 0; i < type_at(reader->pool, type)->count; i++) {
        Value part = copy_logically(reader, extract_part(reader, value, i), part_type(reader->pool, type, i));
        gather_part(reader, part);
    }
    return construct_gathered(reader, type, base);
}

static Value read_dynamic_access(Reader *reader, bool inserts, uint32_t first) {
    Value vector = own_value(reader, first);
    Value index = own_value(reader, first + 1 + inserts);
    TypeId type = raw_type(reader, vector);
    if (!is_vector(type) || (raw_type(reader, index) != TYPE_I32 && raw_type(reader, index) != TYPE_U32))
        refuse_invalid(reader, "it takes a vector and an integer");
    if (!inserts)
        return add_computed(reader, OP_INDEX, scalar_type(scalar_of(type)), 0,
                            (Value[]){vector, unchecked_index(reader, index, width_of(type))}, 2);
    Value component = own_value(reader, first + 1);
    Place copy = place_of_copy(reader, vector);
    store_place(reader, place_within(reader, copy, index), component);
    return load_place(reader, copy);
}

Value read_composite_operation(Reader *reader, uint32_t opcode, TypeId type, uint32_t first) {
    uint32_t length = length_at(reader, reader->at);
    uint32_t base = reader->parts.count;
    Value value;
    switch (opcode) {
    case SpvOpCompositeExtract: return read_extraction(reader, first);
    case SpvOpCompositeConstruct:
        for (; first < length; first++) {
            value = own_value(reader, first);
            gather_part(reader, value);
        }
        return construct_gathered(reader, type, base);
    case SpvOpCompositeInsert:
        value = own_value(reader, first);
        return insert_part(reader, own_value(reader, first + 1), value, first + 2);
    case SpvOpVectorShuffle: return read_shuffle(reader, type, first);
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorInsertDynamic:
        return read_dynamic_access(reader, opcode == SpvOpVectorInsertDynamic, first);
    case SpvOpCopyLogical: return copy_logically(reader, own_value(reader, first), type);
    default: return NO_VALUE;
    }
}
