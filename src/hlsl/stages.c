// The entry point, whose parameters are its inputs and outputs.
//
// Direct3D links stages by register, and a compiler packs each stage's registers by itself. So that any two
// stages agree, the position comes first, and then a whole register for each location up to the last.

#include "hlsl/parts.h"

enum { HLSL_STAGE_REGISTERS = 32, HLSL_RENDER_TARGETS = 8 };

// Those without one are worked out.
static const char *const hlsl_semantics[BUILTIN_VALUE_COUNT] = {
    [BUILTIN_POSITION] = "SV_Position",
    [BUILTIN_GLOBAL_INVOCATION_ID] = "SV_DispatchThreadID",
    [BUILTIN_LOCAL_INVOCATION_ID] = "SV_GroupThreadID",
    [BUILTIN_LOCAL_INVOCATION_INDEX] = "SV_GroupIndex",
    [BUILTIN_WORKGROUP_ID] = "SV_GroupID",
    [BUILTIN_VERTEX_INDEX] = "SV_VertexID",
    [BUILTIN_INSTANCE_INDEX] = "SV_InstanceID",
    [BUILTIN_FRONT_FACING] = "SV_IsFrontFace",
    [BUILTIN_FRAG_DEPTH] = "SV_Depth",
    [BUILTIN_SAMPLE_INDEX] = "SV_SampleIndex",
    [BUILTIN_SAMPLE_MASK] = "SV_Coverage",
    [BUILTIN_CLIP_DISTANCES] = "SV_ClipDistance0",
    [BUILTIN_PRIMITIVE_INDEX] = "SV_PrimitiveID",
    [BUILTIN_BARYCENTRIC_COORD] = "SV_Barycentrics",
    [BUILTIN_VIEW_INDEX] = "SV_ViewID",
};

// The entry point's head, as it is written.
typedef struct Signature {
    Scribe *scribe;
    const StageVariable *variables;
    Range range; // of those
    tinge_stage stage;
    uint32_t count;                          // of parameters so far
    uint32_t builtins[BUILTIN_VALUE_COUNT];  // 1 + the stage variable of each that is read, or is an output
    uint32_t varyings[HLSL_STAGE_REGISTERS]; // by location: 1 + its stage variable, or 0 for a gap
    uint32_t varying_count;
} Signature;

static bool is_hlsl_varying(tinge_stage stage, const StageVariable *variable) {
    return variable->io.kind == IO_LOCATION && variable->is_output == (stage == TINGE_VERTEX);
}

// An f16 passes as an f32, so that the stage needs no more of a device than its code does.
static TypeId hlsl_port_type(TypeId type, uint32_t width) {
    return vector_type(scalar_of(type) == SCALAR_F16 ? SCALAR_F32 : scalar_of(type), width);
}

// ---- Parameters ----

static bool is_source_parameter(const Scribe *scribe, Name name) {
    const Module *module = scribe->program->module;
    const Function *function = &module->functions.items[sole_entry(scribe)->source->function];
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (module->locals.items[function->locals.first + i].name.text == name.text)
            return true;
    return false;
}

// Lowering names a built-in input after what it is.
static Name source_input_name(const Scribe *scribe, const StageVariable *variable) {
    const Module *module = scribe->program->module;
    Range inputs = sole_entry(scribe)->source->inputs;
    for (uint32_t i = inputs.first; variable->io.kind == IO_BUILTIN && i < inputs.end; i++) {
        const StageValue *input = &module->stage_values.items[i];
        if (input->io.kind == IO_BUILTIN && input->io.number == variable->io.number)
            return input->name;
    }
    return variable->name;
}

// A member's own name is left to the locals, which often take it.
static Name claim_port_name(Scribe *scribe, const StageVariable *variable) {
    Name name = variable->is_output ? variable->name : source_input_name(scribe, variable);
    if (!name.length)
        name = variable->io.kind == IO_BUILTIN ? builtin_value_names[variable->io.number]
                                               : LITERAL_NAME("color");
    bool is_added =
        !variable->is_output && variable->io.kind == IO_BUILTIN && name.text == variable->name.text;
    if (variable->is_output || !(is_added || is_source_parameter(scribe, name))) {
        Aside aside;
        begin_aside(scribe, &aside);
        say(scribe, variable->is_output ? "out_" : "in_");
        say_name(scribe, name);
        name = end_aside(scribe, &aside);
    }
    return local_name(scribe, claim_local(scribe, name));
}

static void begin_port(Signature *signature, bool is_output) {
    if (signature->count++)
        say(signature->scribe, ",\n    ");
    else if (signature->stage != TINGE_COMPUTE)
        say(signature->scribe, "\n    ");
    say(signature->scribe, is_output ? "out " : "");
}

static void say_hlsl_interpolation(Scribe *scribe, Io io) {
    say(scribe, io.interpolation == FLAT     ? "nointerpolation "
                : io.interpolation == LINEAR ? "noperspective "
                                             : "");
    say(scribe, io.sampling == AT_CENTROID ? "centroid " : io.sampling == AT_SAMPLE ? "sample " : "");
}

// Up to the end of its semantic's name.
static void declare_port(Signature *signature, uint32_t index, TypeId type, const char *semantic) {
    Scribe *scribe = signature->scribe;
    const StageVariable *variable = &signature->variables[index];
    HlslPort *port = &hlsl_state(scribe)->ports[index];
    *port = (HlslPort){claim_port_name(scribe, variable), type};
    begin_port(signature, variable->is_output);
    if (variable->io.is_invariant && variable->is_output)
        say(scribe, "precise ");
    if (signature->stage == TINGE_FRAGMENT && is_hlsl_varying(TINGE_FRAGMENT, variable))
        say_hlsl_interpolation(scribe, variable->io);
    say_declarator(scribe, type, port->name);
    say(scribe, " : ");
    say(scribe, semantic);
}

// What a vertex shader of this source has there, so that the types agree too.
static Scalar scalar_in_gap(const Module *module, uint32_t location) {
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        for (uint32_t j = entry->outputs.first; entry->stage == TINGE_VERTEX && j < entry->outputs.end; j++) {
            const StageValue *output = &module->stage_values.items[j];
            if (output->io.kind == IO_LOCATION && output->io.number == location)
                return scalar_of(hlsl_port_type(output->type, 1));
        }
    }
    return SCALAR_F32;
}

static void declare_gap(Signature *signature, uint32_t location) {
    Scribe *scribe = signature->scribe;
    Scalar scalar = scalar_in_gap(scribe->program->module, location);
    begin_port(signature, signature->stage == TINGE_VERTEX);
    say(scribe, scalar == SCALAR_F32 ? "" : "nointerpolation ");
    say_type(scribe, vector_type(scalar, 4));
    say(scribe, " tinge_gap");
    say_number(scribe, location);
    say(scribe, " : TEXCOORD");
}

static bool has_position_port(const Signature *signature) {
    return signature->builtins[BUILTIN_POSITION] || signature->varying_count ||
           (signature->stage == TINGE_FRAGMENT && hlsl_state(signature->scribe)->has_hidden_zero);
}

static void declare_varyings(Signature *signature) {
    uint32_t position = signature->builtins[BUILTIN_POSITION];
    if (position) {
        declare_port(signature, position - 1, TYPE_VEC4F, "SV_Position");
    } else if (has_position_port(signature)) {
        begin_port(signature, false);
        say(signature->scribe, "float4 tinge_position : SV_Position");
    }
    for (uint32_t location = 0; location < signature->varying_count; location++) {
        uint32_t index = signature->varyings[location];
        if (index) {
            TypeId type = signature->variables[index - 1].type;
            uint32_t width = location + 1 < signature->varying_count ? 4 : width_of(type);
            declare_port(signature, index - 1, hlsl_port_type(type, width), "TEXCOORD");
        } else {
            declare_gap(signature, location);
        }
        say_number(signature->scribe, location);
    }
}

static void declare_clip_distances(Signature *signature, uint32_t index) {
    Scribe *scribe = signature->scribe;
    uint32_t count = type_at(scribe->pool, signature->variables[index].type)->count;
    declare_port(signature, index, vector_type(SCALAR_F32, min_u32(count, 4)), "SV_ClipDistance0");
    if (count <= 4)
        return;
    hlsl_state(scribe)->more_clips = claim_port_name(scribe, &signature->variables[index]);
    begin_port(signature, true);
    say_declarator(scribe, vector_type(SCALAR_F32, count - 4), hlsl_state(scribe)->more_clips);
    say(scribe, " : SV_ClipDistance1");
}

// A bound on the depth is only a hint, and Direct3D takes it only with a position at the centroid.
static void declare_builtin_port(Signature *signature, uint32_t index) {
    Scribe *scribe = signature->scribe;
    const StageVariable *variable = &signature->variables[index];
    if (variable->io.number == BUILTIN_CLIP_DISTANCES) {
        declare_clip_distances(signature, index);
        return;
    }
    declare_port(signature, index, variable->type, hlsl_semantics[variable->io.number]);
    if (bounds_depth(variable->io) && !has_position_port(signature))
        say(scribe, variable->io.depth_mode == DEPTH_LESS ? "LessEqual" : "GreaterEqual");
}

// Those that no other stage sees, and clip distances.
static void declare_ports(Signature *signature, bool are_outputs, IoKind kind) {
    Scribe *scribe = signature->scribe;
    for (uint32_t i = signature->range.first, count = 0; i < signature->range.end; i++) {
        const StageVariable *variable = &signature->variables[i];
        Io io = variable->io;
        if (variable->is_output != are_outputs || io.kind != kind ||
            is_hlsl_varying(signature->stage, variable) || !(are_outputs || is_input_read(scribe, i)))
            continue;
        if (kind == IO_BUILTIN) {
            if (hlsl_semantics[io.number] && io.number != BUILTIN_POSITION)
                declare_builtin_port(signature, i);
            continue;
        }
        if (are_outputs ? io.number >= HLSL_RENDER_TARGETS : ++count > HLSL_STAGE_REGISTERS - 2)
            refuse_stage_variable(scribe, variable,
                                  are_outputs ? "a colour output past location 7"
                                              : "more than 30 vertex attributes");
        declare_port(signature, i, hlsl_port_type(variable->type, width_of(variable->type)),
                     are_outputs ? "SV_Target" : "TEXCOORD");
        say_number(scribe, io.blend_src ? io.blend_src - 1U : io.number);
    }
}

// ---- The head ----

static void check_hlsl_builtin(Scribe *scribe, const StageVariable *variable) {
    bool is_barycentric = variable->io.number == BUILTIN_BARYCENTRIC_COORD;
    bool is_of_wave = !hlsl_semantics[variable->io.number] && variable->io.number != BUILTIN_NUM_WORKGROUPS;
    if (is_for_fxc(scribe) && (is_barycentric || is_of_wave))
        refuse_stage_variable(scribe, variable,
                              is_of_wave ? "a subgroup's built-in value" : "barycentric_coord");
    if (is_barycentric || variable->io.number == BUILTIN_VIEW_INDEX)
        need_version(scribe, 61, builtin_value_names[variable->io.number].text);
}

// Beside the varyings, the position takes a register, and so do clip distances and a pixel's system values.
static void survey_ports(Signature *signature) {
    Scribe *scribe = signature->scribe;
    for (uint32_t i = signature->range.first; i < signature->range.end; i++) {
        const StageVariable *variable = &signature->variables[i];
        if (is_hlsl_varying(signature->stage, variable)) {
            if (variable->io.number >= HLSL_STAGE_REGISTERS - 3)
                refuse_stage_variable(scribe, variable, "a location past 28 between stages");
            signature->varyings[variable->io.number] = i + 1;
            signature->varying_count = max_u32(signature->varying_count, variable->io.number + 1);
        } else if (variable->io.kind == IO_BUILTIN && (variable->is_output || is_input_read(scribe, i))) {
            check_hlsl_builtin(scribe, variable);
            signature->builtins[variable->io.number] = i + 1;
        }
    }
}

static void say_thread_group(Scribe *scribe) {
    const ProgramEntry *entry = sole_entry(scribe);
    const uint32_t *size = entry->settled_workgroup_size;
    check_thread_group(scribe);
    if (entry->subgroup_size) {
        if (is_for_fxc(scribe) || entry->subgroup_size < 4 || entry->subgroup_size > 128)
            refuse_routine(scribe, "this subgroup size");
        need_version(scribe, 66, "@subgroup_size");
        say(scribe, "[WaveSize(");
        say_number(scribe, entry->subgroup_size);
        say(scribe, ")]\n");
    }
    for (uint32_t i = 0; i < 3; i++) {
        say(scribe, i ? ", " : "[numthreads(");
        say_number(scribe, size[i]);
    }
    say(scribe, ")]\n");
}

// ---- What comes first in the body ----

// Each $ is the parameter's name. If the source does not read it, that is `added`; or with null, nothing is
// written.
static void say_with_port(const Signature *signature, BuiltinValue builtin, const char *added,
                          const char *statement) {
    Scribe *scribe = signature->scribe;
    uint32_t index = signature->builtins[builtin];
    if (!index && !added)
        return;
    begin_line(scribe);
    for (; *statement; statement++) {
        if (*statement == '$')
            say_name(scribe, index ? hlsl_state(scribe)->ports[index - 1].name : name_of(added));
        else
            say_char(scribe, *statement);
    }
    say_char(scribe, '\n');
}

// HLSL does not number a group's waves, so each draws a number.
static void count_hlsl_waves(Scribe *scribe) {
    hlsl_state(scribe)->counts_waves = true;
    say_line(scribe, "uint tinge_wave = tinge_waves = 0u;");
    say_line(scribe, "GroupMemoryBarrierWithGroupSync();");
    say_line(scribe, "if (WaveIsFirstLane()) InterlockedAdd(tinge_waves, 1u, tinge_wave);");
    say_line(scribe, "tinge_wave = WaveReadLaneFirst(tinge_wave);");
    say_line(scribe, "GroupMemoryBarrierWithGroupSync();");
}

// A position is positive, and n (n + 1) is even.
static void set_hidden_zero(const Signature *signature) {
    need_helper(signature->scribe, NULL, "static uint tinge_zero;\n");
    if (signature->stage == TINGE_FRAGMENT)
        say_with_port(signature, BUILTIN_POSITION, "tinge_position", "tinge_zero = asuint($.x) >> 31;");
    else
        say_with_port(signature, BUILTIN_GLOBAL_INVOCATION_ID, "tinge_id",
                      "tinge_zero = dot($, $ + 1u) & 1u;");
}

static void prepare_ports(const Signature *signature) {
    Scribe *scribe = signature->scribe;
    const uint32_t *builtins = signature->builtins;
    if (builtins[BUILTIN_NUM_WORKGROUPS])
        added_buffer(&scribe->slots, TINGE_ROLE_NUM_WORKGROUPS);
    if (builtins[BUILTIN_SUBGROUP_ID] || builtins[BUILTIN_NUM_SUBGROUPS])
        count_hlsl_waves(scribe);
    // SDL asks that a draw whose shader reads these starts at 0.
    if ((builtins[BUILTIN_VERTEX_INDEX] || builtins[BUILTIN_INSTANCE_INDEX]) && !scribe->slots.is_for_sdl3) {
        added_buffer(&scribe->slots, TINGE_ROLE_FIRST_INDICES);
        say_with_port(signature, BUILTIN_VERTEX_INDEX, NULL, "$ += tinge_first_vertex;");
        say_with_port(signature, BUILTIN_INSTANCE_INDEX, NULL, "$ += tinge_first_instance;");
    }
    if (signature->stage == TINGE_FRAGMENT)
        say_with_port(signature, BUILTIN_POSITION, NULL, "$.w = 1.0f / $.w;");
    if (hlsl_state(scribe)->has_hidden_zero)
        set_hidden_zero(signature);
    for (uint32_t i = 0; signature->stage == TINGE_VERTEX && i < signature->varying_count; i++) {
        if (signature->varyings[i])
            continue;
        begin_line(scribe);
        say(scribe, "tinge_gap");
        say_number(scribe, i);
        say(scribe, " = 0;\n");
    }
}

void begin_hlsl_entry(Scribe *scribe) {
    const ProgramEntry *entry = sole_entry(scribe);
    Signature signature = {scribe, scribe->program->stage_variables.items, entry->stage_variables,
                           .stage = entry->source->stage};
    hlsl_state(scribe)->ports = NEW_ZEROED(scribe->context, HlslPort, entry->stage_variables.end);
    survey_ports(&signature);
    if (signature.stage == TINGE_COMPUTE)
        say_thread_group(scribe);
    if (forces_early_tests(scribe))
        say(scribe, "[earlydepthstencil]\n");
    say(scribe, "void ");
    say_name(scribe, scribe->entry_name);
    say_char(scribe, '(');
    for (uint32_t are_outputs = 0; are_outputs < 2; are_outputs++) {
        if (are_outputs == (signature.stage == TINGE_VERTEX))
            declare_varyings(&signature);
        declare_ports(&signature, are_outputs, IO_LOCATION);
        declare_ports(&signature, are_outputs, IO_BUILTIN);
    }
    if (signature.stage == TINGE_COMPUTE && hlsl_state(scribe)->has_hidden_zero &&
        !signature.builtins[BUILTIN_GLOBAL_INVOCATION_ID]) {
        begin_port(&signature, false);
        say(scribe, "uint3 tinge_id : SV_DispatchThreadID");
    }
    say(scribe, ") {\n");
    prepare_ports(&signature);
}
