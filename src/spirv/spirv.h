// IR to SPIR-V for Vulkan: one walk over each routine, and no decisions about safety.

#ifndef TINGE_SPIRV_SPIRV_H
#define TINGE_SPIRV_SPIRV_H

#include "ir/program.h"

typedef struct Writer Writer;

// Gives them a preset's default target. Reports options that make no sense together, and then returns null.
INTERNAL const tinge_spirv_options *settle_spirv_options(Context *context,
                                                         const tinge_spirv_options *options);
// Sets the program's target and options, for lowering.
INTERNAL void aim_at_vulkan(Program *program, const tinge_spirv_options *options);
// What the output points to is allocated from `keeper`. Returns null after an error.
INTERNAL Writer *start_spirv(Context *context, Context *keeper, Program *program,
                             const tinge_spirv_options *options);
INTERNAL void write_routine(Writer *writer, const Routine *routine);
INTERNAL void finish_spirv(Writer *writer, tinge_output *output);

#endif
