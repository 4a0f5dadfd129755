// Steps into memory and into values.

#ifndef TINGE_BUILD_POINTERS_H
#define TINGE_BUILD_POINTERS_H

#include "build/builder.h"

INTERNAL Value step_pointer(Builder *builder, Op op, TypeId type, uint32_t part, const Value *operands,
                            uint32_t count, PointerMode mode);
// Without a bounds check.
INTERNAL Value pointer_to_part(Builder *builder, Value pointer, uint32_t index);
INTERNAL Value pointer_to_element(Builder *builder, Value pointer, Value index);
// Of an array, vector or matrix. The variable is needed only for a runtime-sized array.
INTERNAL Value declared_length(Builder *builder, TypeId id, Value variable);

// An OP_COPY, which is a whole variable.
INTERNAL Value copy_of(Builder *builder, Value value);
// With a bounds check.
INTERNAL Value index_value(Builder *builder, Value composite, Value index);
// Any memory that holds the array or matrix and never changes.
INTERNAL Value spill(Builder *builder, Value composite);

#endif
