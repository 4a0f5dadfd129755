// What an instruction's operands are.

#ifndef TINGE_IR_VALUE_H
#define TINGE_IR_VALUE_H

#include "base/portable.h"

typedef uint32_t Value;

typedef enum ValueTag {
    VALUE_INSTRUCTION, // of the same function, counted from 1
    VALUE_CONSTANT,    // in the pool
    VALUE_OVERRIDE,    // an instruction among the override-expressions
    VALUE_GLOBAL,      // the address of a variable at module scope
} ValueTag;

enum { NO_VALUE };

static inline Value make_value(ValueTag tag, uint32_t index) {
    return index << 2 | tag;
}

static inline ValueTag tag_of(Value value) {
    return (ValueTag)(value & 3);
}

static inline uint32_t index_of(Value value) {
    return value >> 2;
}

// The index of the instruction, or 0, which is unused, for any other value.
static inline uint32_t instruction_index(Value value) {
    return index_of(value) & -(uint32_t)(tag_of(value) == VALUE_INSTRUCTION);
}

static inline bool is_constant(Value value) {
    return tag_of(value) == VALUE_CONSTANT;
}

#endif
