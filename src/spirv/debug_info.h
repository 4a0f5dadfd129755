// The source text and a line for each instruction, in the form that debuggers such as RenderDoc show.

#ifndef TINGE_SPIRV_DEBUG_INFO_H
#define TINGE_SPIRV_DEBUG_INFO_H

#include "spirv/module.h"

typedef struct DebugInfo {
    Id *files; // by the number in a SourceLine; null without debug information
    Words line_starts;
    uint32_t line; // the last that was written in this block, and its file
    Id file;
} DebugInfo;

INTERNAL void start_debug_info(Writer *writer);
INTERNAL void write_line(Writer *writer, uint32_t offset);

#endif
