// How tinge_read_spirv() reaches the checker. The reader is an object file of its own, that
// a program links only if it makes that call: see src/tinge.c.

#ifndef TINGE_API_READ_CALL_H
#define TINGE_API_READ_CALL_H

#include "read/read.h"

typedef void SpirvReader(Context *context, Context *keeper, const ReadRequest *request, tinge_output *output);

const tinge_output *tinge_internal_read_call(SpirvReader *reader, const void *bytes, size_t size,
                                             const tinge_read_options *options);

#endif
