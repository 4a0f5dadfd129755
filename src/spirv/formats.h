// SPIR-V's number for each texel format.

#ifndef TINGE_SPIRV_FORMATS_H
#define TINGE_SPIRV_FORMATS_H

#include "spirv/numbers.h"

// clang-format off
#define IMAGE_FORMATS(X) \
    X(RGBA8UNORM, SpvImageFormatRgba8) X(RGBA8SNORM, SpvImageFormatRgba8Snorm) \
    X(RGBA8UINT, SpvImageFormatRgba8ui) X(RGBA8SINT, SpvImageFormatRgba8i) \
    X(RGBA16UINT, SpvImageFormatRgba16ui) X(RGBA16SINT, SpvImageFormatRgba16i) \
    X(RGBA16FLOAT, SpvImageFormatRgba16f) X(R32UINT, SpvImageFormatR32ui) \
    X(R32SINT, SpvImageFormatR32i) X(R32FLOAT, SpvImageFormatR32f) \
    X(RG32UINT, SpvImageFormatRg32ui) X(RG32SINT, SpvImageFormatRg32i) \
    X(RG32FLOAT, SpvImageFormatRg32f) X(RGBA32UINT, SpvImageFormatRgba32ui) \
    X(RGBA32SINT, SpvImageFormatRgba32i) X(RGBA32FLOAT, SpvImageFormatRgba32f) \
    X(BGRA8UNORM, SpvImageFormatRgba8) X(RGBA16UNORM, SpvImageFormatRgba16) \
    X(RGBA16SNORM, SpvImageFormatRgba16Snorm) X(RG8UNORM, SpvImageFormatRg8) \
    X(RG8SNORM, SpvImageFormatRg8Snorm) X(RG8UINT, SpvImageFormatRg8ui) \
    X(RG8SINT, SpvImageFormatRg8i) X(RG16UNORM, SpvImageFormatRg16) \
    X(RG16SNORM, SpvImageFormatRg16Snorm) X(RG16UINT, SpvImageFormatRg16ui) \
    X(RG16SINT, SpvImageFormatRg16i) X(RG16FLOAT, SpvImageFormatRg16f) \
    X(R8UNORM, SpvImageFormatR8) X(R8SNORM, SpvImageFormatR8Snorm) \
    X(R8UINT, SpvImageFormatR8ui) X(R8SINT, SpvImageFormatR8i) \
    X(R16UNORM, SpvImageFormatR16) X(R16SNORM, SpvImageFormatR16Snorm) \
    X(R16UINT, SpvImageFormatR16ui) X(R16SINT, SpvImageFormatR16i) \
    X(R16FLOAT, SpvImageFormatR16f) X(RGB10A2UNORM, SpvImageFormatRgb10A2) \
    X(RGB10A2UINT, SpvImageFormatRgb10a2ui) X(RG11B10UFLOAT, SpvImageFormatR11fG11fB10f) \
    X(R64UINT, SpvImageFormatR64ui)
// clang-format on

#define IMAGE_FORMAT_ROW(name, number) [FORMAT_##name] = (number),

#endif
