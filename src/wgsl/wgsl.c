// WGSL as a language of the text core: its declarations, and the frame of its text.

#include "wgsl/parts.h"

// ---- Functions ----

bool hide_in_wgsl(Scribe *scribe, Name name) {
    return free_predeclared_name(scribe, name);
}

Name name_wgsl_routine(Scribe *scribe, uint32_t index, Name wanted) {
    EXTEND_ZEROED(scribe->context, scribe->routines, index + 1);
    return scribe->routines.items[index].name = claim_global_name(scribe, wanted);
}

static void say_wgsl_declaration(Scribe *scribe, const Inst *inst, Name name) {
    Value value = inst->operands[0];
    bool is_branch_result =
        inst->op == OP_END_IF && !(scribe->plan.parts.items[inst - scribe->insts].roles & IS_SHORT_CIRCUIT);
    if (is_branch_result)
        value = initial_result(inst);
    say(scribe,
        is_branch_result || (inst->op == OP_VARIABLE && !is_read_only_mode(inst->mode)) ? "var " : "let ");
    bool has_operand = is_branch_result || inst->op == OP_VARIABLE || inst->op == OP_LET;
    if (has_operand && !value) {
        say_wgsl_declarator(scribe, inst->type, name);
        return;
    }
    say_padded(scribe, name);
    say(scribe, " = ");
    if (has_operand)
        say_value(scribe, value, BINDS_AS_ARGUMENT);
    else
        say_expression(scribe, inst, BINDS_AS_ARGUMENT);
}

// The three must have one type.
static void say_workgroup_size(Scribe *scribe, const Value *size) {
    uint32_t count = 3;
    while (count > 1 && is_constant(size[count - 1]) && integer_of(scribe->pool, size[count - 1]) == 1)
        count--;
    say(scribe, " @workgroup_size(");
    for (uint32_t i = 0; i < count; i++) {
        bool converts = !is_constant(size[i]) && type_in(scribe, size[i]) != TYPE_U32;
        say(scribe, i ? ", " : "");
        say(scribe, converts ? "u32(" : "");
        if (is_constant(size[i]))
            say_number(scribe, (uint32_t)integer_of(scribe->pool, size[i]));
        else
            say_value(scribe, size[i], BINDS_AS_ARGUMENT);
        say(scribe, converts ? ")" : "");
    }
    say_char(scribe, ')');
}

static void say_function_attributes(Scribe *scribe, const WgslHead *head) {
    if (is_among(DERIVATIVE, head->unchecked))
        say(scribe, "@diagnostic(off, derivative_uniformity)\n");
    if (is_among(SUBGROUP, head->unchecked))
        say(scribe, "@diagnostic(off, subgroup_uniformity)\n");
    if (!head->stage)
        return;
    say_char(scribe, '@');
    say(scribe, stage_name(head->stage));
    if (head->stage == TINGE_COMPUTE)
        say_workgroup_size(scribe, head->workgroup_size);
    say_char(scribe, '\n');
}

static void say_wgsl_parameter(Scribe *scribe, uint32_t at) {
    const Inst *parameter = &scribe->insts[at];
    const WgslHead *head = wgsl_state(scribe)->head;
    Part *part = &scribe->plan.parts.items[at];
    Space space = mode_space(parameter->mode);
    if (head->stage)
        say_wgsl_io(scribe, &head->inputs[at - 1]);
    if (part->name)
        say_local(scribe, part->name);
    else
        say_padded(scribe, name_local(scribe, parameter));
    say(scribe, ": ");
    if (is_pointer_mode(parameter->mode)) {
        part->roles |= IS_ADDRESS;
        say(scribe, "ptr<");
        say(scribe, space_name(space));
        say(scribe, ", ");
        say_type(scribe, parameter->type);
        say(scribe, space == SPACE_STORAGE ? ", read_write>" : ">");
    } else {
        say_type(scribe, parameter->type);
    }
}

static void say_function_line(Scribe *scribe, bool is_broken) {
    const Routine *routine = scribe->routine;
    say(scribe, "fn ");
    say_padded(scribe, routine_name(scribe, routine->index));
    say_char(scribe, '(');
    for (uint32_t at = 1; at <= routine->parameter_count; at++) {
        if (is_broken)
            say(scribe, "\n    ");
        else if (at > 1)
            say(scribe, ", ");
        say_wgsl_parameter(scribe, at);
        if (is_broken)
            say_char(scribe, ',');
    }
    if (is_broken)
        say_char(scribe, '\n');
    say_char(scribe, ')');
    if (routine->result) {
        say(scribe, " -> ");
        say_wgsl_io(scribe, &wgsl_state(scribe)->head->output);
        say_type(scribe, routine->result);
    }
    say(scribe, " {\n");
}

static void say_wgsl_signature(Scribe *scribe) {
    enum { WIDEST_LINE = 100, MOST_INPUTS_IN_LINE = 2 };
    const WgslHead *head = wgsl_state(scribe)->head;
    say_function_attributes(scribe, head);
    uint32_t start = scribe->out->count;
    bool is_broken = head->stage && scribe->routine->parameter_count > MOST_INPUTS_IN_LINE;
    say_function_line(scribe, is_broken);
    if (is_broken || scribe->out->count - start <= WIDEST_LINE + 1 || !scribe->routine->parameter_count)
        return;
    scribe->out->count = start;
    say_function_line(scribe, true);
}

static void plan_wgsl_routine(Scribe *scribe, const Routine *routine) {
    scribe->routine = routine;
    scribe->insts = routine->code.insts.items;
    plan_routine(scribe);
}

void write_wgsl_routine(Scribe *scribe, const Routine *routine, const WgslHead *head, uint32_t origin) {
    WgslState *state = wgsl_state(scribe);
    uint32_t start = scribe->out->count;
    state->head = head;
    plan_wgsl_routine(scribe, routine);
    say_routine(scribe);
    PUSH(scribe->context, state->traces, ((WgslTrace){{start, scribe->out->count}, origin, OP_REMOVED}));
}

// ---- Module scope ----

Name write_wgsl_variable(Scribe *scribe, uint32_t variable, const tinge_binding_point *point) {
    const Variable *declared = &scribe->program->variables.items[variable];
    Name name = variable_name(scribe, variable);
    scribe->out = &scribe->sections[SECTION_VARIABLES];
    if (point) {
        say(scribe, "@group(");
        say_number(scribe, point->group);
        say(scribe, ") @binding(");
        say_number(scribe, point->binding);
        say(scribe, ") ");
    }
    say(scribe, "var");
    if (declared->space != SPACE_HANDLE) {
        say_char(scribe, '<');
        say(scribe, space_name(declared->space));
        say(scribe, declared->space == SPACE_STORAGE && !declared->is_read_only ? ", read_write>" : ">");
    }
    say_char(scribe, ' ');
    say_wgsl_declarator(scribe, declared->type, name);
    if (declared->initializer) {
        say(scribe, " = ");
        say_constant(scribe, declared->initializer, BINDS_AS_ARGUMENT);
    }
    say(scribe, ";\n");
    scribe->out = &scribe->sections[SECTION_ROUTINES];
    return name;
}

bool write_wgsl_override(Scribe *scribe, uint32_t variable, const uint32_t *id, const Routine *routine) {
    plan_wgsl_routine(scribe, routine);
    if (scribe->plan.statements.count > 1)
        return false;
    Name name = variable_name(scribe, variable);
    uint32_t trace_count = wgsl_state(scribe)->traces.count;
    Aside aside;
    begin_aside(scribe, &aside);
    if (id) {
        say(scribe, "@id(");
        say_number(scribe, *id);
        say(scribe, ") ");
    }
    say(scribe, "override ");
    say_wgsl_declarator(scribe, scribe->program->variables.items[variable].type, name);
    say(scribe, " = ");
    say_value(scribe, LAST(routine->code.insts).operands[0], BINDS_AS_ARGUMENT);
    say(scribe, ";\n");
    end_aside_in(scribe, &aside, SECTION_CONSTANTS);
    wgsl_state(scribe)->traces.count = trace_count;
    return true;
}

// ---- The frame ----

Scribe *start_wgsl(Context *context, Program *program) {
    static const uint16_t no_marks[1] = {0};
    static const tinge_text_options options = {0};
    static const Language language = {.target_name = "WGSL",
                                      .state_size = sizeof(WgslState),
                                      .reserved_marks = no_marks,
                                      .reserved_mark_count = COUNT_OF(no_marks),
                                      .reserved_prefixes = "",
                                      .has_wgsl_words = true,
                                      .suffixes = {[SCALAR_U32] = "u", [SCALAR_F16] = "h"},
                                      .aggregates = AGGREGATES_BY_CALL,
                                      .constant_prefix = "const ",
                                      .has_wide_indent = true,
                                      .has_wgsl_grammar = true,
                                      .say_type_name = say_wgsl_type,
                                      .say_declarator = say_wgsl_declarator,
                                      .say_struct = say_wgsl_struct,
                                      .say_declaration = say_wgsl_declaration,
                                      .say_signature = say_wgsl_signature,
                                      .say_expression = say_wgsl_expression,
                                      .say_instruction = say_wgsl_instruction};
    Scribe *scribe = new_scribe(context, program, &language, &options);
    static const Inst no_code = {.op = OP_REMOVED};
    scribe->insts = &no_code;
    START_ARRAY(context, scribe->sections[SECTION_TYPES], 1024);
    START_ARRAY(context, scribe->sections[SECTION_VARIABLES], 512);
    START_ARRAY(context, wgsl_state(scribe)->traces, 16);
    start_names(scribe);
    return scribe;
}

#define FEATURE_TEXT(name, text, ...) [FEATURE_##name] = (text),

static void say_enables(Scribe *scribe) {
    static const char *const names[FEATURE_COUNT] = {FEATURES(FEATURE_TEXT)};
    FeatureSet enables = wgsl_state(scribe)->enables;
    scribe->out = &scribe->sections[SECTION_HEAD];
    for (uint32_t feature = FEATURE_CORE + 1; feature < FEATURE_COUNT && enables >> feature; feature++) {
        if (!(enables >> feature & 1))
            continue;
        say(scribe, "enable ");
        say(scribe, names[feature]);
        say(scribe, ";\n");
    }
}

WgslText finish_wgsl(Scribe *scribe, Context *keeper) {
    static const uint8_t order[] = {SECTION_HEAD,      SECTION_TYPES,   SECTION_CONSTANTS,
                                    SECTION_VARIABLES, SECTION_HELPERS, SECTION_ROUTINES};
    WgslState *state = wgsl_state(scribe);
    say_enables(scribe);
    size_t room = SOURCE_PADDING;
    for (uint32_t i = 0; i < COUNT_OF(order); i++)
        room += scribe->sections[order[i]].count + 1;
    char *text = NEW_ARRAY(keeper, char, room);
    uint32_t length = 0;
    for (uint32_t i = 0; i < COUNT_OF(order); i++) {
        const Chars *section = &scribe->sections[order[i]];
        if (!section->count)
            continue;
        memcpy(text + length, section->items, section->count);
        length += section->count;
        if (text[length - 2] != '\n')
            text[length++] = '\n';
    }
    uint32_t routines_start = length - scribe->sections[SECTION_ROUTINES].count;
    for (uint32_t i = 0; i < state->traces.count; i++) {
        state->traces.items[i].text.first += routines_start;
        state->traces.items[i].text.end += routines_start;
    }
    memset(text + --length, 0, SOURCE_PADDING); // from the last routine's blank line on
    return (WgslText){{text, length}, state->traces.items, state->traces.count};
}
