// Lavapipe forgives much that Vulkan leaves undefined: it bounds indices itself, masks shift counts, and
// reads zero from fresh variables. A missing safety check would pass unseen. So the sanitizer rewrites a
// module to report each undefined operation that it executes, and to hold junk where values are undefined.

#ifndef RUN_SANITIZER_H
#define RUN_SANITIZER_H

#include <stddef.h>
#include <stdint.h>

typedef struct Words {
    const uint32_t *items;
    size_t count;
} Words;

typedef enum Undefined {
    UNDEFINED_INDEX = 1,       // past the end of an array, matrix or vector
    UNDEFINED_TEXEL = 2,       // a coordinate, layer, level or sample outside the image
    UNDEFINED_DIVISION = 4,    // by zero; most negative over -1; a remainder with a negative operand
    UNDEFINED_BITS = 8,        // a shift or a bit field past the width
    UNDEFINED_CONVERSION = 16, // a float outside the integer type
    UNDEFINED_CLAMP = 32,      // an integer clamp whose bounds cross
    UNDEFINED_SHUFFLE = 64,    // an id or mask past the subgroup's last active invocation
} Undefined;

// A storage buffer of zeros, whose last word gets the Undefined bits of an invocation that found any.
enum { FINDINGS_GROUP = 3, FINDINGS_BINDING = 99, FINDINGS_WORDS = 2 };

// The module must be valid. The result is scratch memory.
Words sanitize(Words module);

// Such as "index,texel"; "" for none.
const char *describe_undefined(uint32_t bits);

#endif
