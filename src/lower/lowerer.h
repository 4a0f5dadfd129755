// The state of lowering, which is that of its parts, and the walk over a function.

#ifndef TINGE_LOWER_LOWERER_H
#define TINGE_LOWER_LOWERER_H

#include "inspect/verify.h"
#include "legalize/buffers.h"
#include "legalize/discard.h"
#include "legalize/instances.h"
#include "legalize/samplers.h"
#include "lower/collectives.h"
#include "lower/control.h"
#include "lower/globals.h"
#include "lower/lower.h"
#include "lower/overrides.h"

struct Lowerer {
    Builder builder;
    Buffers buffers;
    Instances instances;
    Demotion demotion;
    CombinedSamplers samplers;

    Words reached; // the declarations that the chosen entry points statically use
    Overrides overrides;
    GlobalUse *globals; // by the module's global
    SubgroupFacts subgroup;

    // For the routine at hand.
    Words values; // what each source instruction has become
    Control control;
    Words many_operands;
    Verifier *verifier;
};

// abilities.c
INTERNAL void refuse_lacking_abilities(Lowerer *lowerer);
INTERNAL COLD _Noreturn void refuse_for_target(Builder *builder, Span span, const char *what);

INTERNAL void lower_body(Lowerer *lowerer);
INTERNAL Value lower_unusual_value(Lowerer *lowerer, Value value);

// What a value of the source function has become.
static inline Value lowered(Lowerer *lowerer, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return lowerer->values.items[index_of(value)];
    return is_constant(value) ? value : lower_unusual_value(lowerer, value);
}

// Through a pointer into any memory.
static inline Value lower_load(Lowerer *lowerer, Value pointer) {
    return is_laid_out(mode_of(&lowerer->builder, pointer)) ? load_from_buffer(&lowerer->buffers, pointer)
                                                            : load(&lowerer->builder, pointer);
}

#endif
