// SPIR-V to WGSL text. Nothing in a module is trusted: each word is checked where it is used.

#ifndef TINGE_READ_READ_H
#define TINGE_READ_READ_H

#include "base/context.h"
#include "ir/name.h"

typedef struct ReadRequest {
    uint32_t *words; // a copy, in either byte order, with a zero word after it
    size_t size;
    const tinge_read_options *options;
    // Checks padded text as WGSL, and reports to the context.
    void (*check)(void *user, Name text);
    void *user;
} ReadRequest;

// What the output points to is allocated from `keeper`.
INTERNAL void read_spirv(Context *context, Context *keeper, const ReadRequest *request, tinge_output *output);

#endif
