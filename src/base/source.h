// The text that is compiled, and where its lines came from.

#ifndef TINGE_BASE_SOURCE_H
#define TINGE_BASE_SOURCE_H

#include "base/portable.h"
#include "tinge.h"

// Zero bytes after the text, so that the lexer can read a block at a time without testing for the end.
enum { SOURCE_PADDING = 96 };

// A stretch of a linked source: a file, or a name that the linker made.
typedef struct SourcePart {
    const char *name; // of a file
    uint32_t start;
    uint32_t length;
    uint32_t origin; // of a made name: the offset of the one that it replaces
    bool is_read;    // through the tree
} SourcePart;

typedef struct Source {
    const uint8_t *text; // need not be valid UTF-8
    uint32_t length;
    const char *file_name;
    const tinge_line_mapping *line_map; // for the first file; each with a file name
    size_t line_map_count;
    const SourcePart *parts; // none for plain WGSL; the files come first
    uint32_t part_count;
    uint32_t file_count;
} Source;

#endif
