// The instructions that WGSL writes otherwise than the core does: mostly those that take a pointer.

#include "wgsl/parts.h"

static bool is_wgsl_pointer(const Scribe *scribe, Value value) {
    if (tag_of(value) != VALUE_GLOBAL)
        return gives_pointer(inst_of(scribe, value));
    return space_in(scribe, value) != SPACE_HANDLE; // where overrides are too
}

static void say_wgsl_arguments(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    say_char(scribe, '(');
    for (uint32_t i = 0; i < inst->count; i++) {
        if (i)
            say(scribe, ", ");
        if (part_of(scribe, operands[i])->roles & IS_ADDRESS) {
            say_local(scribe, part_of(scribe, operands[i])->name);
            continue;
        }
        if (is_wgsl_pointer(scribe, operands[i]))
            say_char(scribe, '&');
        say_value(scribe, operands[i],
                  i + 1 < inst->count ? binding_before_comma(scribe, operands[i]) : BINDS_AS_ARGUMENT);
    }
    say_char(scribe, ')');
}

// The component comes first.
static void say_wgsl_gather(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    say(scribe, op_name(inst->op));
    say_arguments(scribe,
                  (Value[]){operands[TEXTURE_DETAIL], operands[TEXTURE_IMAGE], operands[TEXTURE_SAMPLER],
                            operands[TEXTURE_COORDINATES], operands[TEXTURE_LAYER], operands[TEXTURE_OFFSET]},
                  6);
}

bool say_wgsl_instruction(Scribe *scribe, const Inst *inst, Binding needed) {
    (void)needed;
    if (is_subgroup_op(inst->op))
        enable_in_wgsl(scribe, FEATURE_SUBGROUPS);
    switch (inst->op) {
    case OP_DISCARD: say(scribe, "discard"); return true;
    case OP_HELPER: say_wgsl_helper_call(scribe, inst); return true;
    case OP_TEXTURE_GATHER: say_wgsl_gather(scribe, inst); return true;
    case OP_ARRAY_LENGTH: break;
    case OP_WORKGROUP_UNIFORM_LOAD:
        if (!scribe->plan.parts.items[inst - scribe->insts].user)
            say(scribe, "_ = ");
        break;
    default:
        if (!is_atomic_op(inst->op))
            return false;
    }
    say(scribe, op_name(inst->op));
    say_wgsl_arguments(scribe, inst);
    return true;
}

// Its last operand may be one scalar for all components.
static NOINLINE void say_wgsl_blend(Scribe *scribe, const Inst *inst) {
    const Value *operands = operands_in(scribe, inst);
    say(scribe, op_name(inst->op));
    say_arguments(scribe, (Value[]){operands[0], operands[1], unsplatted(scribe, operands[2])}, 3);
}

static NOINLINE void say_traced(Scribe *scribe, const Inst *inst, Binding needed) {
    uint32_t start = scribe->out->count;
    if (inst->op == OP_CALL) {
        say_padded(scribe, routine_name(scribe, inst->callee));
        say_wgsl_arguments(scribe, inst);
    } else {
        say_usually(scribe, inst, needed);
    }
    PUSH(scribe->context, wgsl_state(scribe)->traces,
         ((WgslTrace){{start, scribe->out->count}, inst->offset, inst->op}));
}

void say_wgsl_expression(Scribe *scribe, const Inst *inst, Binding needed) {
    if (inst->op == OP_BITCAST)
        say_template(scribe, inst, "bitcast<$T>($0)");
    else if (inst->op == OP_MIX || inst->op == OP_SELECT)
        say_wgsl_blend(scribe, inst);
    else if (has_trait(inst->op, TRAIT_EVALUABLE | TRAIT_POINTER_STEP) ||
             (inst->op == OP_LOAD && !is_shared_space(space_in(scribe, inst->operands[0]))))
        say_usually(scribe, inst, needed);
    else
        say_traced(scribe, inst, needed);
}
