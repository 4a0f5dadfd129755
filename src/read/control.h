// What the files that read control flow share.

#ifndef TINGE_READ_CONTROL_H
#define TINGE_READ_CONTROL_H

#include "read/instructions.h"

// A selection, a switch or a loop, while its blocks are read.
struct OpenRegion {
    OpenRegion *breakable; // the innermost loop or switch, which may be this
    OpenRegion *loop;      // likewise
    BasicBlock *end;       // what comes next where the text of a branch, clause or body ends
    BasicBlock *merge;
    bool has_break;

    // Of a loop.
    BasicBlock *header;
    BasicBlock *continue_target;
    uint32_t nesting; // of its body
    bool has_continue;
    bool is_continuing; // OP_CONTINUING has been added
    bool can_end;
    Value exit_condition;

    // Of a switch.
    OpenRegion *outermost_switch; // within the loop
    Value leaves_loop;            // of that one: a variable that a `break` for the loop sets, or NO_VALUE
    bool passes_break_on;
    bool only_returns; // it is what spirv-opt makes to merge a function's returns
};

// What a branch to a block is, where the text stands.
typedef enum Jump { JUMP_ENTERS, JUMP_ENDS, JUMP_BREAKS, JUMP_CONTINUES, JUMP_LEAVES_LOOP } Jump;

// ---- control.c ----

INTERNAL BasicBlock *block_in(Reader *reader, uint32_t at, uint32_t index);
INTERNAL Jump jump_to(const Reader *reader, const BasicBlock *target);
// Reads all that the branch leads to within the region. `from` is null if the target's phis are set already.
INTERNAL void read_branch(Reader *reader, const BasicBlock *from, BasicBlock *target);

// ---- switches.c ----

// The region has its merge block.
INTERNAL void read_switch(Reader *reader, BasicBlock *header, OpenRegion *region);

// ---- phis.c ----

// The position of the first OpPhi of a block after this one, which may be 0; or else 0.
INTERNAL uint32_t next_phi(Reader *reader, const BasicBlock *block, uint32_t at);
INTERNAL SpirvEntity *phi_operand(Reader *reader, uint32_t phi, const BasicBlock *from);
// The one at hand, with its variable.
INTERNAL SpirvEntity *declared_phi(Reader *reader, const char *fallback_name);
INTERNAL void store_phis(Reader *reader, const BasicBlock *from, const BasicBlock *target);

#endif
