// Small sets of an enum's values, as the bits of a word.

#ifndef TINGE_IR_SET_H
#define TINGE_IR_SET_H

#include "base/portable.h"

static inline bool is_among(uint32_t member, uint32_t set) {
    return set >> member & 1;
}

// A term of the set of a table's rows that have all the `wanted` traits.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define MEMBER_IF(wanted, member, traits) | (uint32_t)(((traits) & (wanted)) == (wanted)) << (member)

#endif
