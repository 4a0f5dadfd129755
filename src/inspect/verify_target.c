// Verifies that a live instruction is nothing that the target lacks or avoids.

#include "inspect/verifier.h"
#include "ir/constant.h"

static uint32_t avoidance_if(bool holds, Avoidance avoidance) {
    return holds ? (uint32_t)avoidance : 0;
}

static bool is_unsigned_zero(const Verifier *verifier, uint32_t index) {
    Value value = verifier->operands[index];
    return is_constant(value) && is_zero(verifier->pool, value) &&
           has_components_among(operand_type(verifier, index), SCALAR_BIT(U32) | SCALAR_BIT(U64));
}

static bool is_transposed(const Verifier *verifier, uint32_t index) {
    return operand_inst(verifier, index)->op == OP_TRANSPOSE;
}

// In the clauses up to this one.
static bool has_spread_selectors(const Verifier *verifier) {
    uint32_t least = UINT32_MAX;
    uint32_t greatest = 0;
    for (const Inst *clause = &verifier->insts[LAST(verifier->scopes).opener]; clause != verifier->inst;) {
        clause = &verifier->insts[clause->next_marker];
        for (uint32_t i = 0; i < clause->count && !clause->is_default; i++) {
            uint32_t selector = (uint32_t)integer_of(verifier->pool, operands_of(verifier->code, clause)[i]);
            least = min_u32(least, selector);
            greatest = max_u32(greatest, selector);
        }
    }
    return greatest > least && greatest - least > UINT16_MAX;
}

static bool is_last_clause(const Verifier *verifier) {
    uint32_t next = verifier->inst->next_marker;
    return next < verifier->count && verifier->insts[next].op == OP_END_SWITCH;
}

static bool loads_uniform_component(const Verifier *verifier) {
    const Inst *step = operand_inst(verifier, 0);
    return mode_space(operand_mode(verifier, 0)) == SPACE_UNIFORM && step->op == OP_ELEMENT &&
           is_vector(describe_value(verifier, step->operands[0]).type);
}

static bool is_never_negative(const Verifier *verifier, uint32_t index) {
    Value value = verifier->operands[index];
    return tag_of(value) != VALUE_INSTRUCTION || operand_inst(verifier, index)->bound <= INT32_MAX;
}

// For people to read, arithmetic on i32 stays if the ranges show that it cannot overflow.
static bool is_known_to_fit(const Verifier *verifier) {
    if (!verifier->program->target.keeps_variables || scalar_of(verifier->inst->type) != SCALAR_I32)
        return false;
    return verifier->inst->op == OP_SUBTRACT
               ? is_never_negative(verifier, 0) && is_never_negative(verifier, 1)
               : verifier->inst->bound <= INT32_MAX;
}

// The Avoidances that the instruction goes against. A countdown's test looks like any other comparison.
static uint32_t offences(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    TypeId type = inst->type;
    TypeId first = operand_type(verifier, 0);
    bool is_float = has_components_among(type, FLOATS);
    bool is_narrow_float = has_components_among(type, NARROW_FLOATS);
    bool is_f16 = has_components_among(type, SCALAR_BIT(F16));
    uint32_t overflow = avoidance_if(has_components_among(type, CONCRETE_INTEGERS & SIGNED_SCALARS) &&
                                         !is_known_to_fit(verifier),
                                     AVOID_SIGNED_OVERFLOW);
    uint32_t extreme = avoidance_if(is_float && is_vector(type), AVOID_VECTOR_EXTREMES);
    switch (inst->op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_SHIFT_LEFT: return overflow;
    case OP_MULTIPLY:
        return overflow |
               avoidance_if(is_transposed(verifier, 0) && is_matrix(type) &&
                                (is_transposed(verifier, 1) || is_scalar(operand_type(verifier, 1))),
                            AVOID_TRANSPOSED_PRODUCTS);
    case OP_NEGATE: return overflow | avoidance_if(is_narrow_float, AVOID_FLOAT_SIGNS);
    case OP_ABS:
    case OP_LENGTH:
    case OP_DISTANCE: return avoidance_if(is_narrow_float && first == type, AVOID_FLOAT_SIGNS);
    case OP_EQUAL:
    case OP_NOT_EQUAL:
        return avoidance_if(is_unsigned_zero(verifier, 0) || is_unsigned_zero(verifier, 1),
                            AVOID_UNSIGNED_ZERO_TESTS);
    case OP_MIN:
    case OP_MAX: return extreme;
    case OP_CLAMP: return extreme | avoidance_if(is_f16, AVOID_F16_CLAMPS);
    case OP_QUANTIZE_TO_F16: return avoidance_if(is_vector(type), AVOID_VECTOR_QUANTIZING);
    case OP_PACK_4X8_SNORM:
    case OP_PACK_4X8_UNORM:
    case OP_UNPACK_4X8_SNORM:
    case OP_UNPACK_4X8_UNORM: return AVOID_NORMALIZED_BYTES;
    case OP_LOAD: return avoidance_if(loads_uniform_component(verifier), AVOID_UNIFORM_COMPONENTS);
    case OP_STORE:
        return avoidance_if(has_flags(verifier->pool, first, HAS_ATOMIC), AVOID_PLAIN_ATOMIC_STORES);
    case OP_ATOMIC_STORE:
        return avoidance_if(mode_space(operand_mode(verifier, 0)) == SPACE_WORKGROUP,
                            AVOID_WORKGROUP_ATOMIC_STORES);
    case OP_RETURN:
        return avoidance_if(!verifier->routine->entry && verifier->scopes.count > 1, AVOID_EARLY_RETURNS);
    case OP_CONTINUE:
        return avoidance_if(LAST(verifier->scopes).breakable != LAST(verifier->scopes).loop,
                            AVOID_CONTINUE_IN_SWITCH);
    case OP_CASE:
        return avoidance_if(is_last_clause(verifier) && has_spread_selectors(verifier),
                            AVOID_DISTANT_SELECTORS);
    case OP_PARAMETER:
        return avoidance_if(!inst->mode && has_flags(verifier->pool, type, HAS_MATRIX),
                            AVOID_MATRIX_PARAMETERS) |
               avoidance_if(is_handle(verifier->pool, type), AVOID_HANDLE_PARAMETERS);
    case OP_SUBGROUP_MIN:
    case OP_SUBGROUP_MAX:
        return avoidance_if(operand_inst(verifier, 0)->op == OP_SUBGROUP_MIN ||
                                operand_inst(verifier, 0)->op == OP_SUBGROUP_MAX,
                            AVOID_NESTED_SUBGROUP_EXTREMES);
    case OP_SUBGROUP_BROADCAST: return avoidance_if(is_f16, AVOID_F16_BROADCASTS);
    case OP_TEXTURE_SAMPLE_COMPARE:
    case OP_TEXTURE_SAMPLE_COMPARE_LEVEL:
        return avoidance_if(!is_texture_among(verifier->pool, first, CUBE_TEXTURES),
                            AVOID_FILTERED_COMPARISONS);
    default: return 0;
    }
}

static bool passes_only_own_memory(const Verifier *verifier, bool passes_parts) {
    for (uint32_t i = 0; i < verifier->inst->count; i++) {
        PointerMode mode = operand_mode(verifier, i);
        bool is_whole = !is_pointer_step(operand_inst(verifier, i)->op);
        bool can_be_passed = is_own_space(mode_space(mode)) ? is_whole || passes_parts
                                                            : is_whole && mode_space(mode) == SPACE_HANDLE;
        if (mode && !can_be_passed)
            return false;
    }
    return true;
}

static bool can_say(const Verifier *verifier, const Target *target) {
    const Inst *inst = verifier->inst;
    TypeId first = operand_type(verifier, 0);
    if (is_texture_op(inst->op))
        return !is_texture_among(verifier->pool, first, KIND_BIT(TEXTURE_EXTERNAL)) &&
               !(target->joins_layer && verifier->operands[TEXTURE_LAYER]) &&
               !(target->combines_samplers && verifier->operands[TEXTURE_SAMPLER]);
    switch (inst->op) {
    case OP_LOAD:
    case OP_STORE:
        return target->copies_host_structs || !is_host_space(mode_space(operand_mode(verifier, 0))) ||
               is_scalar_vector_or_matrix(first);
    case OP_CALL: return target->passes_pointers || passes_only_own_memory(verifier, target->passes_parts);
    case OP_VARIABLE: return target->keeps_variables || !inst->count || is_constant(verifier->operands[0]);
    case OP_LET:
    case OP_COUNT_PASS: return target->keeps_variables;
    case OP_SAFE_DIVIDE:
    case OP_SAFE_REMAINDER: return target->calls_helpers;
    case OP_AT:
    case OP_BUFFER_LENGTH: return target->addresses_bytes;
    case OP_INDEX: return target->indexes_values || is_vector(first);
    case OP_COUNT_LEADING_ZEROS:
    case OP_COUNT_TRAILING_ZEROS: return target->has_zero_counts;
    case OP_DISCARD: return target->demotes;
    case OP_DOT4I8_PACKED:
    case OP_DOT4U8_PACKED: return target->has_packed_dot;
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_CONVERT: return target->has_matrix_sums || !is_matrix(inst->type);
    case OP_INPUT:
        return target->has_color_inputs ||
               verifier->program->stage_variables.items[inst->stage_variable].io.kind != IO_COLOR;
    default: return true;
    }
}

static bool can_declare(const Verifier *verifier, const Target *target, const Variable *variable) {
    const Type *type = type_at(verifier->pool, bound_type(verifier->pool, variable->type));
    if ((type->kind == KIND_BUFFER) != (variable->space == SPACE_STORAGE && target->addresses_bytes))
        return false;
    if (variable->space == SPACE_IMMEDIATE)
        return !target->binds_immediates;
    if (variable->space != SPACE_UNIFORM || target->uniform_model == BUFFER_NATIVE)
        return true;
    return target->uniform_model == BUFFER_WORDS ? type->kind == KIND_ARRAY && type->element == TYPE_VEC4U
                                                 : !(type->flags & (HAS_NARROW_MATRIX | HAS_TIGHT_LAYOUT));
}

void verify_for_target(const Verifier *verifier) {
    const Program *program = verifier->program;
    const Target *target = &program->target;
    insist(verifier, can_say(verifier, target), "the target lacks this");
    insist(verifier, !(offences(verifier) & target->avoids), "the target avoids this");
    for (uint32_t i = 0; i < verifier->inst->count; i++)
        if (tag_of(verifier->operands[i]) == VALUE_GLOBAL)
            insist(verifier,
                   can_declare(verifier, target, &program->variables.items[index_of(verifier->operands[i])]),
                   "the target cannot declare a variable that is used");
}
