// For a target that combines samplers: a variable for each texture and sampler that are used together.

#ifndef TINGE_LEGALIZE_SAMPLERS_H
#define TINGE_LEGALIZE_SAMPLERS_H

#include "build/builder.h"

typedef struct CombinedSamplers {
    Builder *builder;
    Map variables; // by texture and sampler
} CombinedSamplers;

// Returns the pair's variable. A texture's first pair takes the texture's own, so one with NO_SAMPLER must
// come last.
INTERNAL uint32_t combine_pair(CombinedSamplers *samplers, SampledPair pair);
// The pointer to use for a texture together with a sampler, which may be NO_VALUE.
INTERNAL Value combined_texture(CombinedSamplers *samplers, Value texture, Value sampler);

#endif
