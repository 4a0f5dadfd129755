// From SPIR-V 1.4 on, an entry point lists every variable that its routines name. This keeps track of those.

#ifndef TINGE_SPIRV_REFERENCES_H
#define TINGE_SPIRV_REFERENCES_H

#include "spirv/module.h"

// A routine's or entry point's mark is 1 + the index of its routine.
typedef struct RoutineReferences {
    Range variables;
    Range callees;
    uint32_t last_entry; // the mark of the last to reach it
} RoutineReferences;

typedef struct VariableMarks {
    uint32_t last_routine; // to name it
    uint32_t last_entry;   // to list it
} VariableMarks;

typedef struct References {
    ARRAY(RoutineReferences) routines;
    ARRAY(VariableMarks) marks;
    Words variables;
    Words callees;
    Words pending; // the routines that an entry point reaches, and whose variables it has yet to list
} References;

static inline bool lists_all_variables(uint32_t version) {
    return version >= 14;
}

// These three are about the routine at hand.
INTERNAL void start_references(Writer *writer);
INTERNAL void refer_to_variable(Writer *writer, uint32_t variable);
INTERNAL void refer_to_callee(Writer *writer, uint32_t callee);
INTERNAL void list_referenced_variables(Writer *writer, const ProgramEntry *entry, Words *interface);

#endif
