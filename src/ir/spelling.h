// How WGSL spells what the IR holds, for messages and reflection.

#ifndef TINGE_IR_SPELLING_H
#define TINGE_IR_SPELLING_H

#include "ir/pool.h"

// As WGSL spells it, in the arena of `context`.
INTERNAL const char *spell_type(Context *context, const Pool *pool, TypeId id);
// Without a suffix, in digits that read back exactly.
INTERNAL const char *spell_digits(Context *context, Scalar scalar, Number number);
INTERNAL const char *space_name(uint32_t space);
INTERNAL const char *access_name(uint32_t access);
INTERNAL const char *stage_name(uint32_t stage);
INTERNAL const char *subgroup_matrix_name(uint32_t use);

#endif
