#include "base/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 8 };

NOINLINE void *grow_items(Context *context, void *items, uint32_t *capacity, size_t item_size,
                          size_t needed) {
    // Small arrays double, to move rarely; large ones grow by half, to waste little.
    uint64_t grown = *capacity * item_size < 16384 ? (uint64_t)*capacity * 2 : (uint64_t)*capacity * 3 / 2;
    if (grown < needed)
        grown = needed;
    if (grown < FIRST_CAPACITY)
        grown = FIRST_CAPACITY;
    if (grown * item_size > INT32_MAX)
        leave(context, TINGE_OUT_OF_MEMORY);
    items = resize_buffer(context, items, *capacity * item_size, (size_t)grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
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
