// A builtin's overloads in words, for messages and editors.

#ifndef TINGE_CHECK_SIGNATURES_H
#define TINGE_CHECK_SIGNATURES_H

#include "check/overloads.h"

typedef struct OverloadText {
    const char *call;   // "mix(T, T, T)"
    const char *bounds; // ", where T is ...", or ""
    Span argument;      // in `call`, of the one that was asked for
} OverloadText;

// These three say more if the match has its texture.
INTERNAL COLD const char *describe_pattern(Checker *checker, uint32_t op, const Match *match,
                                           uint32_t pattern);
INTERNAL COLD OverloadText describe_overload(Checker *checker, uint32_t op, const Match *match,
                                             uint32_t argument);
// Null if there is none, or the builtin's own rule decides it.
INTERNAL COLD const char *describe_result(Checker *checker, uint32_t op, const Match *match);

#endif
