// Calls and parameters, for what the target cannot pass.

#ifndef TINGE_LEGALIZE_CALLS_H
#define TINGE_LEGALIZE_CALLS_H

#include "legalize/instances.h"

// Starts the routine with its parameters, and gives what each of the source function's has become.
INTERNAL void receive_parameters(Instances *instances, Value *parameters);
// `call` is the source's. `guards_writes` is the caller's.
INTERNAL Value call_instance(Instances *instances, const Inst *call, const Value *arguments,
                             bool guards_writes);

#endif
