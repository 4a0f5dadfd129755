// The structs and constants of wgpu's ray queries.

#ifndef TINGE_IR_RAY_QUERY_H
#define TINGE_IR_RAY_QUERY_H

#include "ir/type_pool.h"

// clang-format off
// X(name, the member's name, its type)
#define RAY_FIELDS(X) \
    X(FLAGS, "flags", TYPE_U32) X(CULL_MASK, "cull_mask", TYPE_U32) X(T_MIN, "t_min", TYPE_F32) \
    X(T_MAX, "t_max", TYPE_F32) X(ORIGIN, "origin", TYPE_VEC3F) X(DIRECTION, "dir", TYPE_VEC3F)

#define HIT_FIELDS(X) \
    X(KIND, "kind", TYPE_U32) X(T, "t", TYPE_F32) X(CUSTOM_DATA, "instance_custom_data", TYPE_U32) \
    X(INSTANCE, "instance_index", TYPE_U32) X(RECORD_OFFSET, "sbt_record_offset", TYPE_U32) \
    X(GEOMETRY, "geometry_index", TYPE_U32) X(PRIMITIVE, "primitive_index", TYPE_U32) \
    X(BARYCENTRICS, "barycentrics", TYPE_VEC2F) X(FRONT_FACE, "front_face", TYPE_BOOL) \
    X(TO_WORLD, "object_to_world", MATRIX_TYPE(SCALAR_F32, 4, 3)) \
    X(TO_OBJECT, "world_to_object", MATRIX_TYPE(SCALAR_F32, 4, 3))

// What lowering keeps beside each query, to skip the calls that would be undefined.
#define PROGRESS_FIELDS(X) X(PHASE, "phase", TYPE_U32) X(T_MIN, "t_min", TYPE_F32) X(T_MAX, "t_max", TYPE_F32)

#define RAY_FIELD_ENUMERATOR(name, text, type) RAY_##name,
#define HIT_FIELD_ENUMERATOR(name, text, type) HIT_##name,
#define PROGRESS_FIELD_ENUMERATOR(name, text, type) PROGRESS_##name,
typedef enum RayField { RAY_FIELDS(RAY_FIELD_ENUMERATOR) RAY_FIELD_COUNT } RayField;
typedef enum HitField { HIT_FIELDS(HIT_FIELD_ENUMERATOR) HIT_FIELD_COUNT } HitField;
typedef enum ProgressField { PROGRESS_FIELDS(PROGRESS_FIELD_ENUMERATOR) } ProgressField;

// X(name, value), for each of the vocabulary's CONSTANT_NAMES. All are u32.
#define RAY_CONSTANTS(X) \
    X(RAY_FLAG_NONE, 0) X(RAY_FLAG_FORCE_OPAQUE, 0x1) X(RAY_FLAG_FORCE_NO_OPAQUE, 0x2) \
    X(RAY_FLAG_TERMINATE_ON_FIRST_HIT, 0x4) X(RAY_FLAG_SKIP_CLOSEST_HIT_SHADER, 0x8) \
    X(RAY_FLAG_CULL_BACK_FACING, 0x10) X(RAY_FLAG_CULL_FRONT_FACING, 0x20) X(RAY_FLAG_CULL_OPAQUE, 0x40) \
    X(RAY_FLAG_CULL_NO_OPAQUE, 0x80) X(RAY_FLAG_SKIP_TRIANGLES, 0x100) X(RAY_FLAG_SKIP_AABBS, 0x200) \
    X(RAY_QUERY_INTERSECTION_NONE, 0) X(RAY_QUERY_INTERSECTION_TRIANGLE, 1) \
    X(RAY_QUERY_INTERSECTION_GENERATED, 2) X(RAY_QUERY_INTERSECTION_AABB, 3)

#define RAY_CONSTANT_ENUMERATOR(name, value) name##_VALUE = (value),
enum { RAY_CONSTANTS(RAY_CONSTANT_ENUMERATOR) };
// clang-format on

// For STRUCT_RAY, STRUCT_HIT or STRUCT_PROGRESS.
INTERNAL TypeId ray_struct_type(Pool *pool, StructOrigin origin);

#endif
