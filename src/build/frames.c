// Opens, divides and closes branches and loops.

#include "build/operations.h"

static void start_scope(Builder *builder) {
    builder->nesting.scope_starts.items[builder->nesting.depth] = next_index(builder);
    builder->nesting.run++;
}

static Frame *push_frame(Builder *builder, Op op) {
    Frame *frame = APPEND(builder->context, builder->nesting.frames);
    *frame = (Frame){.op = op,
                     .source_start = builder->position,
                     .start = next_index(builder),
                     .last_marker = next_index(builder),
                     .outer_loop = builder->nesting.loop};
    return frame;
}

void open_frame(Builder *builder, Op op, Value operand) {
    Nesting *nesting = &builder->nesting;
    push_frame(builder, op);
    append(builder, op, TYPE_VOID, 0, &operand, operand != NO_VALUE);
    enforce_limit(builder->context, ++nesting->depth, min_u32(builder->target->max_nesting, DEEPEST_STAMP),
                  builder->source[builder->position].offset, "nested branches and loops in the output");
    if (nesting->scope_starts.count == nesting->depth)
        PUSH(builder->context, nesting->scope_starts, 0);
    start_scope(builder);
    if (op == OP_LOOP)
        nesting->loop = nesting->frames.count;
}

static Value link_marker(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    Frame *frame = &LAST(builder->nesting.frames);
    builder->routine.code.insts.items[frame->last_marker].next_marker = next_index(builder);
    frame->last_marker = next_index(builder);
    return append(builder, op, type, 0, operands, count);
}

Value divide_frame(Builder *builder, Op op, const Value *operands, uint32_t count) {
    Value marker = link_marker(builder, op, TYPE_VOID, operands, count);
    // Without a `continue`, the whole body dominates the continuing block.
    if (op != OP_CONTINUING || LAST(builder->nesting.frames).is_continued)
        start_scope(builder);
    builder->nesting.run++;
    return marker;
}

Value close_frame(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count) {
    Value end = link_marker(builder, op, type, operands, count);
    builder->nesting.scope_starts.items[builder->nesting.depth--] = UINT32_MAX;
    builder->nesting.loop = LAST(builder->nesting.frames).outer_loop;
    builder->nesting.frames.count--;
    builder->nesting.run++;
    return end;
}

void terminate(Builder *builder, Op op, Value operand) {
    append(builder, op, TYPE_VOID, 0, &operand, operand != NO_VALUE);
}

// ---- Whole constructs ----

bool begin_when(Builder *builder, Value condition) {
    if (!is_constant(condition))
        open_frame(builder, OP_IF, condition);
    else if (is_zero(builder->pool, condition))
        return false;
    else
        push_frame(builder, OP_IF)->is_folded = true;
    return true;
}

Value end_when(Builder *builder, Value result) {
    if (LAST(builder->nesting.frames).is_folded) {
        builder->nesting.frames.count--;
        return result;
    }
    divide_frame(builder, OP_ELSE, NULL, 0);
    if (!result)
        return close_frame(builder, OP_END_IF, TYPE_VOID, NULL, 0);
    TypeId type = type_of(builder, result);
    return close_frame(builder, OP_END_IF, type, (Value[]){result, zero_constant(builder->pool, type)}, 2);
}

Value begin_counting(Builder *builder, Value first, Value end) {
    Value variable = add_variable(builder, TYPE_U32, first, UNKNOWN_WRITES);
    if (builder->target->keeps_variables)
        name_value(builder, variable, LITERAL_NAME("i"));
    open_frame(builder, OP_LOOP, NO_VALUE);
    innermost_loop(&builder->nesting)->counter = variable;
    Value index = load(builder, variable);
    begin_when(builder, build_binary(builder, OP_GREATER_EQUAL, index, end));
    terminate(builder, OP_BREAK, NO_VALUE);
    end_when(builder, NO_VALUE);
    return index;
}

void end_counting(Builder *builder, Value index, Value step) {
    divide_frame(builder, OP_CONTINUING, NULL, 0);
    store(builder, LAST(builder->nesting.frames).counter, build_binary(builder, OP_ADD, index, step));
    close_frame(builder, OP_END_LOOP, TYPE_VOID, NULL, 0);
}
