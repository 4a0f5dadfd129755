// HLSL's names for types, and where it puts them in a constant buffer.

#include "hlsl/parts.h"

static TypeId hlsl_base_type(const Pool *pool, TypeId id) {
    while (kind_of(pool, id) == KIND_ARRAY || kind_of(pool, id) == KIND_BINDING_ARRAY)
        id = type_at(pool, id)->element;
    return id;
}

void say_hlsl_lengths(Scribe *scribe, TypeId id, TypeId base) {
    for (; id != base; id = type_at(scribe->pool, id)->element) {
        say_char(scribe, '[');
        if (type_at(scribe->pool, id)->count)
            say_number(scribe, type_at(scribe->pool, id)->count);
        say_char(scribe, ']');
    }
}

// `half` would silently be `float` without the flag.
static void say_hlsl_scalar(Scribe *scribe, Scalar scalar) {
    static const char *const names[SCALAR_COUNT] = {
        [SCALAR_BOOL] = "bool",   [SCALAR_I32] = "int",       [SCALAR_U32] = "uint",
        [SCALAR_F32] = "float",   [SCALAR_F16] = "float16_t", [SCALAR_U64] = "uint64_t",
        [SCALAR_I64] = "int64_t", [SCALAR_F64] = "double"};
    if (!names[scalar] || (scalar == SCALAR_F16 && is_for_fxc(scribe)))
        refuse_type(scribe, scalar_type(scalar), NULL);
    if (scalar == SCALAR_F16) {
        need_version(scribe, 62, "f16");
        need_extension(scribe, "-enable-16bit-types");
    }
    say(scribe, names[scalar]);
}

void say_hlsl_type(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    switch (type.kind) {
    case KIND_VOID: say(scribe, "void"); break;
    case KIND_SCALAR: say_hlsl_scalar(scribe, (Scalar)type.scalar); break;
    case KIND_VECTOR:
    case KIND_MATRIX:
        say_hlsl_scalar(scribe, (Scalar)type.scalar);
        say_dimensions(scribe, &type);
        break;
    case KIND_ARRAY:
        say_type(scribe, hlsl_base_type(scribe->pool, id));
        say_hlsl_lengths(scribe, id, hlsl_base_type(scribe->pool, id));
        break;
    case KIND_ATOMIC: say_type(scribe, type.element); break;
    case KIND_SAMPLER: say(scribe, id == TYPE_SAMPLER ? "SamplerState" : "SamplerComparisonState"); break;
    case KIND_TEXTURE: say_hlsl_texture_type(scribe, id); break;
    case KIND_RAY_QUERY:
    case KIND_ACCELERATION_STRUCTURE:
        need_version(scribe, 65, "a ray query");
        say(scribe,
            type.kind == KIND_RAY_QUERY ? "RayQuery<RAY_FLAG_NONE>" : "RaytracingAccelerationStructure");
        break;
    default: refuse_type(scribe, id, type.kind == KIND_SUBGROUP_MATRIX ? "a subgroup matrix" : NULL);
    }
}

// FXC returns an array only by a typedef.
void say_hlsl_result_type(Scribe *scribe, TypeId type) {
    if (kind_of(scribe->pool, type) != KIND_ARRAY) {
        say_type(scribe, type);
        return;
    }
    Name routine = routine_name(scribe, scribe->routine->index);
    Name name = claim_type_name(
        scribe, name_of(format_text(scribe->context, "%.*s_result", NAME_ARGUMENTS(routine))));
    say(scribe, "typedef ");
    say_declarator(scribe, type, name);
    say(scribe, ";\n");
    say_name(scribe, name);
}

void say_hlsl_declarator(Scribe *scribe, TypeId type, Name name) {
    TypeId base = type < FIXED_TYPE_COUNT ? type : hlsl_base_type(scribe->pool, type);
    // At 100 levels, DXC crashes on an initializer and gives up on a constant buffer.
    if (UNLIKELY(type >= FIXED_TYPE_COUNT && type_at(scribe->pool, type)->depth > 64) && !is_for_fxc(scribe))
        refuse_type(scribe, type, "a type with over 64 levels of structs and arrays");
    say_type(scribe, base);
    say_char(scribe, ' ');
    say_name(scribe, name);
    say_hlsl_lengths(scribe, type, base);
}

// ---- Constant buffers ----

void say_hlsl_host_member(Scribe *scribe, TypeId type, Name name) {
    if (is_matrix(hlsl_base_type(scribe->pool, type)))
        say(scribe, "row_major ");
    say_declarator(scribe, type, name);
}

// A struct, array or matrix starts a row, and what follows may use the rest of its last one. A vector only
// keeps within a row. Lowering leaves only arrays and matrices whose stride is whole rows.
Placement place_in_hlsl(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    if (is_scalar_or_vector(id))
        return (Placement){type.size, type_at(scribe->pool, scalar_type(type.scalar))->size};
    if (type.kind == KIND_STRUCT)
        return (Placement){natural_size(scribe, id), HLSL_ROW};
    return (Placement){type.size - stride_of(scribe->pool, type.element) +
                           place_in_hlsl(scribe, type.element).size,
                       HLSL_ROW};
}

TypeId hlsl_padding_type(Scribe *scribe, uint32_t offset, uint32_t gap) {
    if (offset % HLSL_ROW == 0 && gap >= 2 * HLSL_ROW)
        return array_type(scribe->pool, TYPE_VEC4U, gap / HLSL_ROW);
    uint32_t words = min_u32(gap, HLSL_ROW - offset % HLSL_ROW) / 4;
    return offset % 4 || !words ? TYPE_VOID : vector_type(SCALAR_U32, words);
}
