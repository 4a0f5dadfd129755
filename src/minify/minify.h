// Checked WGSL to shorter WGSL.

#ifndef TINGE_MINIFY_MINIFY_H
#define TINGE_MINIFY_MINIFY_H

#include "check/notes.h"
#include "ir/module.h"

// Sets the output's text and new names, in `keeper`. `keep_names` may be null. It spoils the module and the
// notes.
INTERNAL void minify(Context *context, Context *keeper, Module *module, Notes *notes, const char *keep_names,
                     tinge_output *output);

// ---- specialize.c ----

// Where the two texts start to agree again.
typedef struct Shift {
    uint32_t offset;
    uint32_t original;
} Shift;

// A source without what the chosen entry point does not use, and with constants for the given overrides.
typedef struct Specialized {
    Source source;
    ARRAY(Shift) shifts;
} Specialized;

// `result` starts zeroed. Returns false after an error.
INTERNAL COLD bool specialize(Context *context, Module *module, const tinge_wgsl_options *options,
                              Specialized *result);
INTERNAL uint32_t original_offset(const Specialized *specialized, uint32_t offset);

#endif
