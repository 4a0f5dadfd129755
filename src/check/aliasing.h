// What each function reads and writes, and the pointer arguments that would alias.

#ifndef TINGE_CHECK_ALIASING_H
#define TINGE_CHECK_ALIASING_H

#include "check/checker.h"

enum { READS = 1, WRITES = 2 };

// Records that the next instruction reads or writes through a pointer of this mode.
INTERNAL void note_access(Checker *checker, Value pointer, PointerMode mode, uint32_t accesses);
INTERNAL bool check_pointer_arguments(Checker *checker, uint32_t callee, const Operand *arguments);

#endif
