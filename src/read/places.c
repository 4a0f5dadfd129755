// Follows pointers, and loads and stores through them. A value always has its own type, whatever its Layout.

#include "read/instructions.h"

// Past this, an array that needs converting is copied by a loop.
enum { MOST_COPIED_SINGLY = 8 };

Place place_of_home(Reader *reader, const Home *home) {
    if (home->routine ? home->routine != reader->serial : !home->pointer)
        refuse_invalid(reader, "the entry point does not list this input or output");
    return (Place){home->member
                       ? add_step(reader, OP_MEMBER, home->type, home->member - 1, home->pointer, NO_VALUE)
                       : home->pointer,
                   home->type, .is_point_size = home->is_point_size};
}

Place place_of(Reader *reader, const SpirvEntity *pointer) {
    if (is_at_hand(reader, pointer, ID_VARIABLE))
        return (Place){pointer->value, pointer->type, .layout = pointer->layout};
    if (pointer->kind == ID_STAGE_VARIABLE)
        return kind_of(reader->pool, pointer->type) == KIND_STRUCT
                   ? (Place){.type = pointer->type, .homes = pointer->homes}
                   : place_of_home(reader, pointer->homes);
    if (!is_at_hand(reader, pointer, ID_CHAIN))
        refuse_entity(reader, pointer, "a pointer");
    Place place = place_of(reader, entity_in(reader, pointer->at, 3));
    spend_on_reading(reader, (uint64_t)length_at(reader, pointer->at) * 2);
    for (uint32_t i = 4; i < length_at(reader, pointer->at); i++)
        place = place_within(reader, place, value_of_entity(reader, entity_in(reader, pointer->at, i)));
    return place;
}

Place place_of_copy(Reader *reader, Value value) {
    Place copy = {add_variable_of(reader, raw_type(reader, value), (Name){0}, 0),
                  .type = raw_type(reader, value)};
    add_store(reader, copy.pointer, value);
    return copy;
}

// ---- Steps ----

static Value member_pointer(Reader *reader, Value whole, uint32_t member) {
    return add_step(reader, OP_MEMBER, part_type(reader->pool, raw_type(reader, whole), member), member,
                    whole, NO_VALUE);
}

static Value element_pointer(Reader *reader, Value whole, Value index) {
    Type type = *type_at(reader->pool, raw_type(reader, whole));
    return add_step(reader, OP_ELEMENT, type.element, 0, whole, unchecked_index(reader, index, type.count));
}

static Place place_of_transpose(Place matrix) {
    return (Place){matrix.pointer, matrix.layout->transpose, .layout = matrix.layout->inner};
}

// Members cannot be indexed, but a copy can.
static Place place_of_indexable_copy(Reader *reader, Place whole) {
    if (!is_read_only_mode(raw_mode(reader, whole.pointer)))
        refuse_unwritable(reader, "a varying index of a writable vector that is atomic or not aligned");
    return place_of_copy(reader, load_place(reader, whole));
}

Place place_within(Reader *reader, Place whole, Value index) {
    Type type = *type_at(reader->pool, whole.type);
    bool is_fixed = is_constant(index) && (uint64_t)integer_of(reader->pool, index) < type.count;
    if (raw_type(reader, index) != TYPE_I32 && raw_type(reader, index) != TYPE_U32)
        refuse_invalid(reader, "an index must be an integer");
    if (type.kind == KIND_STRUCT ? !is_fixed : !type.element)
        refuse_invalid(reader, "an index leads to no part");
    uint32_t number = is_fixed ? (uint32_t)integer_of(reader->pool, index) : 0;
    Place part = {whole.pointer, .type = part_type(reader->pool, whole.type, number)};
    const Layout *layout = whole.layout;
    if (whole.homes)
        return place_of_home(reader, &whole.homes[number]);
    if (whole.column)
        return place_within(reader, place_within(reader, place_of_transpose(whole), index), whole.column);
    if (!layout) {
        part.pointer = type.kind == KIND_STRUCT ? member_pointer(reader, whole.pointer, number)
                                                : element_pointer(reader, whole.pointer, index);
    } else if (layout->kind == LAID_TRANSPOSED) {
        part.layout = layout;
        part.column = index;
    } else if (layout->kind == LAID_AS_MEMBERS) {
        if (!is_fixed)
            return place_within(reader, place_of_indexable_copy(reader, whole), index);
        part.pointer = member_pointer(reader, whole.pointer, layout->parts[number].member);
        part.layout = layout->parts[number].layout;
    } else {
        part.pointer =
            layout->kind == LAID_UNWRAPPED ? whole.pointer : element_pointer(reader, whole.pointer, index);
        part.layout = layout->inner;
    }
    if (part.layout && part.layout->kind == LAID_PADDED) {
        part.pointer = member_pointer(reader, part.pointer, 0);
        part.layout = part.layout->inner;
    }
    return part;
}

// ---- The struct in which DXC gathers a result ----
//
// It has no name, starts as a constant, and is filled outside any branch. Its members are followed for as
// long as that holds, so mostly nothing loads it, and nothing of it remains.

static bool is_followed_member(const Reader *reader, const Inst *step) {
    return step->op == OP_MEMBER && step->operands[0] == reader->followed;
}

static void start_following(Reader *reader, Place place, Value constant) {
    const Inst *variable = raw_inst(reader, place.pointer);
    uint32_t count = type_at(reader->pool, place.type)->count;
    if (variable->op != OP_VARIABLE || variable->local || reader->nesting || count > MOST_FOLLOWED_MEMBERS)
        return;
    reader->followed = place.pointer;
    for (uint32_t i = 0; i < count; i++)
        reader->followed_members[i] = constant_part(reader->pool, constant, i);
}

static void follow_store(Reader *reader, Place place, Value value) {
    const Inst *step = raw_inst(reader, place.pointer);
    if (is_followed_member(reader, step) && !reader->nesting)
        reader->followed_members[step->part] = value;
    else if (raw_root(reader, place.pointer) == reader->followed)
        reader->followed = NO_VALUE;
    if (is_constant(value) && kind_of(reader->pool, place.type) == KIND_STRUCT)
        start_following(reader, place, value);
}

// NO_VALUE if it is not known.
static Value followed_value(Reader *reader, Value pointer) {
    const Inst *step = raw_inst(reader, pointer);
    if (pointer == reader->followed)
        return construct_from(reader, step->type, reader->followed_members,
                              type_at(reader->pool, step->type)->count);
    return is_followed_member(reader, step) ? reader->followed_members[step->part] : NO_VALUE;
}

// ---- Loads and stores ----

static bool is_laid(Place place, LayoutKind kind) {
    return place.layout && place.layout->kind == kind && !place.column;
}

// Of one that is copied part by part.
static uint32_t count_parts(Reader *reader, Place place) {
    if (has_flags(reader->pool, place.type, NOT_CONSTRUCTIBLE) ||
        (place.layout && has_flags(reader->pool, place.layout->stored, OVERRIDE_SIZED)))
        refuse_unwritable(reader, "a copy of a whole array whose length is not fixed");
    return type_at(reader->pool, place.type)->count;
}

static void copy_elements(Reader *reader, Place to, Place from, uint32_t count) {
    Value counter = begin_counted_loop(reader, count);
    Value element = load_place(reader, place_within(reader, from, add_load(reader, counter)));
    store_place(reader, place_within(reader, to, add_load(reader, counter)), element);
    end_counted_loop(reader, counter);
}

static Value load_leaf(Reader *reader, Value pointer, Op op, TypeId type) {
    Value known = reader->followed && !reader->nesting ? followed_value(reader, pointer) : NO_VALUE;
    if (known)
        return known;
    if (mode_space(raw_mode(reader, pointer)) == SPACE_WORKGROUP &&
        repairs_at(reader, reader->at) & REPAIR_UNIFORM_LOAD)
        op = OP_WORKGROUP_UNIFORM_LOAD;
    return op == OP_LOAD ? add_load(reader, pointer) : add_inst(reader, op, type, 0, &pointer, 1);
}

Value load_place(Reader *reader, Place place) {
    uint32_t count = count_parts(reader, place);
    if (!place.layout && !place.homes)
        return load_leaf(reader, place.pointer, OP_LOAD, place.type);
    if (is_laid(place, LAID_ATOMICALLY))
        return load_leaf(reader, place.pointer, OP_ATOMIC_LOAD, place.type);
    if (is_laid(place, LAID_TRANSPOSED))
        return transpose_of(reader, load_place(reader, place_of_transpose(place)));
    if (is_laid(place, LAID_AS_ELEMENTS) && count > MOST_COPIED_SINGLY) {
        Place copy = {add_variable_of(reader, place.type, (Name){0}, IS_FRESH), .type = place.type};
        copy_elements(reader, copy, place, count);
        return add_load(reader, copy.pointer);
    }
    Value matrix = is_laid(place, LAID_AS_ELEMENTS) && is_matrix(raw_type(reader, place.pointer))
                       ? add_load(reader, place.pointer)
                       : NO_VALUE;
    uint32_t base = reader->parts.count;
    for (uint32_t i = 0; i < count; i++) {
        Value part =
            matrix ? extract_part(reader, matrix, i) : load_place(reader, nth_place(reader, place, i));
        gather_part(reader, part);
    }
    return construct_gathered(reader, place.type, base);
}

void store_place(Reader *reader, Place place, Value value) {
    uint32_t count = count_parts(reader, place);
    value = as_type(reader, value, place.type);
    if (!place.homes && is_read_only_mode(raw_mode(reader, place.pointer)))
        refuse_invalid(reader, "it writes to memory that can only be read");
    if (place.is_point_size && value != real_constant(reader->pool, TYPE_F32, 1))
        warn_of_loss(reader, "the builtin PointSize is left out: in WebGPU, a point is one pixel wide");
    if (!place.layout && !place.homes) {
        add_store(reader, place.pointer, value);
        follow_store(reader, place, value);
    } else if (is_laid(place, LAID_ATOMICALLY)) {
        add_inst(reader, OP_ATOMIC_STORE, TYPE_VOID, 0, (Value[]){place.pointer, value}, 2);
    } else if (is_laid(place, LAID_TRANSPOSED)) {
        store_place(reader, place_of_transpose(place), transpose_of(reader, value));
    } else if (is_laid(place, LAID_AS_ELEMENTS) && count > MOST_COPIED_SINGLY) {
        copy_elements(reader, place, place_of_copy(reader, value), count);
    } else {
        for (uint32_t i = 0; i < count; i++) {
            Place part = nth_place(reader, place, i);
            store_place(reader, part, extract_part(reader, value, i));
        }
    }
}
