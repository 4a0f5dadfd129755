// Operations that the target lacks or gets wrong, said with others.

#ifndef TINGE_LEGALIZE_RESPELL_H
#define TINGE_LEGALIZE_RESPELL_H

#include "build/operations.h"

// From here on, the builder itself replaces the operations that the target avoids.
INTERNAL void start_respelling(Builder *builder);

// ---- bits.c ----

// The words of a scalar or vector of f32 or f16. An odd f16 is paired with zero.
INTERNAL Value to_words(Builder *builder, Value floats);
INTERNAL Value from_words(Builder *builder, TypeId type, Value words);
// Of four u32 below 256.
INTERNAL Value pack_bytes(Builder *builder, Value bytes);
INTERNAL Value unpack_bytes(Builder *builder, TypeId type, Value word);
// A bit cast. One of 64-bit numbers goes by way of unsigned integers, which alone change their number.
INTERNAL Value reinterpret_in_steps(Builder *builder, TypeId type, Value value);

INTERNAL Value reduce_components(Builder *builder, Op op, Value vector);
INTERNAL Value build_packed_dot(Builder *builder, Op op, TypeId type, const Value *operands);

// ---- matrices.c ----

// A sum, difference or conversion.
INTERNAL Value build_on_matrices(Builder *builder, Op op, TypeId type, const Value *matrices, uint32_t count);
// A scalar factor is on the right.
INTERNAL Value build_matrix_product(Builder *builder, TypeId type, const Value *factors);

#endif
