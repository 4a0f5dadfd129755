// Texture types, and the member functions that stand for WGSL's builtins.

#include "msl/parts.h"

void say_msl_texture_type(Scribe *scribe, TypeId id) {
    static const char *const accesses[ACCESS_COUNT] = {[ACCESS_READ] = ", access::read",
                                                       [ACCESS_WRITE] = ", access::write",
                                                       [ACCESS_READ_WRITE] = ", access::read_write"};
    Type type = *type_at(scribe->pool, id);
    uint32_t kind = type.variant;
    if (kind == KIND_INPUT_ATTACHMENT)
        refuse_type(scribe, id, "an input attachment");
    say(scribe, is_among(kind, ANY_DEPTH_TEXTURES) ? "depth" : "texture");
    say(scribe, kind == KIND_TEXEL_BUFFER               ? "_buffer"
                : is_among(kind, LINE_TEXTURES)         ? "1d"
                : is_among(kind, VOLUME_TEXTURES)       ? "3d"
                : is_among(kind, CUBE_TEXTURES)         ? "cube"
                : is_among(kind, MULTISAMPLED_TEXTURES) ? "2d_ms"
                                                        : "2d");
    say(scribe, is_among(kind, ARRAYED_TEXTURES) ? "_array<" : "<");
    say_type(scribe, is_among(kind, ANY_DEPTH_TEXTURES) ? TYPE_F32 : scalar_type(type.scalar));
    if (is_among(kind, STORAGE_TEXTURES))
        say(scribe, accesses[type.access]);
    say_char(scribe, '>');
}

static const Type *msl_image_type(const Scribe *scribe, const Inst *inst) {
    return type_at(scribe->pool, type_in(scribe, operands_in(scribe, inst)[TEXTURE_IMAGE]));
}

// Without a fence, a thread may not read what it has written.
static bool needs_msl_fence(const Scribe *scribe, const Inst *inst) {
    return inst->op == OP_TEXTURE_STORE && msl_image_type(scribe, inst)->access == ACCESS_READ_WRITE;
}

// A 1D texture has one level, which is not written; but its effects must happen, as if it were repeated.
uint32_t msl_texture_demands(Scribe *scribe, const Inst *inst) {
    if (msl_image_type(scribe, inst)->variant == KIND_TEXTURE_1D)
        return 1U << TEXTURE_DETAIL;
    return needs_msl_fence(scribe, inst) ? DEMANDS_STATEMENT | 1U << TEXTURE_IMAGE : 0;
}

// ---- Queries ----

static void say_msl_size(Scribe *scribe, const Inst *inst, uint32_t kind) {
    if (is_among(kind, LINE_TEXTURES)) {
        say_template(scribe, inst, "#0.get_width()");
        return;
    }
    bool has_levels = is_among(kind, MIPMAPPED_TEXTURES);
    const char *level = has_levels ? "(lod)" : "()";
    Aside aside;
    begin_aside(scribe, &aside);
    say_template(scribe, inst, has_levels ? "$T tinge_size($A t, uint lod" : "$T tinge_size($A t");
    say_template(scribe, inst, ") {\n  return $T(t.get_width");
    say(scribe, level);
    say(scribe, ", t.get_height");
    say(scribe, level);
    if (is_among(kind, VOLUME_TEXTURES)) {
        say(scribe, ", t.get_depth");
        say(scribe, level);
    }
    say(scribe, is_among(kind, ARRAYED_TEXTURES) ? ", t.get_array_size());\n}\n" : ");\n}\n");
    end_helper(scribe, &aside);
    say_template(scribe, inst, has_levels ? "tinge_size($0, $4)" : "tinge_size($0)");
}

// ---- Reading and writing ----

static void say_msl_unsigned(Scribe *scribe, Value value) {
    TypeId type = type_in(scribe, value);
    if (scalar_of(type) == SCALAR_U32) {
        say_value(scribe, value, BINDS_AS_ARGUMENT);
        return;
    }
    say_type(scribe, vector_type(SCALAR_U32, width_of(type)));
    say_arguments(scribe, &value, 1);
}

static void say_msl_access(Scribe *scribe, const Inst *inst, uint32_t kind) {
    const Value *operands = operands_in(scribe, inst);
    bool is_store = inst->op == OP_TEXTURE_STORE;
    say_template(scribe, inst, is_store ? "#0.write($4, " : "#0.read(");
    say_msl_unsigned(scribe, operands[TEXTURE_COORDINATES]);
    Value rest[] = {operands[TEXTURE_LAYER],
                    is_store || kind == KIND_TEXTURE_1D ? NO_VALUE : operands[TEXTURE_DETAIL]};
    for (uint32_t i = 0; i < COUNT_OF(rest); i++) {
        if (rest[i]) {
            say(scribe, ", ");
            say_msl_unsigned(scribe, rest[i]);
        }
    }
    say_char(scribe, ')');
    if (needs_msl_fence(scribe, inst)) {
        say(scribe, ";\n");
        begin_line(scribe);
        say_template(scribe, inst, "#0.fence()");
    }
}

// ---- Sampling ----

// What follows the coordinates and the layer.
static const char *msl_sampling_options(Op op, uint32_t kind) {
    switch (op) {
    case OP_TEXTURE_SAMPLE_BIAS: return ", bias($4)";
    case OP_TEXTURE_SAMPLE_LEVEL: return kind == KIND_TEXTURE_1D ? "" : ", level($4)";
    case OP_TEXTURE_SAMPLE_COMPARE:
    case OP_TEXTURE_GATHER_COMPARE: return ", $4";
    case OP_TEXTURE_SAMPLE_COMPARE_LEVEL: return ", $4, level(0.0)";
    case OP_TEXTURE_SAMPLE_GRAD:
        return is_among(kind, CUBE_TEXTURES)     ? ", gradientcube($4, $5)"
               : is_among(kind, VOLUME_TEXTURES) ? ", gradient3d($4, $5)"
                                                 : ", gradient2d($4, $5)";
    default: return "";
    }
}

// Metal clamps a layer as an unsigned number.
static void say_msl_layer(Scribe *scribe, const Inst *inst, Value layer) {
    bool may_be_negative = type_in(scribe, layer) == TYPE_I32 &&
                           (is_constant(layer) ? integer_of(scribe->pool, layer) < 0
                                               : inst_of(scribe, layer)->bound > INT32_MAX);
    say_template(scribe, inst, may_be_negative ? ", max($3, 0)" : ", $3");
}

static void say_msl_sampling(Scribe *scribe, const Inst *inst, uint32_t kind) {
    const Value *operands = operands_in(scribe, inst);
    Op op = (Op)inst->op;
    say_template(scribe, inst,
                 op == OP_TEXTURE_GATHER           ? "#0.gather("
                 : op == OP_TEXTURE_GATHER_COMPARE ? "#0.gather_compare("
                 : op == OP_TEXTURE_SAMPLE_COMPARE || op == OP_TEXTURE_SAMPLE_COMPARE_LEVEL
                     ? "#0.sample_compare("
                     : "#0.sample(");
    say_sampler(scribe, inst);
    say_template(scribe, inst, ", $2");
    if (operands[TEXTURE_LAYER])
        say_msl_layer(scribe, inst, operands[TEXTURE_LAYER]);
    say_template(scribe, inst, msl_sampling_options(op, kind));
    int64_t component = op == OP_TEXTURE_GATHER ? integer_of(scribe->pool, operands[TEXTURE_DETAIL]) : 0;
    if (operands[TEXTURE_OFFSET])
        say_template(scribe, inst, ", $6");
    else if (component && !is_among(kind, CUBE_TEXTURES))
        say(scribe, ", int2(0)");
    if (component) {
        say(scribe, ", component::");
        say_char(scribe, "xyzw"[component]);
    }
    say_char(scribe, ')');
}

void say_msl_texture_op(Scribe *scribe, const Inst *inst) {
    uint32_t kind = msl_image_type(scribe, inst)->variant;
    switch (inst->op) {
    case OP_TEXTURE_DIMENSIONS: say_msl_size(scribe, inst, kind); break;
    case OP_TEXTURE_NUM_LEVELS: say_template(scribe, inst, "#0.get_num_mip_levels()"); break;
    case OP_TEXTURE_NUM_SAMPLES: say_template(scribe, inst, "#0.get_num_samples()"); break;
    case OP_INPUT_ATTACHMENT_LOAD: refuse_operation(scribe, (Op)inst->op, "an input attachment");
    case OP_TEXTURE_LOAD:
    case OP_TEXTURE_STORE: say_msl_access(scribe, inst, kind); break;
    default: say_msl_sampling(scribe, inst, kind);
    }
}
