// Compiles a program, runs it, SPIR-V under the sanitizer, and holds it to the interpreter.

#ifndef RANDOM_COMPARE_H
#define RANDOM_COMPARE_H

#include <tinge.h>

#include "../run/backend/backend.h"
#include "program.h"

typedef enum FaultKind { NO_FAULT, BAD_OUTPUT, UNDEFINED_OPERATION, WRONG_VALUE } FaultKind;

typedef struct Fault {
    FaultKind kind;
    const char *text;
} Fault;

// interpret() must have been the last to run the program.
Fault find_fault(Backend *backend, const Program *program, tinge_driver driver);

#endif
