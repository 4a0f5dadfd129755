// The text that is compiled, and where its lines came from.

#ifndef TINGE_BASE_SOURCE_H
#define TINGE_BASE_SOURCE_H

#include "base/portable.h"
#include "tinge.h"

// Zero bytes after the text, so that the lexer can read a vector at a time without testing for the end.
enum { SOURCE_PADDING = 32 };

typedef struct Source {
    const uint8_t *text; // need not be valid UTF-8
    uint32_t length;
    const char *file_name;
    const tinge_line_mapping *line_map; // each with a file name
    size_t line_map_count;
} Source;

#endif
