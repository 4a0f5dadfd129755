// The source's variables at module scope, and what follows from them for each pipeline.

#ifndef TINGE_LOWER_GLOBALS_H
#define TINGE_LOWER_GLOBALS_H

#include "ir/code.h"

typedef struct Lowerer Lowerer;

typedef struct GlobalUse {
    bool is_wrapped;       // it is the first member of its variable
    uint32_t users;        // among the reached functions
    Value local;           // in the entry point that alone uses it, the local variable that stands for it
    uint32_t second_plane; // of a texture_external: a variable, which that of its parameters follows
} GlobalUse;

INTERNAL void declare_globals(Lowerer *lowerer);
INTERNAL Value lower_global(Lowerer *lowerer, uint32_t index);
// pipelines.c: the sizes in each ProgramEntry, and the depth range.
INTERNAL void settle_pipelines(Lowerer *lowerer);
// resources.c
INTERNAL void list_resources(Lowerer *lowerer);

#endif
