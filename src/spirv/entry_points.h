// Entry points, their modes, and their input and output variables.

#ifndef TINGE_SPIRV_ENTRY_POINTS_H
#define TINGE_SPIRV_ENTRY_POINTS_H

#include "spirv/module.h"

typedef struct Interfaces {
    Words ids;         // by stage variable
    Words point_sizes; // the id of each entry point's, or 0
    Words listed;      // the ids in the interface of the entry point at hand
} Interfaces;

INTERNAL Id write_stage_access(Writer *writer, const Inst *inst);
INTERNAL void write_entry_prologue(Writer *writer, const ProgramEntry *entry);
INTERNAL void declare_entry_point(Writer *writer, const ProgramEntry *entry);

#endif
