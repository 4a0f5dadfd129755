// Finds what is given twice within a set: locations, case selectors and diagnostic rules.

#ifndef TINGE_CHECK_CLAIMS_H
#define TINGE_CHECK_CLAIMS_H

#include "check/checker.h"

// Returns a new, empty set.
static inline uint32_t start_claims(Checker *checker) {
    return ++checker->claims.set_count;
}

// Returns the first claimant of this value in the set, or 0 if it is new. A claimant is any other number.
static inline uint32_t claim_value(Checker *checker, uint32_t set, uint32_t value, uint32_t claimant) {
    uint32_t *first = map_value(checker->context, &checker->claims.claimants, pair_key(set, value));
    uint32_t earlier = *first;
    if (!earlier)
        *first = claimant;
    return earlier;
}

#endif
