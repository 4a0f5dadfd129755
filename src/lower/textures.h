// Texture builtins. They take pointers to their textures and samplers.

#ifndef TINGE_LOWER_TEXTURES_H
#define TINGE_LOWER_TEXTURES_H

#include "lower/lowerer.h"

INTERNAL Value lower_texture_builtin(Lowerer *lowerer, Op op, TypeId type, const Value *given);
// These two take a loaded texture. `level` may be NO_VALUE.
INTERNAL Value image_size(Builder *builder, Value image, Value level);
// Keeps sampling coordinates half a texel inside.
INTERNAL Value clamp_to_edge(Builder *builder, Value image, Value coordinates);

// ---- external_textures.c ----

INTERNAL COLD Value lower_external_texture(Lowerer *lowerer, Op op, const Value *operands);
INTERNAL COLD TypeId external_parameters_type(Builder *builder);

#endif
