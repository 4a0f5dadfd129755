// Names that people bring from GLSL, HLSL and Metal.

#ifndef TINGE_BASE_FOREIGN_NAMES_H
#define TINGE_BASE_FOREIGN_NAMES_H

#include "base/portable.h"

// WGSL's spelling of a type or function, or null.
INTERNAL const char *wgsl_name_for(const char *foreign);

#endif
