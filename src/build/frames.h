// Branches and loops as they are built, and the scopes that they make.

#ifndef TINGE_BUILD_FRAMES_H
#define TINGE_BUILD_FRAMES_H

#include "ir/code.h"

typedef struct Builder Builder;

// An `if`, switch or loop that is open.
typedef struct Frame {
    Op op;
    bool is_folded;        // by begin_when(), so it has no markers
    bool is_continued;     // something reaches its continuing block early
    uint32_t source_start; // the builder's position when it was opened
    uint32_t start;
    uint32_t last_marker;
    uint32_t outer_loop; // 1 + its frame, or 0
    Value counter;       // the variable of begin_counting()
} Frame;

typedef struct Nesting {
    ARRAY(Frame) frames;
    Words scope_starts; // by depth; UINT32_MAX for those that are closed
    uint32_t depth;
    uint32_t loop; // 1 + the innermost loop's frame, or 0
    uint32_t run;  // changes wherever control flow may part or meet
} Nesting;

// A place in the routine: the depth of its scope, and an instruction's index. What was computed there can be
// reused for as long as that scope is open, since only then does it dominate.
typedef uint32_t Stamp;
enum { STAMP_INDEX_BITS = 22, STAMP_INDEX_MASK = (1 << STAMP_INDEX_BITS) - 1 };
enum { DEEPEST_STAMP = (1 << (32 - STAMP_INDEX_BITS)) - 1 };
_Static_assert((int)MAX_OUTPUT_INSTRUCTIONS * 2 <= (int)STAMP_INDEX_MASK,
               "the limit is checked as the code grows");

static inline Stamp stamp_at(const Nesting *nesting, uint32_t index) {
    return nesting->depth << STAMP_INDEX_BITS | index;
}

static inline bool dominates(const Nesting *nesting, Stamp stamp) {
    return (stamp & STAMP_INDEX_MASK) >= nesting->scope_starts.items[stamp >> STAMP_INDEX_BITS];
}

// There must be one.
static inline Frame *innermost_loop(const Nesting *nesting) {
    return &nesting->frames.items[nesting->loop - 1];
}

// `operand` may be NO_VALUE, here and for a terminator.
INTERNAL void open_frame(Builder *builder, Op op, Value operand);
// Ends one branch, case or body, and starts the next.
INTERNAL Value divide_frame(Builder *builder, Op op, const Value *operands, uint32_t count);
INTERNAL Value close_frame(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count);
INTERNAL void terminate(Builder *builder, Op op, Value operand);

// Starts code that runs only if the condition holds. If it returns false, that is never, and there is no end.
INTERNAL bool begin_when(Builder *builder, Value condition);
// Returns `result`, or zero where the condition did not hold.
INTERNAL Value end_when(Builder *builder, Value result);
// `for (index = first; index < end; index += step)`, where the sum cannot wrap. Returns the index.
INTERNAL Value begin_counting(Builder *builder, Value first, Value end);
INTERNAL void end_counting(Builder *builder, Value index, Value step);

// Closes the `if` of && or ||, given the results of its two branches.
INTERNAL Value close_short_circuit(Builder *builder, const Value *results);

#endif
