// Switches whose selectors lie far apart as unsigned numbers, such as -1 and 0. `start` is in the source.

#ifndef TINGE_LEGALIZE_SWITCHES_H
#define TINGE_LEGALIZE_SWITCHES_H

#include "build/builder.h"

INTERNAL bool has_distant_selectors(const Builder *builder, const Inst *start);
// The number, from 1, of the clause that lists the selector; else 0.
INTERNAL Value number_of_clause(Builder *builder, const Inst *start, Value selector);

#endif
