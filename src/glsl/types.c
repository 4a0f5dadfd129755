// GLSL's names for types, where it puts them in a buffer, and their zeros.

#include "glsl/parts.h"

static TypeId innermost_element(const Pool *pool, TypeId type) {
    while (kind_of(pool, type) == KIND_ARRAY)
        type = type_at(pool, type)->element;
    return type;
}

// ---- Arrays ----

// Of a helper for this type.
static Name numbered_glsl_name(Scribe *scribe, const char *start, Map *numbers, TypeId type, bool *is_new) {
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
        say_number(scribe, type.count);
        if (type.kind == KIND_MATRIX && width_of(type.element) != type.count) {
            say_char(scribe, 'x');
            say_number(scribe, width_of(type.element));
        }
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

// ---- Zeros ----

bool has_long_glsl_zero(Scribe *scribe, TypeId id) {
    enum { LONGEST_LISTED = 16 };
    const Type *type = type_at(scribe->pool, id);
    if (!(type->flags & HAS_ARRAY))
        return false;
    if (type->kind == KIND_ARRAY)
        return type->count > LONGEST_LISTED || has_long_glsl_zero(scribe, type->element);
    spend_work(scribe->context, type->count, "writing out its constants");
    for (uint32_t i = 0; i < type->count; i++)
        if (has_long_glsl_zero(scribe, part_type(scribe->pool, id, i)))
            return true;
    return false;
}

static void say_glsl_zeroing(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    if (type.kind == KIND_STRUCT) {
        Value *parts = NEW_ARRAY(scribe->context, Value, type.count);
        for (uint32_t i = 0; i < type.count; i++)
            parts[i] = zero_constant(scribe->pool, part_type(scribe->pool, id, i));
        say(scribe, "  return ");
        say_aggregate(scribe, id, parts, false);
        return;
    }
    say(scribe, "  ");
    say_declarator(scribe, id, LITERAL_NAME("_0"));
    say(scribe, ";\n  for (int _1 = 0; _1 < ");
    say_number(scribe, type.count);
    say(scribe, wraps_elements(scribe, id) ? "; _1++) _0[_1]." WRAPPED_ARRAY " = " : "; _1++) _0[_1] = ");
    say_constant(scribe, zero_constant(scribe->pool, type.element), BINDS_AS_ARGUMENT);
    say(scribe, ";\n  return _0");
}

// A constructor must list every element, so a long zero comes from a function.
bool say_glsl_zero(Scribe *scribe, TypeId id) {
    if (!has_long_glsl_zero(scribe, id))
        return false;
    bool is_new;
    Name name = numbered_glsl_name(scribe, "tinge_zero", &glsl_state(scribe)->zeroed, id, &is_new);
    if (is_new) {
        Aside aside;
        begin_aside(scribe, &aside);
        say_type(scribe, id);
        say_char(scribe, ' ');
        say_name(scribe, name);
        say(scribe, "() {\n");
        say_glsl_zeroing(scribe, id);
        say(scribe, ";\n}\n");
        end_helper(scribe, &aside);
    }
    say_name(scribe, name);
    say(scribe, "()");
    return true;
}
