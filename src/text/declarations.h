// Types, constants and variables at file scope. Each is declared when it is first needed.

#ifndef TINGE_TEXT_DECLARATIONS_H
#define TINGE_TEXT_DECLARATIONS_H

#include "text/scribe.h"

// ---- types.c ----

INTERNAL void mark_buffer_types(Scribe *scribe);
INTERNAL Name type_name(Scribe *scribe, TypeId type);
INTERNAL void say_type(Scribe *scribe, TypeId type);
// "3" for a vector, and "4x3" for a matrix of four columns.
INTERNAL void say_dimensions(Scribe *scribe, const Type *type);
// "type name"
INTERNAL void say_declarator(Scribe *scribe, TypeId type, Name name);
// A pointer parameter, in a language that copies it in and out.
INTERNAL void say_inout_parameter(Scribe *scribe, const Inst *parameter, Name name);
// A line for each, with the padding. It also serves a struct that the language declares as a block.
INTERNAL void say_members(Scribe *scribe, TypeId structure);
INTERNAL Name member_name(Scribe *scribe, TypeId structure, uint32_t index);
// Whether its type has the language's `packed_prefix`. A value that is read from it is converted.
INTERNAL bool is_packed_member(Scribe *scribe, TypeId structure, uint32_t index);
INTERNAL bool is_packed_place(Scribe *scribe, Value pointer);
// The greatest among a struct's members.
INTERNAL uint32_t natural_alignment(Scribe *scribe, TypeId structure);
// Without the padding that the language would add at its end.
INTERNAL uint32_t natural_size(Scribe *scribe, TypeId structure);
// Of a struct or an array. `initializes` if it is all of a declaration's value, or a part of that.
INTERNAL void say_aggregate(Scribe *scribe, TypeId type, const Value *parts, bool initializes);

// ---- constants.c ----

INTERNAL void say_constant(Scribe *scribe, Value constant, Binding needed);
// What follows "=" in a declaration: a constant, or a value of the routine at hand.
INTERNAL void say_initializer(Scribe *scribe, Value value);
// The scalar in each component of a constant vector, or NO_VALUE if they differ.
INTERNAL Value splatted_constant(Scribe *scribe, Value vector);
// A vector with a scalar in each component; or, of zero, a matrix.
INTERNAL void say_splat(Scribe *scribe, TypeId type, Value scalar, Binding needed);

// ---- decimals.c ----

// A float that is not negative, without a suffix.
INTERNAL void say_magnitude(Scribe *scribe, Scalar scalar, double number);

// ---- module.c ----

// Marks it as used.
INTERNAL Name variable_name(Scribe *scribe, uint32_t variable);
// Of a resource: marks its binding as declared, under the variable's name unless the caller sets another. The
// address holds until added_buffer().
INTERNAL tinge_binding *declare_binding(Scribe *scribe, uint32_t variable);
// The sampler of a texture operation: its operand, or the one that is combined with its texture.
INTERNAL void say_sampler(Scribe *scribe, const Inst *sampling);
INTERNAL Name routine_name(Scribe *scribe, uint32_t routine);
// Whether the entry point reads this stage variable. It is known from begin_entry() on.
INTERNAL bool is_input_read(const Scribe *scribe, uint32_t stage_variable);
// Adds a string literal to what is reported, once.
INTERNAL void need_extension(Scribe *scribe, const char *extension);

#endif
