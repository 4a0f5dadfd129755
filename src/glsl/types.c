// GLSL's names for types, and where it puts them in a buffer.

#include "glsl/parts.h"

static TypeId innermost_element(const Pool *pool, TypeId type) {
    while (kind_of(pool, type) == KIND_ARRAY)
        type = type_at(pool, type)->element;
    return type;
}

// ---- Arrays ----

Name numbered_glsl_name(Scribe *scribe, const char *start, Map *numbers, TypeId type, bool *is_new) {
    uint32_t *number = map_value(scribe->context, numbers, type);
    *is_new = !*number;
    if (*is_new)
        *number = ++glsl_state(scribe)->numbered_helpers;
    Aside aside;
    begin_aside(scribe, &aside);
    say(scribe, start);
    say_number(scribe, *number);
    return end_aside(scribe, &aside);
}

Name glsl_array_wrapper(Scribe *scribe, TypeId array) {
    bool is_new;
    Name name = numbered_glsl_name(scribe, "tinge_array", &glsl_state(scribe)->wrapped, array, &is_new);
    if (is_new) {
        Aside aside;
        begin_aside(scribe, &aside);
        say(scribe, "struct ");
        say_name(scribe, name);
        say(scribe, " { ");
        say_declarator(scribe, array, LITERAL_NAME(WRAPPED_ARRAY));
        say(scribe, "; };\n\n");
        end_aside_in(scribe, &aside, SECTION_TYPES);
    }
    return name;
}

// What stands before the lengths of an array.
static void say_glsl_base_type(Scribe *scribe, TypeId type) {
    if (wraps_elements(scribe, type))
        say_name(scribe, glsl_array_wrapper(scribe, type_at(scribe->pool, type)->element));
    else
        say_type(scribe, innermost_element(scribe->pool, type));
}

static void say_glsl_lengths(Scribe *scribe, TypeId id) {
    for (const Type *type; (type = type_at(scribe->pool, id))->kind == KIND_ARRAY; id = type->element) {
        say_char(scribe, '[');
        if (type->count)
            say_number(scribe, type->count);
        say_char(scribe, ']');
        if (wraps_elements(scribe, id))
            return;
    }
}

// ---- Any type ----

void say_glsl_type(Scribe *scribe, TypeId id) {
    static const char *const scalars[SCALAR_COUNT] = {
        [SCALAR_BOOL] = "bool", [SCALAR_I32] = "int", [SCALAR_U32] = "uint", [SCALAR_F32] = "float"};
    Type type = *type_at(scribe->pool, id);
    if (type.kind == KIND_VOID) {
        say(scribe, "void");
    } else if (type.kind == KIND_ARRAY) {
        say_glsl_base_type(scribe, id);
        say_glsl_lengths(scribe, id);
    } else if (type.kind == KIND_ATOMIC && !(type.flags & HAS_WIDE_ATOMIC)) {
        say_type(scribe, type.element);
    } else if (!(is_scalar_or_vector(id) || is_matrix(id)) || !scalars[type.scalar]) {
        refuse_type(scribe, type.flags & HAS_F16 ? TYPE_F16 : id,
                    type.flags & HAS_WIDE_ATOMIC        ? "a 64-bit atomic"
                    : type.kind == KIND_SUBGROUP_MATRIX ? "a subgroup matrix"
                                                        : NULL);
    } else if (type.kind == KIND_SCALAR) {
        say(scribe, scalars[type.scalar]);
    } else {
        if (type.scalar != SCALAR_F32)
            say_char(scribe, scalars[type.scalar][0]);
        say(scribe, type.kind == KIND_VECTOR ? "vec" : "mat");
        if (width_of(type.element) == type.count) // a square matrix
            say_number(scribe, type.count);
        else
            say_dimensions(scribe, &type);
    }
}

void say_glsl_declarator(Scribe *scribe, TypeId type, Name name) {
    say_glsl_base_type(scribe, type);
    say_char(scribe, ' ');
    say_name(scribe, name);
    say_glsl_lengths(scribe, type);
}

// std430 is WGSL's layout without @align and @size, and lowering leaves only types that std140 puts alike.
Placement place_in_glsl(Scribe *scribe, TypeId id) {
    TypeId element = innermost_element(scribe->pool, id);
    uint32_t alignment = kind_of(scribe->pool, element) == KIND_STRUCT
                             ? natural_alignment(scribe, element)
                             : type_at(scribe->pool, element)->alignment;
    return (Placement){type_at(scribe->pool, id)->size, alignment};
}

void check_webgl_nesting(Scribe *scribe) {
    enum { DEEPEST = 4 };
    const Pool *pool = scribe->pool;
    // A type comes after its parts.
    uint32_t *depths = NEW_ZEROED(scribe->context, uint32_t, pool->types.count);
    for (TypeId id = FIXED_TYPE_COUNT; id < pool->types.count; id++) {
        const Type *type = type_at(pool, id);
        if (type->kind == KIND_ARRAY)
            depths[id] = depths[type->element] + wraps_elements(scribe, id);
        for (uint32_t i = 0; type->kind == KIND_STRUCT && i < type->count; i++)
            depths[id] = max_u32(depths[id], depths[part_type(pool, id, i)] + 1);
        bool is_declared =
            type->kind == KIND_STRUCT
                ? id < scribe->types.count && scribe->types.items[id].name.length
                : depths[id] >= DEEPEST && *map_value(scribe->context, &glsl_state(scribe)->wrapped, id);
        if (is_declared && depths[id] + (type->kind == KIND_ARRAY) > DEEPEST)
            refuse_type(scribe, id, "a type with over four levels of structs or inner arrays");
    }
}
