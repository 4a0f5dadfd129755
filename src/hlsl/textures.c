// Texture types and builtins. A storage texture that is only read is declared like a sampled one.

#include "hlsl/parts.h"

static bool is_hlsl_uav(const Type *texture) {
    return is_among(texture->variant, STORAGE_TEXTURES) && texture->access != ACCESS_READ;
}

// Every device can load these, if they are declared as scalars. A 64-bit texel has no other form.
static bool has_scalar_texels(const Type *texture) {
    return (is_hlsl_uav(texture) || texture->scalar == SCALAR_U64) &&
           format_rows[texture->detail].channels == 1 && format_rows[texture->detail].channel_bits >= 32;
}

static const char *hlsl_norm(const Type *texture) {
    uint32_t encoding = is_hlsl_uav(texture) ? format_rows[texture->detail].encoding : CHANNEL_FLOAT;
    return encoding == CHANNEL_UNORM ? "unorm" : encoding == CHANNEL_SNORM ? "snorm" : "";
}

void say_hlsl_texture_type(Scribe *scribe, TypeId id) {
    Type type = *type_at(scribe->pool, id);
    uint32_t kind = type.variant;
    if (kind == KIND_INPUT_ATTACHMENT)
        refuse_type(scribe, id, "an input attachment or @color input");
    if (type.scalar == SCALAR_U64)
        need_version(scribe, 66, "r64uint");
    say(scribe, is_hlsl_uav(&type) ? "RW" : "");
    say(scribe, kind == KIND_TEXEL_BUFFER               ? "Buffer"
                : is_among(kind, LINE_TEXTURES)         ? "Texture1D"
                : is_among(kind, VOLUME_TEXTURES)       ? "Texture3D"
                : is_among(kind, CUBE_TEXTURES)         ? "TextureCube"
                : is_among(kind, MULTISAMPLED_TEXTURES) ? "Texture2DMS"
                                                        : "Texture2D");
    say(scribe, is_among(kind, ARRAYED_TEXTURES) ? "Array" : "");
    if (type.scalar == SCALAR_F32 && !is_hlsl_uav(&type) && kind != KIND_TEXEL_BUFFER &&
        !is_among(kind, MULTISAMPLED_TEXTURES))
        return;
    say_char(scribe, '<');
    say(scribe, hlsl_norm(&type));
    say(scribe, *hlsl_norm(&type) ? " " : "");
    say_type(scribe, vector_type(type.scalar, has_scalar_texels(&type) ? 1 : 4));
    say_char(scribe, '>');
}

bool say_hlsl_varying_element(Scribe *scribe, const Inst *step) {
    if (is_constant(step->operands[1]))
        return false;
    say_template(scribe, step, "#0[NonUniformResourceIndex($1)]");
    return true;
}

// ---- Queries ----

// DXC cannot overload on `unorm`, and FXC cannot convert between such types.
static void say_query_name(Scribe *scribe, Op op, const Type *texture) {
    say(scribe, op == OP_TEXTURE_DIMENSIONS   ? "tinge_size"
                : op == OP_TEXTURE_NUM_LEVELS ? "tinge_levels"
                                              : "tinge_samples");
    say(scribe, *hlsl_norm(texture) ? "_" : "");
    say(scribe, hlsl_norm(texture));
}

// GetDimensions() gives all that is known of a texture, through its parameters.
static void define_hlsl_query(Scribe *scribe, const Inst *inst, TypeId id) {
    static const char *const sizes[] = {"s.x", "s.x, s.y", "s.x, s.y, s.z"};
    static const char *const results[] = {"s.x", "s.xy", "s.xyz"};
    Type texture = *type_at(scribe->pool, id);
    bool has_levels = is_among(texture.variant, MIPMAPPED_TEXTURES);
    bool is_size = inst->op == OP_TEXTURE_DIMENSIONS;
    uint32_t last = texture_dimensions(texture.variant) + is_among(texture.variant, ARRAYED_TEXTURES) - 1;
    Aside aside;
    begin_aside(scribe, &aside);
    say_template(scribe, inst, "$T ");
    say_query_name(scribe, (Op)inst->op, &texture);
    say_template(scribe, inst, is_size && has_levels ? "($A t, uint level)" : "($A t)");
    say(scribe, " {\n  uint4 s;\n  t.GetDimensions(");
    say(scribe, !has_levels ? "" : is_size ? "level, " : "0u, ");
    say(scribe, sizes[last]);
    say(scribe, is_among(texture.variant, MIPMAPPED_TEXTURES | MULTISAMPLED_TEXTURES) ? ", s.w" : "");
    say(scribe, ");\n  return ");
    say(scribe, is_size ? results[last] : "s.w");
    say(scribe, ";\n}\n");
    end_helper(scribe, &aside);
}

// ---- Loads, stores and sampling ----

static void say_hlsl_texel_load(Scribe *scribe, const Inst *inst, const Type *texture) {
    if (is_among(texture->variant, MULTISAMPLED_TEXTURES)) {
        say_template(scribe, inst, "#0.Load($2, $4)");
        return;
    }
    const Value *operands = operands_in(scribe, inst);
    Value level = operands[TEXTURE_DETAIL];
    if (!level || (is_constant(level) && is_zero(scribe->pool, level))) {
        say_template(scribe, inst, has_scalar_texels(texture) ? "$T(#0[$2], 0, 0, 1)" : "#0[$2]");
        return;
    }
    say_template(scribe, inst, "#0.Load(int");
    say_number(scribe, width_of(type_in(scribe, operands[TEXTURE_COORDINATES])) + 1);
    say_template(scribe, inst, "($2, $4))");
}

static const char *hlsl_sampling_method(Scribe *scribe, Op op, Value detail) {
    static const char *const gathers[] = {".GatherRed", ".GatherGreen", ".GatherBlue", ".GatherAlpha"};
    switch (op) {
    case OP_TEXTURE_SAMPLE: return ".Sample";
    case OP_TEXTURE_SAMPLE_BIAS: return ".SampleBias";
    case OP_TEXTURE_SAMPLE_COMPARE: return ".SampleCmp";
    case OP_TEXTURE_SAMPLE_COMPARE_LEVEL: return ".SampleCmpLevelZero";
    case OP_TEXTURE_SAMPLE_GRAD: return ".SampleGrad";
    case OP_TEXTURE_SAMPLE_LEVEL: return ".SampleLevel";
    case OP_TEXTURE_GATHER_COMPARE: return ".GatherCmp";
    default: return gathers[integer_of(scribe->pool, detail)];
    }
}

static void say_hlsl_sampling(Scribe *scribe, const Inst *inst) {
    Value operands[TEXTURE_OPERAND_COUNT];
    memcpy(operands, operands_in(scribe, inst), sizeof operands);
    say_value(scribe, operands[TEXTURE_IMAGE], BINDS_AS_POSTFIX);
    say(scribe, hlsl_sampling_method(scribe, (Op)inst->op, operands[TEXTURE_DETAIL]));
    if (inst->op == OP_TEXTURE_GATHER)
        operands[TEXTURE_DETAIL] = NO_VALUE;
    say_char(scribe, '(');
    say_sampler(scribe, inst);
    for (uint32_t i = TEXTURE_COORDINATES; i < TEXTURE_OPERAND_COUNT; i++) {
        if (operands[i]) {
            say(scribe, ", ");
            say_value(scribe, operands[i], BINDS_AS_ARGUMENT);
        }
    }
    say_char(scribe, ')');
}

void say_hlsl_texture_builtin(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    TypeId id = type_in(scribe, operands[TEXTURE_IMAGE]);
    Type texture = *type_at(scribe->pool, id);
    if (inst->op == OP_INPUT_ATTACHMENT_LOAD)
        refuse_operation(scribe, (Op)inst->op, "an input attachment or @color input");
    if (family_of(inst->op) == FAMILY_TEXTURE_SAMPLING) {
        say_hlsl_sampling(scribe, inst);
    } else if (inst->op == OP_TEXTURE_LOAD) {
        say_hlsl_texel_load(scribe, inst, &texture);
    } else if (inst->op == OP_TEXTURE_STORE) {
        say_template(scribe, inst, has_scalar_texels(&texture) ? "#0[$2] = #4.x" : "#0[$2] = $4");
    } else if (is_texture_atomic(inst->op)) {
        say(scribe, interlocked_name((Op)inst->op));
        say_template(scribe, inst, "(#0[$2], ?4)");
    } else {
        define_hlsl_query(scribe, inst, id);
        say_query_name(scribe, (Op)inst->op, &texture);
        say_arguments(scribe, operands, TEXTURE_OPERAND_COUNT);
    }
}
