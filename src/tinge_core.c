// The static library's first object file. Do not add it to a build that has all of tinge.c.

#define TINGE_NO_TEXT
#include "tinge.c"
