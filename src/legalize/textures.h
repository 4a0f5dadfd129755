// How a target takes a texture operation. `operands` are those of TextureOperand, with the texture loaded.

#ifndef TINGE_LEGALIZE_TEXTURES_H
#define TINGE_LEGALIZE_TEXTURES_H

#include "build/builder.h"

static inline bool is_image_among(const Builder *builder, Value image, uint32_t kinds) {
    return is_texture_among(builder->pool, type_of(builder, image), kinds);
}

// Sampling takes a layer or level as a float, and clamps it.
INTERNAL Value layer_or_level_as(Builder *builder, TypeId type, Value number);
INTERNAL void join_layer(Builder *builder, Value *operands);
// For integer coordinates.
INTERNAL void split_layer(Builder *builder, Value *operands);
// Between a texel of a storage texture and one of the format that it is declared with, either way.
INTERNAL Value order_channels(Builder *builder, Value image, Value texel);
// `size` is that of the first level.
INTERNAL Value compare_by_gather(Builder *builder, Value *operands, Value size);

#endif
