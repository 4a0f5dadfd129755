// The static library's second object file. Do not add it to a build that has all of tinge.c.

#define TINGE_ONLY_TEXT
#include "tinge.c"
