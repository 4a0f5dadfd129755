// Calls of builtin functions: after overload resolution, the rules on arguments, stages and memory.

#include "check/access.h"
#include "check/aliasing.h"
#include "check/calls.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/overloads.h"

#include <inttypes.h>

void bar_stages(Checker *checker, uint32_t stages, uint32_t op, uint32_t offset) {
    for (; stages; stages &= stages - 1) {
        StageBar *bar = &checker->facts->bars[trailing_zeros(stages)];
        if (!bar->offset)
            *bar = (StageBar){op, offset};
    }
}

void note_collective(Checker *checker, Collective collective, bool needs_uniform_operands) {
    uint32_t severity = checker->diagnostics.severities.of[collective];
    last_inst(checker)->severity = (uint8_t)severity;
    if (severity == SEVERITY_OFF)
        return;
    checker->facts->collectives |= (uint8_t)(1U << collective);
    if (checker->body.control_depth || checker->body.has_returned || needs_uniform_operands)
        checker->facts->guarded_collectives |= (uint8_t)(1U << collective);
}

// ---- bitcast ----

// Chrome takes a negative component as an i32.
static void wrap_negative_components(Checker *checker, Operand *argument) {
    Number numbers[4];
    bool has_negative = false;
    for (uint32_t i = 0, count = unpack_constant(checker->pool, argument->value, numbers); i < count; i++) {
        if (numbers[i].integer >= 0 || numbers[i].integer < INT32_MIN)
            continue;
        numbers[i].integer = wrap_integer(SCALAR_U32, numbers[i].bits);
        has_negative = true;
    }
    if (!has_negative)
        return;
    argument->value = pack_constant(checker->pool, argument->type, numbers);
    if (checker->expression.evaluation != SKIPPED)
        report(checker->context, TINGE_WARNING, operand_span(checker, argument),
               "only Chrome takes a negative abstract integer here: make it an 'i32', as in '-1i'");
}

// Gives the abstract argument of a bitcast to `type` its concrete type.
static bool concretize_bits(Checker *checker, Operand *argument, TypeId type) {
    uint32_t width = width_of(argument->type);
    if (width * 2 == type_at(checker->pool, type)->size) {
        if (!has_feature(checker->module, FEATURE_F16))
            report(
                checker->context, TINGE_WARNING, operand_span(checker, argument),
                "this becomes 'f16' to have the right size, which only Chrome allows without 'enable f16;'");
        return materialize(checker, argument, vector_type(SCALAR_F16, width));
    }
    if (type != vector_type(SCALAR_U32, width) || scalar_of(argument->type) != SCALAR_ABSTRACT_INT)
        return concretize(checker, argument);
    wrap_negative_components(checker, argument);
    return materialize(checker, argument, type);
}

static bool check_bitcast(Checker *checker, Operand *callee) {
    const Pool *pool = checker->pool;
    Operand *argument = callee + 1;
    TypeId type = callee->type;
    if (!has_components_among(type, CONCRETE_NUMBERS))
        return error_at(checker, callee, "'bitcast' gives a numeric scalar or vector, not '%s'",
                        type_text(checker, type));
    if (has_components_among(argument->type, ABSTRACTS) && !concretize_bits(checker, argument, type))
        return false;
    if (!has_components_among(argument->type, CONCRETE_NUMBERS))
        return error_at(checker, argument, "'bitcast' takes a numeric scalar or vector, not '%s'",
                        type_text(checker, argument->type));
    if (type_at(pool, argument->type)->size == type_at(pool, type)->size)
        return true;
    return error_at(checker, argument, "cannot bitcast '%s' to '%s': one has %u bytes and the other %u",
                    type_text(checker, argument->type), type_text(checker, type),
                    (unsigned)type_at(pool, argument->type)->size, (unsigned)type_at(pool, type)->size);
}

// ---- Textures ----

static bool require_const_within(Checker *checker, Operand *argument, int64_t least, int64_t greatest,
                                 const char *subject) {
    if (!require_phase(checker, argument, PHASE_CONST, subject))
        return false;
    Number numbers[4];
    for (uint32_t i = 0, count = unpack_constant(checker->pool, argument->value, numbers); i < count; i++)
        if (numbers[i].integer < least || numbers[i].integer > greatest)
            return error_at(checker, argument, "%s must be from %" PRId64 " to %" PRId64 ", but has %" PRId64,
                            subject, least, greatest, numbers[i].integer);
    return true;
}

static TextureOperand texture_operand_for(uint32_t pattern, const Value *filled) {
    switch (pattern) {
    case LIKE_TEXTURE: return TEXTURE_IMAGE;
    case TYPE_SAMPLER:
    case TYPE_SAMPLER_COMPARISON: return TEXTURE_SAMPLER;
    case LIKE_COORDINATES:
    case LIKE_TEXEL_COORDINATES: return TEXTURE_COORDINATES;
    case LIKE_LAYER: return TEXTURE_LAYER;
    case LIKE_OFFSET: return TEXTURE_OFFSET;
    default: return filled[TEXTURE_DETAIL] ? TEXTURE_Y_GRADIENT : TEXTURE_DETAIL;
    }
}

static bool arrange_texture_operands(Checker *checker, Operand *callee, uint32_t count, const Match *match,
                                     Value *operands) {
    Op op = (Op)callee->op;
    const Type *texture = type_at(checker->pool, match->texture);
    Access barred = op == OP_TEXTURE_LOAD ? ACCESS_WRITE : ACCESS_READ;
    if (is_texture_atomic(op) && texture->access != ACCESS_ATOMIC)
        return error_at(checker, &callee[1], "'%s' needs a texture whose access mode is 'atomic', not '%s'",
                        op_name(op), access_name(texture->access));
    if ((op == OP_TEXTURE_LOAD || op == OP_TEXTURE_STORE) && is_among(texture->variant, STORAGE_TEXTURES) &&
        texture->access == barred)
        return error_at(checker, &callee[1], "'%s' cannot use a texture whose access mode is '%s'",
                        op_name(op), access_name(barred));
    for (uint32_t i = 0; i < count; i++) {
        Operand *argument = &callee[i + 1];
        TextureOperand slot = texture_operand_for(match->patterns[i], operands);
        if (slot == TEXTURE_OFFSET && !require_const_within(checker, argument, -8, 7, "a texel offset"))
            return false;
        if (slot == TEXTURE_DETAIL && op == OP_TEXTURE_GATHER &&
            !require_const_within(checker, argument, 0, 3, "the component to gather"))
            return false;
        operands[slot] = argument->value;
    }
    return true;
}

// ---- All that run on the GPU only ----

static void note_memory_effects(Checker *checker, Op op, const Operand *pointer) {
    uint32_t *effects = &checker->function->effects;
    if (has_trait(op, TRAIT_READS | TRAIT_WRITES))
        note_access(checker, pointer->value, mode_of_pointer(checker, pointer->type),
                    (has_trait(op, TRAIT_READS) ? READS : 0) | (has_trait(op, TRAIT_WRITES) ? WRITES : 0));
    if (is_barrier_op(op) || op == OP_ATOMIC_LOAD)
        *effects |= WRITES_WORKGROUP | (op == OP_STORAGE_BARRIER   ? STORAGE_BARRIER
                                        : op == OP_TEXTURE_BARRIER ? TEXTURE_BARRIER
                                                                   : 0);
    else if (writes_texture(op))
        *effects |= WRITES_RESOURCES;
    else if (is_shuffle(op))
        *effects |= SHUFFLES;
}

static bool emit_runtime_builtin(Checker *checker, Operand *callee, uint32_t count, const Match *match,
                                 TypeId type) {
    Op op = (Op)callee->op;
    const Builtin *builtin = builtin_of(op);
    uint32_t offset = callee_offset(checker, callee);
    Value operands[TEXTURE_OPERAND_COUNT] = {0};
    if ((op == OP_SUBGROUP_BROADCAST || op == OP_QUAD_BROADCAST) &&
        !require_phase(checker, &callee[2], PHASE_CONST, "the invocation's id"))
        return false;
    if (is_texture_op(op)) {
        if (!arrange_texture_operands(checker, callee, count, match, operands))
            return false;
        count = TEXTURE_OPERAND_COUNT;
    } else {
        for (uint32_t i = 0; i < count; i++)
            operands[i] = callee[i + 1].value;
    }
    bar_stages(checker, builtin->barred_stages, op, offset);
    note_memory_effects(checker, op, callee + 1);
    if (is_texture_op(op) &&
        (operands[TEXTURE_SAMPLER] ||
         (op == OP_TEXTURE_LOAD && is_texture_among(checker->pool, callee[1].type, DEPTH_TEXTURES))))
        PUSH(checker->context, checker->module->samplings, next_inst_index(checker));
    bool is_view = is_pointer_step(op);
    Value result =
        emit(checker, op, is_view ? callee->type : type, callee->is_column_major, operands, count, offset);
    if (is_view)
        last_inst(checker)->mode = mode_of_pointer(checker, type);
    else if (builtin->collective)
        note_collective(checker, (Collective)builtin->collective, uniform_operands(op) != 0);
    *callee = runtime_operand(type, result);
    callee->kind = type ? OPERAND_VALUE : OPERAND_NOTHING;
    return true;
}

static bool resolve_overload(Checker *checker, Operand *callee, uint32_t count, Match *match) {
    const Builtin *builtin = builtin_of(callee->op);
    const Overload *overload = builtin->overloads;
    while (!match_overload(checker, overload, callee + 1, count, match))
        if (++overload == builtin->overloads + builtin->overload_count)
            return report_no_overload(checker, callee, count);
    for (uint32_t i = 0; i < count; i++) {
        Operand *argument = &callee[i + 1];
        if (argument->phase == PHASE_CONST &&
            !materialize(checker, argument, pattern_type(checker, match, match->patterns[i], argument->type)))
            return false;
    }
    return true;
}

bool check_builtin_call(Checker *checker, Operand *callee, uint32_t count) {
    Op op = (Op)callee->op;
    Match match;
    if (builtin_of(op)->template_count && !callee->has_template_list)
        return error_at(checker, callee, "'%s' needs a template list, as in '%s<%s>(...)'", op_name(op),
                        op_name(op),
                        op == OP_SUBGROUP_MATRIX_STORE  ? "row_major"
                        : op == OP_SUBGROUP_MATRIX_LOAD ? "Type, row_major"
                                                        : "u32");
    if (!is_evaluable(op) && !checker->function)
        return error_at(checker, callee, "'%s' can only be called in a function's body", op_name(op));
    if (!resolve_overload(checker, callee, count, &match))
        return false;
    TypeId first_type = count ? callee[1].type : TYPE_VOID;
    TypeId type =
        op == OP_BITCAST ? callee->type : pattern_type(checker, &match, match.overload->result, first_type);
    if ((op == OP_BITCAST && !check_bitcast(checker, callee)) ||
        (is_pointer_step(op) && !check_buffer_view(checker, callee, count, &type)) ||
        (is_subgroup_matrix_op(op) && !check_subgroup_matrix_call(checker, callee, &type)))
        return false;
    if (has_constraint(op) && !constrain(checker, op, first_type, callee + 1, count,
                                         op == OP_CLAMP || op == OP_SMOOTHSTEP ? callee : &callee[count]))
        return false;
    if (!is_evaluable(op))
        return emit_runtime_builtin(checker, callee, count, &match, type);
    bool is_copy = op == OP_BITCAST && callee[1].type == type;
    if (!is_copy && !apply_operation(checker, op, type, 0, callee + 1, count, callee_offset(checker, callee)))
        return false;
    *callee = callee[1];
    return true;
}
