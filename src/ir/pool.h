// The types and constants of a module, both interned. ir/type_pool.h and ir/constant.h make and read them.

#ifndef TINGE_IR_POOL_H
#define TINGE_IR_POOL_H

#include "base/array.h"
#include "base/table.h"
#include "ir/stage_io.h"
#include "ir/type.h"
#include "ir/value.h"

typedef struct Member {
    Name name;
    TypeId type;
    uint32_t offset;
    uint32_t size;
    uint32_t symbol; // the checker's, or 0
    Io io;
} Member;

typedef union Number {
    int64_t integer; // also a bool; an i32 is sign-extended, a u32 is not, and a u64 may seem negative
    double real;     // already rounded to its type
    uint64_t bits;
} Number;

typedef struct Constant {
    TypeId type;
    Value converted; // the last conversion of an abstract constant, so that shared parts are converted once
    // A scalar's value. For a composite, the index of its first part in `parts`, or 0 if all of it is zero.
    Number number;
} Constant;

typedef struct Pool {
    Context *context;
    ARRAY(Type) types;
    ARRAY(Member) members;
    ARRAY(Name) names;
    ARRAY(Constant) constants;
    Words parts;
    Table type_table;
    Table constant_table;
    bool is_lenient; // evaluation also gives what only wgpu takes: see Arithmetic
} Pool;

INTERNAL void start_pool(Pool *pool, Context *context, uint32_t source_length);
// A module never changes, so whoever needs further types or constants works on a copy.
INTERNAL void copy_pool(Pool *to, Context *context, const Pool *from);

#endif
