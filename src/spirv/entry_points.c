#include "spirv/writer.h"

typedef struct BuiltinRow {
    uint16_t number;
    uint8_t need;
} BuiltinRow;

static const BuiltinRow builtin_rows[BUILTIN_VALUE_COUNT] = {
    [BUILTIN_POSITION] = {SpvBuiltInPosition, NEEDS_NOTHING},
    [BUILTIN_GLOBAL_INVOCATION_ID] = {SpvBuiltInGlobalInvocationId, NEEDS_NOTHING},
    [BUILTIN_LOCAL_INVOCATION_ID] = {SpvBuiltInLocalInvocationId, NEEDS_NOTHING},
    [BUILTIN_LOCAL_INVOCATION_INDEX] = {SpvBuiltInLocalInvocationIndex, NEEDS_NOTHING},
    [BUILTIN_WORKGROUP_ID] = {SpvBuiltInWorkgroupId, NEEDS_NOTHING},
    [BUILTIN_NUM_WORKGROUPS] = {SpvBuiltInNumWorkgroups, NEEDS_NOTHING},
    [BUILTIN_VERTEX_INDEX] = {SpvBuiltInVertexIndex, NEEDS_NOTHING},
    [BUILTIN_INSTANCE_INDEX] = {SpvBuiltInInstanceIndex, NEEDS_NOTHING},
    [BUILTIN_FRONT_FACING] = {SpvBuiltInFrontFacing, NEEDS_NOTHING},
    [BUILTIN_FRAG_DEPTH] = {SpvBuiltInFragDepth, NEEDS_NOTHING},
    [BUILTIN_SAMPLE_INDEX] = {SpvBuiltInSampleId, NEEDS_SAMPLE_RATE},
    [BUILTIN_SAMPLE_MASK] = {SpvBuiltInSampleMask, NEEDS_NOTHING},
    [BUILTIN_CLIP_DISTANCES] = {SpvBuiltInClipDistance, NEEDS_CLIP_DISTANCE},
    [BUILTIN_PRIMITIVE_INDEX] = {SpvBuiltInPrimitiveId, NEEDS_GEOMETRY},
    [BUILTIN_SUBGROUP_INVOCATION_ID] = {SpvBuiltInSubgroupLocalInvocationId, NEEDS_SUBGROUPS},
    [BUILTIN_SUBGROUP_SIZE] = {SpvBuiltInSubgroupSize, NEEDS_SUBGROUPS},
    [BUILTIN_SUBGROUP_ID] = {SpvBuiltInSubgroupId, NEEDS_SUBGROUPS},
    [BUILTIN_NUM_SUBGROUPS] = {SpvBuiltInNumSubgroups, NEEDS_SUBGROUPS},
    [BUILTIN_BARYCENTRIC_COORD] = {SpvBuiltInBaryCoordKHR, NEEDS_BARYCENTRICS},
    [BUILTIN_VIEW_INDEX] = {SpvBuiltInViewIndex, NEEDS_MULTIVIEW},
    [BUILTIN_DRAW_INDEX] = {SpvBuiltInDrawIndex, NEEDS_DRAW_PARAMETERS},
};

// ---- Variables ----

static Id io_pointer_id(Writer *writer, TypeId type, bool is_output) {
    return unique_type(
        writer, SpvOpTypePointer,
        (uint32_t[]){is_output ? SpvStorageClassOutput : SpvStorageClassInput, type_id(writer, type)}, 2);
}

// It gets no name, which Qualcomm's drivers mishandle.
static Id add_io_variable(Writer *writer, TypeId type, bool is_output) {
    Id pointer = io_pointer_id(writer, type, is_output);
    Id id = new_id(writer);
    PUT(writer, declarations, SpvOpVariable, pointer, id,
        is_output ? SpvStorageClassOutput : SpvStorageClassInput);
    writer->variables.count++;
    return id;
}

static void decorate_builtin(Writer *writer, Id id, const StageVariable *variable, tinge_stage stage) {
    BuiltinRow row = builtin_rows[variable->io.number];
    bool is_fragment_input = stage == TINGE_FRAGMENT && !variable->is_output;
    DECORATE(writer, id, SpvDecorationBuiltIn,
             is_fragment_input && is_builtin(variable, BUILTIN_POSITION) ? SpvBuiltInFragCoord : row.number);
    need(writer, (Need)row.need);
    if (row.need == NEEDS_DRAW_PARAMETERS && writer->options->target != TINGE_VULKAN_1_0)
        need(writer, NEEDS_DRAW_PARAMETERS_FEATURE);
    if (variable->io.is_invariant && variable->is_output)
        DECORATE(writer, id, SpvDecorationInvariant);
    if (is_fragment_input && variable->type == TYPE_U32)
        DECORATE(writer, id, SpvDecorationFlat);
}

static void decorate_location(Writer *writer, Id id, const StageVariable *variable, tinge_stage stage) {
    const Io *io = &variable->io;
    DECORATE(writer, id, SpvDecorationLocation, io->number);
    if (has_flags(writer->pool, variable->type, HAS_F16))
        need(writer, NEEDS_IO_16);
    if (io->blend_src) {
        DECORATE(writer, id, SpvDecorationIndex, io->blend_src - 1U);
        need(writer, NEEDS_DUAL_SOURCE);
    }
    if (variable->is_output != (stage == TINGE_VERTEX))
        return;
    if (io->interpolation != PERSPECTIVE)
        DECORATE(writer, id, io->interpolation == FLAT ? SpvDecorationFlat : SpvDecorationNoPerspective);
    if (io->sampling == AT_CENTROID || io->sampling == AT_SAMPLE)
        DECORATE(writer, id, io->sampling == AT_CENTROID ? SpvDecorationCentroid : SpvDecorationSample);
    if (io->sampling == AT_SAMPLE)
        need(writer, NEEDS_SAMPLE_RATE);
}

static Id stage_variable_id(Writer *writer, uint32_t index, tinge_stage stage) {
    EXTEND_ZEROED(writer->context, writer->interfaces.ids, writer->program->stage_variables.count);
    if (writer->interfaces.ids.items[index])
        return writer->interfaces.ids.items[index];
    const StageVariable *variable = &writer->program->stage_variables.items[index];
    TypeId type =
        is_builtin(variable, BUILTIN_SAMPLE_MASK) ? array_type(writer->pool, TYPE_U32, 1) : variable->type;
    Id id = add_io_variable(writer, type, variable->is_output);
    (variable->io.kind == IO_BUILTIN ? decorate_builtin : decorate_location)(writer, id, variable, stage);
    return writer->interfaces.ids.items[index] = id;
}

Id write_stage_access(Writer *writer, const Inst *inst) {
    const StageVariable *variable = &writer->program->stage_variables.items[inst->stage_variable];
    uint32_t operands[] = {
        stage_variable_id(writer, inst->stage_variable, writer->routine->entry->source->stage), 0};
    if (is_builtin(variable, BUILTIN_SAMPLE_MASK)) {
        operands[1] = u32_id(writer, 0);
        operands[0] = put_result(writer, SpvOpAccessChain,
                                 io_pointer_id(writer, TYPE_U32, variable->is_output), operands, 2);
    }
    if (inst->op == OP_INPUT)
        return put_result(writer, SpvOpLoad, type_id(writer, inst->type), operands, 1);
    PUT(writer, body, SpvOpStore, operands[0], id_of(writer, inst->operands[0]));
    return 0;
}

// Vulkan leaves the size of points undefined unless the shader writes it.
void write_entry_prologue(Writer *writer, const ProgramEntry *entry) {
    if (entry->source->stage != TINGE_VERTEX || writer->options->no_point_size)
        return;
    Id point_size = writer->interfaces.point_sizes.items[entry - writer->program->entries.items] =
        add_io_variable(writer, TYPE_F32, true);
    DECORATE(writer, point_size, SpvDecorationBuiltIn, SpvBuiltInPointSize);
    PUT(writer, body, SpvOpStore, point_size, constant_id(writer, real_constant(writer->pool, TYPE_F32, 1)));
}

// ---- Modes ----

static void declare_workgroup_size(Writer *writer, const ProgramEntry *entry, Id function) {
    const Program *program = writer->program;
    const Value *size = entry->workgroup_size;
    uint32_t operands[5] = {function, SpvExecutionModeLocalSize};
    bool is_specialized = !is_constant(size[0]) || !is_constant(size[1]) || !is_constant(size[2]);
    for (uint32_t i = 0; i < 3; i++)
        operands[i + 2] =
            is_specialized ? spec_constant_id(writer, size[i]) : (uint32_t)integer_of(writer->pool, size[i]);
    if (is_specialized && writer->options->target == TINGE_VULKAN_1_3) {
        operands[1] = SpvExecutionModeLocalSizeId;
        need(writer, NEEDS_LOCAL_SIZE_ID);
    }
    if (!is_specialized || writer->options->target == TINGE_VULKAN_1_3) {
        put_instruction(writer, &writer->sections.modes,
                        is_specialized ? SpvOpExecutionModeId : SpvOpExecutionMode, operands, 5);
        return;
    }
    // Before Vulkan 1.3, only a constant that holds for the whole module can give the size.
    Name name = function_name(program->module, entry->source->function);
    for (const ProgramEntry *other = program->entries.items;
         other < program->entries.items + program->entries.count; other++)
        if (other != entry && other->source->stage == TINGE_COMPUTE)
            refuse(writer->context, name_span(program->module, name),
                   "before Vulkan 1.3, a specialisation constant can give the workgroup size of '%.*s' only "
                   "if it is the module's one compute entry point; write it alone",
                   NAME_ARGUMENTS(name));
    Id type = type_id(writer, TYPE_VEC3U);
    Id constant = new_id(writer);
    PUT(writer, declarations, SpvOpSpecConstantComposite, type, constant, operands[2], operands[3],
        operands[4]);
    DECORATE(writer, constant, SpvDecorationBuiltIn, SpvBuiltInWorkgroupSize);
}

static void declare_fragment_modes(Writer *writer, const ProgramEntry *entry, Id function) {
    static const uint8_t depth_modes[] = {[DEPTH_LESS] = SpvExecutionModeDepthLess,
                                          [DEPTH_GREATER] = SpvExecutionModeDepthGreater,
                                          [DEPTH_UNCHANGED] = SpvExecutionModeDepthUnchanged};
    PUT(writer, modes, SpvOpExecutionMode, function, SpvExecutionModeOriginUpperLeft);
    if (entry->source->early_tests == TESTS_FORCED)
        PUT(writer, modes, SpvOpExecutionMode, function, SpvExecutionModeEarlyFragmentTests);
    for (uint32_t i = entry->stage_variables.first; i < entry->stage_variables.end; i++) {
        const StageVariable *variable = &writer->program->stage_variables.items[i];
        if (!is_builtin(variable, BUILTIN_FRAG_DEPTH))
            continue;
        PUT(writer, modes, SpvOpExecutionMode, function, SpvExecutionModeDepthReplacing);
        if (variable->io.depth_mode != DEPTH_ANY)
            PUT(writer, modes, SpvOpExecutionMode, function, depth_modes[variable->io.depth_mode]);
    }
}

// ---- The interface ----

void declare_entry_point(Writer *writer, const ProgramEntry *entry) {
    const Program *program = writer->program;
    tinge_stage stage = entry->source->stage;
    Id function = routine_id(writer, entry->routine);
    Words *interface = &writer->interfaces.listed;
    interface->count = 0;
    for (uint32_t i = entry->stage_variables.first; i < entry->stage_variables.end; i++) {
        // An unread builtin is left out, but for the one that turns on shading for each sample.
        const StageVariable *variable = &program->stage_variables.items[i];
        bool is_read = i < writer->interfaces.ids.count && writer->interfaces.ids.items[i];
        if (!is_read && variable->io.kind == IO_BUILTIN && !variable->is_output &&
            !is_builtin(variable, BUILTIN_SAMPLE_INDEX))
            continue;
        Id id = stage_variable_id(writer, i, stage);
        PUSH(writer->context, *interface, id);
    }
    Id point_size = writer->interfaces.point_sizes.items[entry - program->entries.items];
    if (point_size)
        PUSH(writer->context, *interface, point_size);
    if (stage == TINGE_FRAGMENT)
        declare_fragment_modes(writer, entry, function);
    else if (stage == TINGE_COMPUTE)
        declare_workgroup_size(writer, entry, function);
    const tinge_pipeline *pipeline = &writer->pipelines[entry - program->entries.items];
    if (entry->source->subgroup_size || pipeline->allows_varying_subgroup_size)
        need(writer, NEEDS_SUBGROUP_SIZE_CONTROL);
    if (pipeline->requires_full_subgroups)
        need(writer, NEEDS_FULL_SUBGROUPS);
    if (lists_all_variables(writer->version))
        list_referenced_variables(writer, entry, interface);
    uint32_t before[] = {stage == TINGE_VERTEX     ? SpvExecutionModelVertex
                         : stage == TINGE_FRAGMENT ? SpvExecutionModelFragment
                                                   : SpvExecutionModelGLCompute,
                         function};
    uint32_t *words =
        put_with_string(writer, &writer->sections.entries, SpvOpEntryPoint, before, 2,
                        function_name(program->module, entry->source->function), interface->count);
    if (interface->count)
        memcpy(words, interface->items, interface->count * sizeof *words);
}
