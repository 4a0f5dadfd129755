// The text as a whole: its variables and routines, and its sections in order.

#include "base/lines.h"
#include "text/declarations.h"
#include "text/expressions.h"

void aim_at_text(Program *program, const tinge_text_options *options) {
    program->target = (Target){.binds_immediates = true,
                               .copies_host_structs = true,
                               .passes_parts = true,
                               .indexes_values = true,
                               .keeps_variables = true,
                               .calls_helpers = true,
                               .keeps_short_circuits = true,
                               .max_nesting = MAX_CONTROL_NESTING + 16};
    program->options = (LowerOptions){SHARED_LOWER_OPTIONS(options)};
}

// ---- Variables and routines ----

static VariableText *named_variable(Scribe *scribe, uint32_t variable) {
    EXTEND_ZEROED(scribe->context, scribe->variables, scribe->program->variables.count);
    VariableText *text = &scribe->variables.items[variable];
    if (!text->name.length)
        text->name = claim_global_name(scribe, scribe->program->variables.items[variable].name);
    return text;
}

Name variable_name(Scribe *scribe, uint32_t variable) {
    VariableText *text = named_variable(scribe, variable);
    text->is_used = true;
    return text->name;
}

tinge_binding *declare_binding(Scribe *scribe, uint32_t variable) {
    Name name = variable_name(scribe, variable);
    tinge_binding *binding =
        &scribe->slots.bindings.items[scribe->program->variables.items[variable].resource - 1];
    binding->declared = true;
    binding->text_name = copy_text(scribe->context, name.text, name.length);
    return binding;
}

// Each pair has a sampler of its own, in its texture's slot.
static void name_paired_samplers(Scribe *scribe) {
    const Program *program = scribe->program;
    for (uint32_t i = 0; i < program->resources.count; i++) {
        Resource pair = program->resources.items[i];
        if (!pair.sampler)
            continue;
        const Global *sampler = &program->module->globals.items[pair.sampler - 1];
        VariableText *text = named_variable(scribe, pair.variable);
        text->sampler = claim_global_name(scribe, declared_name(program->module, sampler->declaration));
        text->sampler_type = sampler->type;
    }
}

void say_sampler(Scribe *scribe, const Inst *sampling) {
    const Value *operands = operands_in(scribe, sampling);
    if (operands[TEXTURE_SAMPLER])
        say_value(scribe, operands[TEXTURE_SAMPLER], BINDS_AS_ARGUMENT);
    else
        say_name(
            scribe,
            scribe->variables.items[index_of(inst_of(scribe, operands[TEXTURE_IMAGE])->operands[0])].sampler);
}

Name routine_name(Scribe *scribe, uint32_t routine) {
    const Program *program = scribe->program;
    EXTEND_ZEROED(scribe->context, scribe->routines, program->routine_count);
    Name *name = &scribe->routines.items[routine].name;
    if (!name->length)
        *name = claim_global_name(scribe,
                                  function_name(program->module, program->routine_functions.items[routine]));
    return *name;
}

bool is_input_read(const Scribe *scribe, uint32_t stage_variable) {
    return scribe->read_inputs[stage_variable];
}

void need_extension(Scribe *scribe, const char *extension) {
    for (uint32_t i = 0; i < scribe->extensions.count; i++)
        if (!strcmp(scribe->extensions.items[i], extension))
            return;
    PUSH(scribe->context, scribe->extensions, extension);
}

// ---- The start ----

Scribe *new_scribe(Context *context, Program *program, const Language *language,
                   const tinge_text_options *options) {
    Scribe *scribe = NEW_ZEROED(context, Scribe, 1);
    scribe->context = context;
    scribe->program = program;
    scribe->pool = &program->pool;
    scribe->options = options;
    scribe->language = *language;
    scribe->state = NEW_ZEROED(context, uint64_t, language->state_size / sizeof(uint64_t) + 1);
    scribe->out = &scribe->sections[SECTION_ROUTINES];
    RESERVE(context, *scribe->out, min_u32(program->module->source.length / 2 + 256, 1 << 16));
    START_ARRAY(context, scribe->asides, 1024);
    START_ARRAY(context, scribe->types, 100);
    START_ARRAY(context, scribe->members, 16);
    START_ARRAY(context, scribe->variables, 8);
    START_ARRAY(context, scribe->routines, 4);
    START_ARRAY(context, scribe->constants, 64);
    START_ARRAY(context, scribe->plan.parts, 80);
    START_ARRAY(context, scribe->plan.statements, 64);
    return scribe;
}

Scribe *start_text(Context *context, Program *program, const Language *language,
                   const tinge_text_options *options) {
    if (program->entries.count > 1)
        refuse_several_entries(context, program, "HLSL, MSL and GLSL hold");
    Scribe *scribe = new_scribe(context, program, language, options);
    assign_slots(&scribe->slots, context, program, &scribe->language.slots, language->target_name, options);
    if (context->error_count)
        return NULL;
    if (options->debug_info)
        find_line_starts(context, &program->module->source, &scribe->line_starts);
    // What an application sees has the first choice of names.
    start_names(scribe);
    scribe->entry_name = routine_name(scribe, sole_entry(scribe)->routine);
    for (uint32_t i = 0; i < program->resources.count; i++)
        named_variable(scribe, program->resources.items[i].variable);
    if (scribe->slots.is_for_sdl3)
        name_paired_samplers(scribe);
    mark_buffer_types(scribe);
    language->start(scribe);
    return scribe;
}

static void find_read_inputs(Scribe *scribe) {
    const Routine *routine = scribe->routine;
    scribe->read_inputs = NEW_ZEROED(scribe->context, bool, scribe->program->stage_variables.count);
    for (uint32_t at = 1; at < routine->code.insts.count; at++)
        if (scribe->insts[at].op == OP_INPUT && routine->uses.items[at])
            scribe->read_inputs[scribe->insts[at].stage_variable] = true;
}

void write_text_routine(Scribe *scribe, const Routine *routine) {
    scribe->routine = routine;
    scribe->insts = routine->code.insts.items;
    if (routine->entry)
        find_read_inputs(scribe);
    // Before any local can take their names.
    routine_name(scribe, routine->index);
    for (uint32_t i = routine->callees.count; i--;)
        routine_name(scribe, routine->callees.items[i]);
    plan_routine(scribe);
    uint32_t start = scribe->out->count;
    say_routine(scribe);
    scribe->routines.items[routine->index].text = (Range){start, scribe->out->count};
}

// ---- The end ----

static char *copy_chars(char *to, const Chars *from, Range range) {
    if (range.end > range.first)
        memcpy(to, from->items + range.first, range.end - range.first);
    return to + (range.end - range.first);
}

// Callees come before their callers, as the module's functions do.
static char *copy_routines(Scribe *scribe, char *to) {
    const Program *program = scribe->program;
    uint32_t *firsts =
        NEW_ZEROED(scribe->context, uint32_t, program->module->functions.count); // 1 + a routine
    uint32_t *nexts = NEW_ARRAY(scribe->context, uint32_t, scribe->routines.count);
    for (uint32_t i = scribe->routines.count; i--;) {
        nexts[i] = firsts[program->routine_functions.items[i]];
        firsts[program->routine_functions.items[i]] = i + 1;
    }
    for (uint32_t function = 0; function < program->module->functions.count; function++)
        for (uint32_t next = firsts[function]; next; next = nexts[next - 1])
            to = copy_chars(to, &scribe->sections[SECTION_ROUTINES], scribe->routines.items[next - 1].text);
    return to;
}

static bool is_word_char(char c) {
    return c == '_' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
}

// Drops the spaces and line breaks that part no tokens. A directive keeps its line. Returns the new end.
static char *squeeze(char *text, const char *end) {
    char *to = text;
    for (const char *from = text; from < end;) {
        if (*from == '#') {
            if (to > text && to[-1] != '\n')
                *to++ = '\n';
            do
                *to++ = *from;
            while (*from++ != '\n');
        } else if (*from == ' ' || *from == '\n') {
            while (from < end && (*from == ' ' || *from == '\n'))
                from++;
            if (from < end && *from == '#')
                continue;
            if (from < end && to > text &&
                (is_word_char(*from) ? is_word_char(to[-1]) : to[-1] == *from && strchr("+-&|<>:", *from)))
                *to++ = ' ';
        } else {
            *to++ = *from++;
        }
    }
    return to;
}

static void join_sections(Scribe *scribe, Context *keeper, tinge_output *output) {
    size_t room = 2;
    for (uint32_t i = 0; i < SECTION_COUNT; i++)
        room += scribe->sections[i].count + 1;
    char *text = NEW_ARRAY(keeper, char, room);
    char *end = text;
    for (uint32_t i = 0; i < SECTION_COUNT; i++) {
        const Chars *section = &scribe->sections[i];
        end = i == SECTION_ROUTINES ? copy_routines(scribe, end)
                                    : copy_chars(end, section, (Range){0, section->count});
        if (section->count > 1 && end[-2] != '\n')
            *end++ = '\n';
    }
    if (scribe->options->strip_names)
        end = squeeze(text, end);
    while (end > text && end[-1] == '\n')
        end--;
    memcpy(end, "\n", 2);
    output->text = text;
    output->text_length = (size_t)(end + 1 - text);
}

void finish_text(Scribe *scribe, Context *keeper, tinge_output *output) {
    scribe->routine = NULL;
    scribe->indent = 0;
    EXTEND_ZEROED(scribe->context, scribe->variables, scribe->program->variables.count);
    scribe->language.finish(scribe);
    join_sections(scribe, keeper, output);
    list_slots(&scribe->slots, keeper, output);
    tinge_pipeline *pipeline = NEW_ARRAY(keeper, tinge_pipeline, 1);
    *pipeline = describe_entry(keeper, scribe->program, sole_entry(scribe));
    pipeline->function = copy_text(keeper, scribe->entry_name.text, scribe->entry_name.length);
    if (scribe->slots.is_for_sdl3)
        pipeline->sdl3 = count_for_sdl3(keeper, pipeline->stage, scribe->slots.bindings);
    output->pipelines = pipeline;
    output->pipeline_count = 1;
    const char **extensions = NEW_ARRAY(keeper, const char *, scribe->extensions.count);
    for (uint32_t i = 0; i < scribe->extensions.count; i++)
        extensions[i] = scribe->extensions.items[i];
    output->language_version = scribe->version;
    output->language_extensions = extensions;
    output->language_extension_count = scribe->extensions.count;
}
