// Finding an equal instruction that dominates.

#ifndef TINGE_BUILD_REUSE_H
#define TINGE_BUILD_REUSE_H

#include "build/frames.h"

typedef struct Reuse {
    Words recent; // a hash table of Stamps
    uint32_t room;
} Reuse;

INTERNAL void clear_reuse(Builder *builder, uint32_t expected_count);
// For an instruction whose result follows from its fields and operands.
INTERNAL Value reuse_or_append(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                               uint32_t count);

#endif
