// Reads an input as WGSL, WESL or SPIR-V, and has it compiled or formatted.

#ifndef TINGE_CLI_INPUT_H
#define TINGE_CLI_INPUT_H

#include "run.h"

Status run_job(Shared *shared, size_t index, Log *log, Rule *rule);

#endif
