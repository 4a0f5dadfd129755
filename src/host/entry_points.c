// The numbers of each entry point. Outputs add its sizes after overrides, and a target's slots.

#include "base/report.h"
#include "host/host.h"

static void take_pipeline(Sheet *sheet, const tinge_output *output, const tinge_pipeline *pipeline) {
    uint32_t number = *number_for(sheet, ENTRY_POINT_SCOPE, pipeline->entry_point);
    if (!number)
        refuse(sheet->context, NO_SPAN, "an output is of another module: this one has no entry point '%s'",
               pipeline->entry_point);
    if (sheet->written[number - 1].output)
        refuse(sheet->context, NO_SPAN, "two outputs hold the entry point '%s'", pipeline->entry_point);
    sheet->written[number - 1] = (Written){output, pipeline};
}

void take_outputs(Sheet *sheet, const tinge_output *const *outputs, size_t count) {
    const tinge_reflection *reflection = sheet->reflection;
    sheet->written = NEW_ZEROED(sheet->context, Written, reflection->entry_point_count);
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        *number_for(sheet, ENTRY_POINT_SCOPE, reflection->entry_points[i].name) = (uint32_t)i + 1;
    for (size_t i = 0; i < count; i++) {
        const tinge_output *output = outputs[i];
        if (output->status != TINGE_OK)
            refuse(sheet->context, NO_SPAN, "an output was not written successfully: see its own messages");
        if (output->binding_count && output->pipeline_count > 1)
            refuse(sheet->context, NO_SPAN,
                   "an output holds several entry points, which may differ in their slots: write each alone");
        for (size_t j = 0; j < output->pipeline_count; j++)
            take_pipeline(sheet, output, &output->pipelines[j]);
    }
}

const uint32_t *workgroup_size_of(const Sheet *sheet, size_t entry) {
    const tinge_pipeline *pipeline = sheet->written[entry].pipeline;
    return pipeline ? pipeline->workgroup_size : sheet->reflection->entry_points[entry].workgroup_size;
}

NamedNumbers list_host_locations(Sheet *sheet, const tinge_entry_point *entry) {
    NamedNumbers locations = {0};
    bool is_vertex = entry->stage == TINGE_VERTEX;
    const tinge_io *values = is_vertex ? entry->inputs : entry->outputs;
    for (size_t i = 0; i < (is_vertex ? entry->input_count : entry->output_count); i++)
        if (values[i].location >= 0)
            PUSH(sheet->context, locations, ((NamedNumber){values[i].name, (uint32_t)values[i].location}));
    return locations;
}

// ---- Slots ----

static void add_fact(Sheet *sheet, NamedNumbers *facts, const char *subject, const char *word,
                     uint32_t value) {
    const char *name = format_text(sheet->context, "%s_%s", subject, word);
    PUSH(sheet->context, *facts, ((NamedNumber){name, value}));
}

static void add_sdl3_counts(Sheet *sheet, NamedNumbers *facts, const tinge_pipeline *pipeline) {
    const tinge_sdl3_counts *counts = pipeline->sdl3;
    add_fact(sheet, facts, "NUM", "SAMPLERS", counts->num_samplers);
    add_fact(sheet, facts, "NUM", "UNIFORM_BUFFERS", counts->num_uniform_buffers);
    if (pipeline->stage == TINGE_COMPUTE) {
        add_fact(sheet, facts, "NUM", "READONLY_STORAGE_TEXTURES", counts->num_readonly_storage_textures);
        add_fact(sheet, facts, "NUM", "READONLY_STORAGE_BUFFERS", counts->num_readonly_storage_buffers);
        add_fact(sheet, facts, "NUM", "READWRITE_STORAGE_TEXTURES", counts->num_readwrite_storage_textures);
        add_fact(sheet, facts, "NUM", "READWRITE_STORAGE_BUFFERS", counts->num_readwrite_storage_buffers);
    } else {
        add_fact(sheet, facts, "NUM", "STORAGE_TEXTURES", counts->num_storage_textures);
        add_fact(sheet, facts, "NUM", "STORAGE_BUFFERS", counts->num_storage_buffers);
    }
}

// An external texture has a binding for each of its parts, and a texture one for each of its samplers.
static const char **name_bindings(Sheet *sheet, const tinge_output *output) {
    uint32_t scope = new_scope(sheet);
    const char **names = NEW_ARRAY(sheet->context, const char *, output->binding_count);
    for (size_t i = 0; i < output->binding_count; i++) {
        const tinge_binding *binding = &output->bindings[i];
        names[i] = format_text(sheet->context, "%s%s", binding->name,
                               binding->role == TINGE_ROLE_EXTERNAL_PLANE        ? "_plane"
                               : binding->role == TINGE_ROLE_EXTERNAL_PARAMETERS ? "_parameters"
                                                                                 : "");
        ++*number_for(sheet, scope, names[i]);
    }
    for (size_t i = 0; i < output->binding_count; i++)
        if (output->bindings[i].sampler_name && *number_for(sheet, scope, names[i]) > 1)
            names[i] = format_text(sheet->context, "%s_%s", names[i], output->bindings[i].sampler_name);
    return names;
}

NamedNumbers list_target_facts(Sheet *sheet, size_t entry) {
    NamedNumbers facts = {0};
    const tinge_output *output = sheet->written[entry].output;
    if (!output)
        return facts;
    if (sheet->written[entry].pipeline->sdl3)
        add_sdl3_counts(sheet, &facts, sheet->written[entry].pipeline);
    const char **names = name_bindings(sheet, output);
    for (size_t i = 0; i < output->binding_count; i++) {
        const tinge_binding *binding = &output->bindings[i];
        if (!binding->slot_class)
            add_fact(sheet, &facts, names[i], "SPACE", binding->point.group);
        add_fact(sheet, &facts, names[i], "SLOT",
                 binding->slot_class ? binding->slot : binding->point.binding);
        if (binding->size_index >= 0)
            add_fact(sheet, &facts, names[i], "SIZE_INDEX", (uint32_t)binding->size_index);
    }
    return facts;
}
