// The copies of functions, each of which becomes a routine, and the queue of those that are still to build.

#ifndef TINGE_LEGALIZE_INSTANCES_H
#define TINGE_LEGALIZE_INSTANCES_H

#include "build/builder.h"

// One step of the way from a variable to what a pointer argument points at. Steps are compared as bytes.
typedef struct PathStep {
    uint16_t op; // OP_PARAMETER for the variable itself, with which each argument's path starts
    uint16_t mode;
    TypeId type;
    uint32_t part; // of OP_MEMBER
    Value fixed;   // the variable or the index, if the copy names it; NO_VALUE if it is passed
} PathStep;

_Static_assert(sizeof(PathStep) == 16, "it has no padding");

typedef struct Instance {
    uint32_t function;
    Range paths;        // in `steps`
    uint32_t entry;     // 1 + its index, or 0
    bool guards_writes; // it may run after a `discard`
    bool is_queued;
} Instance;

typedef struct Instances {
    Builder *builder;
    ARRAY(Instance) all; // by routine
    ARRAY(PathStep) steps;
    Table with_paths;
    uint32_t *without_paths; // 1 + each, by function and `guards_writes`
    Words queue;
    uint32_t next_in_queue;
} Instances;

INTERNAL void start_instances(Instances *instances, Builder *builder);
INTERNAL uint32_t add_instance(Instances *instances, Instance instance);
// The one that is equal, which is added if it is new. Its paths must be the last in `steps`.
INTERNAL uint32_t find_instance(Instances *instances, Instance wanted);
// Only the first time counts.
INTERNAL void queue_instance(Instances *instances, uint32_t instance);
// Returns false after the last.
INTERNAL bool next_instance(Instances *instances, uint32_t *instance);

#endif
