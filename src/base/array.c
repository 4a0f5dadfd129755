#include "base/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4, DOUBLING_BYTES = 8 << 10 };

NOINLINE void *grow_items(Context *context, void *items, uint32_t *capacity, size_t item_size,
                          size_t needed) {
    // Small arrays double, to move rarely; large ones grow by a third, to waste little.
    size_t old_size = *capacity * item_size;
    uint64_t size = (uint64_t)(needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed) * item_size;
    uint64_t grown = old_size + (uint64_t)(old_size < DOUBLING_BYTES ? old_size : old_size / 3);
    if (size < grown)
        size = grown;
    if (size > INT32_MAX)
        leave(context, TINGE_OUT_OF_MEMORY);
    *capacity = (uint32_t)buffer_size((size_t)size) / (uint32_t)item_size;
    return resize_buffer(context, items, old_size, *capacity * item_size);
}

static int compare_words(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

void sort_words(uint32_t *words, uint32_t count) {
    if (count > 1)
        qsort(words, count, sizeof *words, compare_words);
}
