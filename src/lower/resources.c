// Lists what the application must bind for each entry point: the source's variables, and those that tinge
// adds.

#include "lower/textures.h"

// Makes a variable a resource, unless it is one, and notes that the entry point uses it.
static Resource *use_resource(Builder *builder, ProgramEntry *entry, uint32_t variable,
                              tinge_binding_point source, tinge_binding_role role) {
    Program *program = builder->program;
    uint32_t *resource = &program->variables.items[variable].resource;
    if (!*resource) {
        PUSH(builder->context, program->resources, ((Resource){variable, source, .role = role}));
        *resource = program->resources.count;
    }
    PUSH(builder->context, program->resource_uses, *resource - 1);
    entry->resources.end = program->resource_uses.count;
    program->resources.items[*resource - 1].stages |= (uint32_t)entry->source->stage;
    return &program->resources.items[*resource - 1];
}

// The second plane of a texture_external. Its parameters are the next variable.
static uint32_t second_plane_of(Lowerer *lowerer, uint32_t global) {
    Builder *builder = &lowerer->builder;
    uint32_t *second_plane = &lowerer->globals[global].second_plane;
    if (!*second_plane) {
        Variable first_plane = builder->program->variables.items[global];
        *second_plane = index_of(add_global(builder, first_plane.name, first_plane.type, SPACE_HANDLE));
        uint32_t parameters =
            index_of(add_global(builder, first_plane.name, external_parameters_type(builder), SPACE_UNIFORM));
        choose_layout(&lowerer->buffers, parameters);
    }
    return *second_plane;
}

static void use_pair(Lowerer *lowerer, ProgramEntry *entry, SampledPair pair) {
    Builder *builder = &lowerer->builder;
    const Global *texture = &builder->module->globals.items[pair.texture];
    bool is_external = is_texture_among(builder->pool, texture->type, KIND_BIT(TEXTURE_EXTERNAL));
    SampledPair second = {is_external ? second_plane_of(lowerer, pair.texture) : 0, pair.sampler};
    uint32_t sampler = pair.sampler == NO_SAMPLER ? 0 : pair.sampler + 1;
    use_resource(builder, entry, combine_pair(&lowerer->samplers, pair), texture->point, TINGE_ROLE_RESOURCE)
        ->sampler = sampler;
    if (is_external)
        use_resource(builder, entry, combine_pair(&lowerer->samplers, second), texture->point,
                     TINGE_ROLE_EXTERNAL_PLANE)
            ->sampler = sampler;
}

static void use_pairs(Lowerer *lowerer, ProgramEntry *entry, const SampledPairs *pairs, bool with_samplers) {
    for (uint32_t i = 0; i < pairs->count; i++)
        if ((pairs->items[i].sampler != NO_SAMPLER) == with_samplers)
            use_pair(lowerer, entry, pairs->items[i]);
}

static void use_external_companions(Lowerer *lowerer, ProgramEntry *entry, uint32_t global) {
    Builder *builder = &lowerer->builder;
    tinge_binding_point source = builder->module->globals.items[global].point;
    uint32_t second_plane = second_plane_of(lowerer, global);
    use_resource(builder, entry, second_plane, source, TINGE_ROLE_EXTERNAL_PLANE);
    Value parameters = declared_variable(&lowerer->buffers, make_value(VALUE_GLOBAL, second_plane + 1));
    use_resource(builder, entry, index_of(parameters), source, TINGE_ROLE_EXTERNAL_PARAMETERS);
}

static void use_immediates(Lowerer *lowerer, ProgramEntry *entry, Value variable) {
    Builder *builder = &lowerer->builder;
    if (space_behind(builder, variable) == SPACE_IMMEDIATE) {
        builder->program->variables.items[index_of(variable)].space = SPACE_UNIFORM;
        builder->globals.items[index_of(variable)].mode = pointer_mode(SPACE_UNIFORM, ACCESS_READ);
        choose_layout(&lowerer->buffers, index_of(variable));
    }
    use_resource(builder, entry, index_of(declared_variable(&lowerer->buffers, variable)),
                 (tinge_binding_point){0, 0}, TINGE_ROLE_IMMEDIATE);
}

static void use_globals(Lowerer *lowerer, ProgramEntry *entry) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    Value immediates = entry->depth_range;
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(module, entry->source, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        if (global->space == SPACE_IMMEDIATE)
            immediates = make_value(VALUE_GLOBAL, used->index);
        if (!global->has_binding ||
            (builder->target->combines_samplers && kind_of(builder->pool, global->type) == KIND_SAMPLER))
            continue;
        Value variable = declared_variable(&lowerer->buffers, make_value(VALUE_GLOBAL, used->index));
        use_resource(builder, entry, index_of(variable), global->point, TINGE_ROLE_RESOURCE);
        if (is_texture_among(builder->pool, global->type, KIND_BIT(TEXTURE_EXTERNAL)))
            use_external_companions(lowerer, entry, used->index);
    }
    if (immediates && builder->target->binds_immediates)
        use_immediates(lowerer, entry, immediates);
}

static void use_fetched_colors(Builder *builder, ProgramEntry *entry) {
    entry->first_attachment = builder->globals.count;
    for (uint32_t i = entry->source->inputs.first; i < entry->source->inputs.end; i++) {
        const StageValue *input = &builder->module->stage_values.items[i];
        if (input->io.kind != IO_COLOR)
            continue;
        TypeId texel =
            has_components_among(input->type, FLOATS) ? TYPE_F32 : scalar_type(scalar_of(input->type));
        TypeId type = intern_type(builder->pool,
                                  (Type){KIND_TEXTURE, .variant = KIND_INPUT_ATTACHMENT, .element = texel});
        uint32_t index = index_of(add_global(builder, input->name, type, SPACE_HANDLE));
        LAST(builder->program->variables).attachment_index = input->io.number;
        use_resource(builder, entry, index, (tinge_binding_point){0, input->io.number},
                     TINGE_ROLE_FRAMEBUFFER_FETCH);
    }
}

void list_resources(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    Program *program = builder->program;
    ProgramEntry *end = program->entries.items + program->entries.count;
    const SampledPairs *pairs = builder->target->combines_samplers
                                    ? find_sampled_pairs(builder->context, builder->module,
                                                         avoids(builder->target, AVOID_SHADOW_LOADS))
                                    : NULL;
    // All pairs come first in the list of resources, so that they get their slots first.
    for (ProgramEntry *entry = program->entries.items; pairs && entry < end; entry++)
        use_pairs(lowerer, entry, &pairs[entry->source->function], true);
    for (ProgramEntry *entry = program->entries.items; entry < end; entry++) {
        entry->resources.first = entry->resources.end = program->resource_uses.count;
        if (pairs) {
            use_pairs(lowerer, entry, &pairs[entry->source->function], true);
            use_pairs(lowerer, entry, &pairs[entry->source->function], false);
        }
        use_globals(lowerer, entry);
        if (!builder->target->has_color_inputs)
            use_fetched_colors(builder, entry);
    }
}
