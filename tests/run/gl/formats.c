#include <string.h>

#include "../support.h"
#include "gl.h"

static const struct {
    const char *name;
    GlFormat format;
} formats[] = {
    {"r8unorm", {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1, false}},
    {"r8snorm", {GL_R8_SNORM, GL_RED, GL_BYTE, 1, false}},
    {"r8uint", {GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, 1, true}},
    {"r8sint", {GL_R8I, GL_RED_INTEGER, GL_BYTE, 1, true}},
    {"r16unorm", {GL_R16, GL_RED, GL_UNSIGNED_SHORT, 1, false}},
    {"r16snorm", {GL_R16_SNORM, GL_RED, GL_SHORT, 1, false}},
    {"r16uint", {GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 1, true}},
    {"r16sint", {GL_R16I, GL_RED_INTEGER, GL_SHORT, 1, true}},
    {"r16float", {GL_R16F, GL_RED, GL_HALF_FLOAT, 1, false}},
    {"r32uint", {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 1, true}},
    {"r32sint", {GL_R32I, GL_RED_INTEGER, GL_INT, 1, true}},
    {"r32float", {GL_R32F, GL_RED, GL_FLOAT, 1, false}},
    {"rg8unorm", {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2, false}},
    {"rg8snorm", {GL_RG8_SNORM, GL_RG, GL_BYTE, 2, false}},
    {"rg8uint", {GL_RG8UI, GL_RG_INTEGER, GL_UNSIGNED_BYTE, 2, true}},
    {"rg8sint", {GL_RG8I, GL_RG_INTEGER, GL_BYTE, 2, true}},
    {"rg16unorm", {GL_RG16, GL_RG, GL_UNSIGNED_SHORT, 2, false}},
    {"rg16snorm", {GL_RG16_SNORM, GL_RG, GL_SHORT, 2, false}},
    {"rg16uint", {GL_RG16UI, GL_RG_INTEGER, GL_UNSIGNED_SHORT, 2, true}},
    {"rg16sint", {GL_RG16I, GL_RG_INTEGER, GL_SHORT, 2, true}},
    {"rg16float", {GL_RG16F, GL_RG, GL_HALF_FLOAT, 2, false}},
    {"rg32uint", {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 2, true}},
    {"r64uint", {GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 2, true}}, // no GLSL can use it
    {"rg32sint", {GL_RG32I, GL_RG_INTEGER, GL_INT, 2, true}},
    {"rg32float", {GL_RG32F, GL_RG, GL_FLOAT, 2, false}},
    {"rgba8unorm", {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, false}},
    {"rgba8snorm", {GL_RGBA8_SNORM, GL_RGBA, GL_BYTE, 4, false}},
    {"rgba8uint", {GL_RGBA8UI, GL_RGBA_INTEGER, GL_UNSIGNED_BYTE, 4, true}},
    {"rgba8sint", {GL_RGBA8I, GL_RGBA_INTEGER, GL_BYTE, 4, true}},
    {"rgba16unorm", {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 4, false}},
    {"rgba16snorm", {GL_RGBA16_SNORM, GL_RGBA, GL_SHORT, 4, false}},
    {"rgba16uint", {GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, 4, true}},
    {"rgba16sint", {GL_RGBA16I, GL_RGBA_INTEGER, GL_SHORT, 4, true}},
    {"rgba16float", {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 4, false}},
    {"rgba32uint", {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 4, true}},
    {"rgba32sint", {GL_RGBA32I, GL_RGBA_INTEGER, GL_INT, 4, true}},
    {"rgba32float", {GL_RGBA32F, GL_RGBA, GL_FLOAT, 4, false}},
    {"rgb10a2unorm", {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4, false}},
    {"rgb10a2uint", {GL_RGB10_A2UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT_2_10_10_10_REV, 4, true}},
    {"rg11b10ufloat", {GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV, 3, false}},
    {"depth32float", {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 1, false}},
    // The shader swaps the channels of a storage texture.
    {"bgra8unorm", {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, false}},
};

GlFormat gl_format(const Format *format) {
    for (size_t i = 0; i < COUNT(formats); i++)
        if (strcmp(formats[i].name, format->name) == 0)
            return formats[i].format;
    fatal("OpenGL has no format '%s'", format->name);
}
