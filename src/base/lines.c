#include "base/lines.h"
#include "base/text.h"

void find_line_starts(Context *context, const Source *source, Words *starts) {
    PUSH(context, *starts, 0);
    for (uint32_t at = 0; at < source->length;) {
        uint32_t length = line_break_length(source->text + at);
        at += max_u32(length, 1);
        if (length)
            PUSH(context, *starts, at);
    }
}

static uint32_t line_index(const Words *starts, uint32_t offset) {
    uint32_t low = 0;
    for (uint32_t high = starts->count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(starts->items[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}

uint32_t part_around(const Source *source, uint32_t offset) {
    uint32_t low = 0;
    for (uint32_t high = source->part_count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(source->parts[middle].start <= offset ? &low : &high) = middle;
    }
    return low;
}

uint32_t written_offset(const Source *source, uint32_t offset) {
    uint32_t part = part_around(source, offset);
    return part < count_files(source) ? offset : source->parts[part].origin;
}

SourceLine line_in_file(const Source *source, uint32_t file, uint32_t number) {
    size_t low = 0;
    for (size_t high = file ? 0 : source->line_map_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (source->line_map[middle].line <= number)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low)
        return (SourceLine){file_numbered(source, file).name, file, number, 1};
    const tinge_line_mapping *mapping = &source->line_map[low - 1];
    return (SourceLine){mapping->file_name, count_files(source) + (uint32_t)low - 1,
                        mapping->original_line + (number - mapping->line), 1};
}

SourceLine line_around(const Source *source, const Words *starts, uint32_t offset) {
    offset = written_offset(source, offset);
    uint32_t file = part_around(source, offset);
    uint32_t index = line_index(starts, offset);
    SourceLine line =
        line_in_file(source, file, index - line_index(starts, file_numbered(source, file).start) + 1);
    line.byte += offset - starts->items[index];
    return line;
}
