// Values of the routine at hand, as expressions. A pointer is written as what it points to.

#ifndef TINGE_TEXT_EXPRESSIONS_H
#define TINGE_TEXT_EXPRESSIONS_H

#include "text/scribe.h"

INTERNAL void say_value(Scribe *scribe, Value value, Binding needed);
// The same, but where a bare literal would leave its type open.
INTERNAL void say_typed_value(Scribe *scribe, Value value, Binding needed);
// The instruction itself, even if its result has a name.
INTERNAL void say_expression(Scribe *scribe, const Inst *inst, Binding needed);
// The same, without the language's spellings.
INTERNAL void say_usually(Scribe *scribe, const Inst *inst, Binding needed);
// The opposite of a bool.
INTERNAL void say_negation(Scribe *scribe, Value condition, Binding needed);
// In WGSL, `a < b, c > d` would hold a template list.
INTERNAL Binding binding_before_comma(const Scribe *scribe, Value value);
// "(a, b)", without those that are NO_VALUE.
INTERNAL void say_arguments(Scribe *scribe, const Value *values, uint32_t count);
// The scalar in each component of a vector, if that is how it would be written; else the value itself.
INTERNAL Value unsplatted(Scribe *scribe, Value value);
// The right side of a binary operator: a scalar, if it is a splat and can be one.
INTERNAL Value right_side(Scribe *scribe, const Inst *inst);

// ---- spellings.c ----

// Null if the op is written in the usual way.
INTERNAL const Spelling *find_spelling(const Scribe *scribe, const Inst *inst);
// See Spelling. `inst` may be null if the template has no fields.
INTERNAL void say_template(Scribe *scribe, const Inst *inst, const char *text);
// Defines it in SECTION_HELPERS, unless the same text is there. A definition ends its last line.
INTERNAL void need_helper(Scribe *scribe, const Inst *inst, const char *definition);
// The same, for a definition that was written aside.
INTERNAL void end_helper(Scribe *scribe, Aside *aside);

// ---- statements.c ----

INTERNAL void say_routine(Scribe *scribe);
// Of a parameter, or of what a statement declares.
INTERNAL Name name_local(Scribe *scribe, const Inst *inst);
// What the variable for the result of an `if` starts with; NO_VALUE for nothing.
INTERNAL Value initial_result(const Inst *end);

#endif
