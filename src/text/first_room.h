// A small shader starts dozens of arrays, and growing each from nothing costs more than using it.

#ifndef TINGE_TEXT_FIRST_ROOM_H
#define TINGE_TEXT_FIRST_ROOM_H

#include "base/array.h"

// Gives an empty array room for a constant number of items, which must fit a small buffer.
#define START_ARRAY(context, array, wanted)                                                      \
    ((void)sizeof(char[ITEM_SIZE(array) * (wanted) <= 1 << LARGEST_SMALL_BUFFER_BITS ? 1 : -1]), \
     (array).capacity = (uint32_t)(buffer_size(ITEM_SIZE(array) * (wanted)) / ITEM_SIZE(array)), \
     (void)((array).items = allocate(context, buffer_size(ITEM_SIZE(array) * (wanted)))))

#endif
