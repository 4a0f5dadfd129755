// What every writer needs to place resources: their descriptions, and the user's remaps.

#ifndef TINGE_BIND_BINDINGS_H
#define TINGE_BIND_BINDINGS_H

#include "base/table.h"
#include "ir/program.h"

static inline uint64_t point_key(tinge_binding_point point) {
    return pair_key(point.group, point.binding);
}

static inline int compare_keys(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static inline uint32_t *value_for_point(Context *context, Map *map, tinge_binding_point point) {
    return map_value(context, map, point_key(point));
}

static inline bool is_added_buffer(tinge_binding_role role) {
    return role >= TINGE_ROLE_IMMEDIATE;
}

static inline bool needs_num_workgroups(Io io) {
    return io.kind == IO_BUILTIN &&
           (io.number == BUILTIN_NUM_WORKGROUPS || io.number == BUILTIN_WORKGROUP_INDEX ||
            io.number == BUILTIN_GLOBAL_INVOCATION_INDEX);
}

// `holder` starts the message: "a text holds".
INTERNAL COLD _Noreturn void refuse_several_entries(Context *context, const Program *program,
                                                    const char *holder);

// All but what depends on the writer. Its name is in `keeper`.
INTERNAL tinge_pipeline describe_entry(Context *keeper, const Program *program, const ProgramEntry *entry);

// At the point of its source. Its strings are in `keeper`.
INTERNAL tinge_binding describe_binding(Context *keeper, const Program *program, const Resource *resource);

// One that only writers need.
INTERNAL tinge_binding describe_added_buffer(tinge_binding_role role, tinge_stage stage);

// For messages.
INTERNAL const char *binding_text(Context *context, const tinge_binding *binding);

// The next number in `group` after all that the module declares there. `next_points` counts them up.
INTERNAL tinge_binding_point take_free_point(Context *context, const Module *module, Map *next_points,
                                             uint32_t group);

typedef struct Remaps {
    Context *context;
    const tinge_binding_remap *items;
    size_t count;
    Map numbers; // from each point that moves to 1 + the index of its remap
    bool *is_matched;
} Remaps;

// Refuses a point that moves twice.
INTERNAL Remaps start_remaps(Context *context, const tinge_binding_remap *items, size_t count);
// Where the point moves to, or null.
INTERNAL const tinge_binding_point *find_remap(Remaps *remaps, tinge_binding_point from);
// Says that something is at the point.
INTERNAL void match_remap(Remaps *remaps, tinge_binding_point from);
// One list serves every entry point, so each variable of the module matches, used or not.
INTERNAL void report_unmatched_remaps(Remaps *remaps, const Module *module);

#endif
