// Textures with their samplers built in.

#include "legalize/samplers.h"
#include "build/pointers.h"

static TypeId combined_type(Builder *builder, TypeId id) {
    Type type = *type_at(builder->pool, id);
    if (type.kind == KIND_BINDING_ARRAY)
        return intern_type(
            builder->pool,
            (Type){KIND_BINDING_ARRAY, .element = combined_type(builder, type.element), .count = type.count});
    return intern_type(builder->pool, (Type){KIND_TEXTURE, .variant = type.variant, .element = type.element,
                                             .detail = COMBINED_TEXTURE});
}

static uint32_t *pair_variable(CombinedSamplers *samplers, uint32_t texture, uint32_t sampler) {
    return map_value(samplers->builder->context, &samplers->variables, pair_key(texture, sampler));
}

uint32_t combine_pair(CombinedSamplers *samplers, SampledPair pair) {
    Builder *builder = samplers->builder;
    const Global *texture = &builder->module->globals.items[pair.texture];
    Name name = declared_name(builder->module, texture->declaration);
    if (is_texture_among(builder->pool, texture->type, KIND_BIT(TEXTURE_EXTERNAL)))
        refuse(builder->context, name_span(builder->module, name),
               "'%.*s' is a texture_external, which cannot be combined with a sampler", NAME_ARGUMENTS(name));
    Value *variable = pair_variable(samplers, pair.texture, pair.sampler);
    if (!*variable) {
        TypeId type = combined_type(builder, texture->type);
        bool is_first = builder->globals.items[pair.texture].type != type;
        builder->globals.items[pair.texture].type = builder->program->variables.items[pair.texture].type =
            type;
        *variable =
            is_first ? make_value(VALUE_GLOBAL, pair.texture) : add_global(builder, name, type, SPACE_HANDLE);
    }
    return index_of(*variable);
}

Value combined_texture(CombinedSamplers *samplers, Value texture, Value sampler) {
    Builder *builder = samplers->builder;
    if (!sampler)
        return texture;
    Value variable = *pair_variable(samplers, index_of(root_behind(builder, texture)), index_of(sampler));
    return tag_of(texture) == VALUE_GLOBAL
               ? variable
               : pointer_to_element(builder, variable, inst_at(builder, texture)->operands[1]);
}
