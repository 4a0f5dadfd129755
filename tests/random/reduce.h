// Shrinks a faulty program, so that a person can read it.

#ifndef RANDOM_REDUCE_H
#define RANDOM_REDUCE_H

#include "compare.h"

// Removes every statement that it can while the same kind of fault remains, and returns that fault.
Fault reduce(Backend *backend, Program *program, tinge_driver driver, Fault fault);

#endif
