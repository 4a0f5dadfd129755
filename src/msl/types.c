// MSL's names for types, and where it puts them in a buffer.

#include "msl/parts.h"

static void say_msl_atomic_type(Scribe *scribe, const Type *type) {
    say(scribe, "atomic_");
    if (type->size == 8)
        need_version(scribe, 24, "a 64-bit atomic");
    if (type->element == TYPE_F32)
        need_version(scribe, 30, "a float atomic");
    say_type(scribe, type->size == 8 ? TYPE_U64 : type->element);
}

void say_msl_type(Scribe *scribe, TypeId id) {
    static const char *const scalars[SCALAR_COUNT] = {
        [SCALAR_BOOL] = "bool", [SCALAR_I32] = "int",  [SCALAR_U32] = "uint", [SCALAR_U64] = "ulong",
        [SCALAR_F32] = "float", [SCALAR_F16] = "half", [SCALAR_I64] = "long"};
    Type type = *type_at(scribe->pool, id);
    switch (type.kind) {
    case KIND_VOID: say(scribe, "void"); break;
    case KIND_SCALAR:
    case KIND_VECTOR:
    case KIND_MATRIX:
        say(scribe, scalars[type.scalar]);
        if (type.kind != KIND_SCALAR)
            say_dimensions(scribe, &type);
        break;
    case KIND_ARRAY:
    case KIND_BINDING_ARRAY:
        say(scribe, "array<");
        say_type(scribe, type.element);
        say(scribe, ", ");
        say_number(scribe, type.count);
        say_char(scribe, '>');
        break;
    case KIND_ATOMIC: say_msl_atomic_type(scribe, &type); break;
    case KIND_SAMPLER: say(scribe, "sampler"); break;
    case KIND_TEXTURE: say_msl_texture_type(scribe, id); break;
    default: refuse_type(scribe, id, "a subgroup matrix");
    }
}

static bool is_msl_open_array(const Pool *pool, TypeId type) {
    return kind_of(pool, type) == KIND_ARRAY && has_flags(pool, type, RUNTIME_SIZED);
}

// Clang takes a last member of one element to be of any length.
void say_msl_host_member(Scribe *scribe, TypeId type, Name name) {
    bool is_open = is_msl_open_array(scribe->pool, type);
    say_declarator(scribe, is_open ? type_at(scribe->pool, type)->element : type, name);
    if (is_open)
        say(scribe, "[1]");
}

// All is as in WGSL, but that a vector of three takes the room of four.
Placement place_in_msl(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    if (type.kind == KIND_ARRAY)
        return (Placement){type.size, place_in_msl(scribe, type.element).alignment};
    return (Placement){stride_of(scribe->pool, id),
                       type.kind == KIND_STRUCT ? natural_alignment(scribe, id) : type.alignment};
}

TypeId msl_padding_type(Scribe *scribe, uint32_t offset, uint32_t gap) {
    return offset % 4 || gap < 8 ? TYPE_VOID : array_type(scribe->pool, TYPE_U32, gap / 4);
}

void say_msl_reference(Scribe *scribe, Value pointer, bool is_read_only, Name name) {
    static const char *const spaces[SPACE_COUNT] = {
        [SPACE_FUNCTION] = "thread ",  [SPACE_PRIVATE] = "thread ", [SPACE_WORKGROUP] = "threadgroup ",
        [SPACE_UNIFORM] = "constant ", [SPACE_STORAGE] = "device ", [SPACE_IMMEDIATE] = "constant "};
    TypeId type = type_in(scribe, pointer);
    Space space = space_in(scribe, pointer);
    if (space == SPACE_HANDLE) {
        say_declarator(scribe, type, name);
        return;
    }
    bool is_open = is_msl_open_array(scribe->pool, type);
    if (is_read_only && space != SPACE_UNIFORM && space != SPACE_IMMEDIATE)
        say(scribe, "const ");
    say(scribe, spaces[space]);
    if (is_packed_place(scribe, pointer))
        say(scribe, scribe->language.packed_prefix);
    say_type(scribe, is_open ? type_at(scribe->pool, type)->element : type);
    say(scribe, is_open ? "* " : "& ");
    say_name(scribe, name);
}
