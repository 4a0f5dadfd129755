// Enforces every rule of WGSL, and builds the module.

#ifndef TINGE_CHECK_CHECK_H
#define TINGE_CHECK_CHECK_H

#include "ir/module.h"

// `module` starts zeroed but for its source. It is only usable if no error is reported.
INTERNAL void check_module(Context *context, const tinge_check_options *options, Module *module);

#endif
