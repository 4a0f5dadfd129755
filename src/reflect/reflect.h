// What an application must know to use a module.

#ifndef TINGE_REFLECT_REFLECT_H
#define TINGE_REFLECT_REFLECT_H

#include "ir/module.h"

// All that the reflection points to is allocated from `keeper`; `context` serves the work.
INTERNAL void reflect_module(Context *context, Context *keeper, const Module *module,
                             tinge_reflection *reflection);

#endif
