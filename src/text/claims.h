// All that the entry points of a source may bind, in one order. Each entry point is written alone, and they
// agree on slots because each sees the same list.

#ifndef TINGE_TEXT_CLAIMS_H
#define TINGE_TEXT_CLAIMS_H

#include "text/slots.h"

// Variables of different entry points that are bound alike make one claim.
typedef struct SlotClaim {
    tinge_binding_role role;
    tinge_binding_point source;
    bool has_sampler;
    tinge_binding_point sampler;
    uint32_t bank;

    uint32_t count;
    uint32_t stages;  // of the entry points that may need it
    uint32_t binding; // 1 + its index in `bindings`, if this entry point has it
    tinge_binding_point remap_from;
} SlotClaim;

// Fills in `slots->claims`, by group and binding. The last are the added buffers, one for each role.
INTERNAL void list_claims(Slots *slots);

#endif
