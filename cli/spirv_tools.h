// Runs Khronos's spirv-val and spirv-dis. `subject` is the input that messages name.

#ifndef TINGE_CLI_SPIRV_TOOLS_H
#define TINGE_CLI_SPIRV_TOOLS_H

#include "log.h"

Status validate_spirv(Log *log, const char *subject, const tinge_output *output,
                      const tinge_spirv_options *options);

// Free `assembly` in every case.
Status disassemble(Log *log, const char *subject, const tinge_output *output, Bytes *assembly);

#endif
