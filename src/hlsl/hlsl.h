// HLSL 2021 for DXC, and shader models 5.0 and 5.1 for FXC.

#ifndef TINGE_HLSL_HLSL_H
#define TINGE_HLSL_HLSL_H

#include "text/language.h"

INTERNAL Aim aim_at_hlsl;

#endif
