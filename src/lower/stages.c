// Entry points. There is no wrapper: parameters become reads of inputs, and each return writes the outputs.

#include "lower/lowerer.h"

static uint32_t add_stage_variable(Lowerer *lowerer, StageVariable variable) {
    Program *program = lowerer->program;
    if (lowerer->options->f16_io_as_f32 && has_components_among(variable.type, 1 << SCALAR_F16))
        variable.type = vector_type(SCALAR_F32, width_of(variable.type));
    PUSH(lowerer->context, program->stage_variables, variable);
    program->entries.items[lowerer->routine.entry - program->entries.items].stage_variables.end =
        program->stage_variables.count;
    return program->stage_variables.count - 1;
}

// ---- Inputs ----

static Value read_input(Lowerer *lowerer, uint32_t variable) {
    return reuse_or_append(lowerer, OP_INPUT, lowerer->program->stage_variables.items[variable].type,
                           variable, NULL, 0);
}

Value workgroup_invocations(Lowerer *lowerer) {
    const Value *size = lowerer->routine.entry->workgroup_size;
    return build_binary(lowerer, OP_MULTIPLY, build_binary(lowerer, OP_MULTIPLY, size[0], size[1]), size[2]);
}

// x + width * (y + height * z)
static Value linear_index(Lowerer *lowerer, Value position, Value grid) {
    Value index = build_extract(lowerer, position, 2);
    for (uint32_t axis = 2; axis--;) {
        index = build_binary(lowerer, OP_MULTIPLY, index, build_extract(lowerer, grid, axis));
        index = build_binary(lowerer, OP_ADD, index, build_extract(lowerer, position, axis));
    }
    return index;
}

Value read_builtin(Lowerer *lowerer, BuiltinValue builtin, TypeId type) {
    const ProgramEntry *entry = lowerer->routine.entry;
    const StageVariable *variables = lowerer->program->stage_variables.items;
    uint32_t found = entry->stage_variables.first;
    while (found < entry->stage_variables.end &&
           (variables[found].io.kind != IO_BUILTIN || variables[found].io.number != builtin ||
            variables[found].is_output))
        found++;
    if (found == entry->stage_variables.end)
        add_stage_variable(
            lowerer,
            (StageVariable){builtin_value_names[builtin], type, false, {builtin, .kind = IO_BUILTIN}});
    Value value = read_input(lowerer, found);
    const Value *size = entry->workgroup_size;
    if (builtin == BUILTIN_LOCAL_INVOCATION_INDEX && is_constant(workgroup_invocations(lowerer))) {
        uint32_t invocations = bound_of(lowerer, workgroup_invocations(lowerer));
        inst_at(lowerer, value)->bound = invocations - 1;
    } else if (builtin == BUILTIN_LOCAL_INVOCATION_ID) {
        inst_at(lowerer, value)->bound =
            max_u32(bound_of(lowerer, size[0]),
                    max_u32(bound_of(lowerer, size[1]), bound_of(lowerer, size[2]))) -
            1;
    }
    return value;
}

Value local_invocation_index(Lowerer *lowerer) {
    return read_builtin(lowerer, BUILTIN_LOCAL_INVOCATION_INDEX, TYPE_U32);
}

static bool shades_each_sample(const Module *module, const EntryPoint *entry) {
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++) {
        const Io *io = &module->stage_values.items[i].io;
        if (io->kind == IO_BUILTIN ? io->number == BUILTIN_SAMPLE_INDEX : io->sampling == AT_SAMPLE)
            return true;
    }
    return false;
}

// A GPU gives the sample's place, where WebGPU wants the pixel's centre.
static Value pixel_center(Lowerer *lowerer, Value position) {
    Value corner = build_unary(lowerer, OP_FLOOR, TYPE_VEC2F, narrow(lowerer, position, 2));
    Value parts[] = {build_with_real(lowerer, OP_ADD, corner, 0.5), NO_VALUE};
    parts[1] = build(lowerer, OP_SWIZZLE, TYPE_VEC2F, 0x32, &position, 1);
    return build(lowerer, OP_CONSTRUCT, TYPE_VEC4F, 0, parts, 2);
}

static Value lower_builtin_input(Lowerer *lowerer, BuiltinValue builtin, TypeId type) {
    if (builtin == BUILTIN_POSITION && shades_each_sample(lowerer->module, lowerer->routine.entry->source))
        return pixel_center(lowerer, read_builtin(lowerer, builtin, type));
    if (builtin != BUILTIN_WORKGROUP_INDEX && builtin != BUILTIN_GLOBAL_INVOCATION_INDEX)
        return read_builtin(lowerer, builtin, type);
    Value grid = read_builtin(lowerer, BUILTIN_NUM_WORKGROUPS, TYPE_VEC3U);
    if (builtin == BUILTIN_WORKGROUP_INDEX)
        return linear_index(lowerer, read_builtin(lowerer, BUILTIN_WORKGROUP_ID, TYPE_VEC3U), grid);
    grid =
        build_binary(lowerer, OP_MULTIPLY, grid,
                     build(lowerer, OP_CONSTRUCT, TYPE_VEC3U, 0, lowerer->routine.entry->workgroup_size, 3));
    return linear_index(lowerer, read_builtin(lowerer, BUILTIN_GLOBAL_INVOCATION_ID, TYPE_VEC3U), grid);
}

static Value lower_input(Lowerer *lowerer, const StageValue *input, uint32_t *next_attachment) {
    if (input->io.kind == IO_BUILTIN)
        return lower_builtin_input(lowerer, (BuiltinValue)input->io.number, input->type);
    if (input->io.kind == IO_LOCATION)
        return lower_conversion(
            lowerer, input->type,
            read_input(lowerer, add_stage_variable(
                                    lowerer, (StageVariable){input->name, input->type, false, input->io})));
    Value operands[TEXTURE_OPERAND_COUNT] = {make_value(VALUE_GLOBAL, (*next_attachment)++)};
    Scalar texel = (Scalar)type_at(lowerer->pool, type_of(lowerer, operands[0]))->scalar;
    return lower_conversion(lowerer, input->type,
                            lower_texture_builtin(lowerer, OP_INPUT_ATTACHMENT_LOAD,
                                                  vector_type(texel, width_of(input->type)), operands));
}

static void lower_inputs(Lowerer *lowerer, const ProgramEntry *entry) {
    const StageValue *inputs = lowerer->module->stage_values.items;
    uint32_t next = entry->source->inputs.first;
    uint32_t next_attachment = entry->first_attachment;
    for (uint32_t i = 1; i <= lowerer->function->parameter_count; i++) {
        TypeId type = lowerer->source[i].type;
        bool is_struct = kind_of(lowerer->pool, type) == KIND_STRUCT;
        uint32_t count = is_struct ? type_at(lowerer->pool, type)->count : 1;
        RESERVE(lowerer->context, lowerer->many_operands, count);
        Value *parts = lowerer->many_operands.items;
        for (uint32_t part = 0; part < count; part++)
            parts[part] = lower_input(lowerer, &inputs[next++], &next_attachment);
        lowerer->values.items[i] = is_struct ? build(lowerer, OP_CONSTRUCT, type, 0, parts, count) : parts[0];
    }
}

// ---- The start ----

// A private variable's initializer is no constant if it depends on a specialisation constant.
static void initialize_from_spec_constants(Lowerer *lowerer, const EntryPoint *entry) {
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(lowerer->module, entry, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &lowerer->module->globals.items[used->index];
        if (tag_of(global->initializer) != VALUE_OVERRIDE)
            continue;
        compute_override_code(lowerer, global->declaration);
        store(lowerer, make_value(VALUE_GLOBAL, used->index), lowered(lowerer, global->initializer));
    }
}

void begin_entry_point(Lowerer *lowerer, ProgramEntry *entry) {
    const EntryPoint *source = entry->source;
    entry->stage_variables.first = entry->stage_variables.end = lowerer->program->stage_variables.count;
    for (uint32_t i = source->outputs.first; i < source->outputs.end; i++) {
        const StageValue *output = &lowerer->module->stage_values.items[i];
        add_stage_variable(lowerer, (StageVariable){output->name, output->type, true, output->io});
    }
    lower_inputs(lowerer, entry);
    if (lowerer->function->effects & CALLEE_SHUFFLES)
        share_subgroup_facts(lowerer);
    if (lowerer->spec_values)
        initialize_from_spec_constants(lowerer, source);
    if (source->stage == TINGE_COMPUTE && !lowerer->options->disable_workgroup_init)
        zero_workgroup_memory(lowerer);
}

// ---- Outputs ----

static Value adjust_builtin_output(Lowerer *lowerer, BuiltinValue builtin, Value value) {
    Value range = lowerer->routine.entry->depth_range;
    if (builtin == BUILTIN_POSITION && lowerer->options->flip_y) {
        Value flipped = build_unary(lowerer, OP_NEGATE, TYPE_F32, build_extract(lowerer, value, 1));
        return build(lowerer, OP_INSERT, TYPE_VEC4F, 1, (Value[]){value, flipped}, 2);
    }
    if (builtin != BUILTIN_FRAG_DEPTH || !range)
        return value;
    uint32_t members = type_at(lowerer->pool, type_of(lowerer, range))->count;
    value = build_binary(lowerer, OP_MAX, value, load(lowerer, pointer_to_part(lowerer, range, members - 2)));
    return build_binary(lowerer, OP_MIN, value, load(lowerer, pointer_to_part(lowerer, range, members - 1)));
}

void return_from_entry_point(Lowerer *lowerer, Value result) {
    const ProgramEntry *entry = lowerer->routine.entry;
    kill_if_discarded(lowerer);
    if (!result && lowerer->function->result)
        result = zero_constant(lowerer->pool, lowerer->function->result);
    for (uint32_t i = 0; i < entry->source->outputs.end - entry->source->outputs.first; i++) {
        uint32_t index = entry->stage_variables.first + i;
        const StageVariable *output = &lowerer->program->stage_variables.items[index];
        Value value = kind_of(lowerer->pool, lowerer->function->result) == KIND_STRUCT
                          ? build_extract(lowerer, result, i)
                          : result;
        value = output->io.kind == IO_BUILTIN
                    ? adjust_builtin_output(lowerer, (BuiltinValue)output->io.number, value)
                    : lower_conversion(lowerer, output->type, value);
        append(lowerer, OP_OUTPUT, TYPE_VOID, index, &value, 1);
    }
    terminate(lowerer, OP_RETURN, NO_VALUE);
}
