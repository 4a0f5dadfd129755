// Switches that the target avoids, such as one with the selectors -1 and 0. `start` is in the source.

#ifndef TINGE_LEGALIZE_SWITCHES_H
#define TINGE_LEGALIZE_SWITCHES_H

#include "build/builder.h"

INTERNAL bool has_avoided_selectors(const Builder *builder, const Inst *start);
// On the number, from 1, of the clause that lists the selector; else on 0.
INTERNAL void open_numbered_switch(Builder *builder, const Inst *start, Value selector);

#endif
