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

uint32_t line_index(const Words *starts, uint32_t offset) {
    uint32_t low = 0;
    for (uint32_t high = starts->count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        *(starts->items[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}
