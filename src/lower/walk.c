// The walk over a function's instructions. It hands each to the file that knows its rules.

#include "build/pointers.h"
#include "build/ranges.h"
#include "legalize/calls.h"
#include "legalize/indexed_stores.h"
#include "legalize/words.h"
#include "lower/operations.h"
#include "lower/textures.h"

Value lower_unusual_value(Lowerer *lowerer, Value value) {
    if (tag_of(value) == VALUE_GLOBAL)
        return lower_global(lowerer, index_of(value));
    return lowerer->overrides.late ? lowerer->overrides.computed[index_of(value)]
                                   : settled(&lowerer->overrides, value);
}

static Value index_pointer(Lowerer *lowerer, Value pointer, Value index) {
    Builder *builder = &lowerer->builder;
    const Type *type = type_at(builder->pool, type_of(builder, pointer));
    bool is_in_bounds = bound_of(builder, index) < type->count;
    if (!is_in_bounds || (is_constant(index) && type_of(builder, index) != TYPE_U32))
        index = type->kind == KIND_BINDING_ARRAY && !type->count
                    ? as_u32(builder, index)
                    : clamp_index(builder, index, length_behind(&lowerer->buffers, pointer));
    return pointer_to_element(builder, pointer, index);
}

static void lower_store(Lowerer *lowerer, Value pointer, Value value) {
    Builder *builder = &lowerer->builder;
    PointerMode mode = mode_of(builder, pointer);
    if (!is_laid_out(mode)) {
        (avoids(builder->target, AVOID_INDEXED_STORES) ? store_addressably : store)(builder, pointer, value);
    } else if (begin_visible_write(&lowerer->demotion)) {
        store_to_buffer(&lowerer->buffers, pointer, value);
        end_visible_write(&lowerer->demotion, NO_VALUE);
    }
}

static Value lower_variable(Builder *builder, const Inst *inst, Value initial) {
    const Local *local = source_local(builder, inst->local);
    if (!initial && kind_of(builder->pool, inst->type) == KIND_RAY_QUERY)
        return add_ray_query(builder, inst->type, local->name);
    Value variable = add_variable(builder, inst->type, initial, local->last_write);
    name_value(builder, variable, local->name);
    return variable;
}

// A parameter of a smaller buffer type sees only that much.
static void fit_buffers(Lowerer *lowerer, const Inst *call, Value *arguments) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    const Inst *parameters = module->code.insts.items + module->functions.items[call->callee].insts.first + 1;
    for (uint32_t i = 0; i < call->count; i++) {
        const Type *wanted = type_at(builder->pool, parameters[i].type);
        if (wanted->kind == KIND_BUFFER && wanted->count &&
            parameters[i].type != type_of(builder, arguments[i]))
            arguments[i] = view_buffer(&lowerer->buffers, arguments[i], parameters[i].type,
                                       u32_value(builder, 0), u32_value(builder, wanted->count));
    }
}

static Value lower_runtime_builtin(Lowerer *lowerer, const Inst *inst, const Value *operands) {
    Builder *builder = &lowerer->builder;
    Op op = (Op)inst->op;
    switch (family_of(op)) {
    case FAMILY_BUFFER_QUERY:
        return op == OP_ARRAY_LENGTH ? length_behind(&lowerer->buffers, operands[0])
                                     : buffer_length(&lowerer->buffers, operands[0]);
    case FAMILY_BUFFER_VIEW:
        return view_buffer(&lowerer->buffers, operands[0], inst->type, operands[1],
                           inst->count > 2 ? operands[2] : NO_VALUE);
    case FAMILY_TEXTURE_QUERY:
    case FAMILY_TEXTURE_ACCESS:
    case FAMILY_TEXTURE_SAMPLING: return lower_texture_builtin(lowerer, op, inst->type, operands);
    case FAMILY_ATOMIC: return lower_atomic(lowerer, op, inst->type, operands, inst->count);
    case FAMILY_BARRIER:
        if (op == OP_WORKGROUP_UNIFORM_LOAD)
            return load_uniformly(lowerer, operands[0]);
        wait_at_barrier(builder, op);
        return NO_VALUE;
    case FAMILY_SUBGROUP: return lower_subgroup_operation(lowerer, op, inst->type, operands, inst->count);
    case FAMILY_SUBGROUP_MATRIX: return lower_subgroup_matrix_op(lowerer, inst, operands);
    case FAMILY_RAY_QUERY: return lower_ray_query_op(builder, inst, operands);
    default: // a derivative, which is never reused, since its result depends on where it stands
        return append(builder, op, inst->type, 0, operands, inst->count);
    }
}

static ALWAYS_INLINE Value lower_instruction(Lowerer *lowerer, const Inst *inst) {
    Builder *builder = &lowerer->builder;
    Value few[TEXTURE_OPERAND_COUNT + 1];
    Value *operands = few;
    if (inst->count <= INLINE_OPERANDS) {
        few[0] = lowered(lowerer, inst->operands[0]);
        few[1] = lowered(lowerer, inst->operands[1]);
    } else {
        if (inst->count > COUNT_OF(few)) {
            spend_on_list(builder, inst->count);
            RESERVE(builder->context, lowerer->many_operands, inst->count);
            operands = lowerer->many_operands.items;
        }
        const Value *listed = builder->module->code.lists.items + inst->operands[0];
        for (uint32_t i = 0; i < inst->count; i++)
            operands[i] = lowered(lowerer, listed[i]);
    }
    if (is_evaluable(inst->op) && (inst->op != OP_SPLAT || inst->type < FIXED_TYPE_COUNT))
        return lower_operation(builder, (Op)inst->op, inst->type, inst->extra, operands, inst->count);
    switch (inst->op) {
    case OP_LOAD: return lower_load(lowerer, operands[0]);
    case OP_STORE: lower_store(lowerer, operands[0], operands[1]); return NO_VALUE;
    case OP_MEMBER: return pointer_to_part(builder, operands[0], inst->part);
    case OP_ELEMENT: return index_pointer(lowerer, operands[0], operands[1]);
    case OP_VARIABLE: return lower_variable(builder, inst, operands[0]);
    case OP_PARAMETER: return lowerer->values.items[builder->position];
    case OP_CALL:
        fit_buffers(lowerer, inst, operands);
        return call_instance(&lowerer->instances, inst, operands, lowerer->demotion.guards_writes);
    case OP_DISCARD: demote(&lowerer->demotion); return NO_VALUE;
    case OP_SPLAT: return lower_subgroup_matrix_op(lowerer, inst, operands);
    default: return lower_runtime_builtin(lowerer, inst, operands);
    }
}

// Gives the value that was just made the name of the first `let` that holds it, if there is one.
static const NamedValue *pass_on_name(Lowerer *lowerer, const NamedValue *next, const NamedValue *end) {
    uint32_t position = lowerer->builder.position;
    for (bool is_first = true; next < end && next->inst <= position; next++) {
        if (next->inst == position && is_first)
            lowerer->values.items[position] =
                bind_name(&lowerer->builder, lowerer->values.items[position], next->name);
        is_first &= next->inst != position;
    }
    return next;
}

void lower_body(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    Range names = builder->function->named_values;
    bool has_names = builder->options->keeps_names && names.end > names.first;
    const NamedValue *next_name = has_names ? module->named_values.items + names.first : NULL;
    bool has_lines = builder->options->keeps_lines;
    bool is_reached = true;
    bool merges_returns = builder->function->returns_early && !builder->routine.entry &&
                          avoids(builder->target, AVOID_EARLY_RETURNS);
    Control *control = &lowerer->control;
    control->exit = merges_returns ? begin_single_exit(builder) : (SingleExit){0};
    for (uint32_t at = 1; at < lowerer->values.count;) {
        const Inst *inst = &builder->source[at];
        builder->position = at++;
        if (UNLIKELY(has_lines) && is_reached)
            append(builder, OP_LINE, TYPE_VOID, inst->offset, NULL, 0);
        if (is_control(inst->op)) {
            is_reached = lower_control(lowerer, inst, is_reached);
            if (!is_reached)
                at =
                    control->constructs.count ? LAST(control->constructs).next_marker : lowerer->values.count;
            if (!inst->type || !builder->target->keeps_variables)
                continue;
        } else {
            lowerer->values.items[at - 1] = lower_instruction(lowerer, inst);
        }
        if (has_names)
            next_name = pass_on_name(lowerer, next_name, module->named_values.items + names.end);
    }
    if (merges_returns)
        end_single_exit(builder, control->exit);
}
