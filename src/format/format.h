// The formatter: WGSL in one style, from the parser's tokens and the comments between them.

#ifndef TINGE_FORMAT_FORMAT_H
#define TINGE_FORMAT_FORMAT_H

#include "syntax/tree.h"

// Give the reader to the parser.
INTERNAL TokenReader *start_formatting(Context *context, const Source *source);
// Only if the parser reported no error. The text is in `keeper`, and ends with a null.
INTERNAL const char *finish_formatting(TokenReader *reader, Context *keeper, size_t *length);

#endif
