// Variables, loads and stores, and what memory is known to hold. The pointers need no translation.

#ifndef TINGE_BUILD_MEMORY_H
#define TINGE_BUILD_MEMORY_H

#include "build/frames.h"

// What is known of the contents of a variable, of a pointer parameter, or of all memory that invocations
// share.
typedef struct Cell {
    Value known; // all of it, or NO_VALUE
    Stamp known_at;
    uint32_t version;      // changes with every write; equal loads of one version are reused
    uint32_t refreshed;    // the index at which that was last true
    uint32_t last_write;   // in the source function
    uint32_t stable_until; // in the source function: no loop before there writes to it
    uint32_t unread_store; // a store to all of it that nothing has read yet
    uint32_t store_run;    // the run of straight-line code that holds that store
    uint32_t epoch;        // of a private variable's cell: it is void in any other
    bool was_read;
} Cell;

typedef struct Memory {
    ARRAY(Cell) cells; // that of shared memory, then by the `local` of each variable and pointer parameter
    uint32_t private_epoch;
    uint32_t last_version;
} Memory;

// As a `last_write`: anywhere.
#define UNKNOWN_WRITES UINT32_MAX

static inline bool is_own_memory(uint32_t mode) {
    return is_own_space(mode_space(mode));
}

INTERNAL void start_memory(Builder *builder);

// `initial` may be NO_VALUE. `last_write` is a position in the source, or 0 if nothing writes to it.
INTERNAL Value add_variable(Builder *builder, TypeId type, Value initial, uint32_t last_write);
// One that has held the constant since the routine's start, wherever it is added.
INTERNAL Value add_early_variable(Builder *builder, Value constant);
INTERNAL Value add_pointer_parameter(Builder *builder, TypeId type, PointerMode mode, uint32_t last_write);

INTERNAL Value load(Builder *builder, Value pointer);
INTERNAL void store(Builder *builder, Value pointer, Value value);
// One instruction, whatever is known.
INTERNAL Value load_directly(Builder *builder, Value pointer);
INTERNAL void store_directly(Builder *builder, Value pointer, Value value);
INTERNAL bool is_component_pointer(const Builder *builder, Value pointer);
INTERNAL Value load_through_vector(Builder *builder, Value component_pointer);

// The value of a variable in function or private memory, or NO_VALUE.
INTERNAL Value known_contents(Builder *builder, Value variable);
INTERNAL bool was_read(const Builder *builder, Value variable);
// Promises that no loop writes to the variable before this position in the source.
INTERNAL void note_stable_until(Builder *builder, Value variable, uint32_t position);
INTERNAL void forget_shared_memory(Builder *builder);
// After a call: once for each pointer that it was given, then with the callee's Effects.
INTERNAL void note_pointer_argument(Builder *builder, Value pointer, bool is_written);
INTERNAL void note_call(Builder *builder, uint32_t effects);

#endif
