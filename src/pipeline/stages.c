// Whether a vertex and a fragment entry point fit together.

#include "base/report.h"
#include "ir/choices.h"
#include "pipeline/pipeline.h"
#include "reflect/reflect.h"
#include "reflect/sharing.h"

Span span_of_resource(Context *context, const Stage *stage, const tinge_resource *resource) {
    const Module *module = stage->module;
    spend_work(context, stage->source->reach.end - stage->source->reach.first, "placing its messages");
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, stage->source, DECLARES_GLOBAL, &cursor));) {
        const Global *global = &module->globals.items[used->index];
        if (global->has_binding && global->point.group == resource->point.group &&
            global->point.binding == resource->point.binding)
            return name_span(module, used->name);
    }
    return NO_SPAN;
}

// ---- Choosing ----

static const EntryPoint *find_only_entry_point(Context *context, const Module *module, tinge_stage stage) {
    const EntryPoint *found = NULL;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        if (entry->stage == stage && found) {
            report_error(context, name_span(module, function_name(module, entry->function)),
                         "there is more than one %s entry point, so the pipeline must name one",
                         stage_name(stage));
            report_note(context, name_span(module, function_name(module, found->function)),
                        "another is here");
            return NULL;
        }
        found = entry->stage == stage ? entry : found;
    }
    if (!found)
        report_error(context, NO_SPAN, "there is no %s entry point", stage_name(stage));
    return found;
}

// `source` is null after an error.
static Stage choose_stage(Context *context, const Module *module, const char *name, tinge_stage stage) {
    Stage chosen = {module, .source = name ? find_entry_point(context, module, name)
                                           : find_only_entry_point(context, module, stage)};
    if (chosen.source && chosen.source->stage != stage) {
        report_error(context, span_of_stage(&chosen), "'%s' is a %s entry point, not a %s one", name,
                     stage_name(chosen.source->stage), stage_name(stage));
        chosen.source = NULL;
    }
    if (chosen.source) {
        tinge_reflection reflection = {0};
        reflect_module(context, context, module, &reflection);
        chosen.reflected = &reflection.entry_points[chosen.source - module->entry_points.items];
    }
    return chosen;
}

static void note_in_vertex_stage(Context *context, const Stage *vertex, Span span, const char *text) {
    report_note(context, span, "%s", text);
    context->last_message->source = &vertex->module->source;
}

// ---- What passes between them ----

static const char *spell_interpolation(Context *context, Io io) {
    return format_text(context, "@interpolate(%s, %s)", interpolation_names[io.interpolation].text,
                       sampling_names[io.sampling].text);
}

// An output of the same name is likely the one that was meant.
static void report_unwritten_input(Context *context, const Stage *vertex, const Stage *fragment,
                                   const StageValue *input) {
    report_error(context, span_of_stage_value(fragment, input),
                 "the fragment input '%.*s' is never written: the vertex shader has no output at location %u",
                 NAME_ARGUMENTS(input->name), (unsigned)input->io.number);
    for (uint32_t i = vertex->source->outputs.first; i < vertex->source->outputs.end; i++) {
        const StageValue *output = &vertex->module->stage_values.items[i];
        if (output->io.kind == IO_LOCATION && are_equal_names(output->name, input->name)) {
            note_in_vertex_stage(context, vertex, span_of_stage_value(vertex, output),
                                 format_text(context, "its output of that name is at location %u",
                                             (unsigned)output->io.number));
            return;
        }
    }
    note_in_vertex_stage(context, vertex, span_of_stage(vertex), "the vertex shader is here");
}

static void match_stage_value(Context *context, const Stage *vertex, const StageValue *output,
                              const Stage *fragment, const StageValue *input) {
    const char *read;
    const char *written;
    if (input->type != output->type) { // scalars and vectors have the same ids in every module
        read = spell_type(context, &fragment->module->pool, input->type);
        written = spell_type(context, &vertex->module->pool, output->type);
    } else if (input->io.interpolation != output->io.interpolation ||
               input->io.sampling != output->io.sampling) {
        read = spell_interpolation(context, input->io);
        written = spell_interpolation(context, output->io);
    } else {
        return;
    }
    report_error(context, span_of_stage_value(fragment, input),
                 "the fragment input '%.*s' has '%s', but the vertex output at location %u has '%s'",
                 NAME_ARGUMENTS(input->name), read, (unsigned)input->io.number, written);
    note_in_vertex_stage(context, vertex, span_of_stage_value(vertex, output), "that output is here");
}

static void match_stage_values(Context *context, const Stage *vertex, const Stage *fragment) {
    const StageValue *outputs = vertex->module->stage_values.items;
    Map by_location = {0}; // 1 + the index
    for (uint32_t i = vertex->source->outputs.first; i < vertex->source->outputs.end; i++)
        if (outputs[i].io.kind == IO_LOCATION)
            *map_value(context, &by_location, outputs[i].io.number) = i + 1;
    for (uint32_t i = fragment->source->inputs.first; i < fragment->source->inputs.end; i++) {
        const StageValue *input = &fragment->module->stage_values.items[i];
        if (input->io.kind != IO_LOCATION)
            continue;
        uint32_t number = map_lookup(context, &by_location, input->io.number);
        if (number)
            match_stage_value(context, vertex, &outputs[number - 1], fragment, input);
        else
            report_unwritten_input(context, vertex, fragment, input);
    }
}

// ---- What they share ----

static const char *spell_resource(Context *context, const tinge_resource *resource) {
    if (resource->kind == TINGE_UNIFORM_BUFFER)
        return "a uniform buffer";
    return resource->kind == TINGE_STORAGE_BUFFER
               ? format_text(context, "a %s storage buffer", resource->access)
               : format_text(context, "a '%s'", resource->type);
}

// Both lists are in order, so one walk pairs them.
static void match_bindings(Context *context, const Stage *vertex, const Stage *fragment) {
    for (size_t i = 0, j = 0;
         i < vertex->reflected->resource_count && j < fragment->reflected->resource_count;) {
        const tinge_resource *first = &vertex->reflected->resources[i];
        const tinge_resource *second = &fragment->reflected->resources[j];
        uint64_t first_key = pair_key(first->point.group, first->point.binding);
        uint64_t second_key = pair_key(second->point.group, second->point.binding);
        i += first_key <= second_key;
        j += second_key <= first_key;
        if (first_key != second_key || can_share_binding(first, second))
            continue;
        report_error(context, span_of_resource(context, fragment, second),
                     "'%s' is %s, but at group %u, binding %u the vertex shader has %s", second->name,
                     spell_resource(context, second), (unsigned)first->point.group,
                     (unsigned)first->point.binding, spell_resource(context, first));
        note_in_vertex_stage(context, vertex, span_of_resource(context, vertex, first),
                             "that is declared here");
    }
}

void check_stages(Context *context, const Module *vertex, const char *vertex_name, const Module *fragment,
                  const char *fragment_name) {
    Stage first = choose_stage(context, vertex, vertex_name, TINGE_VERTEX);
    for (Message *message = context->first_message; message; message = message->next)
        message->source = &vertex->source;
    Stage second = choose_stage(context, fragment, fragment_name, TINGE_FRAGMENT);
    if (!first.source || !second.source)
        return;
    match_stage_values(context, &first, &second);
    match_bindings(context, &first, &second);
}
