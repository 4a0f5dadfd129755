// Large programs are written as patterns, in WGSL with these additions:
//
//     `3:text'   text, three times; the count may also be N, the pattern's parameter
//     #          the number of the pass, from 0
//     ?          that number plus one
//     $          the number of the pass of the repetition around this one
//     \          N itself

#ifndef LIMITS_PATTERN_H
#define LIMITS_PATTERN_H

#include <stddef.h>

size_t expanded_length(const char *pattern, size_t n);

// Returns scratch memory.
const char *expand(const char *pattern, size_t n);

#endif
