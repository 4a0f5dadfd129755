// A growing array of any type. A zeroed one is empty. Growing moves the items, so hold indices across it.

#ifndef TINGE_BASE_ARRAY_H
#define TINGE_BASE_ARRAY_H

#include "base/context.h"

#define ARRAY(Item)        \
    struct {               \
        Item *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

typedef ARRAY(uint32_t) Words;
typedef ARRAY(char) Chars;

// Returns the items, with room for at least `needed`.
INTERNAL void *grow_items(Context *context, void *items, uint32_t *capacity, size_t item_size, size_t needed);

INTERNAL void sort_keys(uint64_t *keys, size_t count);

#define ITEM_SIZE(array) sizeof(*(array).items) // NOLINT(bugprone-sizeof-expression): items may be pointers

// Makes room for `extra` more items.
#define RESERVE(context, array, extra)                                                                    \
    (UNLIKELY((array).capacity - (array).count < (extra))                                                 \
         ? (void)((array).items = grow_items(context, (array).items, &(array).capacity, ITEM_SIZE(array), \
                                             (size_t)(array).count + (extra)))                            \
         : (void)0)

// Gives an empty array room for a constant number of items, which must fit a small buffer. A small
// shader starts dozens of arrays, and growing each from nothing costs more than using it.
#define START_ARRAY(context, array, wanted)                                                      \
    ((void)sizeof(char[ITEM_SIZE(array) * (wanted) <= 1 << LARGEST_SMALL_BUFFER_BITS ? 1 : -1]), \
     (array).capacity = (uint32_t)(buffer_size(ITEM_SIZE(array) * (wanted)) / ITEM_SIZE(array)), \
     (void)((array).items = allocate(context, buffer_size(ITEM_SIZE(array) * (wanted)))))

// The address of a new, unset last item.
#define APPEND(context, array) (RESERVE(context, array, 1U), &(array).items[(array).count++])

// `item` must not use the array.
#define PUSH(context, array, item) (void)(*APPEND(context, array) = (item))

#define LAST(array) (array).items[(array).count - 1]

// Lengthens the array to `wanted` items, if it is shorter, with zeros.
#define EXTEND_ZEROED(context, array, wanted)                                                        \
    ((array).count < (wanted)                                                                        \
         ? (RESERVE(context, array, (wanted) - (array).count),                                       \
            memset((array).items + (array).count, 0, ((wanted) - (array).count) * ITEM_SIZE(array)), \
            (void)((array).count = (wanted)))                                                        \
         : (void)0)

// Makes the empty array `to` a copy of `from`, with room for `extra` more.
#define COPY_ARRAY(context, to, from, extra)       \
    (RESERVE(context, to, (from).count + (extra)), \
     memcpy((to).items, (from).items, (from).count * ITEM_SIZE(to)), (void)((to).count = (from).count))

#define RELEASE_ARRAY(context, array)                                             \
    (release_buffer(context, (array).items, (array).capacity * ITEM_SIZE(array)), \
     (void)((array).items = NULL, (array).count = (array).capacity = 0))

// Appends `count` words, and returns the index of the first.
static inline uint32_t append_words(Context *context, Words *words, const uint32_t *items, uint32_t count) {
    RESERVE(context, *words, count);
    uint32_t start = words->count;
    for (uint32_t i = 0; i < count; i++)
        words->items[start + i] = items[i];
    words->count = start + count;
    return start;
}

#endif
