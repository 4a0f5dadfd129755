// Operations on values, with the results that WGSL defines.

#ifndef TINGE_LOWER_OPERATIONS_H
#define TINGE_LOWER_OPERATIONS_H

#include "build/operations.h"

// Any that the evaluator knows.
INTERNAL Value lower_operation(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                               uint32_t count);
INTERNAL Value lower_conversion(Builder *builder, TypeId type, Value value);
INTERNAL Value lower_numeric_builtin(Builder *builder, Op op, TypeId type, const Value *operands,
                                     uint32_t count);

#endif
