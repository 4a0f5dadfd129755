// What the files of the HLSL writer offer each other.

#ifndef TINGE_HLSL_PARTS_H
#define TINGE_HLSL_PARTS_H

#include "text/declarations.h"
#include "text/expressions.h"
#include "text/refusals.h"

typedef enum HlslDialect {
    HLSL_5_0 = 1,
    HLSL_5_1 = 2,
    HLSL_DXC = 4,
    HLSL_FXC = HLSL_5_0 | HLSL_5_1
} HlslDialect;

enum { HLSL_ROW = 16 }; // bytes, in a constant buffer

// A parameter of the entry point.
typedef struct HlslPort {
    Name name;
    TypeId type; // as it is declared
} HlslPort;

typedef struct HlslState {
    HlslPort *ports; // by stage variable
    Name more_clips; // the output for clip distances past the fourth
    bool counts_waves;
    bool has_hidden_zero;   // tinge_zero, which FXC takes for unknown, and for different in each invocation
    uint32_t spaces;        // a set: those of the entry point's variables
    uint32_t atomic_spaces; // and of the ones that hold atomics
} HlslState;

static inline HlslState *hlsl_state(const Scribe *scribe) {
    return scribe->state;
}

static inline bool is_for_fxc(const Scribe *scribe) {
    return scribe->language.dialect & HLSL_FXC;
}

// Of a load or store.
static inline bool is_in_bytes(const Scribe *scribe, const Inst *access) {
    return inst_of(scribe, access->operands[0])->op == OP_AT;
}

// ---- spellings.c ----

INTERNAL_TABLE const Spelling *const hlsl_spellings[OP_COUNT];

// ---- operations.c ----

// A builtin that takes scalars beside a vector.
INTERNAL void say_hlsl_mixed_call(Scribe *scribe, const Inst *inst);
INTERNAL void say_hlsl_bitcast(Scribe *scribe, const Inst *inst);
INTERNAL void say_hlsl_hit_field(Scribe *scribe, const Inst *inst);

// ---- types.c ----

INTERNAL void say_hlsl_type(Scribe *scribe, TypeId id);
// The brackets of the arrays of `base` that make the type.
INTERNAL void say_hlsl_lengths(Scribe *scribe, TypeId id, TypeId base);
INTERNAL void say_hlsl_result_type(Scribe *scribe, TypeId type);
INTERNAL void say_hlsl_declarator(Scribe *scribe, TypeId type, Name name);
INTERNAL void say_hlsl_host_member(Scribe *scribe, TypeId type, Name name);
INTERNAL Placement place_in_hlsl(Scribe *scribe, TypeId id);
INTERNAL TypeId hlsl_padding_type(Scribe *scribe, uint32_t offset, uint32_t gap);

// ---- variables.c ----

INTERNAL void declare_hlsl_variables(Scribe *scribe);

// ---- memory.c ----

// `type` is what is wanted of the bits.
INTERNAL void say_hlsl_buffer_load(Scribe *scribe, const Inst *load, TypeId type);
INTERNAL void say_hlsl_buffer_store(Scribe *scribe, const Inst *store);
INTERNAL void say_hlsl_buffer_length(Scribe *scribe, Value buffer);
INTERNAL void say_hlsl_atomic(Scribe *scribe, const Inst *inst, Name result);
// "InterlockedAdd" and so on, for an atomic in memory or in a texture.
INTERNAL const char *interlocked_name(Op op);
INTERNAL void say_hlsl_barrier(Scribe *scribe, Op op);

// ---- textures.c ----

INTERNAL void say_hlsl_texture_type(Scribe *scribe, TypeId id);
// Of a binding array. Returns false if the index is constant.
INTERNAL bool say_hlsl_varying_element(Scribe *scribe, const Inst *step);
INTERNAL void say_hlsl_texture_builtin(Scribe *scribe, const Inst *inst);

// ---- stages.c ----

INTERNAL void begin_hlsl_entry(Scribe *scribe);

// ---- ports.c ----

INTERNAL void say_hlsl_input(Scribe *scribe, const Inst *inst);
INTERNAL void say_hlsl_output(Scribe *scribe, const Inst *inst);

#endif
