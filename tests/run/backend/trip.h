// A trip sends a shader through WGSL that tinge writes, before it runs. That must not change what it
// computes.

#ifndef RUN_BACKEND_TRIP_H
#define RUN_BACKEND_TRIP_H

#include "backend.h"

// A source, and how it was compiled.
typedef struct Departure {
    const char *source;
    const tinge_check_options *check_options;
    tinge_spirv_options options;
} Departure;

// Replaces `*output`, which compile_for() gave, by that of the back end's trip, if it has one. The bindings
// keep the source's names. Returns what is wrong, or null.
const char *take_trip(const Backend *backend, const Departure *departure, const tinge_output **output);

#endif
