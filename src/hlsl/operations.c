// Operations whose spelling depends on their operands.

#include "hlsl/parts.h"
#include "ir/ray_query.h"

static bool is_saturation(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    return inst->op == OP_CLAMP && has_components_among(inst->type, FLOATS) && is_constant(operands[1]) &&
           is_zero(scribe->pool, operands[1]) && operands[2] == real_constant(scribe->pool, inst->type, 1);
}

void say_hlsl_mixed_call(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    if (is_saturation(scribe, inst)) {
        say_template(scribe, inst, "saturate($0)");
        return;
    }
    Value fewer[3];
    bool keeps_width = false;
    for (uint32_t i = 0; i < inst->count && is_vector(inst->type); i++) {
        fewer[i] = unsplatted(scribe, operands[i]);
        keeps_width |= fewer[i] == operands[i];
    }
    say(scribe, inst->op == OP_MIX ? "lerp" : op_name(inst->op));
    say_arguments(scribe, keeps_width ? fewer : operands, inst->count);
}

void say_hlsl_hit_field(Scribe *scribe, const Inst *inst) {
    // After "Candidate" or "Committed"; the second where it differs for the latter.
    static const char *const getters[HIT_FIELD_COUNT][2] = {
        [HIT_KIND] = {"Type", "Status"},
        [HIT_T] = {"TriangleRayT", "RayT"},
        [HIT_CUSTOM_DATA] = {"InstanceID"},
        [HIT_INSTANCE] = {"InstanceIndex"},
        [HIT_RECORD_OFFSET] = {"InstanceContributionToHitGroupIndex"},
        [HIT_GEOMETRY] = {"GeometryIndex"},
        [HIT_PRIMITIVE] = {"PrimitiveIndex"},
        [HIT_BARYCENTRICS] = {"TriangleBarycentrics"},
        [HIT_FRONT_FACE] = {"TriangleFrontFace"},
        [HIT_TO_WORLD] = {"ObjectToWorld4x3"},
        [HIT_TO_OBJECT] = {"WorldToObject4x3"}};
    bool is_committed = inst->op == OP_RAY_QUERY_GET_COMMITTED_INTERSECTION;
    const char *const *names = getters[integer_of(scribe->pool, inst->operands[1])];
    say_template(scribe, inst, is_committed ? "#0.Committed" : "#0.Candidate");
    say(scribe, names[is_committed && names[1]]);
    say(scribe, "()");
}

// ---- Bit casts ----

static void say_halves_as_words(Scribe *scribe, const Inst *inst) {
    need_helper(scribe, inst,
                is_scalar(inst->type) ? "uint tinge_join(float16_t2 v) {\n"
                                        "  uint2 b = asuint16(v);\n  return b.x | b.y << 16;\n}\n"
                                      : "uint2 tinge_join(float16_t4 v) {\n"
                                        "  uint4 b = asuint16(v);\n  return b.xz | b.yw << 16;\n}\n");
    say_template(scribe, inst,
                 scalar_of(inst->type) == SCALAR_U32   ? "tinge_join($0)"
                 : scalar_of(inst->type) == SCALAR_I32 ? "asint(tinge_join($0))"
                                                       : "asfloat(tinge_join($0))");
}

static void say_words_as_halves(Scribe *scribe, const Inst *inst) {
    need_helper(scribe, inst,
                width_of(inst->type) == 2
                    ? "$T tinge_split(uint v) {\n  return asfloat16(uint16_t2(v, v >> 16));\n}\n"
                    : "$T tinge_split(uint2 v) {\n  return asfloat16(uint16_t4(v, v >> 16).xzyw);\n}\n");
    say_template(scribe, inst,
                 scalar_of(type_in(scribe, inst->operands[0])) == SCALAR_U32 ? "tinge_split($0)"
                                                                             : "tinge_split(asuint($0))");
}

static void say_words_as_wide(Scribe *scribe, const Inst *inst) {
    need_helper(scribe, inst,
                is_scalar(inst->type) ? "$T tinge_join(uint2 v) {\n  return uint64_t(v.y) << 32 | v.x;\n}\n"
                                      : "$T tinge_join(uint4 v) {\n  return $T(v.yw) << 32 | v.xz;\n}\n");
    say_template(scribe, inst, "tinge_join($0)");
}

// FXC folds some casts between int and uint as if they saturated.
void say_hlsl_bitcast(Scribe *scribe, const Inst *inst) {
    const Inst *operand = inst_of(scribe, inst->operands[0]);
    if (scalar_of(inst->type) == SCALAR_U64)
        say_words_as_wide(scribe, inst);
    else if (scalar_of(inst->type) == SCALAR_F16)
        say_words_as_halves(scribe, inst);
    else if (scalar_of(type_in(scribe, inst->operands[0])) == SCALAR_F16)
        say_halves_as_words(scribe, inst);
    else if (is_inline_op(scribe, inst->operands[0], OP_LOAD) && is_in_bytes(scribe, operand))
        say_hlsl_buffer_load(scribe, operand, inst->type);
    else if (scalar_of(inst->type) == SCALAR_F32)
        say_template(scribe, inst, "asfloat($0)");
    else if (!is_for_fxc(scribe) && has_components_among(type_in(scribe, inst->operands[0]), INTEGERS))
        say_template(scribe, inst, "$T($0)");
    else
        say_template(scribe, inst, scalar_of(inst->type) == SCALAR_I32 ? "asint($0)" : "asuint($0)");
}
