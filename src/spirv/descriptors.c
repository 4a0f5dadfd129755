#include "spirv/writer.h"

static tinge_descriptor_type descriptor_type(const Pool *pool, const Variable *variable) {
    const Type *type = type_at(pool, variable->type);
    if (variable->space != SPACE_HANDLE)
        return variable->space == SPACE_UNIFORM ? TINGE_DESCRIPTOR_UNIFORM_BUFFER
                                                : TINGE_DESCRIPTOR_STORAGE_BUFFER;
    if (type->kind == KIND_BINDING_ARRAY)
        type = type_at(pool, type->element);
    if (type->kind == KIND_SAMPLER)
        return TINGE_DESCRIPTOR_SAMPLER;
    if (type->variant == KIND_TEXEL_BUFFER || type->variant == KIND_INPUT_ATTACHMENT)
        return type->variant == KIND_TEXEL_BUFFER ? TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER
                                                  : TINGE_DESCRIPTOR_INPUT_ATTACHMENT;
    if (is_among(type->variant, STORAGE_TEXTURES))
        return TINGE_DESCRIPTOR_STORAGE_IMAGE;
    return type->detail == COMBINED_TEXTURE ? TINGE_DESCRIPTOR_COMBINED_IMAGE_SAMPLER
                                            : TINGE_DESCRIPTOR_SAMPLED_IMAGE;
}

static uint32_t *value_at_point(Writer *writer, Map *map, tinge_binding_point point) {
    return map_value(writer->context, map, pair_key(point.group, point.binding));
}

static tinge_binding_point next_free_point(Writer *writer, Map *next_points, uint32_t group) {
    const Module *module = writer->program->module;
    uint32_t *next = map_value(writer->context, next_points, group);
    if (!*next) {
        spend_work(writer->context, module->globals.count, "choosing free bindings");
        for (uint32_t i = 0; i < module->globals.count; i++) {
            const Global *global = &module->globals.items[i];
            if (!global->has_binding || global->point.group != group)
                continue;
            *next = max_u32(*next, global->point.binding + 1);
            if (global->point.binding > UINT32_MAX - MAX_SPIRV_GLOBALS)
                refuse(
                    writer->context, name_span(module, declared_name(module, global->declaration)),
                    "this binding leaves no free numbers after it for the descriptors that tinge must add");
        }
    }
    return (tinge_binding_point){group, (*next)++};
}

// Two stages may have different variables at one binding, but its descriptor holds only one sampler.
// `samplers` has 1 + the one that each binding of the source is combined with.
static bool claim_binding(Writer *writer, Map *samplers, const Resource *pair) {
    const Global *globals = writer->program->module->globals.items;
    uint32_t *sampler = value_at_point(writer, samplers, pair->source);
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

// Its strings are in the keeper.
static tinge_binding describe_descriptor(Writer *writer, const Resource *resource) {
    const Module *module = writer->program->module;
    const Variable *variable = &writer->program->variables.items[resource->variable];
    const Type *type = type_at(writer->pool, variable->type);
    tinge_binding binding = {.name = copy_text(writer->keeper, variable->name.text, variable->name.length),
                             .source = resource->source,
                             .point = resource->source,
                             .type = descriptor_type(writer->pool, variable),
                             .role = resource->role,
                             .count = type->kind == KIND_BINDING_ARRAY ? type->count : 1,
                             .stages = resource->stages};
    if (resource->sampler) {
        const Global *sampler = &module->globals.items[resource->sampler - 1];
        Name name = declared_name(module, sampler->declaration);
        binding.sampler_name = copy_text(writer->keeper, name.text, name.length);
        binding.sampler_source = sampler->point;
    }
    return binding;
}

// ---- Remapping ----

// From each point that moves to 1 + the index of its remap.
static Map index_remaps(Writer *writer) {
    Map remaps = {0};
    for (size_t i = 0; i < writer->options->remap_count; i++) {
        tinge_binding_point from = writer->options->remaps[i].from;
        uint32_t *remap = value_at_point(writer, &remaps, from);
        if (*remap)
            refuse(writer->context, NO_SPAN, "group %u, binding %u is remapped twice", (unsigned)from.group,
                   (unsigned)from.binding);
        *remap = (uint32_t)i + 1;
    }
    return remaps;
}

static tinge_binding_point remapped(Writer *writer, Map *remaps, tinge_binding_point point) {
    uint32_t remap = *value_at_point(writer, remaps, point);
    return remap ? writer->options->remaps[remap - 1].to : point;
}

static void check_remapped_bindings(Writer *writer, Map *remaps, const ProgramEntry *entry) {
    Map holders = {0};
    for (uint32_t i = entry->resources.first; i < entry->resources.end; i++) {
        uint32_t resource = writer->program->resource_uses.items[i];
        const tinge_binding *binding = &writer->bindings[resource];
        tinge_binding_point point = remapped(writer, remaps, binding->point);
        uint32_t *holder = value_at_point(writer, &holders, point);
        Name name = function_name(writer->program->module, entry->source->function);
        if (*holder && *holder != resource + 1)
            report_error(writer->context, name_span(writer->program->module, name),
                         "after remapping, '%.*s' has both '%s' and '%s' at group %u, binding %u",
                         NAME_ARGUMENTS(name), writer->bindings[*holder - 1].name, binding->name,
                         (unsigned)point.group, (unsigned)point.binding);
        *holder = resource + 1;
    }
}

// One list serves every entry point, so a variable counts even if none of the written ones uses it.
static void apply_remaps(Writer *writer, Map *remaps) {
    const Module *module = writer->program->module;
    const Program *program = writer->program;
    Map is_taken = {0};
    for (uint32_t i = 0; i < module->globals.count; i++)
        if (module->globals.items[i].has_binding)
            *value_at_point(writer, &is_taken, module->globals.items[i].point) = true;
    for (uint32_t i = 0; i < program->resources.count; i++) {
        tinge_binding_point *point = &writer->bindings[i].point;
        *value_at_point(writer, &is_taken, *point) = true;
        *point = remapped(writer, remaps, *point);
    }
    for (size_t i = 0; i < writer->options->remap_count; i++) {
        tinge_binding_point from = writer->options->remaps[i].from;
        if (!*value_at_point(writer, &is_taken, from))
            report_error(writer->context, NO_SPAN,
                         "a remap moves group %u, binding %u, but the shader has nothing there",
                         (unsigned)from.group, (unsigned)from.binding);
    }
}

void assign_descriptors(Writer *writer) {
    const Program *program = writer->program;
    Map remaps = index_remaps(writer);
    Map samplers = {0};
    Map next_points = {0};
    writer->bindings = NEW_ARRAY(writer->keeper, tinge_binding, program->resources.count);
    for (uint32_t i = 0; i < program->resources.count; i++) {
        const Resource *resource = &program->resources.items[i];
        writer->bindings[i] = describe_descriptor(writer, resource);
        if (is_added(writer, &samplers, resource))
            writer->bindings[i].point = next_free_point(writer, &next_points, resource->source.group);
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
    joined.count = max_u32(first.count, second.count);
    joined.stages = first.stages | second.stages;
    joined.declared = first.declared || second.declared;
    return joined;
}

// Variables of different descriptor types belong to different pipelines, and no one layout serves both. Each
// stays listed, unless the SPIR-V leaves it out.
void list_descriptors(Writer *writer, tinge_output *output) {
    const Program *program = writer->program;
    output->bindings = writer->bindings;
    output->binding_count = program->resources.count;
    if (program->entries.count == 1)
        return;
    const tinge_binding *all = writer->bindings;
    Map leaders = {0}; // 1 + the first declared one at each point, or else the first
    for (uint32_t i = 0; i < program->resources.count; i++) {
        uint32_t *leader = value_at_point(writer, &leaders, all[i].point);
        if (!*leader || (all[i].declared && !all[*leader - 1].declared))
            *leader = i + 1;
    }
    tinge_binding *kept = NEW_ARRAY(writer->keeper, tinge_binding, program->resources.count);
    uint32_t count = 0;
    Map places = {0}; // 1 + the index in `kept`, by leader and type
    for (uint32_t i = 0; i < program->resources.count; i++) {
        uint32_t leader = *value_at_point(writer, &leaders, all[i].point);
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
