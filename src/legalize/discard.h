// `discard`, on targets that can demote an invocation and on those that cannot.

#ifndef TINGE_LEGALIZE_DISCARD_H
#define TINGE_LEGALIZE_DISCARD_H

#include "build/builder.h"

typedef struct Demotion {
    Builder *builder;
    Value flag;         // the private variable that stands in for it
    bool guards_writes; // in the routine at hand
} Demotion;

INTERNAL void demote(Demotion *demotion);
// Around a write that a helper invocation must not make. As begin_when() and end_when().
INTERNAL bool begin_visible_write(Demotion *demotion);
INTERNAL Value end_visible_write(Demotion *demotion, Value result);
INTERNAL void kill_if_discarded(Demotion *demotion);

#endif
