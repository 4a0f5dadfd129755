// Compiles a program, runs it on the device under the sanitizer, and holds it to the interpreter.

#ifndef RANDOM_COMPARE_H
#define RANDOM_COMPARE_H

#include <tinge.h>

#include "../run/vulkan/device.h"
#include "program.h"

typedef enum FaultKind { NO_FAULT, BAD_OUTPUT, UNDEFINED_OPERATION, WRONG_VALUE } FaultKind;

typedef struct Fault {
    FaultKind kind;
    const char *text;
} Fault;

// interpret() must have been the last to run the program.
Fault find_fault(Device *device, const Program *program, tinge_driver driver);

#endif
