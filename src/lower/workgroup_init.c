// Zeroes workgroup memory at the start of a compute shader. The invocations share out each large array, and
// the first one takes all that is small.

#include "lower/lowerer.h"

enum { LARGEST_SINGLE_STORE = 64 };

static bool is_shared_out(const Pool *pool, TypeId type) {
    return has_flags(pool, type, HAS_ARRAY) &&
           (type_at(pool, type)->size > LARGEST_SINGLE_STORE || has_flags(pool, type, OVERRIDE_SIZED));
}

// The way from a variable to some of its parts. It goes through every element of each array on it.
typedef struct Path {
    const struct Path *outer;
    TypeId type;     // where it has arrived
    uint32_t member; // if the outer type is a struct
    Value variable;
} Path;

// The pointer to one of the path's places, which are numbered with the innermost array running fastest.
static Value follow_path(Lowerer *lowerer, const Path *path, Value number) {
    if (!path->outer)
        return path->variable;
    spend_on_step(lowerer->context, 8);
    if (kind_of(lowerer->pool, path->outer->type) == KIND_STRUCT)
        return pointer_to_part(lowerer, follow_path(lowerer, path->outer, number), path->member);
    Value length = declared_length(lowerer, path->outer->type, NO_VALUE);
    bool is_outermost = true;
    for (const Path *outer = path->outer->outer; outer && is_outermost; outer = outer->outer)
        is_outermost = kind_of(lowerer->pool, outer->type) == KIND_STRUCT;
    Value array = follow_path(lowerer, path->outer,
                              is_outermost ? number : build_binary(lowerer, OP_DIVIDE, number, length));
    return pointer_to_element(lowerer, array,
                              is_outermost ? number : build_binary(lowerer, OP_REMAINDER, number, length));
}

// `count` is how many places the path has.
static void zero_places(Lowerer *lowerer, const Path *path, Value count) {
    Type type = *type_at(lowerer->pool, path->type);
    if (is_shared_out(lowerer->pool, path->type)) {
        if (type.kind == KIND_ARRAY)
            count = build_binary(lowerer, OP_MULTIPLY, count, declared_length(lowerer, path->type, NO_VALUE));
        for (uint32_t i = 0; i < (type.kind == KIND_ARRAY ? 1 : type.count); i++)
            zero_places(lowerer, &(Path){path, part_type(lowerer->pool, path->type, i), i, NO_VALUE}, count);
        return;
    }
    Value index = local_invocation_index(lowerer);
    Value invocations = workgroup_invocations(lowerer);
    bool takes_one_round = bound_of(lowerer, count) <= floor_of(lowerer, invocations);
    if (takes_one_round)
        begin_when(lowerer, count == invocations ? integer_constant(lowerer->pool, TYPE_BOOL, true)
                                                 : build_binary(lowerer, OP_LESS, index, count));
    else
        index = begin_counting(lowerer, index, count);
    store_directly(lowerer, follow_path(lowerer, path, index), zero_constant(lowerer->pool, path->type));
    if (takes_one_round)
        end_when(lowerer, NO_VALUE);
    else
        end_counting(lowerer, index, invocations);
}

// Returns how many variables there were of that size.
static uint32_t zero_variables(Lowerer *lowerer, bool large_ones) {
    uint32_t cursor = 0;
    uint32_t count = 0;
    for (const Declaration *used; (used = next_reached(lowerer->module, lowerer->routine.entry->source,
                                                       DECLARES_GLOBAL, &cursor)) != NULL;) {
        const GlobalState *global = &lowerer->globals.items[used->index];
        Value variable = global->words ? global->words : make_value(VALUE_GLOBAL, used->index);
        TypeId type = type_of(lowerer, variable);
        if ((global->mode & MODE_SPACE) != SPACE_WORKGROUP ||
            is_shared_out(lowerer->pool, type) != large_ones)
            continue;
        if (large_ones) {
            zero_places(lowerer, &(Path){NULL, type, 0, variable}, u32_value(lowerer, 1));
        } else {
            if (!count)
                begin_when(lowerer,
                           bound_of(lowerer, workgroup_invocations(lowerer)) == 1
                               ? integer_constant(lowerer->pool, TYPE_BOOL, true)
                               : build_with_integer(lowerer, OP_EQUAL, local_invocation_index(lowerer), 0));
            store_directly(lowerer, variable, zero_constant(lowerer->pool, type));
        }
        count++;
    }
    if (count && !large_ones)
        end_when(lowerer, NO_VALUE);
    return count;
}

void zero_workgroup_memory(Lowerer *lowerer) {
    uint32_t count = zero_variables(lowerer, false);
    if (count + zero_variables(lowerer, true))
        lower_barrier(lowerer, OP_WORKGROUP_BARRIER, NO_VALUE);
}
