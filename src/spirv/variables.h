// Variables at module scope, with their bindings.

#ifndef TINGE_SPIRV_VARIABLES_H
#define TINGE_SPIRV_VARIABLES_H

#include "spirv/module.h"

typedef struct WrittenVariables {
    Words ids;      // by the program's variable
    uint32_t count; // with stage inputs and outputs
} WrittenVariables;

INTERNAL Id variable_id(Writer *writer, uint32_t variable);
// Whether the variable is a struct around what the program sees.
INTERNAL bool is_wrapped_in_block(const Writer *writer, const Variable *variable);

#endif
