// The Metal Shading Language, from version 2.3.

#ifndef TINGE_MSL_MSL_H
#define TINGE_MSL_MSL_H

#include "text/language.h"

INTERNAL Aim aim_at_msl;

#endif
