// Matching the arguments of a builtin to its overloads.

#ifndef TINGE_CHECK_OVERLOADS_H
#define TINGE_CHECK_OVERLOADS_H

#include "check/checker.h"

typedef struct Match {
    const Overload *overload;
    uint8_t patterns[MAX_BUILTIN_PARAMETERS]; // by argument
    Scalar scalar;
    uint32_t width;
    TypeId texture;
    bool returns_vertices; // the ray query
    uint32_t matched;      // on failure: how many arguments fit
} Match;

INTERNAL bool match_overload(Checker *checker, const Overload *overload, const Operand *arguments,
                             uint32_t count, Match *match);
// Whether an overload has this parameter, given the texture's kind.
INTERNAL bool has_parameter(uint32_t pattern, uint32_t texture_kind);
// The type that a pattern stands for. `argument` is the type at its place, or of the first for a result.
INTERNAL TypeId pattern_type(Checker *checker, const Match *match, uint32_t pattern, TypeId argument);
INTERNAL COLD bool report_no_overload(Checker *checker, const Operand *callee, uint32_t count);

#endif
