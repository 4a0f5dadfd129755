// What each expression turned out to be. The checker only writes this down for a caller that asks.

#ifndef TINGE_CHECK_NOTES_H
#define TINGE_CHECK_NOTES_H

#include "check/operand.h"
#include "syntax/tree.h"

typedef struct Notes {
    Tree tree;
    // By node, for those of expressions: before a reference is loaded, and after an automatic conversion.
    // The `node` of a member's access is 1 + that member in the pool.
    Operand *operands;
} Notes;

#endif
