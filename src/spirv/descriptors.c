#include "bind/sdl3.h"
#include "spirv/writer.h"

// Two stages may have different variables at one binding, but its descriptor holds only one sampler.
// `samplers` has 1 + the one that each binding of the source is combined with.
static bool claim_binding(Writer *writer, Map *samplers, const Resource *pair) {
    const Global *globals = writer->program->module->globals.items;
    uint32_t *sampler = value_for_point(writer->context, samplers, pair->source);
    if (!*sampler)
        *sampler = pair->sampler;
    tinge_binding_point held = globals[*sampler - 1].point;
    tinge_binding_point wanted = globals[pair->sampler - 1].point;
    return held.group == wanted.group && held.binding == wanted.binding;
}

static bool is_added(Writer *writer, Map *samplers, const Resource *resource) {
    if (!resource->sampler)
        return resource->role != TINGE_ROLE_RESOURCE;
    bool is_first_pair = resource->variable < writer->program->module->globals.count;
    return !is_first_pair || !claim_binding(writer, samplers, resource);
}

static tinge_binding_point remapped(Remaps *remaps, tinge_binding_point point) {
    const tinge_binding_point *to = find_remap(remaps, point);
    return to ? *to : point;
}

static void check_remapped_bindings(Writer *writer, Remaps *remaps, const ProgramEntry *entry) {
    Map holders = {0};
    for (uint32_t i = entry->resources.first; i < entry->resources.end; i++) {
        uint32_t resource = writer->program->resource_uses.items[i];
        const tinge_binding *binding = &writer->bindings[resource];
        tinge_binding_point point = remapped(remaps, binding->point);
        uint32_t *holder = value_for_point(writer->context, &holders, point);
        Name name = function_name(writer->program->module, entry->source->function);
        if (*holder && *holder != resource + 1)
            report_error(writer->context, name_span(writer->program->module, name),
                         "after remapping, '%.*s' has both '%s' and '%s' at group %u, binding %u",
                         NAME_ARGUMENTS(name), writer->bindings[*holder - 1].name, binding->name,
                         (unsigned)point.group, (unsigned)point.binding);
        *holder = resource + 1;
    }
}

static void apply_remaps(Writer *writer, Remaps *remaps) {
    for (uint32_t i = 0; i < writer->program->resources.count; i++) {
        tinge_binding_point *point = &writer->bindings[i].point;
        match_remap(remaps, *point);
        *point = remapped(remaps, *point);
    }
    report_unmatched_remaps(remaps, writer->program->module);
}

void assign_descriptors(Writer *writer) {
    const Program *program = writer->program;
    if (writer->options->bindings == TINGE_BINDINGS_SDL3) {
        Bindings placed = place_for_sdl3(writer->context, writer->keeper, program, SDL3_VULKAN);
        writer->bindings = placed.items;
        writer->binding_count = placed.count;
        writer->pipelines->sdl3 = count_for_sdl3(writer->keeper, writer->pipelines->stage, placed);
        return;
    }
    Remaps remaps = start_remaps(writer->context, writer->options->remaps, writer->options->remap_count);
    Map samplers = {0};
    Map next_points = {0};
    writer->bindings = NEW_ARRAY(writer->keeper, tinge_binding, program->resources.count);
    writer->binding_count = program->resources.count;
    for (uint32_t i = 0; i < program->resources.count; i++) {
        const Resource *resource = &program->resources.items[i];
        writer->bindings[i] = describe_binding(writer->keeper, program, resource);
        if (is_added(writer, &samplers, resource))
            writer->bindings[i].point =
                take_free_point(writer->context, program->module, &next_points, resource->source.group);
        writer->bindings[i].remap_from = writer->bindings[i].point;
    }
    if (!writer->options->remap_count)
        return;
    for (uint32_t i = 0; i < program->entries.count; i++)
        check_remapped_bindings(writer, &remaps, &program->entries.items[i]);
    apply_remaps(writer, &remaps);
}

// ---- Variables that share a descriptor ----

// A combined image sampler also serves a variable that is only the image.
static uint32_t shared_type(const tinge_binding *binding) {
    return binding->type == TINGE_DESCRIPTOR_COMBINED_IMAGE_SAMPLER ? TINGE_DESCRIPTOR_SAMPLED_IMAGE
                                                                    : binding->type;
}

static tinge_binding joined_binding(tinge_binding first, tinge_binding second) {
    tinge_binding joined = second.sampler_name && !first.sampler_name ? second : first;
    joined.count = first.count && second.count ? max_u32(first.count, second.count) : 0;
    joined.stages = first.stages | second.stages;
    joined.declared = first.declared || second.declared;
    return joined;
}

// Variables of different descriptor types belong to different pipelines, and no one layout serves both. Each
// stays listed, unless the SPIR-V leaves it out.
void list_descriptors(Writer *writer, tinge_output *output) {
    const Program *program = writer->program;
    output->bindings = writer->bindings;
    output->binding_count = writer->binding_count;
    if (program->entries.count == 1)
        return;
    const tinge_binding *all = writer->bindings;
    Map leaders = {0}; // 1 + the first declared one at each point, or else the first
    for (uint32_t i = 0; i < program->resources.count; i++) {
        uint32_t *leader = value_for_point(writer->context, &leaders, all[i].point);
        if (!*leader || (all[i].declared && !all[*leader - 1].declared))
            *leader = i + 1;
    }
    tinge_binding *kept = NEW_ARRAY(writer->keeper, tinge_binding, program->resources.count);
    uint32_t count = 0;
    Map places = {0}; // 1 + the index in `kept`, by leader and type
    for (uint32_t i = 0; i < program->resources.count; i++) {
        uint32_t leader = *value_for_point(writer->context, &leaders, all[i].point);
        if (!all[i].declared && shared_type(&all[i]) != shared_type(&all[leader - 1]))
            continue;
        uint32_t *place = map_value(writer->context, &places, pair_key(leader, shared_type(&all[i])));
        if (*place) {
            kept[*place - 1] = joined_binding(kept[*place - 1], all[i]);
        } else {
            kept[count++] = all[i];
            *place = count;
        }
    }
    output->bindings = kept;
    output->binding_count = count;
}
