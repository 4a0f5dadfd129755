// What the files of the WGSL writer share.

#ifndef TINGE_WGSL_PARTS_H
#define TINGE_WGSL_PARTS_H

#include "text/declarations.h"
#include "text/expressions.h"
#include "wgsl/wgsl.h"

typedef struct WgslState {
    FeatureSet enables;
    const WgslHead *head; // of the routine at hand
    ARRAY(WgslTrace) traces;
} WgslState;

static inline WgslState *wgsl_state(const Scribe *scribe) {
    return scribe->state;
}

static inline void enable_in_wgsl(Scribe *scribe, Feature feature) {
    wgsl_state(scribe)->enables |= feature_bit(feature);
}

// ---- types.c ----

INTERNAL void say_wgsl_type(Scribe *scribe, TypeId id);
// The name must be padded.
INTERNAL void say_wgsl_declarator(Scribe *scribe, TypeId type, Name name);
INTERNAL void say_wgsl_struct(Scribe *scribe, TypeId id, Name name);
// Each attribute is followed by a space.
INTERNAL void say_wgsl_io(Scribe *scribe, const Io *io);

// ---- expressions.c ----

INTERNAL void say_wgsl_expression(Scribe *scribe, const Inst *inst, Binding needed);
INTERNAL bool say_wgsl_instruction(Scribe *scribe, const Inst *inst, Binding needed);

// ---- helpers.c ----

INTERNAL void say_wgsl_helper_call(Scribe *scribe, const Inst *inst);

#endif
