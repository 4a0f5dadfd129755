// `discard` makes the invocation a helper, which still serves its neighbours' derivatives. Where the target
// cannot do that, a flag is set instead: writes that others could see are skipped, and the invocation ends at
// the end.

#include "legalize/discard.h"
#include "build/operations.h"

static Value discarded_flag(Demotion *demotion) {
    if (!demotion->flag)
        demotion->flag = add_global(demotion->builder, LITERAL_NAME("discarded"), TYPE_BOOL, SPACE_PRIVATE);
    return demotion->flag;
}

void demote(Demotion *demotion) {
    Builder *builder = demotion->builder;
    if (builder->target->demotes)
        append(builder, OP_DISCARD, TYPE_VOID, 0, NULL, 0);
    else
        store(builder, discarded_flag(demotion), bool_value(builder, true));
}

bool begin_visible_write(Demotion *demotion) {
    Builder *builder = demotion->builder;
    return !demotion->guards_writes ||
           begin_when(builder,
                      build_unary(builder, OP_NOT, TYPE_BOOL, load(builder, discarded_flag(demotion))));
}

Value end_visible_write(Demotion *demotion, Value result) {
    return demotion->guards_writes ? end_when(demotion->builder, result) : result;
}

void kill_if_discarded(Demotion *demotion) {
    Builder *builder = demotion->builder;
    if (!demotion->guards_writes)
        return;
    // Not through the cell: a constant would fold the branch, and leave the return without a block.
    begin_when(builder, load_directly(builder, discarded_flag(demotion)));
    terminate(builder, OP_KILL, NO_VALUE);
    end_when(builder, NO_VALUE);
}
