// The start and the end of an entry point, and its inputs.

#ifndef TINGE_LOWER_STAGES_H
#define TINGE_LOWER_STAGES_H

#include "lower/lowerer.h"

INTERNAL void begin_entry_point(Lowerer *lowerer);
// `result` is NO_VALUE if there is none to give.
INTERNAL void return_from_entry_point(Lowerer *lowerer, Value result);
INTERNAL Value read_builtin(Builder *builder, BuiltinValue builtin, TypeId type);
INTERNAL Value workgroup_invocations(Builder *builder);
// workgroup_init.c
INTERNAL void zero_workgroup_memory(Lowerer *lowerer);

#endif
