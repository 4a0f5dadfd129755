// Has the target's own compiler judge HLSL, MSL or GLSL. `subject` is the input that messages name.

#ifndef TINGE_CLI_TEXT_COMPILERS_H
#define TINGE_CLI_TEXT_COMPILERS_H

#include "log.h"

Status validate_text(Log *log, const char *subject, const tinge_output *output, tinge_text_target target);

#endif
