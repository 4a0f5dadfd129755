#include "syntax/lexer.h"
#include "syntax/unicode_ranges.h"

NameClass name_class(uint32_t code_point) {
    uint32_t low = 0;
    uint32_t high = COUNT_OF(name_class_runs);
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (name_class_runs[middle] >> 2 <= code_point)
            low = middle;
        else
            high = middle;
    }
    return (NameClass)(name_class_runs[low] & 3);
}
