// The files and lines of a source, as its author knows them.

#ifndef TINGE_BASE_LINES_H
#define TINGE_BASE_LINES_H

#include "base/array.h"
#include "base/source.h"

// Adds the offset of each line.
INTERNAL void find_line_starts(Context *context, const Source *source, Words *starts);

// Plain WGSL is one file.
static inline uint32_t count_files(const Source *source) {
    return max_u32(source->file_count, 1);
}

static inline SourcePart file_numbered(const Source *source, uint32_t number) {
    return source->parts ? source->parts[number] : (SourcePart){source->file_name, .length = source->length};
}

// The number of the file, or made name, that an offset lies in.
INTERNAL uint32_t part_around(const Source *source, uint32_t offset);
// The offset itself, or for a made name, that of the name which was written.
INTERNAL uint32_t written_offset(const Source *source, uint32_t offset);

// A line as a user would look for it. Numbers of files go on with those of the line map.
typedef struct SourceLine {
    const char *file_name;
    uint32_t file;
    uint32_t number; // from 1
    uint32_t byte;   // from 1, in the line
} SourceLine;

// Applies the line map.
INTERNAL SourceLine line_in_file(const Source *source, uint32_t file, uint32_t number);
INTERNAL SourceLine line_around(const Source *source, const Words *starts, uint32_t offset);

#endif
