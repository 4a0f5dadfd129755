// Where each resource is bound. A descriptor that tinge adds gets the next number after all that the module
// declares in its group, so it never collides with the source's. Remapping comes last.

#include "lower/lowerer.h"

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

static uint32_t *value_at_point(Lowerer *lowerer, Map *map, tinge_binding_point point) {
    return map_value(lowerer->context, map, pair_key(point.group, point.binding));
}

static tinge_binding_point next_free_point(Lowerer *lowerer, uint32_t group) {
    const Module *module = lowerer->module;
    uint32_t *next = derived(lowerer, NEXT_BINDING, group);
    if (!*next) {
        spend_work(lowerer->context, module->globals.count, "choosing free bindings");
        for (uint32_t i = 0; i < module->globals.count; i++) {
            const Global *global = &module->globals.items[i];
            if (!global->has_binding || global->point.group != group)
                continue;
            *next = max_u32(*next, global->point.binding + 1);
            if (global->point.binding > UINT32_MAX - MAX_SPIRV_GLOBALS)
                refuse(
                    lowerer->context, name_span(module, declared_name(module, global->declaration)),
                    "this binding leaves no free numbers after it for the descriptors that tinge must add");
        }
    }
    return (tinge_binding_point){group, (*next)++};
}

// Gives a variable a descriptor, unless it has one, and notes that a stage uses it.
static tinge_binding *bind_variable(Lowerer *lowerer, uint32_t index, tinge_stage stage,
                                    tinge_binding_point source, tinge_binding_role role, bool is_added) {
    Program *program = lowerer->program;
    Variable *variable = &program->variables.items[index];
    if (!variable->binding) {
        const Type *type = type_at(lowerer->pool, variable->type);
        tinge_binding binding = {copy_text(lowerer->context, variable->name.text, variable->name.length),
                                 source,
                                 is_added ? next_free_point(lowerer, source.group) : source,
                                 descriptor_type(lowerer->pool, variable),
                                 role,
                                 .count = type->kind == KIND_BINDING_ARRAY ? type->count : 1};
        PUSH(lowerer->context, program->bindings, binding);
        variable->binding = program->bindings.count;
    }
    PUSH(lowerer->context, lowerer->parts, variable->binding - 1);
    program->bindings.items[variable->binding - 1].stages |= (uint32_t)stage;
    return &program->bindings.items[variable->binding - 1];
}

// ---- Combined samplers ----

static TypeId combined_type(Lowerer *lowerer, TypeId id) {
    Type type = *type_at(lowerer->pool, id);
    if (type.kind == KIND_BINDING_ARRAY)
        return intern_type(
            lowerer->pool,
            (Type){KIND_BINDING_ARRAY, .element = combined_type(lowerer, type.element), .count = type.count});
    return intern_type(lowerer->pool, (Type){KIND_TEXTURE, .variant = type.variant, .element = type.element,
                                             .detail = COMBINED_TEXTURE});
}

static uint32_t *pair_variable(Lowerer *lowerer, uint32_t texture, uint32_t sampler) {
    return map_value(lowerer->context, &lowerer->pair_variables, pair_key(texture, sampler));
}

// Two stages may have different variables at one binding, but its descriptor holds only one sampler.
static bool claim_binding(Lowerer *lowerer, Map *samplers, SampledPair pair) {
    const Global *globals = lowerer->module->globals.items;
    uint32_t *sampler = value_at_point(lowerer, samplers, globals[pair.texture].point);
    if (!*sampler)
        *sampler = pair.sampler + 1;
    tinge_binding_point held = globals[*sampler - 1].point;
    return held.group == globals[pair.sampler].point.group &&
           held.binding == globals[pair.sampler].point.binding;
}

// `samplers` has 1 + the one that each binding of the source is combined with.
static void bind_pair(Lowerer *lowerer, SampledPair pair, tinge_stage stage, Map *samplers) {
    const Module *module = lowerer->module;
    const Global *texture = &module->globals.items[pair.texture];
    Name name = declared_name(module, texture->declaration);
    Name sampler_name = declared_name(module, module->globals.items[pair.sampler].declaration);
    if (is_texture_among(lowerer->pool, texture->type, KIND_BIT(TEXTURE_EXTERNAL)))
        refuse(lowerer->context, name_span(module, name),
               "'%.*s' is a texture_external, which cannot be combined with a sampler", NAME_ARGUMENTS(name));
    if (!*pair_variable(lowerer, pair.texture, pair.sampler)) {
        TypeId type = combined_type(lowerer, texture->type);
        bool is_first = lowerer->globals.items[pair.texture].type != type;
        lowerer->globals.items[pair.texture].type = lowerer->program->variables.items[pair.texture].type =
            type;
        Value variable =
            is_first ? make_value(VALUE_GLOBAL, pair.texture) : add_global(lowerer, name, type, SPACE_HANDLE);
        *pair_variable(lowerer, pair.texture, pair.sampler) = variable;
    }
    uint32_t index = index_of(*pair_variable(lowerer, pair.texture, pair.sampler));
    bool is_added = index != pair.texture || !claim_binding(lowerer, samplers, pair);
    tinge_binding *binding =
        bind_variable(lowerer, index, stage, texture->point, TINGE_ROLE_RESOURCE, is_added);
    if (!binding->sampler_name)
        binding->sampler_name = copy_text(lowerer->context, sampler_name.text, sampler_name.length);
    binding->sampler_source = module->globals.items[pair.sampler].point;
}

Value combined_texture(Lowerer *lowerer, Value texture, Value sampler) {
    if (!sampler)
        return texture;
    Value variable = *pair_variable(lowerer, index_of(root_behind(lowerer, texture)), index_of(sampler));
    return tag_of(texture) == VALUE_GLOBAL
               ? variable
               : pointer_to_element(lowerer, variable, inst_at(lowerer, texture)->operands[1]);
}

// ---- Each entry point ----

static void bind_external_companions(Lowerer *lowerer, uint32_t index, tinge_stage stage) {
    Variable first_plane = lowerer->program->variables.items[index];
    tinge_binding_point source = lowerer->module->globals.items[index].point;
    if (!lowerer->globals.items[index].companions) {
        uint32_t second_plane =
            index_of(add_global(lowerer, first_plane.name, first_plane.type, SPACE_HANDLE));
        add_global(lowerer, first_plane.name, external_parameters_type(lowerer), SPACE_UNIFORM);
        lowerer->globals.items[index].companions = second_plane;
    }
    bind_variable(lowerer, lowerer->globals.items[index].companions, stage, source, TINGE_ROLE_EXTERNAL_PLANE,
                  true);
    bind_variable(lowerer, lowerer->globals.items[index].companions + 1, stage, source,
                  TINGE_ROLE_EXTERNAL_PARAMETERS, true);
}

static void bind_fetched_colors(Lowerer *lowerer, ProgramEntry *entry) {
    entry->first_attachment = lowerer->globals.count;
    for (uint32_t i = entry->source->inputs.first; i < entry->source->inputs.end; i++) {
        const StageValue *input = &lowerer->module->stage_values.items[i];
        if (input->io.kind != IO_COLOR)
            continue;
        TypeId texel =
            has_components_among(input->type, FLOATS) ? TYPE_F32 : scalar_type(scalar_of(input->type));
        TypeId type = intern_type(lowerer->pool,
                                  (Type){KIND_TEXTURE, .variant = KIND_INPUT_ATTACHMENT, .element = texel});
        uint32_t index = index_of(add_global(lowerer, input->name, type, SPACE_HANDLE));
        LAST(lowerer->program->variables).attachment_index = input->io.number;
        bind_variable(lowerer, index, TINGE_FRAGMENT, (tinge_binding_point){0, input->io.number},
                      TINGE_ROLE_FRAMEBUFFER_FETCH, true);
    }
}

static void bind_resources(Lowerer *lowerer, const EntryPoint *entry) {
    const Module *module = lowerer->module;
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, entry, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        Value words = lowerer->globals.items[used->index].words;
        if (!global->has_binding ||
            (lowerer->options->combine_samplers && kind_of(lowerer->pool, global->type) == KIND_SAMPLER))
            continue;
        bind_variable(lowerer, words ? index_of(words) : used->index, entry->stage, global->point,
                      TINGE_ROLE_RESOURCE, false);
        if (is_texture_among(lowerer->pool, global->type, KIND_BIT(TEXTURE_EXTERNAL)))
            bind_external_companions(lowerer, used->index, entry->stage);
    }
}

// ---- Remapping ----

// From each point that moves to 1 + the index of its remap.
static Map index_remaps(Lowerer *lowerer) {
    Map remaps = {0};
    for (size_t i = 0; i < lowerer->options->remap_count; i++) {
        tinge_binding_point from = lowerer->options->remaps[i].from;
        uint32_t *remap = value_at_point(lowerer, &remaps, from);
        if (*remap)
            refuse(lowerer->context, NO_SPAN, "group %u, binding %u is remapped twice", (unsigned)from.group,
                   (unsigned)from.binding);
        *remap = (uint32_t)i + 1;
    }
    return remaps;
}

static tinge_binding_point remapped(Lowerer *lowerer, Map *remaps, tinge_binding_point point) {
    uint32_t remap = *value_at_point(lowerer, remaps, point);
    return remap ? lowerer->options->remaps[remap - 1].to : point;
}

// The entry point's descriptors are listed in `parts`.
static void check_remapped_bindings(Lowerer *lowerer, Map *remaps, const EntryPoint *entry) {
    Map holders = {0};
    for (uint32_t i = 0; i < lowerer->parts.count; i++) {
        const tinge_binding *binding = &lowerer->program->bindings.items[lowerer->parts.items[i]];
        tinge_binding_point point = remapped(lowerer, remaps, binding->point);
        uint32_t *holder = value_at_point(lowerer, &holders, point);
        Name name = function_name(lowerer->module, entry->function);
        if (*holder && *holder != lowerer->parts.items[i] + 1)
            report_error(lowerer->context, name_span(lowerer->module, name),
                         "after remapping, '%.*s' has both '%s' and '%s' at group %u, binding %u",
                         NAME_ARGUMENTS(name), lowerer->program->bindings.items[*holder - 1].name,
                         binding->name, (unsigned)point.group, (unsigned)point.binding);
        *holder = lowerer->parts.items[i] + 1;
    }
}

// One list serves every entry point, so a variable counts even if none of the written ones uses it.
static void apply_remaps(Lowerer *lowerer, Map *remaps) {
    const Module *module = lowerer->module;
    Program *program = lowerer->program;
    Map is_taken = {0};
    for (uint32_t i = 0; i < module->globals.count; i++)
        if (module->globals.items[i].has_binding)
            *value_at_point(lowerer, &is_taken, module->globals.items[i].point) = true;
    for (uint32_t i = 0; i < program->bindings.count; i++) {
        tinge_binding_point *point = &program->bindings.items[i].point;
        *value_at_point(lowerer, &is_taken, *point) = true;
        *point = remapped(lowerer, remaps, *point);
    }
    for (size_t i = 0; i < lowerer->options->remap_count; i++) {
        tinge_binding_point from = lowerer->options->remaps[i].from;
        if (!*value_at_point(lowerer, &is_taken, from))
            report_error(lowerer->context, NO_SPAN,
                         "a remap moves group %u, binding %u, but the shader has nothing there",
                         (unsigned)from.group, (unsigned)from.binding);
    }
}

void assign_bindings(Lowerer *lowerer) {
    Program *program = lowerer->program;
    const SampledPairs *pairs =
        lowerer->options->combine_samplers ? find_sampled_pairs(lowerer->context, lowerer->module) : NULL;
    Map samplers = {0};
    Map remaps = index_remaps(lowerer);
    // All pairs come first, since they decide the type of their textures' descriptors.
    for (uint32_t pass = pairs ? 0 : 1; pass < 2; pass++) {
        for (ProgramEntry *entry = program->entries.items;
             entry < program->entries.items + program->entries.count; entry++) {
            const EntryPoint *source = entry->source;
            lowerer->parts.count = 0;
            for (uint32_t i = 0; pairs && i < pairs[source->function].count; i++)
                bind_pair(lowerer, pairs[source->function].items[i], source->stage, &samplers);
            if (!pass)
                continue;
            bind_resources(lowerer, source);
            bind_fetched_colors(lowerer, entry);
            if (lowerer->options->remap_count)
                check_remapped_bindings(lowerer, &remaps, source);
        }
    }
    lowerer->parts.count = 0;
    if (lowerer->options->remap_count)
        apply_remaps(lowerer, &remaps);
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
void join_shared_bindings(Lowerer *lowerer) {
    Program *program = lowerer->program;
    if (program->entries.count == 1)
        return;
    const tinge_binding *all = program->bindings.items;
    Map leaders = {0}; // 1 + the first declared one at each point, or else the first
    for (uint32_t i = 0; i < program->bindings.count; i++) {
        uint32_t *leader = value_at_point(lowerer, &leaders, all[i].point);
        if (!*leader || (all[i].declared && !all[*leader - 1].declared))
            *leader = i + 1;
    }
    tinge_binding *kept = NEW_ARRAY(lowerer->context, tinge_binding, program->bindings.count);
    uint32_t count = 0;
    Map places = {0}; // 1 + the index in `kept`, by leader and type
    for (uint32_t i = 0; i < program->bindings.count; i++) {
        uint32_t leader = *value_at_point(lowerer, &leaders, all[i].point);
        if (!all[i].declared && shared_type(&all[i]) != shared_type(&all[leader - 1]))
            continue;
        uint32_t *place = map_value(lowerer->context, &places, pair_key(leader, shared_type(&all[i])));
        if (*place) {
            kept[*place - 1] = joined_binding(kept[*place - 1], all[i]);
        } else {
            kept[count++] = all[i];
            *place = count;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        program->bindings.items[i] = kept[i];
    program->bindings.count = count;
}
