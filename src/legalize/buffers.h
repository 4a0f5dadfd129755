// Memory whose layout the host decides. Where the target cannot declare that layout, code goes on using
// pointers to WGSL's types, and each load or store translates its pointer.

#ifndef TINGE_LEGALIZE_BUFFERS_H
#define TINGE_LEGALIZE_BUFFERS_H

#include "build/builder.h"

// Bits in the mode of a pointer that needs translation. Such a pointer is never live.
enum { MODE_COLUMNS = FIRST_FREE_MODE_BIT, MODE_WORDS = FIRST_FREE_MODE_BIT << 1 };
_Static_assert(MODE_WORDS <= UINT8_MAX, "they fit a PointerMode");

typedef struct Buffers {
    Builder *builder;
    Map column_types;   // from a type to the one that is declared for it
    Map column_members; // from a member in the pool to its index in that
    Map words;          // from a global to the variable that is declared in its place
} Buffers;

static inline bool needs_translation(PointerMode mode) {
    return (mode & (MODE_COLUMNS | MODE_WORDS)) != 0;
}

static inline bool is_laid_out(PointerMode mode) {
    return is_host_space(mode_space(mode)) || mode & MODE_WORDS;
}

// Redeclares one of the source's globals, if the target cannot say its layout.
INTERNAL void choose_layout(Buffers *buffers, uint32_t global);
// For an array of buffers. It cannot if they are uniform and would need that.
INTERNAL bool can_index_buffers(Builder *builder, Variable variable);
// The variable that is declared for the memory behind a pointer into a global.
INTERNAL Value declared_variable(Buffers *buffers, Value pointer);

// Likewise, but in an array of buffers, the one element.
INTERNAL Value declared_buffer(Buffers *buffers, Value pointer);

// Whether the pointer is to an element of a binding array.
static inline bool picks_binding(const Builder *builder, Value pointer) {
    return is_result_of(builder, pointer, OP_ELEMENT) &&
           kind_of(builder->pool, type_of(builder, inst_at(builder, pointer)->operands[0])) ==
               KIND_BINDING_ARRAY;
}

// These two are for pointers that are laid out.
INTERNAL Value load_from_buffer(Buffers *buffers, Value pointer);
INTERNAL void store_to_buffer(Buffers *buffers, Value pointer, Value value);
// A scalar, vector or matrix, through a pointer that needs no translation.
INTERNAL Value load_declared(Builder *builder, Value pointer);
// Of the array, vector or matrix behind any pointer.
INTERNAL Value length_behind(Buffers *buffers, Value pointer);

#endif
