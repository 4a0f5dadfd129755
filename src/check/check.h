// Enforces every rule of WGSL, and builds the module.

#ifndef TINGE_CHECK_CHECK_H
#define TINGE_CHECK_CHECK_H

#include "check/notes.h"
#include "ir/module.h"

// What a caller wants beside the module, and a tree if it has one already. Each may be null.
typedef struct Requests {
    TokenReader *reader;
    Notes *notes;
    const Tree *linked;
} Requests;

// `module` starts zeroed but for its source. It is only usable if no error is reported.
INTERNAL void check_module(Context *context, const tinge_check_options *options, Requests requests,
                           Module *module);

#endif
