// Takes a program through the API as a careful host would: on a small stack, and with its memory counted.

#ifndef LIMITS_ATTEMPT_H
#define LIMITS_ATTEMPT_H

#include <tinge.h>

typedef struct Attempt {
    tinge_status status; // of the first step that failed
    const char *error;   // the text of its first error
    const char *last_error;
    size_t errors;
    size_t warnings;
    size_t peak_bytes;
    size_t text_length;
    double seconds;        // of processor time, for the slower of compiling and reflecting
    const char *complaint; // of the validator, or null
} Attempt;

// Compiles, then checks and reflects. The texts are scratch memory.
Attempt attempt(const char *source, const tinge_spirv_options *options, bool validates);

// Checks, then writes text for each of `count` sets of options. The time of each attempt has both steps.
void attempt_texts(const char *source, const tinge_text_options *options, size_t count, Attempt *attempts);

// Asks an editor's question about the last name in the source.
Attempt attempt_asking(const char *source, tinge_topic topic);

Attempt attempt_formatting(const char *source);
// The complaint is the checker's, of the minified text.
Attempt attempt_minifying(const char *source);

#endif
