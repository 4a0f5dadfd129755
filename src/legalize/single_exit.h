// One return for a function that has several. Its body stands in a switch with one clause, and a return is a
// break: through each loop and switch on its way, by a flag.

#ifndef TINGE_LEGALIZE_SINGLE_EXIT_H
#define TINGE_LEGALIZE_SINGLE_EXIT_H

#include "build/builder.h"

// Two variables. It is zeroed while no such body is open.
typedef struct SingleExit {
    Value has_returned;
    Value result;
} SingleExit;

INTERNAL SingleExit begin_single_exit(Builder *builder);
INTERNAL void end_single_exit(Builder *builder, SingleExit exit);
// `is_nested` if it stands in a loop or switch of the source, after which pass_on_return() must follow.
INTERNAL void return_by_break(Builder *builder, SingleExit exit, Value result, bool is_nested);
// `is_left` if anything but a return reaches this place.
INTERNAL void pass_on_return(Builder *builder, SingleExit exit, bool is_left);

#endif
