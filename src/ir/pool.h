// The types and constants of a module, both interned.

#ifndef TINGE_IR_POOL_H
#define TINGE_IR_POOL_H

#include "base/array.h"
#include "base/table.h"
#include "ir/type.h"

// ---- Values: what an instruction's operands are ----

typedef uint32_t Value;

typedef enum ValueTag {
    VALUE_INSTRUCTION, // of the same function, counted from 1
    VALUE_CONSTANT,    // in the pool
    VALUE_OVERRIDE,    // an instruction among the override-expressions
    VALUE_GLOBAL,      // the address of a variable at module scope
} ValueTag;

enum { NO_VALUE };

static inline Value make_value(ValueTag tag, uint32_t index) {
    return index << 2 | tag;
}

static inline ValueTag tag_of(Value value) {
    return (ValueTag)(value & 3);
}

static inline uint32_t index_of(Value value) {
    return value >> 2;
}

// The index of the instruction, or 0, which is unused, for any other value.
static inline uint32_t instruction_index(Value value) {
    return tag_of(value) == VALUE_INSTRUCTION ? index_of(value) : 0;
}

static inline bool is_constant(Value value) {
    return tag_of(value) == VALUE_CONSTANT;
}

// ---- The pool ----

// Not terminated; it usually points into the source.
typedef struct Name {
    const char *text;
    uint32_t length;
} Name;

#define LITERAL_NAME(text) ((Name){text, sizeof(text) - 1})
// The arguments for "%.*s".
#define NAME_ARGUMENTS(name) (int)(name).length, (name).text

// clang-format off
#define BUILTIN_VALUES(X) \
    X(POSITION, "position") X(GLOBAL_INVOCATION_ID, "global_invocation_id") \
    X(LOCAL_INVOCATION_ID, "local_invocation_id") X(LOCAL_INVOCATION_INDEX, "local_invocation_index") \
    X(WORKGROUP_ID, "workgroup_id") X(NUM_WORKGROUPS, "num_workgroups") X(VERTEX_INDEX, "vertex_index") \
    X(INSTANCE_INDEX, "instance_index") X(FRONT_FACING, "front_facing") X(FRAG_DEPTH, "frag_depth") \
    X(SAMPLE_INDEX, "sample_index") X(SAMPLE_MASK, "sample_mask") X(CLIP_DISTANCES, "clip_distances") \
    X(PRIMITIVE_INDEX, "primitive_index") X(GLOBAL_INVOCATION_INDEX, "global_invocation_index") \
    X(WORKGROUP_INDEX, "workgroup_index") X(SUBGROUP_INVOCATION_ID, "subgroup_invocation_id") \
    X(SUBGROUP_SIZE, "subgroup_size") X(SUBGROUP_ID, "subgroup_id") X(NUM_SUBGROUPS, "num_subgroups") \
    X(BARYCENTRIC_COORD, "barycentric_coord")
// clang-format on

#define BUILTIN_VALUE_ENUMERATOR(name, text) BUILTIN_##name,
typedef enum BuiltinValue { BUILTIN_VALUES(BUILTIN_VALUE_ENUMERATOR) BUILTIN_VALUE_COUNT } BuiltinValue;

typedef enum IoKind { IO_NONE, IO_LOCATION, IO_BUILTIN, IO_COLOR } IoKind;
typedef enum Interpolation { PERSPECTIVE, LINEAR, FLAT, INTERPOLATION_COUNT } Interpolation;
typedef enum Sampling { AT_CENTER, AT_CENTROID, AT_SAMPLE, FROM_FIRST, FROM_EITHER, SAMPLING_COUNT } Sampling;
typedef enum DepthMode { DEPTH_ANY, DEPTH_LESS, DEPTH_GREATER } DepthMode;

// The attributes that make something an input or output of a stage.
typedef struct Io {
    uint32_t number; // a location, BuiltinValue or colour attachment
    uint32_t offset; // of the attribute that gives it
    uint8_t kind;
    uint8_t interpolation;
    uint8_t sampling;
    uint8_t depth_mode;
    uint8_t blend_src; // 1 + its value, or 0
    bool is_invariant;
} Io;

typedef struct Member {
    Name name;
    TypeId type;
    uint32_t offset;
    uint32_t size;
    uint32_t symbol; // the checker's, or 0
    Io io;
} Member;

typedef union Number {
    int64_t integer; // also a bool; an i32 is sign-extended, a u32 is not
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
} Pool;

INTERNAL void start_pool(Pool *pool, Context *context, uint32_t source_length);
// A module never changes, so whoever needs further types or constants works on a copy.
INTERNAL void copy_pool(Pool *to, Context *context, const Pool *from);

// ---- type.c ----

// The address holds until the next type is made.
static inline const Type *type_at(const Pool *pool, TypeId type) {
    return &pool->types.items[type];
}

static inline TypeKind kind_of(const Pool *pool, TypeId type) {
    return (TypeKind)type_at(pool, type)->kind;
}

static inline bool has_flags(const Pool *pool, TypeId type, uint32_t flags) {
    return (type_at(pool, type)->flags & flags) != 0;
}

static inline const Member *member_at(const Pool *pool, TypeId structure, uint32_t index) {
    return &pool->members.items[type_at(pool, structure)->detail + index];
}

// A member's, element's, column's or component's type.
static inline TypeId part_type(const Pool *pool, TypeId composite, uint32_t index) {
    const Type *type = type_at(pool, composite);
    return type->kind == KIND_STRUCT ? pool->members.items[type->detail + index].type : type->element;
}

static inline bool is_handle(const Pool *pool, TypeId type) {
    TypeKind kind = kind_of(pool, type);
    return kind == KIND_TEXTURE || kind == KIND_SAMPLER || kind == KIND_BINDING_ARRAY;
}

static inline bool is_texture_among(const Pool *pool, TypeId type, uint32_t kinds) {
    return kind_of(pool, type) == KIND_TEXTURE && is_among(type_at(pool, type)->variant, kinds);
}

// The bytes from one element, column or component to the next.
static inline uint32_t stride_of(const Pool *pool, TypeId element) {
    const Type *type = type_at(pool, element);
    return (uint32_t)round_up(type->size, type->alignment);
}

// Takes the fields up to `detail`, and works out the rest. Not for structs.
INTERNAL TypeId intern_type(Pool *pool, Type type);
INTERNAL TypeId array_type(Pool *pool, TypeId element, uint32_t count);
INTERNAL TypeId pointer_type(Pool *pool, uint32_t space, TypeId store_type, uint32_t access);
// Of the members from `first_member` to the last, whose offsets are set.
INTERNAL TypeId add_struct_type(Pool *pool, Name name, StructOrigin origin, uint32_t first_member,
                                uint32_t alignment);
// What frexp, modf or atomicCompareExchangeWeak returns for this argument type.
INTERNAL TypeId result_struct_type(Pool *pool, StructOrigin origin, TypeId argument);
// The same shape with another scalar: for all that can be abstract.
INTERNAL TypeId with_scalar(Pool *pool, TypeId type, Scalar scalar);
// The runtime-sized array that a type is or ends with, and its offset; or TYPE_VOID.
INTERNAL TypeId runtime_array_in(const Pool *pool, TypeId type, uint32_t *offset);
// The size with one element in a runtime-sized array: the specification's MinTypeSize.
INTERNAL uint64_t least_size(const Pool *pool, TypeId type);
// Where the next member may start at the earliest without uniform_buffer_standard_layout, and whether this
// one lies well.
INTERNAL uint64_t strict_uniform_end(const Pool *pool, const Member *member);
INTERNAL bool is_strictly_aligned(const Pool *pool, const Member *member);
INTERNAL Scalar format_scalar(uint32_t format);

// ---- names.c ----

// As WGSL spells it, in the arena of `context`.
INTERNAL const char *spell_type(Context *context, const Pool *pool, TypeId id);
INTERNAL const char *space_name(uint32_t space);
INTERNAL const char *access_name(uint32_t access);
INTERNAL const char *stage_name(uint32_t stage);
INTERNAL_TABLE const Name builtin_value_names[BUILTIN_VALUE_COUNT];
INTERNAL_TABLE const Name interpolation_names[INTERPOLATION_COUNT];
INTERNAL_TABLE const Name sampling_names[SAMPLING_COUNT];

// ---- constant.c ----

static inline const Constant *constant_at(const Pool *pool, Value constant) {
    return &pool->constants.items[index_of(constant)];
}

static inline int64_t integer_of(const Pool *pool, Value constant) {
    return constant_at(pool, constant)->number.integer;
}

// All its bits are: -0.0 is not.
static inline bool is_zero(const Pool *pool, Value constant) {
    return constant_at(pool, constant)->number.bits == 0;
}

// For a composite type, the number must be zero.
INTERNAL Value scalar_constant(Pool *pool, TypeId type, Number number);
// One part for each member, element, column or component. `parts` must not lie in the pool.
INTERNAL Value composite_constant(Pool *pool, TypeId type, const Value *parts);
// A scalar, or a vector with this in each component.
INTERNAL Value splat_constant(Pool *pool, TypeId type, Number number);
INTERNAL Value constant_part(Pool *pool, Value composite, uint32_t index);

static inline Value zero_constant(Pool *pool, TypeId type) {
    return scalar_constant(pool, type, (Number){0});
}

static inline Value integer_constant(Pool *pool, TypeId type, int64_t integer) {
    return splat_constant(pool, type, (Number){.integer = integer});
}

static inline Value real_constant(Pool *pool, TypeId type, double real) {
    return splat_constant(pool, type, (Number){.real = real});
}

static inline Value u32_constant(Pool *pool, uint32_t integer) {
    return scalar_constant(pool, TYPE_U32, (Number){.integer = integer});
}

// Writes out the scalars of a scalar, vector or matrix, column by column, and returns their count.
INTERNAL uint32_t unpack_constant(const Pool *pool, Value value, Number *numbers);
INTERNAL Value pack_constant(Pool *pool, TypeId id, const Number *numbers);

#endif
