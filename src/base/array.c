#include "base/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4, DOUBLING_BYTES = 8 << 10 };

NOINLINE void *grow_items(Context *context, void *items, uint32_t *capacity, size_t item_size,
                          size_t needed) {
    // Small arrays double, to move rarely; large ones grow by a quarter, to waste little.
    size_t old_size = *capacity * item_size;
    uint64_t grown = (uint64_t)*capacity + (old_size < DOUBLING_BYTES ? *capacity : *capacity / 4);
    uint64_t count = needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed;
    uint64_t wanted = (count < grown ? grown : count) * item_size;
    if (wanted > INT32_MAX)
        leave(context, TINGE_OUT_OF_MEMORY);
    size_t size = buffer_size((size_t)wanted);
    *capacity = (uint32_t)size / (uint32_t)item_size;
    return resize_buffer(context, items, old_size, size);
}

static int compare_sort_keys(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void sort_keys(uint64_t *keys, size_t count) {
    qsort(keys, count, sizeof *keys, compare_sort_keys);
}
