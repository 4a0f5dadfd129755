// What each need means to SPIR-V, and to the application that creates the device.

#ifndef TINGE_SPIRV_NEEDS_H
#define TINGE_SPIRV_NEEDS_H

#include "spirv/module.h"

// What a module can ask of a device. needs.c has the capabilities, extensions and features of each.
typedef enum Need {
    NEEDS_NOTHING,
    NEEDS_FLOAT16,
    NEEDS_STORAGE_16,
    NEEDS_UNIFORM_16,
    NEEDS_PUSH_CONSTANT_16,
    NEEDS_IO_16,
    NEEDS_IMAGE_QUERY,
    NEEDS_SAMPLED_1D,
    NEEDS_IMAGE_1D,
    NEEDS_CUBE_ARRAY,
    NEEDS_EXTENDED_FORMATS,
    NEEDS_OPTIONAL_FORMATS,
    NEEDS_DERIVATIVE_CONTROL,
    NEEDS_SAMPLE_RATE,
    NEEDS_CLIP_DISTANCE,
    NEEDS_GEOMETRY,
    NEEDS_DUAL_SOURCE,
    NEEDS_FRAGMENT_STORES,
    NEEDS_SUBGROUPS,
    NEEDS_VOTE,
    NEEDS_ARITHMETIC,
    NEEDS_BALLOT,
    NEEDS_SHUFFLE,
    NEEDS_RELATIVE_SHUFFLE,
    NEEDS_QUAD,
    NEEDS_SUBGROUP_16,
    NEEDS_SUBGROUP_SIZE_CONTROL,
    NEEDS_FULL_SUBGROUPS,
    NEEDS_DEMOTION,
    NEEDS_DOT_PRODUCT,
    NEEDS_PACKED_DOT_INPUT,
    NEEDS_LOCAL_SIZE_ID,
    NEEDS_SPIRV_1_4,
    NEEDS_INT8,
    NEEDS_INT64,
    NEEDS_INT64_ATOMICS,
    NEEDS_TEXEL_BUFFER,
    NEEDS_INPUT_ATTACHMENT,
    NEEDS_BARYCENTRICS,
    NEEDS_INDEXED_TEXTURES,
    NEEDS_NON_UNIFORM,
    NEEDS_NON_UNIFORM_TEXTURES,
    NEEDS_MEMORY_MODEL,
    NEEDS_DEVICE_SCOPE,
    NEEDS_COOPERATIVE_MATRIX,
    NEED_COUNT,
} Need;

_Static_assert(NEED_COUNT <= UINT8_MAX, "tables hold a need in a byte");

typedef struct NeedSet {
    uint32_t bits[(NEED_COUNT + 31) / 32];
} NeedSet;

INTERNAL void need(Writer *writer, Need needed);
INTERNAL void put_capabilities(Writer *writer);
INTERNAL void list_vulkan_needs(const Writer *writer, tinge_output *output);

#endif
