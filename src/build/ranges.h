// What is known of the size of integers. Values are read as unsigned, so a bound up to INT32_MAX also says
// that an i32 is not negative. Nothing is known of 64-bit integers, so do not ask.

#ifndef TINGE_BUILD_RANGES_H
#define TINGE_BUILD_RANGES_H

#include "build/builder.h"

// No component of the value is above this.
INTERNAL uint32_t bound_of(const Builder *builder, Value value);
// Nor below this.
INTERNAL uint32_t floor_of(const Builder *builder, Value value);
INTERNAL uint32_t bound_of_result(const Builder *builder, Op op, TypeId type, const Value *operands,
                                  uint32_t count);
// The index, kept below the length unless that is proved needless or the options turn it off.
INTERNAL Value clamp_index(Builder *builder, Value index, Value length);

#endif
