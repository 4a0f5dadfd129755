// Declares constants and specialisation constants, each when its id is first needed.

#ifndef TINGE_SPIRV_CONSTANTS_H
#define TINGE_SPIRV_CONSTANTS_H

#include "spirv/module.h"

typedef struct WrittenConstants {
    Words ids;      // by the pool's constant
    Words spec_ids; // by late constant
    Words parts;    // a stack of the ids of those of unfinished composites
} WrittenConstants;

INTERNAL Id declare_constant(Writer *writer, Value value);
INTERNAL Id spec_constant_id(Writer *writer, Value value);

#endif
