// IR to IR, for any target. One walk over each reachable function applies every rule of safety and tidies the
// result as it builds it; one walk back finds what is dead.

#ifndef TINGE_LOWER_LOWER_H
#define TINGE_LOWER_LOWER_H

#include "ir/program.h"

typedef struct Lowerer Lowerer;

// Chooses the entry points, settles the overrides and fills in `program`, whose module, target, options and
// own pool are set. Returns null after an error.
INTERNAL Lowerer *start_lowering(Context *context, Program *program);
// The bytes of a type, with the overrides' values; 0 if it depends on one that has none.
INTERNAL uint64_t settled_size_of(const Lowerer *lowerer, TypeId type);
// Returns null after the last. A routine holds until the next call.
INTERNAL const Routine *lower_next_routine(Lowerer *lowerer);

#endif
