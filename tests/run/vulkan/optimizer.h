// The optimiser of SPIRV-Tools, whose library has no C interface in Debian 12.

#ifndef RUN_OPTIMIZER_H
#define RUN_OPTIMIZER_H

#include "../sanitizer/sanitizer.h"

// Runs `spirv-opt -O`. Returns scratch memory, or if that fails, which is reported as a skip, `words`.
Words optimize_spirv(Words words, const char *test);

#endif
