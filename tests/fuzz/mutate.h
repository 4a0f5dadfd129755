// Changes a program token by token, in ways that often keep it valid.

#ifndef FUZZ_MUTATE_H
#define FUZZ_MUTATE_H

#include "pieces.h"

// One random change, which may borrow from `donor`. The result is scratch memory.
Text mutate(Text text, Text donor);

#endif
