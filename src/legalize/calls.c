// Many targets can pass only a whole variable in function or private memory. So a callee is copied for each
// path that its pointer arguments take: the caller passes the variable, or the copy names it, and the indices
// on the way become further parameters.

#include "legalize/calls.h"
#include "build/operations.h"
#include "build/pointers.h"
#include "ir/ray_query.h"
#include "legalize/buffers.h"
#include "legalize/indexed_stores.h"

// How many operands of the step are passed, after its pointer.
static uint32_t index_count(const PathStep *step) {
    return step->op == OP_BUFFER_VIEW ? 2 : step->op == OP_ELEMENT && !step->fixed;
}

static inline bool is_passed_as_copy(const Builder *builder, const Inst *parameter) {
    return !is_pointer_mode(parameter->mode) && has_flags(builder->pool, parameter->type, HAS_MATRIX) &&
           avoids(builder->target, AVOID_MATRIX_PARAMETERS);
}

// ---- The callee's side ----

// Of the path that starts at `first`.
static uint32_t path_end(const Instances *instances, const Instance *instance, uint32_t first) {
    do
        first++;
    while (first < instance->paths.end && instances->steps.items[first].op != OP_PARAMETER);
    return first;
}

static void declare_path(Instances *instances, Range path, const Local *local) {
    Builder *builder = instances->builder;
    const PathStep *steps = instances->steps.items;
    const PathStep *root = &steps[path.first];
    if (!root->fixed)
        name_value(builder,
                   add_pointer_parameter(builder, root->type, (PointerMode)root->mode, local->last_write),
                   local->name);
    if (kind_of(builder->pool, root->type) == KIND_RAY_QUERY)
        add_pointer_parameter(builder, ray_struct_type(builder->pool, STRUCT_PROGRESS),
                              (PointerMode)root->mode, local->last_write);
    for (uint32_t at = path.first + 1; at < path.end; at++)
        for (uint32_t i = 0; i < index_count(&steps[at]); i++)
            append(builder, OP_PARAMETER, TYPE_U32, 0, NULL, 0);
}

// `next` is the index of the next parameter to use.
static Value retrace_path(Instances *instances, Range path, uint32_t *next) {
    const PathStep *steps = instances->steps.items;
    Value pointer =
        steps[path.first].fixed ? steps[path.first].fixed : make_value(VALUE_INSTRUCTION, (*next)++);
    *next += kind_of(instances->builder->pool, steps[path.first].type) == KIND_RAY_QUERY;
    for (const PathStep *step = &steps[path.first + 1]; step < &steps[path.end]; step++) {
        Value operands[3] = {pointer, step->fixed};
        uint32_t count = 1 + (step->fixed != NO_VALUE);
        for (uint32_t i = 0; i < index_count(step); i++)
            operands[count++] = make_value(VALUE_INSTRUCTION, (*next)++);
        pointer = step_pointer(instances->builder, (Op)step->op, step->type, step->part, operands, count,
                               (PointerMode)step->mode);
    }
    return pointer;
}

void receive_parameters(Instances *instances, Value *parameters) {
    Builder *builder = instances->builder;
    const Instance *instance = &instances->all.items[builder->routine.index];
    const Inst *declared = builder->source + 1;
    Range path = {0, instance->paths.first};
    for (uint32_t i = 0; i < builder->function->parameter_count; i++) {
        const Local *local = source_local(builder, i);
        if (is_pointer_mode(declared[i].mode)) {
            path = (Range){path.end, path_end(instances, instance, path.end)};
            declare_path(instances, path, local);
            continue;
        }
        Value parameter = is_passed_as_copy(builder, &declared[i])
                              ? add_pointer_parameter(builder, declared[i].type,
                                                      pointer_mode(SPACE_FUNCTION, ACCESS_READ), 0)
                              : append(builder, OP_PARAMETER, declared[i].type, 0, NULL, 0);
        name_value(builder, parameter, local->name);
    }
    builder->routine.parameter_count = next_index(builder) - 1;

    path.end = instance->paths.first;
    for (uint32_t i = 0, next = 1; i < builder->function->parameter_count; i++) {
        if (is_pointer_mode(declared[i].mode)) {
            path = (Range){path.end, path_end(instances, instance, path.end)};
            parameters[i] = retrace_path(instances, path, &next);
            continue;
        }
        parameters[i] = make_value(VALUE_INSTRUCTION, next++);
        if (is_passed_as_copy(builder, &declared[i]))
            parameters[i] = load_directly(builder, parameters[i]);
    }
}

// ---- The caller's side ----

// The callee must name a handle that has companions, or whose index must stay a constant.
static bool can_pass_handle(const Builder *builder, TypeId type) {
    return !avoids(builder->target, AVOID_HANDLE_PARAMETERS) && !builder->target->combines_samplers &&
           kind_of(builder->pool, type) != KIND_BINDING_ARRAY &&
           !is_texture_among(builder->pool, type, KIND_BIT(TEXTURE_EXTERNAL));
}

// A buffer that is one vec3 may be bound without the room for a fourth component.
static bool may_be_packed(const Builder *builder, Value pointer) {
    if (tag_of(pointer) == VALUE_GLOBAL)
        return is_vec3(type_of(builder, pointer)) && is_host_space(space_behind(builder, pointer));
    const Inst *step = inst_at(builder, pointer);
    return step->op == OP_MEMBER &&
           is_crowded_vec3(builder->pool, type_of(builder, step->operands[0]), step->part);
}

static bool can_pass(Builder *builder, Value pointer) {
    PointerMode mode = mode_of(builder, pointer);
    bool is_whole = pointer == root_behind(builder, pointer);
    if (mode_space(mode) == SPACE_HANDLE)
        return is_whole && can_pass_handle(builder, type_of(builder, pointer));
    if (avoids(builder->target, AVOID_INDEXED_STORES) && unaddressable_step(builder, pointer))
        return false;
    if (avoids(builder->target, AVOID_PACKED_POINTERS) && may_be_packed(builder, pointer))
        return false;
    if (!builder->target->passes_pointers)
        return (is_whole || builder->target->passes_parts) && is_own_memory(mode);
    if (kind_of(builder->pool, type_of(builder, root_behind(builder, pointer))) == KIND_BINDING_ARRAY)
        return false;
    // An array's length is found from its variable, or in a late constant.
    return !needs_translation(mode) &&
           !has_flags(builder->pool, type_of(builder, pointer), RUNTIME_SIZED | OVERRIDE_SIZED);
}

// Adds the pointer's path to `steps`, and what is passed for it to the builder's `parts`. `restriction` is
// added to the callee's modes.
static void pass_pointer(Instances *instances, Value pointer, uint32_t restriction) {
    Builder *builder = instances->builder;
    spend_work(builder->context, 80, "copying functions for their pointer arguments");
    PathStep step = {OP_PARAMETER, (uint16_t)(mode_of(builder, pointer) | restriction),
                     .type = type_of(builder, pointer)};
    if (can_pass(builder, pointer)) {
        PUSH(builder->context, builder->parts, pointer);
        if (kind_of(builder->pool, step.type) == KIND_RAY_QUERY)
            PUSH(builder->context, builder->parts, progress_of(pointer));
    } else if (tag_of(pointer) == VALUE_GLOBAL) {
        step.fixed = pointer;
    } else {
        Inst inst = *inst_at(builder, pointer);
        pass_pointer(instances, operands_at(builder, pointer)[0], restriction);
        step.op = inst.op;
        step.part = inst.part;
        // Picking a binding by a run-time index needs a device feature, so a constant index stays one.
        if (picks_binding(builder, pointer) && is_constant(inst.operands[1]))
            step.fixed = inst.operands[1];
        for (uint32_t i = 1; i <= index_count(&step); i++) {
            Value index = as_u32(builder, operands_at(builder, pointer)[i]);
            PUSH(builder->context, builder->parts, index);
        }
    }
    PUSH(builder->context, instances->steps, step);
}

static Value pass_copy(Builder *builder, Value value) {
    Value source = is_result_of(builder, value, OP_LOAD) ? inst_at(builder, value)->operands[0] : NO_VALUE;
    bool is_copy_already = is_result_of(builder, source, OP_PARAMETER) &&
                           mode_of(builder, source) == pointer_mode(SPACE_FUNCTION, ACCESS_READ);
    return is_copy_already ? source : copy_of(builder, value);
}

Value call_instance(Instances *instances, const Inst *call, const Value *arguments, bool guards_writes) {
    Builder *builder = instances->builder;
    const Function *callee = &builder->module->functions.items[call->callee];
    const Inst *parameters = builder->module->code.insts.items + callee->insts.first + 1;
    const Local *locals = call->count ? builder->module->locals.items + callee->locals.first : NULL;
    Instance wanted = {call->callee, .paths.first = instances->steps.count,
                       .guards_writes = guards_writes && callee->effects & WRITES_RESOURCES};
    uint32_t first = builder->parts.count;
    for (uint32_t i = 0; i < call->count; i++) {
        if (is_pointer_mode(parameters[i].mode)) {
            // Where a parameter is copied in and out, one that is only read must not be copied out.
            bool is_only_read = builder->target->keeps_variables && is_own_memory(parameters[i].mode) &&
                                !locals[i].write_count;
            pass_pointer(instances, arguments[i], is_only_read ? MODE_READ_ONLY : 0);
            continue;
        }
        Value argument =
            is_passed_as_copy(builder, &parameters[i]) ? pass_copy(builder, arguments[i]) : arguments[i];
        PUSH(builder->context, builder->parts, argument);
    }
    wanted.paths.end = instances->steps.count;
    uint32_t count = builder->parts.count - first;
    builder->parts.count = first;
    enforce_limit(builder->context, count, MAX_PARAMETERS, call->offset,
                  "arguments, counting each index on the way to a pointer's target");
    Value result = append(builder, OP_CALL, call->type, find_instance(instances, wanted),
                          count ? builder->parts.items + first : NULL, count);
    inst_at(builder, result)->has_effects = callee->effects & SIDE_EFFECTS;
    for (uint32_t i = 0; i < call->count; i++) {
        if (!is_pointer_mode(parameters[i].mode))
            continue;
        bool is_query = kind_of(builder->pool, parameters[i].type) == KIND_RAY_QUERY;
        note_pointer_argument(builder, is_query ? progress_of(arguments[i]) : arguments[i],
                              locals[i].write_count > 0);
    }
    note_call(builder, callee->effects);
    return result;
}
