// The static library's third object file. Do not add it to a build that has all of tinge.c.

#define TINGE_ONLY_READER
#include "tinge.c"
