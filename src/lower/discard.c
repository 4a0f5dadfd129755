// `discard` makes the invocation a helper, which still serves its neighbours' derivatives. Where the target
// cannot do that, a flag is set instead: writes that others could see are skipped, and the invocation ends at
// the end.

#include "lower/lowerer.h"

static Value discarded_flag(Lowerer *lowerer) {
    if (!lowerer->discarded)
        lowerer->discarded = add_global(lowerer, LITERAL_NAME("discarded"), TYPE_BOOL, SPACE_PRIVATE);
    return lowerer->discarded;
}

void lower_discard(Lowerer *lowerer) {
    if (targets_vulkan_1_3(lowerer->program))
        append(lowerer, OP_DISCARD, TYPE_VOID, 0, NULL, 0);
    else
        store(lowerer, discarded_flag(lowerer), integer_constant(lowerer->pool, TYPE_BOOL, true));
}

bool begin_visible_write(Lowerer *lowerer) {
    return !lowerer->guards_writes ||
           begin_when(lowerer,
                      build_unary(lowerer, OP_NOT, TYPE_BOOL, load(lowerer, discarded_flag(lowerer))));
}

Value end_visible_write(Lowerer *lowerer, Value result) {
    return lowerer->guards_writes ? end_when(lowerer, result) : result;
}

void kill_if_discarded(Lowerer *lowerer) {
    if (!lowerer->guards_writes)
        return;
    // Not through the cell: a constant would fold the branch, and leave the return without a block.
    begin_when(lowerer, load_directly(lowerer, discarded_flag(lowerer)));
    terminate(lowerer, OP_KILL, NO_VALUE);
    end_when(lowerer, NO_VALUE);
}
