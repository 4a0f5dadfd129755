#include "bind/bindings.h"
#include "base/report.h"

static tinge_descriptor_type binding_type(const Pool *pool, const Variable *variable) {
    const Type *type = type_at(pool, bound_type(pool, variable->type));
    if (variable->space != SPACE_HANDLE)
        return variable->space == SPACE_STORAGE ? TINGE_DESCRIPTOR_STORAGE_BUFFER
                                                : TINGE_DESCRIPTOR_UNIFORM_BUFFER;
    if (type->kind == KIND_ACCELERATION_STRUCTURE)
        return TINGE_DESCRIPTOR_ACCELERATION_STRUCTURE;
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

tinge_binding describe_binding(Context *keeper, const Program *program, const Resource *resource) {
    const Variable *variable = &program->variables.items[resource->variable];
    const Type *type = type_at(&program->pool, variable->type);
    tinge_binding binding = {.name = copy_text(keeper, variable->name.text, variable->name.length),
                             .source = resource->source,
                             .point = resource->source,
                             .type = binding_type(&program->pool, variable),
                             .role = resource->role,
                             .count = type->kind == KIND_BINDING_ARRAY ? type->count : 1,
                             .stages = resource->stages,
                             .size_index = -1};
    if (resource->sampler) {
        const Global *sampler = &program->module->globals.items[resource->sampler - 1];
        Name name = declared_name(program->module, sampler->declaration);
        binding.sampler_name = copy_text(keeper, name.text, name.length);
        binding.sampler_source = sampler->point;
    }
    return binding;
}

const char *binding_text(Context *context, const tinge_binding *binding) {
    static const char *const parts[TINGE_ROLE_TEXTURE_COUNTS + 1] = {
        [TINGE_ROLE_EXTERNAL_PLANE] = "the second plane of ",
        [TINGE_ROLE_EXTERNAL_PARAMETERS] = "the parameters of ",
        [TINGE_ROLE_NUM_WORKGROUPS] = "the added buffer ",
        [TINGE_ROLE_FIRST_INDICES] = "the added buffer ",
        [TINGE_ROLE_BUFFER_SIZES] = "the added buffer ",
        [TINGE_ROLE_TEXTURE_COUNTS] = "the added buffer "};
    const char *part = parts[binding->role] ? parts[binding->role] : "";
    if (binding->sampler_name)
        return format_text(context, "%s'%s' with '%s'", part, binding->name, binding->sampler_name);
    return format_text(context, "%s'%s'", part, binding->name);
}

tinge_binding describe_added_buffer(tinge_binding_role role, tinge_stage stage) {
    static const char *const names[] = {[TINGE_ROLE_IMMEDIATE] = "immediate",
                                        [TINGE_ROLE_NUM_WORKGROUPS] = "num_workgroups",
                                        [TINGE_ROLE_FIRST_INDICES] = "first_indices",
                                        [TINGE_ROLE_BUFFER_SIZES] = "buffer_sizes",
                                        [TINGE_ROLE_TEXTURE_COUNTS] = "texture_counts"};
    return (tinge_binding){names[role],     .type = TINGE_DESCRIPTOR_UNIFORM_BUFFER,
                           .role = role,    .count = 1,
                           .stages = stage, .size_index = -1};
}

tinge_binding_point take_free_point(Context *context, const Module *module, Map *next_points,
                                    uint32_t group) {
    uint32_t *next = map_value(context, next_points, group);
    if (!*next) {
        spend_work(context, module->globals.count, "choosing free bindings");
        for (uint32_t i = 0; i < module->globals.count; i++) {
            const Global *global = &module->globals.items[i];
            if (!global->has_binding || global->point.group != group)
                continue;
            *next = max_u32(*next, global->point.binding + 1);
            if (global->point.binding > UINT32_MAX - UINT16_MAX)
                refuse(
                    context, name_span(module, declared_name(module, global->declaration)),
                    "this binding leaves no free numbers after it for the descriptors that tinge must add");
        }
    }
    return (tinge_binding_point){group, (*next)++};
}

// ---- Remaps ----

Remaps start_remaps(Context *context, const tinge_binding_remap *items, size_t count) {
    Remaps remaps = {context, items, count, .is_matched = count ? NEW_ZEROED(context, bool, count) : NULL};
    for (size_t i = 0; i < count; i++) {
        uint32_t *number = value_for_point(context, &remaps.numbers, items[i].from);
        if (*number)
            refuse(context, NO_SPAN, "group %u, binding %u is remapped twice", (unsigned)items[i].from.group,
                   (unsigned)items[i].from.binding);
        *number = (uint32_t)i + 1;
    }
    return remaps;
}

static uint32_t remap_number(Remaps *remaps, tinge_binding_point from) {
    return remaps->count ? *value_for_point(remaps->context, &remaps->numbers, from) : 0;
}

const tinge_binding_point *find_remap(Remaps *remaps, tinge_binding_point from) {
    uint32_t number = remap_number(remaps, from);
    return number ? &remaps->items[number - 1].to : NULL;
}

void match_remap(Remaps *remaps, tinge_binding_point from) {
    uint32_t number = remap_number(remaps, from);
    if (number)
        remaps->is_matched[number - 1] = true;
}

void report_unmatched_remaps(Remaps *remaps, const Module *module) {
    for (uint32_t i = 0; remaps->count && i < module->globals.count; i++)
        if (module->globals.items[i].has_binding)
            match_remap(remaps, module->globals.items[i].point);
    for (size_t i = 0; i < remaps->count; i++)
        if (!remaps->is_matched[i])
            report_error(remaps->context, NO_SPAN,
                         "a remap moves group %u, binding %u, but the shader has nothing there",
                         (unsigned)remaps->items[i].from.group, (unsigned)remaps->items[i].from.binding);
}

// ---- Entry points ----

void refuse_several_entries(Context *context, const Program *program, const char *holder) {
    const Module *module = program->module;
    report_error(context, NO_SPAN, "%s one entry point, and this shader has %u: name one", holder,
                 (unsigned)program->entries.count);
    for (uint32_t i = 0; i < min_u32(program->entries.count, 5); i++) {
        Name name = function_name(module, program->entries.items[i].source->function);
        report_note(context, name_span(module, name), "'%.*s' is one", NAME_ARGUMENTS(name));
    }
    leave(context, TINGE_REFUSED);
}

tinge_pipeline describe_entry(Context *keeper, const Program *program, const ProgramEntry *entry) {
    Name name = function_name(program->module, entry->source->function);
    tinge_stage stage = entry->source->stage;
    tinge_pipeline pipeline = {.entry_point = copy_text(keeper, name.text, name.length),
                               .stage = stage,
                               .subgroup_size = entry->subgroup_size,
                               .workgroup_memory = entry->workgroup_memory,
                               .push_constant_size = entry->immediate_size,
                               .depth_range_offset =
                                   stage == TINGE_COMPUTE ? 0 : program->depth_range_offset};
    memcpy(pipeline.workgroup_size, entry->settled_workgroup_size, sizeof pipeline.workgroup_size);
    return pipeline;
}
