// GLSL's names for types, and where it puts them in a buffer.

#include "glsl/parts.h"

static TypeId innermost_element(const Pool *pool, TypeId type) {
    while (kind_of(pool, type) == KIND_ARRAY)
        type = type_at(pool, type)->element;
    return type;
}

static void say_glsl_lengths(Scribe *scribe, TypeId id) {
    for (const Type *type; (type = type_at(scribe->pool, id))->kind == KIND_ARRAY; id = type->element) {
        say_char(scribe, '[');
        if (type->count)
            say_number(scribe, type->count);
        say_char(scribe, ']');
    }
}

void say_glsl_type(Scribe *scribe, TypeId id) {
    static const char *const scalars[SCALAR_COUNT] = {
        [SCALAR_BOOL] = "bool", [SCALAR_I32] = "int", [SCALAR_U32] = "uint", [SCALAR_F32] = "float"};
    Type type = *type_at(scribe->pool, id);
    if (type.kind == KIND_VOID) {
        say(scribe, "void");
    } else if (type.kind == KIND_ARRAY) {
        say_type(scribe, innermost_element(scribe->pool, id));
        say_glsl_lengths(scribe, id);
    } else if (type.kind == KIND_ATOMIC && !(type.flags & HAS_WIDE_ATOMIC)) {
        say_type(scribe, type.element);
    } else if (!(is_scalar_or_vector(id) || is_matrix(id)) || !scalars[type.scalar]) {
        refuse_type(scribe, id, NULL);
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
    say_type(scribe, innermost_element(scribe->pool, type));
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
