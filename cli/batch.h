// Compiles all inputs, on several threads. What the user sees comes in the inputs' order.

#ifndef TINGE_CLI_BATCH_H
#define TINGE_CLI_BATCH_H

#include "options.h"

Status compile_inputs(const Options *options, Log *log);

#endif
