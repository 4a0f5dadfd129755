// Textures with their samplers built in.

#include "legalize/samplers.h"
#include "build/pointers.h"

static TypeId combined_type(Builder *builder, TypeId id, bool has_sampler) {
    Type type = *type_at(builder->pool, id);
    if (type.kind == KIND_BINDING_ARRAY)
        return intern_type(builder->pool, (Type){KIND_BINDING_ARRAY,
                                                 .element = combined_type(builder, type.element, has_sampler),
                                                 .count = type.count});
    return intern_type(builder->pool, (Type){KIND_TEXTURE, .variant = type.variant, .element = type.element,
                                             .detail = has_sampler ? COMBINED_TEXTURE : 0});
}

static uint32_t *pair_variable(CombinedSamplers *samplers, uint32_t texture, uint32_t sampler) {
    return map_value(samplers->builder->context, &samplers->variables, pair_key(texture, sampler));
}

uint32_t combine_pair(CombinedSamplers *samplers, SampledPair pair) {
    Builder *builder = samplers->builder;
    Value *variable = pair_variable(samplers, pair.texture, pair.sampler);
    if (*variable)
        return index_of(*variable);
    Variable texture = builder->program->variables.items[pair.texture];
    TypeId type = combined_type(builder, texture.type, pair.sampler != NO_SAMPLER);
    if (texture.type == combined_type(builder, texture.type, true)) {
        *variable = add_global(builder, texture.name, type, SPACE_HANDLE);
    } else {
        // Code must still see a texture_external as one.
        if (builder->globals.items[pair.texture].type == texture.type)
            builder->globals.items[pair.texture].type = type;
        builder->program->variables.items[pair.texture].type = type;
        *variable = make_value(VALUE_GLOBAL, pair.texture);
    }
    return index_of(*variable);
}

Value combined_texture(CombinedSamplers *samplers, Value texture, Value sampler) {
    Builder *builder = samplers->builder;
    Value variable = *pair_variable(samplers, index_of(root_behind(builder, texture)),
                                    sampler ? index_of(sampler) : NO_SAMPLER);
    if (!variable)
        return texture;
    return tag_of(texture) == VALUE_GLOBAL
               ? variable
               : pointer_to_element(builder, variable, inst_at(builder, texture)->operands[1]);
}
