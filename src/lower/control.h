// The source's branches and loops, while they are lowered.

#ifndef TINGE_LOWER_CONTROL_H
#define TINGE_LOWER_CONTROL_H

#include "legalize/single_exit.h"

typedef struct Lowerer Lowerer;

// A loop that steps one variable towards a limit.
typedef struct Counter {
    uint32_t test;  // in the source: the `if` that leaves the loop, or 0 if it is not such a loop
    uint32_t store; // in the source
    Value load;     // in the source, as are the next two
    Value limit;
    Value step;
    Op comparison;       // of the variable with the limit, while the loop goes on
    Op op;               // of the step
    bool leaves_if_true; // of the test
    Value initial;       // lowered; NO_VALUE if unknown
} Counter;

typedef struct SourceLoop {
    Counter counter;
    Value guard; // the variable that counts the passes of a loop that may not end
    Value count; // its OP_COUNT_PASS, if the target keeps variables
    bool is_finite;
    bool ends_with_test; // it has a `break if`
} SourceLoop;

typedef struct SourceConstruct {
    Op op;
    bool is_folded;           // an `if` whose condition is constant, so that it has no frame
    bool takes_first;         // if so
    bool is_left;             // something reaches its end
    bool is_left_by_return;   // as a break, on the way to a single exit
    bool is_left_by_continue; // likewise
    Value continues;          // of a switch that a `continue` leaves as a break: the flag that says so
    uint32_t start;           // in the source
    uint32_t next_marker;     // in the source
    uint32_t next_clause;     // of a switch on the number of the clause; else 0
} SourceConstruct;

typedef struct Control {
    ARRAY(SourceConstruct) constructs;
    ARRAY(SourceLoop) loops;
    SingleExit exit;
} Control;

// Lowers a marker or terminator, and returns whether the next source instruction can be reached.
INTERNAL bool lower_control(Lowerer *lowerer, const Inst *inst, bool is_reached);

// ---- loops.c ----

// For the loop at the builder's position.
INTERNAL Counter find_counter(Lowerer *lowerer, uint32_t loop);
// The condition of the counter's test, in a form that the target counts rightly.
INTERNAL Value lower_exit_test(Lowerer *lowerer, const Counter *counter, Value condition);
// Just after the counter's test.
INTERNAL bool prove_finite(Lowerer *lowerer, const Counter *counter);
INTERNAL Value add_guard(Builder *builder);
// At the end of a pass: true once the loop has run for longer than any GPU lasts.
INTERNAL Value count_pass(Builder *builder, Value guard);

#endif
