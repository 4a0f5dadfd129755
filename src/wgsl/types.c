// Types, and the attributes of members and parameters.

#include "wgsl/parts.h"

static void say_wgsl_shape(Scribe *scribe, TypeId id) {
    const Type *type = type_at(scribe->pool, id);
    const char *scalar = scalar_name(type->scalar);
    if (type->scalar == SCALAR_F16)
        enable_in_wgsl(scribe, FEATURE_F16);
    if (is_scalar(id)) {
        say(scribe, scalar);
        return;
    }
    say(scribe, is_vector(id) ? "vec" : "mat");
    say_dimensions(scribe, type);
    if (type->scalar == SCALAR_BOOL)
        say(scribe, "<bool>");
    else
        say_char(scribe, (char)(type->scalar == SCALAR_F16 ? 'h' : scalar[0]));
}

void say_wgsl_type(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    if (is_scalar_vector_or_matrix(id)) {
        say_wgsl_shape(scribe, id);
    } else if (type.kind == KIND_ARRAY) {
        Name element = type_name(scribe, type.element);
        say(scribe, "array<");
        say_padded(scribe, element);
        if (type.count || type.detail)
            say(scribe, ", ");
        if (type.count)
            say_number(scribe, type.count);
        else if (type.detail)
            say_name(scribe, variable_name(scribe, index_of(type.detail)));
        say_char(scribe, '>');
    } else if (type.kind == KIND_TEXTURE && type.scalar == SCALAR_F32 &&
               is_among(type.variant, COLOR_TEXTURES)) {
        say(scribe, texture_kind_name(type.variant)); // the usual case, without the cost of printf
        say(scribe, "<f32>");
    } else {
        say(scribe, spell_type(scribe->context, scribe->pool, id));
    }
}

void say_wgsl_declarator(Scribe *scribe, TypeId type, Name name) {
    say_padded(scribe, name);
    say(scribe, ": ");
    say_type(scribe, type);
}

static void say_wgsl_builtin(Scribe *scribe, const Io *io) {
    switch (io->number) {
    case BUILTIN_CLIP_DISTANCES: enable_in_wgsl(scribe, FEATURE_CLIP_DISTANCES); break;
    case BUILTIN_PRIMITIVE_INDEX: enable_in_wgsl(scribe, FEATURE_PRIMITIVE_INDEX); break;
    case BUILTIN_SUBGROUP_INVOCATION_ID:
    case BUILTIN_SUBGROUP_SIZE:
    case BUILTIN_SUBGROUP_ID:
    case BUILTIN_NUM_SUBGROUPS: enable_in_wgsl(scribe, FEATURE_SUBGROUPS); break;
    default: break;
    }
    say(scribe, "@builtin(");
    say_name(scribe, builtin_value_names[io->number]);
    if (io->depth_mode != DEPTH_ANY)
        say(scribe, io->depth_mode == DEPTH_LESS ? ", less" : ", greater");
    say(scribe, io->is_invariant ? ") @invariant " : ") ");
}

void say_wgsl_io(Scribe *scribe, const Io *io) {
    if (io->kind == IO_BUILTIN)
        say_wgsl_builtin(scribe, io);
    if (io->kind != IO_LOCATION)
        return;
    say(scribe, "@location(");
    say_number(scribe, io->number);
    say(scribe, ") ");
    if (io->blend_src) {
        enable_in_wgsl(scribe, FEATURE_DUAL_SOURCE_BLENDING);
        say(scribe, io->blend_src == 1 ? "@blend_src(0) " : "@blend_src(1) ");
    }
    if (io->interpolation == PERSPECTIVE && io->sampling == AT_CENTER)
        return;
    say(scribe, "@interpolate(");
    say_name(scribe, interpolation_names[io->interpolation]);
    if (io->sampling != AT_CENTER) {
        say(scribe, ", ");
        say_name(scribe, sampling_names[io->sampling]);
    }
    say(scribe, ") ");
}

// Whether what follows the member lies further on than it would by itself.
static bool needs_size_attribute(const Pool *pool, TypeId structure, uint32_t index) {
    const Type *type = type_at(pool, structure);
    const Member *member = member_at(pool, structure, index);
    uint64_t end = (uint64_t)member->offset + type_at(pool, member->type)->size;
    return index + 1 < type->count
               ? round_up(end, type_at(pool, member[1].type)->alignment) < member[1].offset
               : round_up(end, type->alignment) < type->size;
}

void say_wgsl_struct(Scribe *scribe, TypeId id, Name name) {
    say(scribe, "struct ");
    say_padded(scribe, name);
    say(scribe, " {\n");
    for (uint32_t i = 0; i < type_at(scribe->pool, id)->count; i++) {
        Name own_name = member_name(scribe, id, i);
        const Member *member = member_at(scribe->pool, id, i);
        say(scribe, "    ");
        if (needs_size_attribute(scribe->pool, id, i)) {
            say(scribe, "@size(");
            say_number(scribe, member->size);
            say(scribe, ") ");
        }
        say_wgsl_io(scribe, &member->io);
        say_wgsl_declarator(scribe, member->type, own_name);
        say(scribe, ",\n");
    }
    say(scribe, "}\n\n");
}
