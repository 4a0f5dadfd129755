// A module as a C header.

#ifndef TINGE_CLI_C_HEADER_H
#define TINGE_CLI_C_HEADER_H

#include "bytes.h"
#include "tinge.h"

bool is_c_identifier(const char *name);

// "blur-2d" and "spv" give "blur_2d_spv", and the suffix may be empty. The result is from malloc.
char *c_name_from_stem(const char *stem, const char *suffix);

// An array of the words, or a string of the text.
Bytes format_c_header(const char *name, const char *language, const tinge_output *output);

#endif
