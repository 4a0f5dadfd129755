// A trip sends a shader through WGSL that tinge writes, before it runs. That must not change what it
// computes.

#ifndef RUN_BACKEND_TRIP_H
#define RUN_BACKEND_TRIP_H

#include "backend.h"

// A source, and how to compile it.
typedef struct Departure {
    const char *source;
    const tinge_check_options *check_options;
    tinge_spirv_options options;
} Departure;

// The caller frees `output`, also if there is a complaint.
typedef struct Arrival {
    const tinge_output *output;
    const char *complaint;
} Arrival;

// As compile_for(), but by the back end's trip if it has one. The bindings keep the source's names.
Arrival compile_by_trip(const Backend *backend, const Departure *departure);

// Reads SPIR-V, and compiles the WGSL in place of the departure's source. The output may be the reader's
// refusal.
Arrival compile_spirv_again(const Backend *backend, const Departure *departure, Words words);

#endif
