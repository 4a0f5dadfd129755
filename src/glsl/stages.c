// The entry point, and its inputs and outputs.

#include "glsl/parts.h"

static const char *const glsl_builtins[BUILTIN_VALUE_COUNT] = {
    [BUILTIN_POSITION] = "gl_FragCoord",
    [BUILTIN_GLOBAL_INVOCATION_ID] = "gl_GlobalInvocationID",
    [BUILTIN_LOCAL_INVOCATION_ID] = "gl_LocalInvocationID",
    [BUILTIN_LOCAL_INVOCATION_INDEX] = "gl_LocalInvocationIndex",
    [BUILTIN_WORKGROUP_ID] = "gl_WorkGroupID",
    [BUILTIN_NUM_WORKGROUPS] = "gl_NumWorkGroups",
    [BUILTIN_VERTEX_INDEX] = "uint(gl_VertexID)",
    [BUILTIN_FRONT_FACING] = "gl_FrontFacing",
    [BUILTIN_FRAG_DEPTH] = "gl_FragDepth",
};

void begin_glsl_entry(Scribe *scribe) {
    say(scribe, "void main() {\n");
}

// Stages are linked by these names.
static void say_glsl_location_name(Scribe *scribe, const StageVariable *variable) {
    bool is_vertex = sole_entry(scribe)->source->stage == TINGE_VERTEX;
    say(scribe, variable->is_output == is_vertex ? "tinge_varying"
                : is_vertex                      ? "tinge_attribute"
                                                 : "tinge_color");
    say_number(scribe, variable->io.number);
}

void say_glsl_stage_access(Scribe *scribe, const Inst *inst) {
    const StageVariable *variable = &scribe->program->stage_variables.items[inst->stage_variable];
    if (variable->io.kind == IO_LOCATION)
        say_glsl_location_name(scribe, variable);
    else if (variable->io.number == BUILTIN_POSITION && variable->is_output)
        say(scribe, "gl_Position");
    else if (variable->io.kind == IO_BUILTIN && glsl_builtins[variable->io.number])
        say(scribe, glsl_builtins[variable->io.number]);
    else
        refuse_stage_variable(scribe, variable, "this built-in value");
    if (inst->op == OP_OUTPUT)
        say_template(scribe, inst, " = $0");
}

void declare_glsl_stage_variables(Scribe *scribe) {
    const ProgramEntry *entry = sole_entry(scribe);
    for (uint32_t i = entry->stage_variables.first; i < entry->stage_variables.end; i++) {
        const StageVariable *variable = &scribe->program->stage_variables.items[i];
        if (variable->io.kind != IO_LOCATION)
            continue;
        say(scribe, "layout(location = ");
        say_number(scribe, variable->io.number);
        bool is_varying = variable->is_output == (entry->source->stage == TINGE_VERTEX);
        say(scribe, is_varying && variable->io.interpolation == FLAT ? ") flat " : ") ");
        say(scribe, variable->is_output ? "out " : "in ");
        say_type(scribe, variable->type);
        say_char(scribe, ' ');
        say_glsl_location_name(scribe, variable);
        say(scribe, ";\n");
    }
    for (uint32_t i = 0; i < 3 && entry->source->stage == TINGE_COMPUTE; i++) {
        say(scribe, i == 0 ? "layout(local_size_x = " : i == 1 ? ", local_size_y = " : ", local_size_z = ");
        say_number(scribe, entry->settled_workgroup_size[i]);
        say(scribe, i == 2 ? ") in;\n" : "");
    }
}
