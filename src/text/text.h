// IR to text, for any Language. It holds one entry point.

#ifndef TINGE_TEXT_TEXT_H
#define TINGE_TEXT_TEXT_H

#include "text/language.h"

// What all these languages ask of lowering. Each one's Aim adds to it.
INTERNAL void aim_at_text(Program *program, const tinge_text_options *options);
// With no names or slots yet.
INTERNAL Scribe *new_scribe(Context *context, Program *program, const Language *language,
                            const tinge_text_options *options);
// Returns null after an error.
INTERNAL Scribe *start_text(Context *context, Program *program, const Language *language,
                            const tinge_text_options *options);
INTERNAL void write_text_routine(Scribe *scribe, const Routine *routine);
// What the output points to is allocated from `keeper`.
INTERNAL void finish_text(Scribe *scribe, Context *keeper, tinge_output *output);

#endif
