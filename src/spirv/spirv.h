// IR to SPIR-V for Vulkan: one walk over each routine, and no decisions about safety.

#ifndef TINGE_SPIRV_SPIRV_H
#define TINGE_SPIRV_SPIRV_H

#include "ir/program.h"

typedef struct Writer Writer;

// Reports options that make no sense together.
INTERNAL bool check_spirv_options(Context *context, const tinge_spirv_options *options);
INTERNAL Writer *start_spirv(Context *context, Program *program);
INTERNAL void write_routine(Writer *writer, const Routine *routine);
// Sets the output's words, features and extensions, which it allocates from `keeper`.
INTERNAL void finish_spirv(Writer *writer, Context *keeper, tinge_output *output);

#endif
