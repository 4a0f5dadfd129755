// The lines of a source, for debug information.

#ifndef TINGE_BASE_LINES_H
#define TINGE_BASE_LINES_H

#include "base/array.h"
#include "base/source.h"

// Adds the offset of each line.
INTERNAL void find_line_starts(Context *context, const Source *source, Words *starts);
// From 0.
INTERNAL uint32_t line_index(const Words *starts, uint32_t offset);

#endif
