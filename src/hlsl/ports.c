// Reading the entry point's inputs and writing its outputs, which may be declared wider than they are.

#include "hlsl/parts.h"

void say_hlsl_input(Scribe *scribe, const Inst *inst) {
    HlslPort port = hlsl_state(scribe)->ports[inst->stage_variable];
    if (!port.name.length) {
        uint32_t builtin = scribe->program->stage_variables.items[inst->stage_variable].io.number;
        say(scribe, builtin == BUILTIN_NUM_WORKGROUPS  ? "tinge_num_workgroups"
                    : builtin == BUILTIN_SUBGROUP_ID   ? "tinge_wave"
                    : builtin == BUILTIN_NUM_SUBGROUPS ? "tinge_waves"
                    : builtin == BUILTIN_SUBGROUP_SIZE ? "WaveGetLaneCount()"
                                                       : "WaveGetLaneIndex()");
        return;
    }
    bool narrows = scalar_of(inst->type) == SCALAR_F16;
    if (narrows)
        say_template(scribe, inst, "$T(");
    say_name(scribe, port.name);
    if (width_of(port.type) != width_of(inst->type))
        say_name(scribe, (Name){".xyz", width_of(inst->type) + 1});
    if (narrows)
        say_char(scribe, ')');
}

static void say_clip_distances(Scribe *scribe, const Inst *inst, Name first_four) {
    for (uint32_t i = 0; i < type_at(scribe->pool, type_in(scribe, inst->operands[0]))->count; i++) {
        begin_line(scribe);
        say_name(scribe, i < 4 ? first_four : hlsl_state(scribe)->more_clips);
        say_char(scribe, '.');
        say_char(scribe, "xyzw"[i % 4]);
        say_template(scribe, inst, " = #0[");
        say_number(scribe, i);
        say(scribe, "];\n");
    }
}

void say_hlsl_output(Scribe *scribe, const Inst *inst) {
    HlslPort port = hlsl_state(scribe)->ports[inst->stage_variable];
    TypeId type = type_in(scribe, inst->operands[0]);
    if (!is_scalar_or_vector(type)) {
        say_clip_distances(scribe, inst, port.name);
        return;
    }
    begin_line(scribe);
    say_name(scribe, port.name);
    say(scribe, " = ");
    // A scalar spreads by itself.
    bool is_filled = is_vector(type) && width_of(type) < width_of(port.type);
    if (is_filled) {
        say_type(scribe, port.type);
        say_char(scribe, '(');
    }
    say_value(scribe, inst->operands[0], BINDS_AS_ARGUMENT);
    say(scribe, !is_filled ? ";\n" : width_of(type) == 2 ? ", 0, 0);\n" : ", 0);\n");
}
