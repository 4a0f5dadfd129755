// Checks a source once, and has it written for each target and entry point.

#ifndef TINGE_CLI_COMPILE_H
#define TINGE_CLI_COMPILE_H

#include "run.h"

Status compile_source(const Run *run);

#endif
