// Calls. Without variable pointers, only a whole variable in function or private memory can be passed, and
// some drivers fail on a texture or sampler. So a callee is copied for each shape of its pointer arguments:
// the caller passes the variable, or the copy names it, and the indices on the way become further parameters.

#include "lower/lowerer.h"

uint32_t add_instance(Lowerer *lowerer, Instance instance) {
    PUSH(lowerer->context, lowerer->instances, instance);
    return lowerer->program->routine_count++;
}

void queue_instance(Lowerer *lowerer, uint32_t instance) {
    if (!lowerer->instances.items[instance].is_queued)
        PUSH(lowerer->context, lowerer->queue, instance);
    lowerer->instances.items[instance].is_queued = true;
}

// ---- Shapes ----

// Numbers sequences of words: equal sequences end with equal numbers.
static uint32_t extend_key(Lowerer *lowerer, uint32_t key, uint32_t word) {
    spend_work(lowerer->context, 16, "copying functions for their pointer arguments");
    uint32_t *number = map_value(lowerer->context, &lowerer->shape_ids, pair_key(key, word));
    if (!*number)
        *number = lowerer->shape_ids.count;
    return *number;
}

static uint32_t *value_of_key(Lowerer *lowerer, uint32_t key) {
    return map_value(lowerer->context, &lowerer->shape_ids, pair_key(key, UINT32_MAX));
}

static uint32_t intern_shape(Lowerer *lowerer, Shape shape) {
    uint32_t key = extend_key(lowerer, 0, shape.parent << 1);
    key = extend_key(lowerer, extend_key(lowerer, key, shape.type), shape.extra);
    uint32_t *id = value_of_key(lowerer, extend_key(lowerer, key, (uint32_t)shape.op << 8 | shape.mode));
    if (!*id) {
        PUSH(lowerer->context, lowerer->shapes, shape);
        *id = lowerer->shapes.count;
    }
    return *id;
}

static bool must_be_named(const Lowerer *lowerer, Value root) {
    return (mode_of(lowerer, root) & MODE_SPACE) > SPACE_PRIVATE;
}

// Some drivers fail on a matrix as a parameter, so they get a pointer to a copy.
static bool is_passed_as_copy(const Lowerer *lowerer, const Inst *parameter) {
    return !(parameter->mode & MODE_POINTER) && has_flags(lowerer->pool, parameter->type, HAS_MATRIX);
}

static Value pass_copy(Lowerer *lowerer, Value value) {
    Value source = op_of(lowerer, value) == OP_LOAD ? inst_at(lowerer, value)->operands[0] : NO_VALUE;
    bool is_copy_already =
        op_of(lowerer, source) == OP_PARAMETER && mode_of(lowerer, source) & MODE_READ_ONLY;
    return is_copy_already ? source : copy_of(lowerer, value);
}

static uint32_t index_count(const Shape *shape) {
    return shape->op == OP_BUFFER_VIEW ? 2 : shape->op == OP_ELEMENT && !shape->extra;
}

// Pushes what is passed for a pointer onto `parts`, and returns its shape.
static uint32_t pass_pointer(Lowerer *lowerer, Value pointer) {
    Shape shape = {
        .op = OP_PARAMETER, .mode = (uint8_t)mode_of(lowerer, pointer), .type = type_of(lowerer, pointer)};
    if (pointer == root_behind(lowerer, pointer)) {
        if (must_be_named(lowerer, pointer))
            shape.extra = pointer;
        else
            PUSH(lowerer->context, lowerer->parts, pointer);
        return intern_shape(lowerer, shape);
    }
    Inst step = *inst_at(lowerer, pointer);
    shape.parent = pass_pointer(lowerer, operands_at(lowerer, pointer)[0]);
    shape.op = step.op;
    shape.extra = step.extra;
    // Picking a texture by a run-time index needs a device feature, so a constant index stays one.
    if ((shape.mode & MODE_SPACE) == SPACE_HANDLE && is_constant(step.operands[1]))
        shape.extra = step.operands[1];
    for (uint32_t i = 1; i <= index_count(&shape); i++) {
        Value index = as_u32(lowerer, operands_at(lowerer, pointer)[i]);
        PUSH(lowerer->context, lowerer->parts, index);
    }
    return intern_shape(lowerer, shape);
}

// ---- The callee's side ----

static void declare_shape_parameters(Lowerer *lowerer, uint32_t id, const Local *local) {
    Shape shape = lowerer->shapes.items[id - 1];
    if (shape.parent)
        declare_shape_parameters(lowerer, shape.parent, local);
    else if (!shape.extra)
        name_value(lowerer, add_root(lowerer, OP_PARAMETER, shape.type, shape.mode, local->last_write),
                   local->name);
    for (uint32_t i = 0; i < index_count(&shape); i++)
        append(lowerer, OP_PARAMETER, TYPE_U32, 0, NULL, 0);
}

// `next` is the index of the next parameter to use.
static Value rebuild_pointer(Lowerer *lowerer, uint32_t id, uint32_t *next) {
    Shape shape = lowerer->shapes.items[id - 1];
    if (!shape.parent)
        return shape.extra ? shape.extra : make_value(VALUE_INSTRUCTION, (*next)++);
    Value operands[3] = {rebuild_pointer(lowerer, shape.parent, next)};
    if (shape.op == OP_ELEMENT && shape.extra)
        return pointer_to_element(lowerer, operands[0], shape.extra);
    for (uint32_t i = 1; i <= index_count(&shape); i++)
        operands[i] = make_value(VALUE_INSTRUCTION, (*next)++);
    return step_pointer(lowerer, (Op)shape.op, shape.type, shape.extra, operands, index_count(&shape) + 1,
                        shape.mode);
}

void lower_parameters(Lowerer *lowerer, const Instance *instance) {
    const Function *function = lowerer->function;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        const Local *local = &lowerer->module->locals.items[function->locals.first + i];
        if (lowerer->source[i + 1].mode & MODE_POINTER)
            declare_shape_parameters(lowerer, lowerer->instance_shapes.items[instance->first_shape + i],
                                     local);
        else if (is_passed_as_copy(lowerer, &lowerer->source[i + 1]))
            name_value(lowerer,
                       add_root(lowerer, OP_PARAMETER, lowerer->source[i + 1].type,
                                pointer_mode(SPACE_FUNCTION, ACCESS_READ), 0),
                       local->name);
        else
            name_value(lowerer, append(lowerer, OP_PARAMETER, lowerer->source[i + 1].type, 0, NULL, 0),
                       local->name);
    }
    lowerer->routine.parameter_count = next_index(lowerer) - 1;
    for (uint32_t i = 0, next = 1; i < function->parameter_count; i++) {
        bool is_pointer = lowerer->source[i + 1].mode & MODE_POINTER;
        lowerer->values.items[i + 1] =
            is_pointer
                ? rebuild_pointer(lowerer, lowerer->instance_shapes.items[instance->first_shape + i], &next)
                : make_value(VALUE_INSTRUCTION, next++);
        if (is_passed_as_copy(lowerer, &lowerer->source[i + 1]))
            lowerer->values.items[i + 1] = load_directly(lowerer, lowerer->values.items[i + 1]);
    }
}

// ---- The caller's side ----

// A parameter of a smaller buffer type sees only that much.
static Value fit_buffer(Lowerer *lowerer, Value pointer, TypeId wanted) {
    uint32_t size = kind_of(lowerer->pool, wanted) == KIND_BUFFER ? type_at(lowerer->pool, wanted)->count : 0;
    return size && wanted != type_of(lowerer, pointer)
               ? view_buffer(lowerer, pointer, wanted, u32_value(lowerer, 0), u32_value(lowerer, size))
               : pointer;
}

static void note_effects_of_call(Lowerer *lowerer, const Function *callee, const Inst *parameters,
                                 const Value *arguments) {
    for (uint32_t i = 0; i < callee->parameter_count; i++) {
        if (!(parameters[i].mode & MODE_POINTER) || mode_of(lowerer, arguments[i]) & MODE_READ_ONLY)
            continue;
        Cell *cell = cell_of(lowerer, root_behind(lowerer, arguments[i]));
        cell->was_read = true;
        if (lowerer->module->locals.items[callee->locals.first + i].write_count)
            forget(lowerer, cell);
    }
    if (callee->effects & (WRITES_PRIVATE | DISCARDS))
        lowerer->private_epoch++;
    if (callee->effects & (WRITES_WORKGROUP | WRITES_RESOURCES))
        forget(lowerer, &lowerer->shared);
    lowerer->run++;
}

Value lower_call(Lowerer *lowerer, const Inst *inst, const Value *arguments) {
    const Function *callee = &lowerer->module->functions.items[inst->extra];
    const Inst *parameters = lowerer->module->code.insts.items + callee->insts.first + 1;
    Instance wanted = {inst->extra, lowerer->instance_shapes.count,
                       .guards_writes = lowerer->guards_writes && callee->effects & WRITES_RESOURCES};
    uint32_t variant = inst->extra * 2 + wanted.guards_writes;
    uint32_t key = 0;
    uint32_t first = lowerer->parts.count;
    for (uint32_t i = 0; i < inst->count; i++) {
        uint32_t shape = 0;
        if (parameters[i].mode & MODE_POINTER) {
            shape = pass_pointer(lowerer, fit_buffer(lowerer, arguments[i], parameters[i].type));
            key = extend_key(lowerer, key ? key : extend_key(lowerer, 0, variant << 1 | 1), shape);
        } else {
            Value argument =
                is_passed_as_copy(lowerer, &parameters[i]) ? pass_copy(lowerer, arguments[i]) : arguments[i];
            PUSH(lowerer->context, lowerer->parts, argument);
        }
        PUSH(lowerer->context, lowerer->instance_shapes, shape);
    }
    uint32_t *instance = key ? value_of_key(lowerer, key) : &lowerer->plain_instances[variant];
    if (*instance || !key)
        lowerer->instance_shapes.count = wanted.first_shape;
    if (!*instance)
        *instance = add_instance(lowerer, wanted) + 1;
    uint32_t count = lowerer->parts.count - first;
    lowerer->parts.count = first;
    enforce_limit(lowerer->context, count, MAX_PARAMETERS, inst->offset,
                  "arguments, counting each index on the way to a pointer's target");
    Value result = append(lowerer, OP_CALL, inst->type, *instance - 1,
                          count ? lowerer->parts.items + first : NULL, count);
    inst_at(lowerer, result)->mode = callee->effects & SIDE_EFFECTS ? MODE_HAS_EFFECTS : 0;
    note_effects_of_call(lowerer, callee, parameters, arguments);
    return result;
}
