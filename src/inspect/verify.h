// Checks that IR keeps its contract. A breach is a fault in tinge, and is refused as an internal error.

#ifndef TINGE_INSPECT_VERIFY_H
#define TINGE_INSPECT_VERIFY_H

#include "ir/program.h"

// Each call stands behind this, so that an optimised build without the definition holds none of the code.
#ifdef TINGE_VERIFY
enum { VERIFIES = true };
#else
enum { VERIFIES = false };
#endif

typedef struct Verifier Verifier;

// For a module that was checked without errors.
INTERNAL void verify_module(Context *context, const Module *module);

// One verifier sees all of a program's routines, in any order, and then its end.
INTERNAL Verifier *start_verifier(Context *context, const Program *program);
INTERNAL void verify_routine(Verifier *verifier, const Routine *routine);
INTERNAL void finish_verifier(Verifier *verifier);

#endif
