// Invocations that return at different places may not meet again in the caller.

#include "legalize/single_exit.h"

SingleExit begin_single_exit(Builder *builder) {
    TypeId result = builder->routine.result;
    SingleExit exit = {add_variable(builder, TYPE_BOOL, bool_value(builder, false), UNKNOWN_WRITES),
                       NO_VALUE};
    if (result)
        exit.result = add_variable(builder, result, zero_constant(builder->pool, result), UNKNOWN_WRITES);
    open_frame(builder, OP_SWITCH, u32_value(builder, 0));
    Value clause = divide_frame(builder, OP_CASE, NULL, 0);
    inst_at(builder, clause)->is_default = true;
    return exit;
}

void end_single_exit(Builder *builder, SingleExit exit) {
    close_frame(builder, OP_END_SWITCH, TYPE_VOID, NULL, 0);
    terminate(builder, OP_RETURN, exit.result ? load(builder, exit.result) : NO_VALUE);
}

void return_by_break(Builder *builder, SingleExit exit, Value result, bool is_nested) {
    if (result)
        store(builder, exit.result, result);
    if (is_nested)
        store(builder, exit.has_returned, bool_value(builder, true));
    terminate(builder, OP_BREAK, NO_VALUE);
}

void pass_on_return(Builder *builder, SingleExit exit, bool is_left) {
    if (is_left)
        begin_when(builder, load_directly(builder, exit.has_returned));
    terminate(builder, OP_BREAK, NO_VALUE);
    if (is_left)
        end_when(builder, NO_VALUE);
}
