// Takes one input through the whole API, and looks for a broken promise.

#ifndef FUZZ_EXERCISE_H
#define FUZZ_EXERCISE_H

#include <stdbool.h>
#include <stddef.h>

// Returns the first fault, as scratch text, or null. A regression may also state its verdict.
const char *exercise(const char *text, size_t length, bool is_regression);

#endif
