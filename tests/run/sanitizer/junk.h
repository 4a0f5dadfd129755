// Constants with no zero in them, to stand where a module leaves a value undefined.

#ifndef RUN_JUNK_H
#define RUN_JUNK_H

#include "editor.h"

// Declares such a constant with the given id.
void declare_junk(Editor *editor, uint32_t type, uint32_t id);

#endif
