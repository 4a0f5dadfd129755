// What the files of the GLSL writer offer each other.

#ifndef TINGE_GLSL_PARTS_H
#define TINGE_GLSL_PARTS_H

#include "text/declarations.h"
#include "text/expressions.h"
#include "text/refusals.h"

typedef enum GlslDialect {
    GLSL_WEBGL = 1,
    GLSL_ES_3_1 = 2,
    GLSL_DESKTOP = 4,
    GLSL_ES = GLSL_WEBGL | GLSL_ES_3_1
} GlslDialect;

// In ES an operator has the precision of its operands, and some of the library's results have little.
#define GLSL_HIGHP(type) type " tinge_highp(" type " v) { return v; }\n"

typedef struct GlslState {
    bool negates_y;
    bool needs_first_instance;
    bool wants_shadow_lod;
    uint32_t counted_units; // the texture units that the added buffer of counts must reach
                            // From a type to the number in the name of its helper.
    Map wrapped;
    Map zeroed;
    uint32_t numbered_helpers;
} GlslState;

static inline GlslState *glsl_state(const Scribe *scribe) {
    return scribe->state;
}

static inline bool is_glsl(const Scribe *scribe, uint32_t dialects) {
    return (scribe->language.dialect & dialects) != 0;
}

static inline bool is_glsl_stage(const Scribe *scribe, tinge_stage stage) {
    return sole_entry(scribe)->source->stage == stage;
}

// ---- names.c ----

INTERNAL bool is_reserved_in_glsl(Name name);
// For a name at file scope that the linker sees: one that no other stage has.
INTERNAL Name glsl_linked_name(Scribe *scribe, Name name);

// ---- spellings.c ----

INTERNAL_TABLE const Spelling *const glsl_spellings[OP_COUNT];
// An integer, or a vector of them, as a signed one.
INTERNAL void say_glsl_signed(Scribe *scribe, Value value);
// Those that the table leaves to the language.
INTERNAL void say_glsl_builtin(Scribe *scribe, const Inst *inst);

// ---- types.c ----

INTERNAL void say_glsl_type(Scribe *scribe, TypeId id);
INTERNAL void say_glsl_declarator(Scribe *scribe, TypeId type, Name name);
INTERNAL Name glsl_array_wrapper(Scribe *scribe, TypeId array);
INTERNAL Placement place_in_glsl(Scribe *scribe, TypeId id);
// Once every type is declared.
INTERNAL void check_webgl_nesting(Scribe *scribe);
// Of a helper for this type; `numbers` is one of the GlslState's.
INTERNAL Name numbered_glsl_name(Scribe *scribe, const char *start, Map *numbers, TypeId type, bool *is_new);

// ---- zeros.c ----

// Whether its zero is too long to write out.
INTERNAL bool has_long_glsl_zero(Scribe *scribe, TypeId id);
INTERNAL void zero_glsl_variable(Scribe *scribe, TypeId type, Name name);
INTERNAL bool declare_zeroed_in_glsl(Scribe *scribe, TypeId type, Name name);
INTERNAL bool say_glsl_zero(Scribe *scribe, TypeId type);

// ---- variables.c ----

INTERNAL void name_glsl_resources(Scribe *scribe);
INTERNAL void zero_glsl_privates(Scribe *scribe);
INTERNAL void declare_glsl_variables(Scribe *scribe);
INTERNAL void say_glsl_array_length(Scribe *scribe, Value variable);

// ---- textures.c ----

INTERNAL uint32_t glsl_texture_demands(Scribe *scribe, const Inst *inst);
INTERNAL void say_glsl_texture_op(Scribe *scribe, const Inst *inst);
// Without its semicolon.
INTERNAL void declare_glsl_texture(Scribe *scribe, uint32_t index);

// ---- stages.c ----

INTERNAL void begin_glsl_entry(Scribe *scribe);
INTERNAL void say_glsl_stage_access(Scribe *scribe, const Inst *inst, Binding needed);
INTERNAL void declare_glsl_stage_variables(Scribe *scribe);

#endif
