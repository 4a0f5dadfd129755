// Markers become SPIR-V's blocks, branches and merges. An empty branch gets no block.

#ifndef TINGE_SPIRV_CONTROL_FLOW_H
#define TINGE_SPIRV_CONTROL_FLOW_H

#include "spirv/module.h"

// An `if`, switch or loop that is being written.
typedef struct Region {
    Op op;
    Id header;
    Id merge;
    union {
        Id else_branch; // the merge, if it is empty
        Id next_case;
        Id continue_target;
    };
    Id first_exit; // the block from which the first branch reaches the merge
} Region;

typedef struct Blocks {
    ARRAY(Region) regions;
    Id current; // 0 between a terminator and the next label
} Blocks;

INTERNAL void start_block(Writer *writer, Id label);
// Writes a marker or terminator, and returns the index of the next instruction to look at.
INTERNAL uint32_t write_control(Writer *writer, uint32_t at);

#endif
