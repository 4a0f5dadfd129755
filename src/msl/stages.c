// The entry point, and its inputs and outputs. Built-in inputs are parameters; the rest are members of two
// structs, and link by their locations.

#include "msl/parts.h"

enum { MSL_ATTRIBUTES = 31, MSL_COLORS = 8, MSL_LARGEST_THREADGROUP = 1024 };

static const char *const msl_builtins[BUILTIN_VALUE_COUNT] = {
    [BUILTIN_POSITION] = "position",
    [BUILTIN_GLOBAL_INVOCATION_ID] = "thread_position_in_grid",
    [BUILTIN_LOCAL_INVOCATION_ID] = "thread_position_in_threadgroup",
    [BUILTIN_LOCAL_INVOCATION_INDEX] = "thread_index_in_threadgroup",
    [BUILTIN_WORKGROUP_ID] = "threadgroup_position_in_grid",
    [BUILTIN_NUM_WORKGROUPS] = "threadgroups_per_grid",
    [BUILTIN_VERTEX_INDEX] = "vertex_id",
    [BUILTIN_INSTANCE_INDEX] = "instance_id",
    [BUILTIN_FRONT_FACING] = "front_facing",
    [BUILTIN_SAMPLE_INDEX] = "sample_id",
    [BUILTIN_SAMPLE_MASK] = "sample_mask",
    [BUILTIN_CLIP_DISTANCES] = "clip_distance",
    [BUILTIN_PRIMITIVE_INDEX] = "primitive_id",
    [BUILTIN_SUBGROUP_INVOCATION_ID] = "thread_index_in_simdgroup",
    [BUILTIN_SUBGROUP_SIZE] = "threads_per_simdgroup",
    [BUILTIN_SUBGROUP_ID] = "simdgroup_index_in_threadgroup",
    [BUILTIN_NUM_SUBGROUPS] = "simdgroups_per_threadgroup",
    [BUILTIN_BARYCENTRIC_COORD] = "barycentric_coord",
    [BUILTIN_VIEW_INDEX] = "amplification_id",
};

static tinge_stage msl_stage(const Scribe *scribe) {
    return sole_entry(scribe)->source->stage;
}

// ---- Attributes ----

static void say_msl_interpolation(Scribe *scribe, Io io) {
    if (io.interpolation == FLAT) {
        say(scribe, ", flat");
    } else if (io.interpolation != PERSPECTIVE || io.sampling != AT_CENTER) {
        say(scribe, io.sampling == AT_CENTROID ? ", centroid"
                    : io.sampling == AT_SAMPLE ? ", sample"
                                               : ", center");
        say(scribe, io.interpolation == LINEAR ? "_no_perspective" : "_perspective");
    }
}

static void say_msl_location(Scribe *scribe, const StageVariable *variable) {
    Io io = variable->io;
    bool is_vertex = msl_stage(scribe) == TINGE_VERTEX;
    bool is_varying = io.kind == IO_LOCATION && variable->is_output == is_vertex;
    if (!is_varying && io.number >= (is_vertex ? MSL_ATTRIBUTES : MSL_COLORS))
        refuse_stage_variable(scribe, variable,
                              is_vertex ? "a vertex input past location 30" : "a colour past location 7");
    say(scribe, is_varying ? "user(loc" : is_vertex ? "attribute(" : "color(");
    say_number(scribe, io.number);
    say_char(scribe, ')');
    if (io.blend_src)
        say(scribe, io.blend_src == 1 ? ", index(0)" : ", index(1)");
    if (is_varying && !is_vertex)
        say_msl_interpolation(scribe, io);
}

static void declare_msl_stage_variable(Scribe *scribe, const StageVariable *variable, Name name) {
    static const char *const depths[] = {[DEPTH_ANY] = "depth(any)",
                                         [DEPTH_LESS] = "depth(less)",
                                         [DEPTH_GREATER] = "depth(greater)",
                                         [DEPTH_UNCHANGED] = "depth(any)"};
    bool is_array = is_builtin(variable, BUILTIN_CLIP_DISTANCES);
    say_declarator(scribe, is_array ? TYPE_F32 : variable->type, name);
    say(scribe, " [[");
    if (variable->io.kind != IO_BUILTIN)
        say_msl_location(scribe, variable);
    else if (variable->io.number == BUILTIN_FRAG_DEPTH)
        say(scribe, depths[variable->io.depth_mode]);
    else
        say(scribe, msl_builtins[variable->io.number]);
    if (variable->io.is_invariant && variable->is_output) {
        say(scribe, ", invariant");
        need_extension(scribe, "-fpreserve-invariance");
    }
    say(scribe, "]]");
    if (is_array) {
        say(scribe, " [");
        say_number(scribe, type_at(scribe->pool, variable->type)->count);
        say_char(scribe, ']');
    }
}

// ---- Declarations ----

// One that makes the shader run for each sample does so even if nothing reads it.
static bool is_msl_declared(const Scribe *scribe, uint32_t index) {
    const StageVariable *variable = &scribe->program->stage_variables.items[index];
    return variable->is_output || is_input_read(scribe, index) || variable->io.sampling == AT_SAMPLE ||
           is_builtin(variable, BUILTIN_SAMPLE_INDEX);
}

static bool is_msl_parameter(const StageVariable *variable) {
    return !variable->is_output && variable->io.kind != IO_LOCATION;
}

static bool writes_msl_point_size(const Scribe *scribe) {
    return msl_stage(scribe) == TINGE_VERTEX && !scribe->options->no_point_size;
}

// Returns false if it would be empty.
static bool declare_msl_stage_struct(Scribe *scribe, bool of_outputs) {
    uint32_t count = 0;
    Aside aside;
    begin_aside(scribe, &aside);
    say(scribe, of_outputs ? "struct tinge_outputs {\n" : "struct tinge_inputs {\n");
    for (uint32_t i = 0; i < scribe->program->stage_variables.count; i++) {
        const StageVariable *variable = &scribe->program->stage_variables.items[i];
        if (variable->is_output != of_outputs || is_msl_parameter(variable) || !is_msl_declared(scribe, i))
            continue;
        Name wanted = variable->name.length             ? variable->name
                      : variable->io.kind == IO_BUILTIN ? builtin_value_names[variable->io.number]
                                                        : LITERAL_NAME("color");
        Name name = claim_member(scribe, UINT32_MAX - of_outputs, count++, wanted);
        msl_state(scribe)->stage_names[i] = name;
        say(scribe, "  ");
        declare_msl_stage_variable(scribe, variable, name);
        say(scribe, ";\n");
    }
    if (of_outputs && writes_msl_point_size(scribe))
        say(scribe, "  float tinge_point_size [[point_size]];\n");
    say(scribe, "};\n\n");
    if (count)
        end_aside_in(scribe, &aside, SECTION_TYPES);
    else
        drop_aside(scribe, &aside);
    return count > 0;
}

// That of the source's parameter, if the input is one.
static Name wanted_msl_parameter_name(const Scribe *scribe, const StageVariable *variable) {
    const Module *module = scribe->program->module;
    const EntryPoint *entry = sole_entry(scribe)->source;
    const Inst *parameters =
        module->code.insts.items + module->functions.items[entry->function].insts.first + 1;
    for (uint32_t i = entry->inputs.first; i < entry->inputs.end; i++) {
        const StageValue *input = &module->stage_values.items[i];
        if (input->io.kind == variable->io.kind && input->io.number == variable->io.number &&
            parameters[input->parameter].type == input->type)
            return input->name;
    }
    return variable->name;
}

static void declare_msl_inputs(Scribe *scribe) {
    MslState *state = msl_state(scribe);
    Aside aside;
    begin_aside(scribe, &aside);
    if (declare_msl_stage_struct(scribe, false))
        say(scribe, MSL_NEXT_PARAMETER "tinge_inputs tinge_in [[stage_in]]");
    for (uint32_t i = 0; i < scribe->program->stage_variables.count; i++) {
        const StageVariable *variable = &scribe->program->stage_variables.items[i];
        if (!is_msl_parameter(variable) || !is_msl_declared(scribe, i))
            continue;
        if (is_builtin(variable, BUILTIN_SUBGROUP_SIZE)) { // which a ballot needs too
            state->stage_names[i] = LITERAL_NAME("tinge_lanes");
            state->lane_users |= USED_BY_ENTRY;
            continue;
        }
        state->stage_names[i] =
            local_name(scribe, claim_local(scribe, wanted_msl_parameter_name(scribe, variable)));
        say(scribe, MSL_NEXT_PARAMETER);
        declare_msl_stage_variable(scribe, variable, state->stage_names[i]);
    }
    state->inputs = end_aside(scribe, &aside);
}

// The head waits until all routines have said which resources they use.
void begin_msl_entry(Scribe *scribe) {
    msl_state(scribe)->stage_names =
        NEW_ZEROED(scribe->context, Name, scribe->program->stage_variables.count);
    prepare_msl_variables(scribe);
    declare_msl_inputs(scribe);
    if (!declare_msl_stage_struct(scribe, true))
        return;
    scribe->language.entry_return = "return tinge_out;";
    say_line(scribe, "tinge_outputs tinge_out;");
    if (writes_msl_point_size(scribe))
        say_line(scribe, "tinge_out.tinge_point_size = 1.0;");
}

// Without it, Metal may compile a kernel that cannot run so many threads.
static void say_msl_threadgroup_size(Scribe *scribe) {
    const uint32_t *size = sole_entry(scribe)->settled_workgroup_size;
    uint32_t threads = 1;
    for (uint32_t axis = 0; axis < 3; axis++)
        threads *= min_u32(size[axis], MSL_LARGEST_THREADGROUP + 1);
    if (threads > MSL_LARGEST_THREADGROUP)
        return;
    say(scribe, "[[max_total_threads_per_threadgroup(");
    say_number(scribe, threads);
    say(scribe, ")]]\n");
}

void say_msl_entry_head(Scribe *scribe) {
    const MslState *state = msl_state(scribe);
    tinge_stage stage = msl_stage(scribe);
    if (stage == TINGE_COMPUTE)
        say_msl_threadgroup_size(scribe);
    if (forces_early_tests(scribe))
        say(scribe, "[[early_fragment_tests]]\n");
    say(scribe, stage == TINGE_COMPUTE ? "kernel " : stage == TINGE_VERTEX ? "vertex " : "fragment ");
    say(scribe, scribe->language.entry_return ? "tinge_outputs " : "void ");
    say_name(scribe, scribe->entry_name);
    uint32_t list = scribe->out->count;
    say_msl_resources(scribe);
    say_name(scribe, state->inputs);
    if (state->lane_users)
        say(scribe, MSL_NEXT_PARAMETER "uint tinge_lanes [[threads_per_simdgroup]]");
    if (scribe->out->count == list)
        say_char(scribe, '(');
    scribe->out->items[list] = '('; // in place of the first comma
    say(scribe, ") {\n");
}

// ---- Instructions ----

void say_msl_input(Scribe *scribe, const Inst *inst) {
    if (!is_msl_parameter(&scribe->program->stage_variables.items[inst->stage_variable]))
        say(scribe, "tinge_in.");
    say_name(scribe, msl_state(scribe)->stage_names[inst->stage_variable]);
}

void say_msl_output(Scribe *scribe, const Inst *inst) {
    const Type *type = type_at(scribe->pool, type_in(scribe, inst->operands[0]));
    uint32_t distances = type->kind == KIND_ARRAY ? type->count : 0;
    for (uint32_t i = 0; i < max_u32(distances, 1); i++) {
        if (i) {
            say(scribe, ";\n");
            begin_line(scribe);
        }
        char index[] = {'[', (char)('0' + i), ']'}; // there are at most eight
        Name subscript = {index, distances ? sizeof index : 0};
        say(scribe, "tinge_out.");
        say_name(scribe, msl_state(scribe)->stage_names[inst->stage_variable]);
        say_name(scribe, subscript);
        say(scribe, " = ");
        say_value(scribe, inst->operands[0], distances ? BINDS_AS_POSTFIX : BINDS_AS_ARGUMENT);
        say_name(scribe, subscript);
    }
}
