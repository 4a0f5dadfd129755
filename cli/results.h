// Puts what the library has written into its files.

#ifndef TINGE_CLI_RESULTS_H
#define TINGE_CLI_RESULTS_H

#include "run.h"

// Reports its messages, validates it if that is wanted, and writes it in its format.
Status save_output(const Run *run, const Destination *destination, const tinge_output *output);

// `output` may be null.
Status save_reflection(const Run *run, const char *path, const tinge_reflection *reflection,
                       const tinge_output *output);

#endif
