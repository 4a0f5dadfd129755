// Calls and parameters, for what the target cannot pass.

#ifndef TINGE_LEGALIZE_CALLS_H
#define TINGE_LEGALIZE_CALLS_H

#include "legalize/instances.h"

// Starts the routine with its parameters, and gives what each of the source function's has become.
INTERNAL void receive_parameters(Instances *instances, Value *parameters);
// `call` is the source's. `guards_writes` is the caller's.
INTERNAL Value call_instance(Instances *instances, const Inst *call, const Value *arguments,
                             bool guards_writes);

// A ray query is a variable or a parameter, and the next one holds its progress.
static inline Value progress_of(Value query) {
    return make_value(VALUE_INSTRUCTION, index_of(query) + 1);
}

#endif
