// Stores through a run-time index, for a target that keeps vectors, matrices and structs in registers.

#ifndef TINGE_LEGALIZE_INDEXED_STORES_H
#define TINGE_LEGALIZE_INDEXED_STORES_H

#include "build/builder.h"

// The first step on a pointer's way that such a target cannot store through, or NO_VALUE.
INTERNAL Value unaddressable_step(Builder *builder, Value pointer);
// Through a pointer that needs no translation.
INTERNAL void store_addressably(Builder *builder, Value pointer, Value value);

#endif
