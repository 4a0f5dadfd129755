// Which languages are written, and in what forms: from --format, --target-env and the output's ending.

#ifndef TINGE_CLI_TARGETS_H
#define TINGE_CLI_TARGETS_H

#include "options.h"

// Pairs each format with its environments. Returns null, or from malloc, how the options contradict each
// other.
char *settle_targets(Options *options);

// That of a file that tinge names itself.
const char *format_ending(Format format);
// As --target-env takes it.
const char *environment_name(Environment environment);
// "spv", "hlsl", "msl", "glsl" or "wgsl".
const char *language_suffix(Language language);
// "SPIR-V", "HLSL", "MSL", "GLSL" or "WGSL".
const char *language_name(Language language);

#endif
