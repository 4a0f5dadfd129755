// Finds WGSL types that put each byte where the module's decorations do, and that have its atomics.
//
// Most types serve as they are. The rest get `@size`, a padded element, a transposed matrix, or a vector's
// components as members, and places.c converts on the way in and out.

#include "read/declarations.h"

typedef enum LayoutRule {
    RULE_EXPLICIT = 1 << 0,  // offsets and strides hold
    RULE_TIGHT = 1 << 1,     // nothing may need more alignment than a scalar does
    RULE_NO_ARRAYS = 1 << 2, // as in immediate data
    RULE_ATOMIC = 1 << 3,    // it is or holds one
    RULE_ROW_MAJOR = 1 << 4,
    RULE_BITS = 5,
} LayoutRule;

// What is to be laid out.
typedef struct Laying {
    const SpirvEntity *entity; // null for a part of a vector or matrix
    TypeId type;
    uint32_t rules;
    uint32_t matrix_stride;
    uint32_t size; // that a struct must be padded to, or 0
} Laying;

static const Layout *lay(Reader *reader, Laying laying);

static Layout *new_layout(Reader *reader, LayoutKind kind, TypeId stored, const Layout *inner,
                          const LaidPart *parts) {
    Layout *layout = NEW_ARRAY(reader->context, Layout, 1);
    *layout = (Layout){kind, stored, TYPE_VOID, inner, parts};
    return layout;
}

// Null if there is none yet; else where it is, which may be null itself.
static const Layout **known_layout(Reader *reader, uint64_t key) {
    uint32_t found = *map_value(reader->context, &reader->known_layouts, key);
    return found ? &reader->layouts.items[found - 1] : NULL;
}

static const Layout *remember_layout(Reader *reader, uint64_t key, const Layout *layout) {
    PUSH(reader->context, reader->layouts, layout);
    *map_value(reader->context, &reader->known_layouts, key) = reader->layouts.count;
    return layout;
}

static bool fits_at(const Reader *reader, TypeId stored, uint32_t offset, uint32_t room) {
    const Type *type = type_at(reader->pool, stored);
    return offset % type->alignment == 0 && type->size <= room;
}

// So that it can start at a multiple of `offset`, within `room` bytes.
static const Layout *lay_within(Reader *reader, Laying *laying, uint32_t offset, uint32_t room) {
    const Layout *layout = lay(reader, *laying);
    if (fits_at(reader, stored_type(layout, laying->type), offset, room))
        return layout;
    laying->rules |= RULE_TIGHT;
    layout = lay(reader, *laying);
    if (!fits_at(reader, stored_type(layout, laying->type), offset, room))
        refuse_unwritable(reader, "a layout whose parts overlap or are not aligned");
    return layout;
}

// ---- Vectors, matrices and arrays ----

static Name sequence_name(Reader *reader, const char *prefix, TypeId type) {
    const Type *shape = type_at(reader->pool, type);
    while (shape->kind == KIND_ARRAY)
        shape = type_at(reader->pool, shape->element);
    const char *kind = shape->kind == KIND_MATRIX   ? "Matrix"
                       : shape->kind == KIND_VECTOR ? "Vector"
                                                    : "Value";
    return name_or((Name){0}, format_text(reader->context, "%s%s", prefix, kind));
}

static const Layout *lay_padded(Reader *reader, const Layout *inner, TypeId type, uint32_t stride) {
    TypeId stored = stored_type(inner, type);
    uint64_t key = pair_key(stored << RULE_BITS, stride); // no struct's has no rules
    const Layout **known = known_layout(reader, key);
    if (known)
        return new_layout(reader, LAID_PADDED, (*known)->stored, inner, NULL);
    PUSH(reader->context, reader->pool->members, ((Member){LITERAL_NAME("value"), .type = stored}));
    TypeId padded = add_read_struct(reader, sequence_name(reader, "Padded", stored),
                                    reader->pool->members.count - 1, false, stride);
    return remember_layout(reader, key, new_layout(reader, LAID_PADDED, padded, inner, NULL));
}

static const Layout *lay_as_members(Reader *reader, TypeId whole, const Layout *part, uint32_t stride) {
    enum { MOST_PARTS = 1024 };
    Type type = *type_at(reader->pool, whole);
    TypeId stored = stored_type(part, type.element);
    if (!type.count || type.count > MOST_PARTS || (uint64_t)stride * type.count > INT32_MAX)
        refuse_unwritable(reader, "so long an array among push constants");
    LaidPart *parts = NEW_ARRAY(reader->context, LaidPart, type.count);
    uint32_t first_member = reader->pool->members.count;
    for (uint32_t i = 0; i < type.count; i++) {
        Name name = is_vector(whole)
                        ? (Name){&"xyzw"[i], 1}
                        : name_or((Name){0}, format_text(reader->context, "item%u", (unsigned)i));
        parts[i] = (LaidPart){part, i};
        PUSH(reader->context, reader->pool->members, ((Member){name, stored, .offset = i * stride}));
    }
    Name name =
        sequence_name(reader, is_vector(whole) ? "Loose" : "Listed", is_vector(whole) ? whole : type.element);
    return new_layout(reader, LAID_AS_MEMBERS, add_read_struct(reader, name, first_member, true, 0), NULL,
                      parts);
}

static const Layout *lay_vector(Reader *reader, Laying laying) {
    uint64_t key = pair_key(laying.type << RULE_BITS | (laying.rules & RULE_ATOMIC) | RULE_TIGHT, 0);
    const Layout **known = known_layout(reader, key);
    if (known)
        return *known;
    TypeId scalar = scalar_type(scalar_of(laying.type));
    const Layout *part = lay(reader, (Laying){.type = scalar, .rules = laying.rules});
    return remember_layout(reader, key,
                           lay_as_members(reader, laying.type, part, type_at(reader->pool, scalar)->size));
}

// An array or a matrix, with parts that are `stride` bytes apart; 0 for WGSL's own stride.
static const Layout *lay_sequence(Reader *reader, TypeId whole, Laying part, uint32_t stride) {
    const Layout *inner = stride ? lay_within(reader, &part, stride, stride) : lay(reader, part);
    bool is_padded = stride && stride_of(reader->pool, stored_type(inner, part.type)) != stride;
    if (part.rules & RULE_NO_ARRAYS && (!is_matrix(whole) || inner || is_padded))
        return lay_as_members(reader, whole, inner, stride);
    if (is_padded && kind_of(reader->pool, part.type) == KIND_STRUCT &&
        (!inner || inner->kind == LAID_AS_MEMBERS)) {
        part.size = stride;
        inner = lay(reader, part);
    } else if (is_padded) {
        inner = lay_padded(reader, inner, part.type, stride);
    }
    return inner ? new_layout(reader, LAID_AS_ELEMENTS,
                              add_read_array(reader, inner->stored, type_at(reader->pool, whole)->count),
                              inner, NULL)
                 : NULL;
}

static const Layout *lay_matrix(Reader *reader, Laying laying) {
    Type type = *type_at(reader->pool, laying.type);
    bool is_transposed = laying.rules & RULE_ROW_MAJOR;
    TypeId stored =
        is_transposed ? matrix_type(type.scalar, width_of(type.element), type.count) : laying.type;
    const Layout *layout = lay_sequence(
        reader, stored, (Laying){.type = part_type(reader->pool, stored, 0), .rules = laying.rules},
        laying.matrix_stride);
    if (!is_transposed)
        return layout;
    Layout *transposed = new_layout(reader, LAID_TRANSPOSED, stored_type(layout, stored), layout, NULL);
    transposed->transpose = stored;
    return transposed;
}

static uint32_t array_stride(Reader *reader, Laying array) {
    Decorations decorations;
    find_decorations(reader, array.entity, &decorations);
    return array.rules & RULE_EXPLICIT ? decorations.numbers[DECORATED_ARRAY_STRIDE] : 0;
}

static const Layout *lay_array(Reader *reader, Laying laying) {
    const SpirvEntity *element = entity_in(reader, laying.entity->at, 2);
    return lay_sequence(reader, laying.type,
                        (Laying){element, element->type, laying.rules, .matrix_stride = laying.matrix_stride},
                        array_stride(reader, laying));
}

// ---- Structs ----

static Laying laying_of_member(Reader *reader, Laying structure, uint32_t index) {
    const SpirvEntity *type = entity_in(reader, structure.entity->at, 2 + index);
    const Decorations *decorations = &structure.entity->members[index];
    Laying member = {type, type->type,
                     .rules = structure.rules & (RULE_EXPLICIT | RULE_TIGHT | RULE_NO_ARRAYS)};
    if (structure.rules & RULE_ATOMIC &&
        *map_value(reader->context, &reader->atomic_members, pair_key(structure.type, index)))
        member.rules |= RULE_ATOMIC;
    if (structure.rules & RULE_EXPLICIT) {
        member.rules |= is_decorated(decorations, DECORATED_ROW_MAJOR) ? RULE_ROW_MAJOR : 0;
        member.matrix_stride = decorations->numbers[DECORATED_MATRIX_STRIDE];
    }
    return member;
}

static bool has_lone_member(const Reader *reader, const SpirvEntity *type) {
    return kind_of(reader->pool, type->type) == KIND_STRUCT &&
           type_at(reader->pool, type->type)->count == 1 && !type->members[0].numbers[DECORATED_OFFSET];
}

static const Layout *unwrapped(Reader *reader, const Layout *inner, TypeId member) {
    return new_layout(reader, LAID_UNWRAPPED, stored_type(inner, member), inner, NULL);
}

// Slang wraps each array in a struct, and makes such an array of each matrix.
static const Layout *lay_slang_wrapper(Reader *reader, Laying laying, Name name) {
    Laying member = laying_of_member(reader, laying, 0);
    Type array = *type_at(reader->pool, member.type);
    bool is_like_matrix = has_prefix(name, "_MatrixStorage") && array.kind == KIND_ARRAY &&
                          array.count - 2 < 3 && is_vector(array.element) &&
                          has_components_among(array.element, FLOATS) &&
                          !(laying.rules & (RULE_TIGHT | RULE_ATOMIC)) &&
                          array_stride(reader, member) == stride_of(reader->pool, array.element);
    const Layout *inner =
        is_like_matrix
            ? new_layout(reader, LAID_AS_ELEMENTS,
                         matrix_type(array.scalar, array.count, width_of(array.element)), NULL, NULL)
            : lay(reader, member);
    return unwrapped(reader, inner, member.type);
}

// For each member, in the order of memory: its offset, above its index.
static const uint64_t *members_by_offset(Reader *reader, Laying laying, uint32_t count) {
    uint64_t *order = NEW_ARRAY(reader->context, uint64_t, count);
    bool is_sorted = true;
    for (uint32_t i = 0; i < count; i++) {
        const Decorations *decorations = &laying.entity->members[i];
        if (laying.rules & RULE_EXPLICIT && !is_decorated(decorations, DECORATED_OFFSET))
            refuse_invalid(reader, "a member of a struct in a buffer needs an Offset");
        order[i] = pair_key(laying.rules & RULE_EXPLICIT ? decorations->numbers[DECORATED_OFFSET] : 0, i);
        is_sorted &= !i || order[i - 1] < order[i];
    }
    if (!is_sorted)
        sort_keys(order, count);
    return order;
}

static const Layout *lay_members(Reader *reader, Laying laying, Name name) {
    Pool *pool = reader->pool;
    uint32_t count = type_at(pool, laying.type)->count;
    bool is_explicit = laying.rules & RULE_EXPLICIT;
    spend_on_reading(reader, (uint64_t)count * 16);
    const uint64_t *order = members_by_offset(reader, laying, count);
    uint32_t lead = (uint32_t)(order[0] >> 32);
    LaidPart *parts = NEW_ARRAY(reader->context, LaidPart, count);
    bool is_plain = laying.size <= type_at(pool, laying.type)->size;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = (uint32_t)order[i];
        uint32_t offset = (uint32_t)(order[i] >> 32);
        Laying member = laying_of_member(reader, laying, index);
        uint32_t room = is_explicit && i + 1 < count ? (uint32_t)(order[i + 1] >> 32) - offset : UINT32_MAX;
        parts[index] = (LaidPart){lay_within(reader, &member, offset, room), i + (lead > 0)};
        is_plain &=
            !parts[index].layout && (!is_explicit || member_at(pool, laying.type, index)->offset == offset);
    }
    if (is_plain)
        return NULL;
    uint32_t first_member = pool->members.count;
    if (lead)
        PUSH(reader->context, pool->members,
             ((Member){LITERAL_NAME("padding"), .type = lead < 4 ? TYPE_F16 : TYPE_U32}));
    for (uint32_t i = 0; i < count; i++) {
        Member member = *member_at(pool, laying.type, (uint32_t)order[i]);
        member.type = stored_type(parts[(uint32_t)order[i]].layout, member.type);
        member.offset = (uint32_t)(order[i] >> 32);
        PUSH(reader->context, pool->members, member);
    }
    return new_layout(reader, LAID_AS_MEMBERS,
                      add_read_struct(reader, name, first_member, is_explicit, laying.size), NULL, parts);
}

static const Layout *lay_struct(Reader *reader, Laying laying) {
    uint64_t key =
        pair_key(laying.type << RULE_BITS | (laying.rules & ~(uint32_t)RULE_ROW_MAJOR), laying.size);
    const Layout **known = known_layout(reader, key);
    if (known)
        return *known;
    Name name = reader->pool->names.items[type_at(reader->pool, laying.type)->name];
    bool is_wrapper = has_lone_member(reader, laying.entity) &&
                      (has_prefix(name, "_MatrixStorage") || has_prefix(name, "_Array_"));
    return remember_layout(reader, key,
                           is_wrapper ? lay_slang_wrapper(reader, laying, name)
                                      : lay_members(reader, laying, name));
}

// ---- Any type ----

static const Layout *lay(Reader *reader, Laying laying) {
    if (!(laying.rules & (RULE_EXPLICIT | RULE_ATOMIC)))
        return NULL;
    spend_on_reading(reader, 4);
    switch (kind_of(reader->pool, laying.type)) {
    case KIND_VECTOR: return laying.rules & (RULE_TIGHT | RULE_ATOMIC) ? lay_vector(reader, laying) : NULL;
    case KIND_MATRIX: return lay_matrix(reader, laying);
    case KIND_ARRAY: return lay_array(reader, laying);
    case KIND_STRUCT: return lay_struct(reader, laying);
    default: break;
    }
    if (!(laying.rules & RULE_ATOMIC))
        return NULL;
    if (!has_components_among(laying.type, INTEGERS))
        refuse_unwritable(reader, "an atomic that is no integer");
    return new_layout(reader, LAID_ATOMICALLY,
                      intern_type(reader->pool, (Type){KIND_ATOMIC, .element = laying.type}), NULL, NULL);
}

// A compiler has made the block up if its one member has no name, or the variable's.
static bool is_mere_block(Reader *reader, const SpirvEntity *variable) {
    if (!has_lone_member(reader, variable->other))
        return false;
    Name own = identifier_from(reader, variable->name);
    Name member = identifier_from(reader, variable->other->members[0].name);
    return !member.length || has_prefix(member, "_") || names_are_equal(own, member);
}

// WGSL has no array of buffers, so one buffer holds all their blocks.
static const Layout *lay_joined_buffers(Reader *reader, Laying array) {
    const SpirvEntity *element = entity_in(reader, array.entity->at, 2);
    Laying block = {element, element->type, .rules = array.rules};
    TypeId stored = stored_type(lay(reader, block), block.type);
    uint32_t stride = (uint32_t)round_up(type_at(reader->pool, stored)->size, 16);
    warn_of_loss(
        reader, format_text(reader->context,
                            "WGSL has no array of buffers: bind one that holds all %u blocks, %u bytes apart",
                            (unsigned)type_at(reader->pool, array.type)->count, (unsigned)stride));
    return lay_sequence(reader, array.type, block, stride);
}

const Layout *lay_variable(Reader *reader, SpirvEntity *variable, Space space) {
    SpirvEntity *type = variable->other;
    Laying laying = {type, type->type,
                     .rules =
                         (is_host_space(space) ? RULE_EXPLICIT : 0U) |
                         (space == SPACE_IMMEDIATE ? RULE_NO_ARRAYS : 0U) |
                         (variable->uses & USED_ATOMICALLY && is_shared_space(space) ? RULE_ATOMIC : 0U)};
    if (is_host_space(space) && is_mere_block(reader, variable)) {
        Laying member = laying_of_member(reader, laying, 0);
        return unwrapped(reader, lay(reader, member), member.type);
    }
    if (is_host_space(space) && kind_of(reader->pool, type->type) == KIND_ARRAY)
        return lay_joined_buffers(reader, laying);
    const Layout *layout = lay(reader, laying);
    if (space != SPACE_WORKGROUP || !type->other)
        return layout;
    type->uses = USED_AT_ALL; // its length stays an override
    Value length = constant_or_override(reader, type->other);
    Type sized = {KIND_ARRAY, .element = part_type(reader->pool, stored_type(layout, type->type), 0),
                  .detail = length};
    return new_layout(reader, LAID_AS_ELEMENTS, intern_type(reader->pool, sized),
                      layout ? layout->inner : NULL, NULL);
}
