// Entry points. There is no wrapper: parameters become reads of inputs, and each return writes the outputs.

#include "lower/stages.h"
#include "build/pointers.h"
#include "build/ranges.h"
#include "lower/operations.h"
#include "lower/textures.h"

static ProgramEntry *entry_at_hand(const Builder *builder) {
    return &builder->program->entries.items[builder->routine.entry - builder->program->entries.items];
}

static uint32_t add_stage_variable(Builder *builder, StageVariable variable) {
    Program *program = builder->program;
    if (builder->options->widens_f16_io && has_components_among(variable.type, SCALAR_BIT(F16)))
        variable.type = vector_type(SCALAR_F32, width_of(variable.type));
    PUSH(builder->context, program->stage_variables, variable);
    entry_at_hand(builder)->stage_variables.end = program->stage_variables.count;
    return program->stage_variables.count - 1;
}

// ---- Inputs ----

static Value read_input(Builder *builder, uint32_t variable) {
    return reuse_or_append(builder, OP_INPUT, builder->program->stage_variables.items[variable].type,
                           variable, NULL, 0);
}

Value workgroup_invocations(Builder *builder) {
    const Value *size = builder->routine.entry->workgroup_size;
    return build_binary(builder, OP_MULTIPLY, build_binary(builder, OP_MULTIPLY, size[0], size[1]), size[2]);
}

// x + width * (y + height * z)
static Value linear_index(Builder *builder, Value position, Value grid) {
    Value index = build_extract(builder, position, 2);
    for (uint32_t axis = 2; axis--;) {
        index = build_binary(builder, OP_MULTIPLY, index, build_extract(builder, grid, axis));
        index = build_binary(builder, OP_ADD, index, build_extract(builder, position, axis));
    }
    return index;
}

Value read_builtin(Builder *builder, BuiltinValue builtin, TypeId type) {
    const ProgramEntry *entry = builder->routine.entry;
    const StageVariable *variables = builder->program->stage_variables.items;
    uint32_t found = entry->stage_variables.first;
    while (found < entry->stage_variables.end &&
           (variables[found].io.kind != IO_BUILTIN || variables[found].io.number != builtin ||
            variables[found].is_output))
        found++;
    if (found == entry->stage_variables.end)
        add_stage_variable(
            builder,
            (StageVariable){builtin_value_names[builtin], type, false, {builtin, .kind = IO_BUILTIN}});
    Value value = read_input(builder, found);
    const Value *size = entry->workgroup_size;
    if (builtin == BUILTIN_LOCAL_INVOCATION_INDEX && is_constant(workgroup_invocations(builder))) {
        uint32_t invocations = bound_of(builder, workgroup_invocations(builder));
        inst_at(builder, value)->bound = invocations - 1;
    } else if (builtin == BUILTIN_LOCAL_INVOCATION_ID) {
        inst_at(builder, value)->bound =
            max_u32(bound_of(builder, size[0]),
                    max_u32(bound_of(builder, size[1]), bound_of(builder, size[2]))) -
            1;
    }
    return value;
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
static Value pixel_center(Builder *builder, Value position) {
    Value corner = build_unary(builder, OP_FLOOR, TYPE_VEC2F, narrow(builder, position, 2));
    Value parts[] = {build_with_real(builder, OP_ADD, corner, 0.5), NO_VALUE};
    parts[1] = build(builder, OP_SWIZZLE, TYPE_VEC2F, 0x32, &position, 1);
    return build(builder, OP_CONSTRUCT, TYPE_VEC4F, 0, parts, 2);
}

static Value lower_builtin_input(Builder *builder, BuiltinValue builtin, TypeId type) {
    if (builtin == BUILTIN_POSITION && shades_each_sample(builder->module, builder->routine.entry->source))
        return pixel_center(builder, read_builtin(builder, builtin, type));
    if (builtin != BUILTIN_WORKGROUP_INDEX && builtin != BUILTIN_GLOBAL_INVOCATION_INDEX)
        return read_builtin(builder, builtin, type);
    Value grid = read_builtin(builder, BUILTIN_NUM_WORKGROUPS, TYPE_VEC3U);
    if (builtin == BUILTIN_WORKGROUP_INDEX)
        return linear_index(builder, read_builtin(builder, BUILTIN_WORKGROUP_ID, TYPE_VEC3U), grid);
    grid =
        build_binary(builder, OP_MULTIPLY, grid,
                     build(builder, OP_CONSTRUCT, TYPE_VEC3U, 0, builder->routine.entry->workgroup_size, 3));
    return linear_index(builder, read_builtin(builder, BUILTIN_GLOBAL_INVOCATION_ID, TYPE_VEC3U), grid);
}

static Value lower_input(Lowerer *lowerer, const StageValue *input, uint32_t *next_attachment) {
    Builder *builder = &lowerer->builder;
    if (input->io.kind == IO_BUILTIN)
        return lower_builtin_input(builder, (BuiltinValue)input->io.number, input->type);
    if (input->io.kind == IO_LOCATION || builder->target->has_color_inputs)
        return lower_conversion(
            builder, input->type,
            read_input(builder, add_stage_variable(
                                    builder, (StageVariable){input->name, input->type, false, input->io})));
    Value operands[TEXTURE_OPERAND_COUNT] = {make_value(VALUE_GLOBAL, (*next_attachment)++)};
    Scalar texel = (Scalar)type_at(builder->pool, type_of(builder, operands[0]))->scalar;
    return lower_conversion(builder, input->type,
                            lower_texture_builtin(lowerer, OP_INPUT_ATTACHMENT_LOAD,
                                                  vector_type(texel, width_of(input->type)), operands));
}

static void lower_inputs(Lowerer *lowerer, const ProgramEntry *entry) {
    Builder *builder = &lowerer->builder;
    const StageValue *inputs = builder->module->stage_values.items;
    uint32_t next = entry->source->inputs.first;
    uint32_t next_attachment = entry->first_attachment;
    for (uint32_t i = 1; i <= builder->function->parameter_count; i++) {
        TypeId type = builder->source[i].type;
        bool is_struct = kind_of(builder->pool, type) == KIND_STRUCT;
        uint32_t count = is_struct ? type_at(builder->pool, type)->count : 1;
        RESERVE(builder->context, lowerer->many_operands, count);
        Value *parts = lowerer->many_operands.items;
        for (uint32_t part = 0; part < count; part++, next++) {
            parts[part] = lower_input(lowerer, &inputs[next], &next_attachment);
            if (builder->target->names_inputs && builder->options->keeps_names)
                parts[part] = bind_name(builder, parts[part], inputs[next].name);
        }
        lowerer->values.items[i] = is_struct ? build(builder, OP_CONSTRUCT, type, 0, parts, count) : parts[0];
        if (is_struct && builder->target->keeps_variables)
            name_value(builder, lowerer->values.items[i], source_local(builder, i - 1)->name);
    }
}

// ---- The start ----

// A private variable's initializer is no constant if it depends on a late one.
static void initialize_from_late_constants(Lowerer *lowerer, const EntryPoint *entry) {
    Builder *builder = &lowerer->builder;
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(builder->module, entry, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &builder->module->globals.items[used->index];
        if (tag_of(global->initializer) != VALUE_OVERRIDE)
            continue;
        compute_override_code(lowerer, global->declaration);
        store(builder, make_value(VALUE_GLOBAL, used->index), lowered(lowerer, global->initializer));
    }
}

void begin_entry_point(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    ProgramEntry *entry = entry_at_hand(builder);
    const EntryPoint *source = entry->source;
    entry->stage_variables.first = entry->stage_variables.end = builder->program->stage_variables.count;
    for (uint32_t i = source->outputs.first; i < source->outputs.end; i++) {
        const StageValue *output = &builder->module->stage_values.items[i];
        add_stage_variable(builder, (StageVariable){output->name, output->type, true, output->io});
    }
    lower_inputs(lowerer, entry);
    if (builder->function->effects & CALLEE_SHUFFLES)
        share_subgroup_facts(lowerer);
    if (lowerer->overrides.late)
        initialize_from_late_constants(lowerer, source);
    if (source->stage == TINGE_COMPUTE && builder->options->zeroes_workgroup)
        zero_workgroup_memory(lowerer);
}

// ---- Outputs ----

static Value adjust_builtin_output(Lowerer *lowerer, BuiltinValue builtin, Value value) {
    Builder *builder = &lowerer->builder;
    Value range = builder->routine.entry->depth_range;
    if (builtin == BUILTIN_POSITION && builder->options->flips_y) {
        if (builder->target->keeps_variables) {
            Number signs[] = {real_number(1), real_number(-1), real_number(1), real_number(1)};
            return build_binary(builder, OP_MULTIPLY, value, pack_constant(builder->pool, TYPE_VEC4F, signs));
        }
        Value flipped = build_unary(builder, OP_NEGATE, TYPE_F32, build_extract(builder, value, 1));
        return build(builder, OP_INSERT, TYPE_VEC4F, 1, (Value[]){value, flipped}, 2);
    }
    if (builtin != BUILTIN_FRAG_DEPTH || !range)
        return value;
    uint32_t members = type_at(builder->pool, type_of(builder, range))->count;
    value = build_binary(builder, OP_MAX, value,
                         lower_load(lowerer, pointer_to_part(builder, range, members - 2)));
    return build_binary(builder, OP_MIN, value,
                        lower_load(lowerer, pointer_to_part(builder, range, members - 1)));
}

void return_from_entry_point(Lowerer *lowerer, Value result) {
    Builder *builder = &lowerer->builder;
    const ProgramEntry *entry = builder->routine.entry;
    kill_if_discarded(&lowerer->demotion);
    if (!result && builder->function->result)
        result = zero_constant(builder->pool, builder->function->result);
    for (uint32_t i = 0; i < entry->source->outputs.end - entry->source->outputs.first; i++) {
        uint32_t index = entry->stage_variables.first + i;
        const StageVariable *output = &builder->program->stage_variables.items[index];
        Value value = kind_of(builder->pool, builder->function->result) == KIND_STRUCT
                          ? build_extract(builder, result, i)
                          : result;
        value = output->io.kind == IO_BUILTIN
                    ? adjust_builtin_output(lowerer, (BuiltinValue)output->io.number, value)
                    : lower_conversion(builder, output->type, value);
        append(builder, OP_OUTPUT, TYPE_VOID, index, &value, 1);
    }
    terminate(builder, OP_RETURN, NO_VALUE);
}
