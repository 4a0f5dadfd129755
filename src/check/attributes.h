// Attributes and diagnostic filters.

#ifndef TINGE_CHECK_ATTRIBUTES_H
#define TINGE_CHECK_ATTRIBUTES_H

#include "check/checker.h"

#define ATTRIBUTE(name) (1U << (WORD_##name - FIRST_ATTRIBUTE_WORD))
enum { ATTRIBUTE_COUNT = ATTRIBUTE_WORD_COUNT, DIAGNOSTIC_ATTRIBUTE = 1 << ATTRIBUTE_COUNT };
_Static_assert(ATTRIBUTE_COUNT < 31, "a set has a bit for each attribute");

typedef struct Attributes {
    uint32_t present;
    bool has_error;                     // so one that seems to be missing may have been meant
    const Node *nodes[ATTRIBUTE_COUNT]; // of those that are present
} Attributes;

static inline const Node *attribute_node(const Attributes *attributes, uint32_t bit) {
    return attributes->present & bit ? attributes->nodes[trailing_zeros(bit)] : NULL;
}

// Reads the attributes before a `subject` ("a struct member"). A @diagnostic takes effect at once.
INTERNAL void read_attributes(Checker *checker, Attributes *attributes, uint32_t allowed,
                              const char *subject);
// The argument of an attribute that takes one integer const-expression, at least `least`; or -1.
INTERNAL int64_t attribute_integer(Checker *checker, const Node *attribute, int64_t least);
// The filters of one attribute list, or all directives, are a `set` of claims.
INTERNAL void apply_diagnostic_filter(Checker *checker, uint32_t set, bool allows_repeats);

#endif
