// What passes into and out of a shader stage.

#ifndef TINGE_IR_STAGE_IO_H
#define TINGE_IR_STAGE_IO_H

#include "ir/name.h"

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
    X(BARYCENTRIC_COORD, "barycentric_coord") /* wgpu's come last */ X(VIEW_INDEX, "view_index") X(DRAW_INDEX, "draw_index")
// clang-format on

#define BUILTIN_VALUE_ENUMERATOR(name, text) BUILTIN_##name,
typedef enum BuiltinValue { BUILTIN_VALUES(BUILTIN_VALUE_ENUMERATOR) BUILTIN_VALUE_COUNT } BuiltinValue;

typedef enum IoKind { IO_NONE, IO_LOCATION, IO_BUILTIN, IO_COLOR } IoKind;
typedef enum Interpolation { PERSPECTIVE, LINEAR, FLAT, INTERPOLATION_COUNT } Interpolation;
typedef enum Sampling { AT_CENTER, AT_CENTROID, AT_SAMPLE, FROM_FIRST, FROM_EITHER, SAMPLING_COUNT } Sampling;
typedef enum DepthMode { DEPTH_ANY, DEPTH_LESS, DEPTH_GREATER, DEPTH_UNCHANGED } DepthMode;
// What @early_depth_test says. All but the first two give frag_depth its DepthMode.
typedef enum EarlyTests {
    TESTS_AS_USUAL,
    TESTS_FORCED,
    TESTS_IF_LESS,
    TESTS_IF_GREATER,
    TESTS_IF_UNCHANGED,
    EARLY_TEST_COUNT
} EarlyTests;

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

// On one side only.
static inline bool bounds_depth(Io io) {
    return io.depth_mode == DEPTH_LESS || io.depth_mode == DEPTH_GREATER;
}

INTERNAL_TABLE const Name builtin_value_names[BUILTIN_VALUE_COUNT];
INTERNAL_TABLE const Name interpolation_names[INTERPOLATION_COUNT];
INTERNAL_TABLE const Name sampling_names[SAMPLING_COUNT];
INTERNAL_TABLE const Name early_test_names[EARLY_TEST_COUNT];

#endif
