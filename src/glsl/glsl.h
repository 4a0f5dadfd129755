// GLSL ES 3.00 and 3.10, and GLSL 4.30.

#ifndef TINGE_GLSL_GLSL_H
#define TINGE_GLSL_GLSL_H

#include "text/language.h"

INTERNAL Aim aim_at_glsl;

#endif
