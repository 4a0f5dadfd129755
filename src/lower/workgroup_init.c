// Zeroes workgroup memory at the start of a compute shader. The invocations share out each large array, and
// the first one takes all that is small.

#include "build/operations.h"
#include "build/pointers.h"
#include "build/ranges.h"
#include "lower/stages.h"

enum { LARGEST_SINGLE_STORE = 64 };

static Value local_invocation_index(Builder *builder) {
    return read_builtin(builder, BUILTIN_LOCAL_INVOCATION_INDEX, TYPE_U32);
}

static bool is_shared_out(const Builder *builder, TypeId type) {
    const Pool *pool = builder->pool;
    if (avoids(builder->target, AVOID_PLAIN_ATOMIC_STORES) && has_flags(pool, type, HAS_ATOMIC))
        return is_aggregate(pool, type);
    return has_flags(pool, type, HAS_ARRAY) &&
           (type_at(pool, type)->size > LARGEST_SINGLE_STORE || has_flags(pool, type, OVERRIDE_SIZED));
}

static void store_zero(Builder *builder, Value pointer) {
    TypeId id = type_of(builder, pointer);
    const Type *type = type_at(builder->pool, id);
    bool exchanges = avoids(builder->target, AVOID_WORKGROUP_ATOMIC_STORES);
    if (type->kind == KIND_ATOMIC && avoids(builder->target, AVOID_PLAIN_ATOMIC_STORES))
        append(builder, exchanges ? OP_ATOMIC_EXCHANGE : OP_ATOMIC_STORE,
               exchanges ? type->element : TYPE_VOID, 0,
               (Value[]){pointer, zero_constant(builder->pool, type->element)}, 2);
    else
        store_directly(builder, pointer, zero_constant(builder->pool, id));
}

// The way from a variable to some of its parts. It goes through every element of each array on it.
typedef struct Path {
    const struct Path *outer;
    TypeId type;     // where it has arrived
    uint32_t member; // if the outer type is a struct
    Value variable;
} Path;

// The pointer to one of the path's places, which are numbered with the innermost array running fastest.
static Value follow_path(Builder *builder, const Path *path, Value number) {
    if (!path->outer)
        return path->variable;
    spend_on_step(builder->context, 8);
    if (kind_of(builder->pool, path->outer->type) == KIND_STRUCT)
        return pointer_to_part(builder, follow_path(builder, path->outer, number), path->member);
    Value length = declared_length(builder, path->outer->type, NO_VALUE);
    bool is_outermost = true;
    for (const Path *outer = path->outer->outer; outer && is_outermost; outer = outer->outer)
        is_outermost = kind_of(builder->pool, outer->type) == KIND_STRUCT;
    Value array = follow_path(builder, path->outer,
                              is_outermost ? number : build_binary(builder, OP_DIVIDE, number, length));
    return pointer_to_element(builder, array,
                              is_outermost ? number : build_binary(builder, OP_REMAINDER, number, length));
}

// `count` is how many places the path has.
static void zero_places(Builder *builder, const Path *path, Value count) {
    Type type = *type_at(builder->pool, path->type);
    if (is_shared_out(builder, path->type)) {
        if (type.kind == KIND_ARRAY)
            count = build_binary(builder, OP_MULTIPLY, count, declared_length(builder, path->type, NO_VALUE));
        for (uint32_t i = 0; i < (type.kind == KIND_ARRAY ? 1 : type.count); i++)
            zero_places(builder, &(Path){path, part_type(builder->pool, path->type, i), i, NO_VALUE}, count);
        return;
    }
    Value index = local_invocation_index(builder);
    Value invocations = workgroup_invocations(builder);
    bool takes_one_round = bound_of(builder, count) <= floor_of(builder, invocations);
    if (takes_one_round)
        begin_when(builder, count == invocations ? bool_value(builder, true)
                                                 : build_binary(builder, OP_LESS, index, count));
    else
        index = begin_counting(builder, index, count);
    store_zero(builder, follow_path(builder, path, index));
    if (takes_one_round)
        end_when(builder, NO_VALUE);
    else
        end_counting(builder, index, invocations);
}

// Returns how many variables there were of that size.
static uint32_t zero_variables(Lowerer *lowerer, bool large_ones) {
    Builder *builder = &lowerer->builder;
    uint32_t cursor = 0;
    uint32_t count = 0;
    for (const Declaration *used; (used = next_reached(builder->module, builder->routine.entry->source,
                                                       DECLARES_GLOBAL, &cursor)) != NULL;) {
        Value variable = declared_variable(&lowerer->buffers, make_value(VALUE_GLOBAL, used->index));
        TypeId type = type_of(builder, variable);
        if (space_behind(builder, variable) != SPACE_WORKGROUP || is_shared_out(builder, type) != large_ones)
            continue;
        if (large_ones) {
            zero_places(builder, &(Path){NULL, type, 0, variable}, u32_value(builder, 1));
        } else {
            if (!count)
                begin_when(builder,
                           bound_of(builder, workgroup_invocations(builder)) == 1
                               ? bool_value(builder, true)
                               : build_with_integer(builder, OP_EQUAL, local_invocation_index(builder), 0));
            store_zero(builder, variable);
        }
        count++;
    }
    if (count && !large_ones)
        end_when(builder, NO_VALUE);
    return count;
}

void zero_workgroup_memory(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    bool branches =
        avoids(builder->target, AVOID_BARE_ZEROING) && bound_of(builder, workgroup_invocations(builder)) == 1;
    if (branches)
        begin_when(builder, build_with_integer(builder, OP_EQUAL, local_invocation_index(builder), 0));
    uint32_t count = zero_variables(lowerer, false);
    count += zero_variables(lowerer, true);
    if (branches)
        end_when(builder, NO_VALUE);
    if (count)
        wait_at_barrier(builder, OP_WORKGROUP_BARRIER);
}
