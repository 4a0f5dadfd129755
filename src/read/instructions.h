// Reading the instructions of a function. A `first` is the index of the first operand that is an argument,
// and a `type` the result's.

#ifndef TINGE_READ_INSTRUCTIONS_H
#define TINGE_READ_INSTRUCTIONS_H

#include "read/code.h"

// ---- instructions.c ----

// The one at hand, which is no terminator.
INTERNAL void read_instruction(Reader *reader);
INTERNAL Value value_of_entity(Reader *reader, SpirvEntity *entity);

static inline Value own_value(Reader *reader, uint32_t index) {
    SpirvEntity *entity = own_entity(reader, index);
    return (entity->kind == ID_CONSTANT || entity->kind == ID_VALUE) && holds_here(reader, entity)
               ? entity->value
               : value_of_entity(reader, entity);
}

// ---- control.c ----

INTERNAL void read_body(Reader *reader);

// ---- phis.c ----

INTERNAL Value load_phi(Reader *reader, SpirvEntity *phi);

// ---- functions.c ----

// Returns NO_VALUE if it has no result.
INTERNAL Value read_call(Reader *reader);

// ---- operations.c ----

// What follows from its operands' values alone, and derivatives. Refuses any other opcode.
INTERNAL Value read_operation(Reader *reader, uint32_t opcode, TypeId type, uint32_t first);
INTERNAL Value read_glsl_instruction(Reader *reader, TypeId type);

// What an instruction takes its first operand for.
typedef enum Reading { AS_FLOAT = 1, AS_BOOL, AS_INTEGER, AS_SIGNED, AS_UNSIGNED, AS_IT_IS } Reading;

// An operator or builtin, on as many of the instruction's operands as it takes.
INTERNAL Value apply_op(Reader *reader, Op op, Reading reading, TypeId type, uint32_t first);

// ---- composites.c ----

// These check their operands, and undo what a compiler took apart.
INTERNAL Value extract_part(Reader *reader, Value whole, uint32_t index);
// Of a vector or a scalar.
INTERNAL Value pick_components(Reader *reader, Value whole, const uint32_t *components, uint32_t count);
INTERNAL Value construct_from(Reader *reader, TypeId type, const Value *parts, uint32_t count);
// Takes the reader's `parts` from `base` on.
INTERNAL Value construct_gathered(Reader *reader, TypeId type, uint32_t base);
INTERNAL Value splat_to(Reader *reader, Value scalar, uint32_t width);
INTERNAL Value transpose_of(Reader *reader, Value matrix);
INTERNAL Value read_extraction(Reader *reader, uint32_t first);
// Returns NO_VALUE for an opcode that is not about composites.
INTERNAL Value read_composite_operation(Reader *reader, uint32_t opcode, TypeId type, uint32_t first);

static inline Value first_components(Reader *reader, Value whole, uint32_t count) {
    return pick_components(reader, whole, (const uint32_t[]){0, 1, 2, 3}, count);
}

static inline void gather_part(Reader *reader, Value part) {
    PUSH(reader->context, reader->parts, part);
}

// ---- places.c ----

// What a pointer of the module points to.
typedef struct Place {
    Value pointer;
    TypeId type; // of its value
    const Layout *layout;
    Value column;      // in a matrix that is LAID_TRANSPOSED: the index of the one that it is
    const Home *homes; // of a block of inputs or outputs, which has no pointer
    bool is_point_size;
} Place;

INTERNAL Place place_of(Reader *reader, const SpirvEntity *pointer);
INTERNAL Place place_of_home(Reader *reader, const Home *home);
// A new variable that holds the value.
INTERNAL Place place_of_copy(Reader *reader, Value value);
// `index` is an integer.
INTERNAL Place place_within(Reader *reader, Place whole, Value index);
INTERNAL Value load_place(Reader *reader, Place place);
INTERNAL void store_place(Reader *reader, Place place, Value value);

static inline Place nth_place(Reader *reader, Place whole, uint32_t index) {
    return place_within(reader, whole, u32_constant(reader->pool, index));
}

// ---- images.c ----

INTERNAL const Value *own_handle(Reader *reader, uint32_t index);
// Returns NO_VALUE if it has no result.
INTERNAL Value read_image_instruction(Reader *reader, uint32_t opcode);

// ---- collectives.c ----

INTERNAL Value read_atomic(Reader *reader, uint32_t opcode);
INTERNAL void read_barrier(Reader *reader, uint32_t opcode);
INTERNAL Value read_subgroup_instruction(Reader *reader, uint32_t opcode, TypeId type);

#endif
