// Memory that is declared as plain words, and views of it.

#ifndef TINGE_LEGALIZE_WORDS_H
#define TINGE_LEGALIZE_WORDS_H

#include "legalize/buffers.h"

static inline bool is_byte_addressed(const Builder *builder, Space space) {
    return space == SPACE_STORAGE && builder->target->addresses_bytes;
}

INTERNAL TypeId words_type(Builder *builder, TypeId id, Space space);
INTERNAL Value byte_offset(Builder *builder, Value pointer);
// An OP_AT, for a target that addresses bytes.
INTERNAL Value pointer_at(Buffers *buffers, Value pointer);
// A scalar or vector.
INTERNAL Value load_from_words(Buffers *buffers, Value pointer);
INTERNAL void store_to_words(Buffers *buffers, Value pointer, Value value);

INTERNAL Value buffer_length(Buffers *buffers, Value buffer);
// `size` may be NO_VALUE, for all the rest.
INTERNAL Value view_buffer(Buffers *buffers, Value buffer, TypeId type, Value offset, Value size);
INTERNAL Value viewed_array_length(Buffers *buffers, Value pointer);

#endif
