// How the calls for HLSL, MSL and GLSL reach the rest of the library, which knows nothing of them. So they
// can be an object file of their own, that a program links only if it makes them: see src/tinge.c.

#ifndef TINGE_API_TEXT_WRITER_H
#define TINGE_API_TEXT_WRITER_H

#include "ir/program.h"

struct Language;
struct Scribe;

// `aim` is described in text_calls.c, and the rest in text/text.h.
typedef struct TextWriter {
    const struct Language *(*aim)(Context *context, Program *program, const tinge_text_options *options);
    struct Scribe *(*start)(Context *context, Program *program, const struct Language *language,
                            const tinge_text_options *options);
    void (*write_routine)(struct Scribe *scribe, const Routine *routine);
    void (*finish)(struct Scribe *scribe, Context *keeper, tinge_output *output);
} TextWriter;

typedef struct TextCall {
    const TextWriter *writer;
    const tinge_text_options *options;
    const tinge_module *module; // or null, to check the source
    const char *source;
    size_t length;
    const tinge_check_options *check_options;
    bool lists; // the IR, for `options` or else `spirv_options`, either of which may then be null
    const tinge_spirv_options *spirv_options;
} TextCall;

// The only name beside the API's that has linkage.
const tinge_output *tinge_internal_text_call(const TextCall *call);

#endif
