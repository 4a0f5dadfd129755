#include "ir/texture.h"

// clang-format off
// X(name, channels, their bits, their encoding, is_tier1)
#define FORMATS(X) \
    X(RGBA8UNORM, 4, 8, UNORM, false) X(RGBA8SNORM, 4, 8, SNORM, false) X(RGBA8UINT, 4, 8, UINT, false) \
    X(RGBA8SINT, 4, 8, SINT, false) X(RGBA16UINT, 4, 16, UINT, false) X(RGBA16SINT, 4, 16, SINT, false) \
    X(RGBA16FLOAT, 4, 16, FLOAT, false) X(R32UINT, 1, 32, UINT, false) X(R32SINT, 1, 32, SINT, false) \
    X(R32FLOAT, 1, 32, FLOAT, false) X(RG32UINT, 2, 32, UINT, false) X(RG32SINT, 2, 32, SINT, false) \
    X(RG32FLOAT, 2, 32, FLOAT, false) X(RGBA32UINT, 4, 32, UINT, false) X(RGBA32SINT, 4, 32, SINT, false) \
    X(RGBA32FLOAT, 4, 32, FLOAT, false) X(BGRA8UNORM, 4, 8, UNORM, false) X(RGBA16UNORM, 4, 16, UNORM, true) \
    X(RGBA16SNORM, 4, 16, SNORM, true) X(RG8UNORM, 2, 8, UNORM, true) X(RG8SNORM, 2, 8, SNORM, true) \
    X(RG8UINT, 2, 8, UINT, true) X(RG8SINT, 2, 8, SINT, true) X(RG16UNORM, 2, 16, UNORM, true) \
    X(RG16SNORM, 2, 16, SNORM, true) X(RG16UINT, 2, 16, UINT, true) X(RG16SINT, 2, 16, SINT, true) \
    X(RG16FLOAT, 2, 16, FLOAT, true) X(R8UNORM, 1, 8, UNORM, true) X(R8SNORM, 1, 8, SNORM, true) \
    X(R8UINT, 1, 8, UINT, true) X(R8SINT, 1, 8, SINT, true) X(R16UNORM, 1, 16, UNORM, true) \
    X(R16SNORM, 1, 16, SNORM, true) X(R16UINT, 1, 16, UINT, true) X(R16SINT, 1, 16, SINT, true) \
    X(R16FLOAT, 1, 16, FLOAT, true) X(RGB10A2UNORM, 4, 10, UNORM, true) X(RGB10A2UINT, 4, 10, UINT, true) \
    X(RG11B10UFLOAT, 3, 11, FLOAT, true) X(R64UINT, 1, 64, UINT, false)
// clang-format on

#define FORMAT_ROW(name, channels, bits, encoding, is_tier1) \
    [FORMAT_##name] = {channels, bits, CHANNEL_##encoding, is_tier1},

_Static_assert(FORMAT_COUNT == 0 FORMATS(COUNT_ROW), "each format needs a row");

INTERNAL const FormatRow format_rows[FORMAT_COUNT] = {FORMATS(FORMAT_ROW)};
