// The validator, assembler and disassembler of SPIRV-Tools.

#ifndef RUN_VALIDATOR_H
#define RUN_VALIDATOR_H

#include <tinge.h>

#include "../sanitizer/sanitizer.h"

// False if SPIRV-Tools is older than one of the output's features. That is reported as a skip.
bool validator_knows(const tinge_output *output, const char *test);

// Returns the first complaint, or null. Buffers are held to the layout rules of plain Vulkan.
const char *validate_spirv(Words words, tinge_target target);

// These two return scratch memory.
Words assemble_spirv(const char *text);
const char *disassemble_spirv(Words words);

#endif
