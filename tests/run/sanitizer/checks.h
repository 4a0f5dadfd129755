// The conditions under which Vulkan leaves an instruction undefined.

#ifndef RUN_CHECKS_H
#define RUN_CHECKS_H

#include "editor.h"

// Adds code that sets Undefined bits in the private u32 `findings`. It has no branches, so it may stand
// before any instruction that computes or stores.
void add_checks(Editor *editor, uint32_t findings, const uint32_t *instruction);

#endif
