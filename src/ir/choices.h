// Finds what a pipeline asks for by name: its entry point, and its overrides.

#ifndef TINGE_IR_CHOICES_H
#define TINGE_IR_CHOICES_H

#include "ir/module.h"

// Returns null after an error.
INTERNAL const EntryPoint *find_entry_point(Context *context, const Module *module, const char *wanted);
// Gives the value as a constant in `pool`, and the index of its override; NO_VALUE after an error.
INTERNAL Value convert_override_value(Pool *pool, const Module *module, const tinge_override_value *given,
                                      uint32_t *index);
// Returns whether the key names a binding array without a length. Its global's index in `lengths` gets that.
INTERNAL bool take_array_length(Context *context, const Module *module, const tinge_override_value *given,
                                Map *lengths);

#endif
