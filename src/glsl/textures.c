// Textures: their declarations, and the operations on them. ES has no 1D textures, so on every target one is
// a 2D texture of one row.

#include "glsl/parts.h"

enum { GLSL_ROW_TEXTURES = LINE_TEXTURES & ~KIND_BIT(TEXEL_BUFFER) };

// ---- Declaring ----

static bool is_es_format(uint32_t format) {
    const FormatRow *row = &format_rows[format];
    return !row->is_tier1 && row->channels != 2;
}

static void say_glsl_format(Scribe *scribe, uint32_t format) {
    static const char *const endings[] = {[CHANNEL_UNORM] = "",
                                          [CHANNEL_SNORM] = "_snorm",
                                          [CHANNEL_UINT] = "ui",
                                          [CHANNEL_SINT] = "i",
                                          [CHANNEL_FLOAT] = "f"};
    const FormatRow *row = &format_rows[format];
    if (format == FORMAT_RG11B10UFLOAT) {
        say(scribe, "r11f_g11f_b10");
    } else if (row->channel_bits == 10) {
        say(scribe, "rgb10_a2");
    } else {
        say_name(scribe, (Name){"rgba", row->channels});
        say_number(scribe, row->channel_bits);
    }
    say(scribe, endings[row->encoding]);
}

static void check_glsl_texture(Scribe *scribe, uint32_t variable, const Type *type) {
    if (type->variant == KIND_INPUT_ATTACHMENT)
        refuse_variable(scribe, variable, "an input attachment");
    if (is_glsl(scribe, GLSL_DESKTOP))
        return;
    bool is_image = is_among(type->variant, STORAGE_TEXTURES);
    bool is_cube_array = is_among(type->variant, CUBE_TEXTURES & ARRAYED_TEXTURES);
    if (is_glsl(scribe, GLSL_WEBGL) &&
        (is_image || is_cube_array || is_among(type->variant, MULTISAMPLED_TEXTURES)))
        refuse_variable(scribe, variable,
                        is_image        ? "a storage texture"
                        : is_cube_array ? "a cube array texture"
                                        : "a multisampled texture");
    if (is_image && !is_es_format(type->detail))
        refuse_variable(scribe, variable,
                        format_text(scribe->context, "the format '%s'", format_name(type->detail)));
    if (is_image && type->access == ACCESS_READ_WRITE && format_rows[type->detail].channels != 1)
        refuse_variable(
            scribe, variable,
            format_text(scribe->context, "read_write access to the format '%s'", format_name(type->detail)));
    if (is_cube_array || type->variant == KIND_TEXEL_BUFFER)
        need_extension(scribe, is_cube_array ? "GL_EXT_texture_cube_map_array" : "GL_EXT_texture_buffer");
}

static bool is_shadow_sampler(const Scribe *scribe, const Variable *variable) {
    const Program *program = scribe->program;
    uint32_t sampler = program->resources.items[variable->resource - 1].sampler;
    return sampler && program->module->globals.items[sampler - 1].type == TYPE_SAMPLER_COMPARISON;
}

static void say_glsl_texture_type(Scribe *scribe, const Type *type) {
    uint32_t kind = type->variant;
    Scalar scalar = is_among(kind, STORAGE_TEXTURES) ? format_scalar(type->detail) : (Scalar)type->scalar;
    say(scribe, is_glsl(scribe, GLSL_ES) ? "highp " : "");
    say(scribe, scalar == SCALAR_I32 ? "i" : scalar == SCALAR_U32 ? "u" : "");
    say(scribe, is_among(kind, STORAGE_TEXTURES) ? "image" : "sampler");
    say(scribe, kind == KIND_TEXEL_BUFFER               ? "Buffer"
                : is_among(kind, CUBE_TEXTURES)         ? "Cube"
                : is_among(kind, VOLUME_TEXTURES)       ? "3D"
                : is_among(kind, MULTISAMPLED_TEXTURES) ? "2DMS"
                                                        : "2D");
    say(scribe, is_among(kind, ARRAYED_TEXTURES) ? "Array" : "");
}

void declare_glsl_texture(Scribe *scribe, uint32_t index) {
    const Variable *variable = &scribe->program->variables.items[index];
    const Type *whole = type_at(scribe->pool, variable->type);
    const Type *type = whole->kind == KIND_BINDING_ARRAY ? type_at(scribe->pool, whole->element) : whole;
    check_glsl_texture(scribe, index, type);
    uint32_t unit = declare_binding(scribe, index)->point.binding;
    bool is_image = is_among(type->variant, STORAGE_TEXTURES);
    if (!is_glsl(scribe, GLSL_WEBGL)) {
        say(scribe, "layout(binding = ");
        say_number(scribe, unit);
        if (is_image) {
            say(scribe, ", ");
            say_glsl_format(scribe, type->detail);
        }
        say(scribe, ") ");
    }
    say(scribe, "uniform ");
    if (is_image)
        say(scribe, type->access == ACCESS_READ    ? "readonly "
                    : type->access == ACCESS_WRITE ? "writeonly "
                    : variable->is_coherent        ? "coherent "
                                                   : "");
    say_glsl_texture_type(scribe, type);
    say(scribe, is_shadow_sampler(scribe, variable) ? "Shadow " : " ");
    say_name(scribe, variable_name(scribe, index));
    if (whole != type) {
        say_char(scribe, '[');
        say_number(scribe, whole->count);
        say_char(scribe, ']');
    }
}

// ---- Queries ----

static bool is_glsl_texture_among(const Scribe *scribe, const Inst *inst, uint32_t kinds) {
    return is_texture_among(scribe->pool, type_in(scribe, operands_in(scribe, inst)[TEXTURE_IMAGE]), kinds);
}

// ES cannot ask how many levels or samples a texture has, so the application tells it, by texture unit.
static void say_supplied_count(Scribe *scribe, Value image) {
    Value pointer = inst_of(scribe, image)->operands[0];
    tinge_binding *binding = declare_binding(scribe, index_of(root_in(scribe, pointer)));
    uint32_t unit = binding->point.binding;
    GlslState *state = glsl_state(scribe);
    binding->size_index = (int32_t)unit;
    state->counted_units = max_u32(state->counted_units, unit + binding->count);
    if (tag_of(pointer) != VALUE_GLOBAL)
        unit += (uint32_t)integer_of(scribe->pool, inst_of(scribe, pointer)->operands[1]);
    say_name(scribe, glsl_linked_name(scribe, LITERAL_NAME("tinge_counts")));
    say_char(scribe, '[');
    say_number(scribe, unit / 4);
    say(scribe, "].");
    say_char(scribe, "xyzw"[unit % 4]);
}

static void say_glsl_texture_query(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    if (inst->op == OP_TEXTURE_DIMENSIONS) {
        say_template(scribe, inst,
                     is_glsl_texture_among(scribe, inst, STORAGE_TEXTURES) ? "$T(imageSize($0"
                                                                           : "$T(textureSize($0");
        if (operands[TEXTURE_DETAIL]) {
            say(scribe, ", ");
            say_glsl_signed(scribe, operands[TEXTURE_DETAIL]);
        }
        say(scribe, is_glsl_texture_among(scribe, inst, GLSL_ROW_TEXTURES) ? ").x)" : "))");
    } else if (is_glsl(scribe, GLSL_ES)) {
        say_supplied_count(scribe, operands[TEXTURE_IMAGE]);
    } else if (inst->op == OP_TEXTURE_NUM_LEVELS) {
        say_template(scribe, inst, "uint(textureQueryLevels($0))");
    } else {
        need_extension(scribe, "GL_ARB_shader_texture_image_samples");
        say_template(scribe, inst, "uint(textureSamples($0))");
    }
}

// ---- Loads and stores ----

static void say_glsl_texel_access(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    say_template(scribe, inst,
                 inst->op == OP_TEXTURE_STORE                            ? "imageStore($0, "
                 : is_glsl_texture_among(scribe, inst, STORAGE_TEXTURES) ? "imageLoad($0, "
                                                                         : "texelFetch($0, ");
    if (is_glsl_texture_among(scribe, inst, GLSL_ROW_TEXTURES))
        say_template(scribe, inst, "ivec2($2, 0)");
    else if (operands[TEXTURE_COORDINATES])
        say_glsl_signed(scribe, operands[TEXTURE_COORDINATES]);
    if (inst->op == OP_TEXTURE_STORE) {
        say_template(scribe, inst, ", $4");
    } else if (operands[TEXTURE_DETAIL]) {
        say(scribe, ", ");
        say_glsl_signed(scribe, operands[TEXTURE_DETAIL]);
    }
    say_char(scribe, ')');
}

// ---- Sampling ----

// A call is `name`, "Offset" if it has one, `before`, the offset, and `after`.
typedef struct GlslSampling {
    const char *name;
    const char *before;
    const char *after;
} GlslSampling;

// No version has textureOffset() for an array of shadow maps in both glslang and Mesa.
static bool takes_own_gradients(const Scribe *scribe, const Inst *inst) {
    return inst->op == OP_TEXTURE_SAMPLE_COMPARE && operands_in(scribe, inst)[TEXTURE_OFFSET] &&
           is_glsl_texture_among(scribe, inst, ARRAYED_TEXTURES);
}

uint32_t glsl_texture_demands(Scribe *scribe, const Inst *inst) {
    return takes_own_gradients(scribe, inst) ? 1 << TEXTURE_COORDINATES : 0;
}

// Only a plain shadow map has textureLod(). Gradients of zero choose the first level too, and so does any
// stage that has no derivatives. For an array of cubes, only an extension can.
static GlslSampling glsl_comparison(Scribe *scribe, const Inst *inst) {
    bool is_cube = is_glsl_texture_among(scribe, inst, CUBE_TEXTURES);
    bool is_array = is_glsl_texture_among(scribe, inst, ARRAYED_TEXTURES);
    bool has_level = inst->op == OP_TEXTURE_SAMPLE_COMPARE_LEVEL;
    if (!is_cube && !is_array)
        return has_level ? (GlslSampling){"textureLod", "($0, vec3($2, $4), 0.0", ")"}
                         : (GlslSampling){"texture", "($0, vec3($2, $4)", ")"};
    if (is_cube && is_array) {
        if (!has_level || !is_glsl_stage(scribe, TINGE_FRAGMENT))
            return (GlslSampling){"texture", "($0, $2, $4", ")"};
        glsl_state(scribe)->wants_shadow_lod = true;
        need_helper(scribe, NULL,
                    "float tinge_compare_level(highp samplerCubeArrayShadow t, vec4 p, float depth) {\n"
                    "#ifdef GL_EXT_texture_shadow_lod\n  return textureLod(t, p, depth, 0.0);\n"
                    "#else\n  return texture(t, p, depth);\n#endif\n}\n");
        return (GlslSampling){"tinge_compare_level", "($0, $2, $4", ")"};
    }
    if (has_level)
        return (GlslSampling){"textureGrad",
                              is_cube ? "($0, vec4($2, $4), vec3(0.0), vec3(0.0)"
                                      : "($0, vec4($2, $4), vec2(0.0), vec2(0.0)",
                              ")"};
    if (takes_own_gradients(scribe, inst))
        return (GlslSampling){"textureGrad", "($0, vec4($2, $4), dFdx(#2.xy), dFdy(#2.xy)", ")"};
    return (GlslSampling){"texture", "($0, vec4($2, $4)", ")"};
}

static GlslSampling glsl_sampling(Scribe *scribe, const Inst *inst) {
    bool is_row = is_glsl_texture_among(scribe, inst, GLSL_ROW_TEXTURES);
    switch (inst->op) {
    case OP_TEXTURE_SAMPLE: return (GlslSampling){"texture", is_row ? "($0, vec2($2, 0.5)" : "($0, $2", ")"};
    case OP_TEXTURE_SAMPLE_BIAS: return (GlslSampling){"texture", "($0, $2", ", $4)"};
    case OP_TEXTURE_SAMPLE_LEVEL:
        return (GlslSampling){"textureLod", is_row ? "($0, vec2($2, 0.5), $4" : "($0, $2, $4", ")"};
    case OP_TEXTURE_SAMPLE_GRAD: return (GlslSampling){"textureGrad", "($0, $2, $4, $5", ")"};
    case OP_TEXTURE_GATHER_COMPARE: return (GlslSampling){"textureGather", "($0, $2, $4", ")"};
    case OP_TEXTURE_GATHER: {
        static const char *const components[] = {")", ", 1)", ", 2)", ", 3)"};
        return (GlslSampling){
            "textureGather", "($0, $2",
            components[integer_of(scribe->pool, operands_in(scribe, inst)[TEXTURE_DETAIL])]};
    }
    default: return glsl_comparison(scribe, inst);
    }
}

static void say_glsl_sampling(Scribe *scribe, const Inst *inst) {
    if (is_glsl(scribe, GLSL_WEBGL) &&
        (inst->op == OP_TEXTURE_GATHER || inst->op == OP_TEXTURE_GATHER_COMPARE))
        refuse_operation(scribe, (Op)inst->op, NULL);
    GlslSampling call = glsl_sampling(scribe, inst);
    bool has_offset = operands_in(scribe, inst)[TEXTURE_OFFSET] != NO_VALUE;
    say(scribe, call.name);
    if (has_offset)
        say(scribe, "Offset");
    say_template(scribe, inst, call.before);
    if (has_offset)
        say_template(scribe, inst, ", $6");
    say_template(scribe, inst, call.after);
}

void say_glsl_texture_op(Scribe *scribe, const Inst *inst) {
    if (family_of(inst->op) == FAMILY_TEXTURE_SAMPLING)
        say_glsl_sampling(scribe, inst);
    else if (family_of(inst->op) == FAMILY_TEXTURE_ACCESS)
        say_glsl_texel_access(scribe, inst);
    else
        say_glsl_texture_query(scribe, inst);
}
