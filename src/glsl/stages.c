// The entry point, and its inputs and outputs.

#include "glsl/parts.h"

enum { GLSL_COLORS = 8, GLSL_LOCATIONS = 32 }; // the most that devices have

static const char *const glsl_inputs[BUILTIN_VALUE_COUNT] = {
    [BUILTIN_POSITION] = "gl_FragCoord",
    [BUILTIN_GLOBAL_INVOCATION_ID] = "gl_GlobalInvocationID",
    [BUILTIN_LOCAL_INVOCATION_ID] = "gl_LocalInvocationID",
    [BUILTIN_LOCAL_INVOCATION_INDEX] = "gl_LocalInvocationIndex",
    [BUILTIN_WORKGROUP_ID] = "gl_WorkGroupID",
    [BUILTIN_NUM_WORKGROUPS] = "gl_NumWorkGroups",
    [BUILTIN_VERTEX_INDEX] = "uint(gl_VertexID)",
    [BUILTIN_FRONT_FACING] = "gl_FrontFacing",
    [BUILTIN_SAMPLE_INDEX] = "uint(gl_SampleID)",
    [BUILTIN_SAMPLE_MASK] = "uint(gl_SampleMaskIn[0])",
    [BUILTIN_PRIMITIVE_INDEX] = "uint(gl_PrimitiveID)",
};

void begin_glsl_entry(Scribe *scribe) {
    say(scribe, "void main() {\n");
    if (is_glsl_stage(scribe, TINGE_VERTEX) && !scribe->options->no_point_size)
        say_line(scribe, "gl_PointSize = 1.0;");
    zero_glsl_privates(scribe);
}

static bool is_glsl_varying(const Scribe *scribe, const StageVariable *variable) {
    return variable->is_output == is_glsl_stage(scribe, TINGE_VERTEX);
}

// WebGL2 links stages by these names.
static void say_glsl_location_name(Scribe *scribe, const StageVariable *variable) {
    say(scribe, is_glsl_varying(scribe, variable) ? "tinge_varying"
                : variable->is_output             ? "tinge_color"
                                                  : "tinge_attribute");
    say_number(scribe, variable->io.blend_src ? variable->io.blend_src - 1U : variable->io.number);
}

// ---- Reading and writing ----

static void say_glsl_input(Scribe *scribe, const StageVariable *variable, Binding needed) {
    uint32_t builtin = variable->io.number;
    if (variable->io.kind == IO_LOCATION) {
        say_glsl_location_name(scribe, variable);
    } else if (variable->io.kind == IO_COLOR) {
        refuse_stage_variable(scribe, variable, "a @color input");
    } else if (builtin == BUILTIN_INSTANCE_INDEX) {
        glsl_state(scribe)->needs_first_instance = true;
        open_bracket(scribe, BINDS_AS_SUM, needed);
        say(scribe, "uint(gl_InstanceID) + tinge_first_instance");
        close_bracket(scribe, BINDS_AS_SUM, needed);
    } else if (builtin == BUILTIN_SAMPLE_INDEX && is_glsl(scribe, GLSL_ES)) {
        need_helper(scribe, NULL, GLSL_HIGHP("int"));
        say(scribe, "uint(tinge_highp(gl_SampleID))");
    } else if (glsl_inputs[builtin] && !(builtin == BUILTIN_PRIMITIVE_INDEX && is_glsl(scribe, GLSL_WEBGL))) {
        say(scribe, glsl_inputs[builtin]);
    } else {
        refuse_stage_variable(scribe, variable,
                              format_text(scribe->context, "'%s'", builtin_value_names[builtin].text));
    }
}

// WebGPU's first row is at y = 1 and its near plane at z = 0, where OpenGL has -1 for both.
static void say_glsl_position(Scribe *scribe, const Inst *inst) {
    say_template(scribe, inst, "gl_Position = $0;\n");
    begin_line(scribe);
    say(scribe, glsl_state(scribe)->negates_y
                    ? "gl_Position.yz = vec2(-gl_Position.y, 2.0 * gl_Position.z - gl_Position.w)"
                    : "gl_Position.z = 2.0 * gl_Position.z - gl_Position.w");
}

void say_glsl_stage_access(Scribe *scribe, const Inst *inst, Binding needed) {
    const StageVariable *variable = &scribe->program->stage_variables.items[inst->stage_variable];
    if (inst->op == OP_INPUT) {
        say_glsl_input(scribe, variable, needed);
    } else if (variable->io.kind == IO_LOCATION) {
        say_glsl_location_name(scribe, variable);
        say_template(scribe, inst, " = $0");
    } else if (variable->io.number == BUILTIN_POSITION) {
        say_glsl_position(scribe, inst);
    } else {
        say_template(scribe, inst,
                     variable->io.number == BUILTIN_FRAG_DEPTH    ? "gl_FragDepth = $0"
                     : variable->io.number == BUILTIN_SAMPLE_MASK ? "gl_SampleMask[0] = int($0)"
                                                                  : "gl_ClipDistance = $0");
    }
}

// ---- Declaring ----

static void need_es_extension(Scribe *scribe, const char *extension) {
    if (is_glsl(scribe, GLSL_ES))
        need_extension(scribe, extension);
}

static void say_glsl_interpolation(Scribe *scribe, Io io) {
    if (io.interpolation == LINEAR)
        need_es_extension(scribe, "GL_NV_shader_noperspective_interpolation");
    if (io.sampling == AT_SAMPLE)
        need_es_extension(scribe, "GL_OES_shader_multisample_interpolation");
    say(scribe, io.interpolation == FLAT ? "flat " : io.interpolation == LINEAR ? "noperspective " : "");
    say(scribe, io.sampling == AT_CENTROID ? "centroid " : io.sampling == AT_SAMPLE ? "sample " : "");
}

static void declare_glsl_location(Scribe *scribe, const StageVariable *variable) {
    bool is_varying = is_glsl_varying(scribe, variable);
    bool is_color = variable->is_output && !is_varying;
    if (!is_varying || !is_glsl(scribe, GLSL_WEBGL)) {
        if (variable->io.number >= (is_color ? GLSL_COLORS : GLSL_LOCATIONS))
            refuse_stage_variable(scribe, variable,
                                  is_color ? "a colour output past location 7" : "a location past 31");
        say(scribe, "layout(location = ");
        say_number(scribe, variable->io.number);
        if (variable->io.blend_src) {
            need_es_extension(scribe, "GL_EXT_blend_func_extended");
            say(scribe, ", index = ");
            say_number(scribe, variable->io.blend_src - 1U);
        }
        say(scribe, ") ");
    }
    if (is_varying)
        say_glsl_interpolation(scribe, variable->io);
    say(scribe, variable->is_output ? "out " : "in ");
    say_type(scribe, variable->type);
    say_char(scribe, ' ');
    say_glsl_location_name(scribe, variable);
    say(scribe, ";\n");
}

static void declare_glsl_builtin(Scribe *scribe, const StageVariable *variable) {
    switch (variable->io.number) {
    case BUILTIN_POSITION:
        if (variable->is_output && variable->io.is_invariant)
            say(scribe, "invariant gl_Position;\n");
        break;
    case BUILTIN_FRAG_DEPTH: // only a hint, which is not worth an extension
        if (bounds_depth(variable->io) && is_glsl(scribe, GLSL_DESKTOP)) {
            say(scribe,
                variable->io.depth_mode == DEPTH_LESS ? "layout(depth_less)" : "layout(depth_greater)");
            say(scribe, " out float gl_FragDepth;\n");
        }
        break;
    case BUILTIN_CLIP_DISTANCES:
        need_es_extension(scribe, is_glsl(scribe, GLSL_WEBGL) ? "GL_ANGLE_clip_cull_distance"
                                                              : "GL_EXT_clip_cull_distance");
        say(scribe, "out ");
        say_declarator(scribe, variable->type, LITERAL_NAME("gl_ClipDistance"));
        say(scribe, ";\n");
        break;
    case BUILTIN_SAMPLE_INDEX:
    case BUILTIN_SAMPLE_MASK: need_es_extension(scribe, "GL_OES_sample_variables"); break;
    case BUILTIN_PRIMITIVE_INDEX: need_es_extension(scribe, "GL_EXT_geometry_shader"); break;
    default: break;
    }
}

void declare_glsl_stage_variables(Scribe *scribe) {
    const ProgramEntry *entry = sole_entry(scribe);
    for (uint32_t i = entry->stage_variables.first; i < entry->stage_variables.end; i++) {
        const StageVariable *variable = &scribe->program->stage_variables.items[i];
        if (!variable->is_output && !is_input_read(scribe, i))
            continue;
        if (variable->io.kind == IO_LOCATION)
            declare_glsl_location(scribe, variable);
        else
            declare_glsl_builtin(scribe, variable);
    }
    if (!is_glsl_stage(scribe, TINGE_COMPUTE))
        return;
    check_thread_group(scribe);
    static const char *const axes[] = {"layout(local_size_x = ", ", local_size_y = ", ", local_size_z = "};
    for (uint32_t i = 0; i < 3; i++) {
        if (i && entry->settled_workgroup_size[i] == 1)
            continue;
        say(scribe, axes[i]);
        say_number(scribe, entry->settled_workgroup_size[i]);
    }
    say(scribe, ") in;\n");
}
