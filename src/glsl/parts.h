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

// ---- spellings.c ----

INTERNAL_TABLE const Spelling *const glsl_spellings[OP_COUNT];
INTERNAL_TABLE const Name glsl_reserved_words;

// ---- types.c ----

INTERNAL void say_glsl_type(Scribe *scribe, TypeId id);
INTERNAL void say_glsl_declarator(Scribe *scribe, TypeId type, Name name);
INTERNAL Placement place_in_glsl(Scribe *scribe, TypeId id);

// ---- variables.c ----

INTERNAL void declare_glsl_variables(Scribe *scribe);
INTERNAL void say_glsl_array_length(Scribe *scribe, Value variable);

// ---- stages.c ----

INTERNAL void begin_glsl_entry(Scribe *scribe);
INTERNAL void say_glsl_stage_access(Scribe *scribe, const Inst *inst);
INTERNAL void declare_glsl_stage_variables(Scribe *scribe);

#endif
