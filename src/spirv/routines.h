// The walk over a routine's live instructions, and those of them that deal with memory and calls.

#ifndef TINGE_SPIRV_ROUTINES_H
#define TINGE_SPIRV_ROUTINES_H

#include "spirv/module.h"

typedef struct WrittenRoutines {
    Words ids;
    Map copies; // see copy_id()
} WrittenRoutines;

INTERNAL Id routine_id(Writer *writer, uint32_t routine);
// Of a late constant or a global.
INTERNAL Id unusual_id(Writer *writer, Value value);
// The memory operand for a load or store through this pointer, or 0.
INTERNAL uint32_t memory_access(const Writer *writer, Value pointer);
// Refuses an op that lowering has left, and that has no row here.
INTERNAL COLD _Noreturn void refuse_op(Writer *writer, uint32_t op);

#endif
