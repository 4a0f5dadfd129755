// The walk over a function's instructions. It hands each to the file that knows its rules.

#include "lower/lowerer.h"

Value lower_unusual_value(Lowerer *lowerer, Value value) {
    if (tag_of(value) == VALUE_GLOBAL)
        return lower_global(lowerer, index_of(value));
    return lowerer->spec_values ? lowerer->computed_values[index_of(value)] : settled(lowerer, value);
}

Value lower_operation(Lowerer *lowerer, Op op, TypeId type, uint32_t extra, const Value *operands,
                      uint32_t count) {
    if (op <= OP_SHIFT_RIGHT)
        return lower_arithmetic(lowerer, op, type, operands[0], operands[1]);
    if (op == OP_CONVERT)
        return lower_conversion(lowerer, type, operands[0]);
    if (op == OP_INDEX)
        return index_value(lowerer, operands[0], operands[1]);
    if (op >= FIRST_BUILTIN_OP)
        return lower_numeric_builtin(lowerer, op, type, operands, count);
    return build(lowerer, op, type, extra, operands, count);
}

static Value lower_runtime_builtin(Lowerer *lowerer, const Inst *inst, const Value *operands) {
    Op op = (Op)inst->op;
    if (is_texture_op(op))
        return lower_texture_builtin(lowerer, op, inst->type, operands);
    if (is_atomic_op(op))
        return lower_atomic(lowerer, op, inst->type, operands, inst->count);
    if (is_barrier_op(op))
        return lower_barrier(lowerer, op, inst->count ? operands[0] : NO_VALUE);
    if (is_subgroup_op(op))
        return lower_subgroup_operation(lowerer, op, inst->type, operands, inst->count);
    if (is_subgroup_matrix_op(op))
        return lower_subgroup_matrix_op(lowerer, inst, operands);
    switch (op) {
    case OP_ARRAY_LENGTH: return length_behind(lowerer, operands[0]);
    case OP_BUFFER_LENGTH: return buffer_length(lowerer, operands[0]);
    case OP_BUFFER_VIEW:
    case OP_BUFFER_ARRAY_VIEW:
        return view_buffer(lowerer, operands[0], inst->type, operands[1],
                           inst->count > 2 ? operands[2] : NO_VALUE);
    default: // derivatives, whose results depend on where they stand
        return append(lowerer, op, inst->type, 0, operands, inst->count);
    }
}

static Value lower_variable(Lowerer *lowerer, const Inst *inst, Value initial) {
    const Local *local = &lowerer->module->locals.items[lowerer->function->locals.first + inst->extra];
    Value variable = add_variable(lowerer, inst->type, initial, local->last_write);
    name_value(lowerer, variable, local->name);
    return variable;
}

static ALWAYS_INLINE Value lower_instruction(Lowerer *lowerer, const Inst *inst) {
    Value few[TEXTURE_OPERAND_COUNT + 1];
    Value *operands = few;
    if (inst->count <= INLINE_OPERANDS) {
        few[0] = lowered(lowerer, inst->operands[0]);
        few[1] = lowered(lowerer, inst->operands[1]);
    } else {
        if (inst->count > COUNT_OF(few)) {
            spend_on_list(lowerer, inst->count);
            RESERVE(lowerer->context, lowerer->many_operands, inst->count);
            operands = lowerer->many_operands.items;
        }
        const Value *listed = lowerer->module->code.lists.items + inst->operands[0];
        for (uint32_t i = 0; i < inst->count; i++)
            operands[i] = lowered(lowerer, listed[i]);
    }
    if (is_evaluable(inst->op) && (inst->op != OP_SPLAT || inst->type < FIXED_TYPE_COUNT))
        return lower_operation(lowerer, (Op)inst->op, inst->type, inst->extra, operands, inst->count);
    switch (inst->op) {
    case OP_LOAD: return load(lowerer, operands[0]);
    case OP_STORE: store(lowerer, operands[0], operands[1]); return NO_VALUE;
    case OP_MEMBER: return pointer_to_part(lowerer, operands[0], inst->extra);
    case OP_ELEMENT: return index_pointer(lowerer, operands[0], operands[1]);
    case OP_VARIABLE: return lower_variable(lowerer, inst, operands[0]);
    case OP_PARAMETER: return lowerer->values.items[lowerer->position];
    case OP_CALL: return lower_call(lowerer, inst, operands);
    case OP_DISCARD: lower_discard(lowerer); return NO_VALUE;
    case OP_SPLAT: return lower_subgroup_matrix_op(lowerer, inst, operands);
    default: return lower_runtime_builtin(lowerer, inst, operands);
    }
}

// Gives the value that was just made the name of the `let` that holds it, if there is one.
static const NamedValue *pass_on_name(Lowerer *lowerer, const NamedValue *next, const NamedValue *end,
                                      Value value) {
    for (; next < end && next->inst <= lowerer->position; next++)
        if (next->inst == lowerer->position)
            name_value(lowerer, value, next->name);
    return next;
}

void lower_body(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    Range names = lowerer->function->named_values;
    bool has_names = !lowerer->options->strip_names && names.end > names.first;
    const NamedValue *next_name = has_names ? module->named_values.items + names.first : NULL;
    bool has_lines = lowerer->options->debug_info;
    bool is_reached = true;
    bool merges_returns = lowerer->function->returns_early && !lowerer->routine.entry;
    if (merges_returns)
        begin_single_exit(lowerer);
    for (uint32_t at = 1; at < lowerer->values.count;) {
        const Inst *inst = &lowerer->source[at];
        lowerer->position = at++;
        if (UNLIKELY(has_lines) && is_reached)
            append(lowerer, OP_LINE, TYPE_VOID, inst->offset, NULL, 0);
        if (inst->op >= OP_IF) {
            is_reached = lower_control(lowerer, inst, is_reached);
            if (!is_reached)
                at = lowerer->frames.count ? LAST(lowerer->frames).source_next : lowerer->values.count;
            continue;
        }
        Value value = lower_instruction(lowerer, inst);
        lowerer->values.items[at - 1] = value;
        if (has_names)
            next_name = pass_on_name(lowerer, next_name, module->named_values.items + names.end, value);
    }
    if (merges_returns)
        end_single_exit(lowerer);
}
