#include "base/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4, DOUBLING_BYTES = 8 << 10 };

NOINLINE void *grow_items(Context *context, void *items, uint32_t *capacity, size_t item_size,
                          size_t needed) {
    // Small arrays double, to move rarely; large ones grow by a quarter, to waste little.
    size_t old_size = *capacity * item_size;
    uint64_t size = (uint64_t)(needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed) * item_size;
    uint64_t grown = old_size + (uint64_t)(old_size < DOUBLING_BYTES ? old_size : old_size / 4);
    if (size < grown)
        size = grown;
    if (size > INT32_MAX)
        leave(context, TINGE_OUT_OF_MEMORY);
    *capacity = (uint32_t)buffer_size((size_t)size) / (uint32_t)item_size;
    return resize_buffer(context, items, old_size, *capacity * item_size);
}

static int compare_sort_keys(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void sort_keys(uint64_t *keys, size_t count) {
    qsort(keys, count, sizeof *keys, compare_sort_keys);
}
