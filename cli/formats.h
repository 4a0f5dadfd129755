// Which language is written, and in what form: from --format, --target-env and the output's ending.

#ifndef TINGE_CLI_FORMATS_H
#define TINGE_CLI_FORMATS_H

#include "options.h"

// Sets the format, the language and the library's target. The format stays unset if nothing says which is
// wanted. Returns null, or from malloc, how the options contradict each other.
char *settle_format(Options *options);

// With its dot; "" if it has none.
const char *ending_of(const char *path);
const char *file_name_of(const char *path);

// That of a file that tinge names itself.
const char *format_ending(Format format);
// "spv", "hlsl", "msl", "glsl" or "wgsl".
const char *language_suffix(const Options *options);
// "SPIR-V", "HLSL", "MSL", "GLSL" or "WGSL".
const char *language_name(const Options *options);

#endif
