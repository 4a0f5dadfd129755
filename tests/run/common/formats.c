#include "formats.h"

#include <string.h>

#include "../support.h"

static const Format formats[] = {
    {"r8unorm", VK_FORMAT_R8_UNORM, 1},
    {"r8snorm", VK_FORMAT_R8_SNORM, 1},
    {"r8uint", VK_FORMAT_R8_UINT, 1},
    {"r8sint", VK_FORMAT_R8_SINT, 1},
    {"r16unorm", VK_FORMAT_R16_UNORM, 2},
    {"r16snorm", VK_FORMAT_R16_SNORM, 2},
    {"r16uint", VK_FORMAT_R16_UINT, 2},
    {"r16sint", VK_FORMAT_R16_SINT, 2},
    {"r16float", VK_FORMAT_R16_SFLOAT, 2},
    {"r32uint", VK_FORMAT_R32_UINT, 4},
    {"r32sint", VK_FORMAT_R32_SINT, 4},
    {"r32float", VK_FORMAT_R32_SFLOAT, 4},
    {"rg8unorm", VK_FORMAT_R8G8_UNORM, 2},
    {"rg8snorm", VK_FORMAT_R8G8_SNORM, 2},
    {"rg8uint", VK_FORMAT_R8G8_UINT, 2},
    {"rg8sint", VK_FORMAT_R8G8_SINT, 2},
    {"rg16unorm", VK_FORMAT_R16G16_UNORM, 4},
    {"rg16snorm", VK_FORMAT_R16G16_SNORM, 4},
    {"rg16uint", VK_FORMAT_R16G16_UINT, 4},
    {"rg16sint", VK_FORMAT_R16G16_SINT, 4},
    {"rg16float", VK_FORMAT_R16G16_SFLOAT, 4},
    {"rg32uint", VK_FORMAT_R32G32_UINT, 8},
    {"rg32sint", VK_FORMAT_R32G32_SINT, 8},
    {"rg32float", VK_FORMAT_R32G32_SFLOAT, 8},
    {"rgba8unorm", VK_FORMAT_R8G8B8A8_UNORM, 4},
    {"rgba8snorm", VK_FORMAT_R8G8B8A8_SNORM, 4},
    {"rgba8uint", VK_FORMAT_R8G8B8A8_UINT, 4},
    {"rgba8sint", VK_FORMAT_R8G8B8A8_SINT, 4},
    {"rgba16unorm", VK_FORMAT_R16G16B16A16_UNORM, 8},
    {"rgba16snorm", VK_FORMAT_R16G16B16A16_SNORM, 8},
    {"rgba16uint", VK_FORMAT_R16G16B16A16_UINT, 8},
    {"rgba16sint", VK_FORMAT_R16G16B16A16_SINT, 8},
    {"rgba16float", VK_FORMAT_R16G16B16A16_SFLOAT, 8},
    {"rgba32uint", VK_FORMAT_R32G32B32A32_UINT, 16},
    {"rgba32sint", VK_FORMAT_R32G32B32A32_SINT, 16},
    {"rgba32float", VK_FORMAT_R32G32B32A32_SFLOAT, 16},
    {"bgra8unorm", VK_FORMAT_B8G8R8A8_UNORM, 4},
    {"rgb10a2unorm", VK_FORMAT_A2B10G10R10_UNORM_PACK32, 4},
    {"rgb10a2uint", VK_FORMAT_A2B10G10R10_UINT_PACK32, 4},
    {"rg11b10ufloat", VK_FORMAT_B10G11R11_UFLOAT_PACK32, 4},
    {"r64uint", VK_FORMAT_R64_UINT, 8},
    {"depth32float", VK_FORMAT_D32_SFLOAT, 4},
};

const Format *find_format(const char *name) {
    for (size_t i = 0; i < COUNT(formats); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return NULL;
}
