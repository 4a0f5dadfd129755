// What the files of the MSL writer offer each other.

#ifndef TINGE_MSL_PARTS_H
#define TINGE_MSL_PARTS_H

#include "text/declarations.h"
#include "text/expressions.h"
#include "text/refusals.h"

// Who names a variable.
typedef enum MslUsers { USED_BY_ENTRY = 1, USED_BY_CALLEE = 2 } MslUsers;

typedef struct MslVariable {
    uint8_t users;
    Name definition; // of one in private or workgroup memory: its lines in the entry point
} MslVariable;

typedef struct MslState {
    ARRAY(MslVariable) variables;
    uint8_t size_users; // of the buffer of sizes
    uint8_t lane_users; // of the subgroup's size
    Name *stage_names;  // by stage variable
    Name inputs;        // the entry point's parameters that are no resources, each after MSL_NEXT_PARAMETER
} MslState;

#define MSL_NEXT_PARAMETER ",\n    "

static inline MslState *msl_state(const Scribe *scribe) {
    return scribe->state;
}

static inline uint8_t msl_user(const Scribe *scribe) {
    return scribe->routine->entry ? USED_BY_ENTRY : USED_BY_CALLEE;
}

// ---- spellings.c and words.c ----

INTERNAL_TABLE const Spelling *const msl_spellings[OP_COUNT];

// ---- types.c ----

INTERNAL void say_msl_type(Scribe *scribe, TypeId id);
INTERNAL void say_msl_host_member(Scribe *scribe, TypeId type, Name name);
INTERNAL Placement place_in_msl(Scribe *scribe, TypeId id);
INTERNAL TypeId msl_padding_type(Scribe *scribe, uint32_t offset, uint32_t gap);
// What stands for a variable or pointer parameter in a list of parameters or members.
INTERNAL void say_msl_reference(Scribe *scribe, Value pointer, bool is_read_only, Name name);

// ---- variables.c ----

INTERNAL void say_msl_variable(Scribe *scribe, uint32_t variable);
INTERNAL void say_msl_array_length(Scribe *scribe, Value variable, Binding needed);
INTERNAL void prepare_msl_variables(Scribe *scribe);
// Each after MSL_NEXT_PARAMETER.
INTERNAL void say_msl_resources(Scribe *scribe);
INTERNAL void define_msl_variables(Scribe *scribe);
// Those that other routines than the entry point use, as members or as their values. Returns how many.
INTERNAL uint32_t list_msl_shared(Scribe *scribe, bool as_members);

// ---- stages.c ----

INTERNAL void begin_msl_entry(Scribe *scribe);
INTERNAL void say_msl_input(Scribe *scribe, const Inst *inst);
INTERNAL void say_msl_output(Scribe *scribe, const Inst *inst);
INTERNAL void say_msl_entry_head(Scribe *scribe);

// ---- textures.c ----

INTERNAL void say_msl_texture_type(Scribe *scribe, TypeId id);
INTERNAL uint32_t msl_texture_demands(Scribe *scribe, const Inst *inst);
INTERNAL void say_msl_texture_op(Scribe *scribe, const Inst *inst);

#endif
