// Adds instructions to the routine at hand.
//
// WGSL evaluates what it can before the shader runs, and there it is an error to divide by zero, to overflow
// or to index out of bounds, even in code that is never reached. SPIR-V has no such rule, so such an operand
// gets a `let`.

#include "read/code.h"
#include "ir/evaluate.h"

void start_raw_code(Reader *reader) {
    reader->serial++;
    reader->code.insts.count = reader->code.lists.count = reader->names.count = 0;
    reader->run_start = 1;
    reader->followed = NO_VALUE;
    reader->routine.parameter_count = 0;
    reader->code.insts.items[reader->code.insts.count++] = (Inst){.op = OP_REMOVED, .detail = IS_EARLY};
}

static ALWAYS_INLINE Value add_inst_here(Reader *reader, Op op, TypeId type, uint32_t detail, uint32_t extra,
                                         const Value *operands, uint32_t count) {
    Code *code = &reader->code;
    spend_on_reading(reader, 8 + (uint64_t)count);
    if (UNLIKELY(code->insts.count == code->insts.capacity))
        enforce_limit(reader->context, code->insts.count, MAX_OUTPUT_INSTRUCTIONS, NOWHERE,
                      "instructions in one function");
    Inst *inst = append_inst(reader->context, code, op, type, extra, operands, count);
    inst->detail = detail & UINT8_MAX;
    inst->offset = reader->at;
    return make_value(VALUE_INSTRUCTION, code->insts.count - 1);
}

Value add_inst(Reader *reader, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    return add_inst_here(reader, op, type, 0, extra, operands, count);
}

Value add_named(Reader *reader, Op op, TypeId type, uint32_t detail, Name name, Value operand) {
    if (name.length)
        PUSH(reader->context, reader->names, name);
    Value value = add_inst_here(reader, op, type, detail, name.length ? reader->names.count : 0, &operand,
                                operand != NO_VALUE);
    raw_inst(reader, value)->root = value;
    if (op == OP_PARAMETER)
        enforce_limit(reader->context, ++reader->routine.parameter_count, MAX_PARAMETERS, NOWHERE,
                      "parameters");
    return value;
}

// ---- What WGSL would evaluate early ----

static Value at_run_time(Reader *reader, Value value) {
    return add_named(reader, OP_LET, raw_type(reader, value), 0, (Name){0}, value);
}

// For some values of overrides.
static bool may_fail_early(Op op, TypeId type) {
    if (op == OP_MIN || op == OP_MAX || op == OP_SELECT || op == OP_ABS)
        return false;
    return op == OP_SHIFT_LEFT || op == OP_DIVIDE || op == OP_REMAINDER ||
           (!has_components_among(type, INTEGERS | BOOLS) && is_builtin_op(op));
}

static void escape_constraint(Reader *reader, Op op, Value *operands, uint32_t count) {
    Value known[4] = {NO_VALUE};
    for (uint32_t i = 0; i < count; i++)
        known[i] = is_constant(operands[i]) ? operands[i] : NO_VALUE;
    TypeId type = raw_type(reader, operands[0]);
    bool fails = check_constraint(reader->pool, op, type, known) != NULL;
    if (family_of(op) == FAMILY_ARITHMETIC && has_components_among(type, FLOATS))
        return;
    for (uint32_t i = op != OP_SMOOTHSTEP; i < count - (op == OP_SMOOTHSTEP); i++)
        if (known[i] ? fails : is_early(reader, operands[i]) && !reader->is_in_override)
            operands[i] = at_run_time(reader, operands[i]);
}

// `must_run` if it has failed with these operands.
static NOINLINE Value add_guarded(Reader *reader, Op op, TypeId type, const Value *operands, uint32_t count,
                                  bool must_run) {
    Value guarded[4] = {NO_VALUE};
    memcpy(guarded, operands, count * sizeof *operands);
    if (has_constraint(op))
        escape_constraint(reader, op, guarded, count);
    bool are_early = is_evaluable(op);
    for (uint32_t i = 0; i < count; i++)
        are_early = are_early && is_early(reader, guarded[i]);
    bool escapes = are_early && (must_run || (may_fail_early(op, type) && !reader->is_in_override));
    if (escapes)
        guarded[0] = at_run_time(reader, guarded[0]);
    Value value = add_inst(reader, op, type, 0, guarded, count);
    raw_inst(reader, value)->mode = are_early && !escapes ? IS_EARLY : 0;
    return value;
}

static NOINLINE Value add_early_or_constrained(Reader *reader, Op op, TypeId type, uint32_t extra,
                                               const Value *operands, uint32_t count) {
    bool are_constant = is_evaluable(op);
    bool are_early = are_constant;
    for (uint32_t i = 0; i < count && are_early; i++) {
        are_constant &= is_constant(operands[i]);
        are_early = is_early(reader, operands[i]);
    }
    are_constant &= are_early;
    const char *problem = NULL;
    Value value =
        are_constant ? evaluate(reader->pool, op, type, extra, operands, count, &problem) : NO_VALUE;
    if (value)
        return value;
    if (has_constraint(op) || (are_early && family_of(op) != FAMILY_COMPOSITE))
        return add_guarded(reader, op, type, operands, count, are_constant);
    value = add_inst(reader, op, type, extra, operands, count);
    raw_inst(reader, value)->mode = are_early ? IS_EARLY : 0;
    return value;
}

Value add_computed(Reader *reader, Op op, TypeId type, uint32_t extra, const Value *operands,
                   uint32_t count) {
    return has_constraint(op) || (is_early(reader, operands[0]) && is_early(reader, operands[count - 1]))
               ? add_early_or_constrained(reader, op, type, extra, operands, count)
               : add_inst_here(reader, op, type, 0, extra, operands, count);
}

Value unchecked_index(Reader *reader, Value index, uint32_t length) {
    bool is_checked = is_constant(index)
                          ? (uint64_t)integer_of(reader->pool, index) >= (length ? length : INT32_MAX)
                          : is_early(reader, index);
    return is_checked ? at_run_time(reader, index) : index;
}

// ---- Memory ----

Value add_step(Reader *reader, Op op, TypeId type, uint32_t part, Value whole, Value index) {
    Value *recent =
        &reader->recent_steps[(index_of(whole) * 7 + index_of(index) * 5 + part) % RECENT_STEP_COUNT];
    if (index_of(*recent) >= reader->run_start && index_of(*recent) < reader->code.insts.count &&
        !reader->is_in_override) {
        const Inst *known = raw_inst(reader, *recent);
        if (known->op == op && known->operands[0] == whole && known->operands[1] == index &&
            known->part == part)
            return *recent;
    }
    uint32_t mode = op != OP_EXTRACT ? raw_mode(reader, whole) : is_early(reader, whole) ? IS_EARLY : 0;
    Value value = add_inst_here(reader, op, type, mode, part, (Value[]){whole, index}, index ? 2 : 1);
    if (op != OP_EXTRACT)
        raw_inst(reader, value)->root = raw_root(reader, whole);
    return *recent = value;
}

Value add_load(Reader *reader, Value pointer) {
    if (is_passed_by_value(raw_inst(reader, pointer)))
        return pointer;
    uint32_t root = instruction_index(raw_root(reader, pointer));
    if (reader->code.insts.items[root].op == OP_VARIABLE)
        reader->code.insts.items[root].detail |= IS_LOADED | IS_COMPUTED_WITH;
    return add_inst_here(reader, OP_LOAD, raw_type(reader, pointer), 0, root, &pointer, 1);
}

void add_store(Reader *reader, Value pointer, Value value) {
    add_inst_here(reader, OP_STORE, TYPE_VOID, 0, 0, (Value[]){pointer, value}, 2);
}

// ---- The rest ----

Value add_control(Reader *reader, Op op, Value operand) {
    reader->nesting += (uint32_t)opens_construct(op) - ends_construct(op);
    enforce_limit(reader->context, reader->nesting, MAX_CONTROL_NESTING, NOWHERE,
                  "nested branches and loops");
    reader->run_start = reader->code.insts.count + 1;
    return add_inst(reader, op, TYPE_VOID, 0, &operand, operand != NO_VALUE);
}

NOINLINE Value with_other_sign(Reader *reader, Value value, TypeId type) {
    TypeId own = raw_type(reader, value);
    if (!has_components_among(own, INTEGERS) || !has_components_among(type, INTEGERS) ||
        width_of(own) != width_of(type))
        refuse_invalid(reader, "the types of its operands and result do not fit");
    const Inst *inst = raw_inst(reader, value);
    if (inst->op == OP_CONVERT && raw_type(reader, inst->operands[0]) == type)
        return inst->operands[0];
    return add_unary(reader, OP_CONVERT, type, value);
}

void add_conditional_break(Reader *reader, Value condition) {
    add_control(reader, OP_IF, condition);
    add_control(reader, OP_BREAK, NO_VALUE);
    add_control(reader, OP_ELSE, NO_VALUE);
    add_control(reader, OP_END_IF, NO_VALUE);
}

Value begin_counted_loop(Reader *reader, uint32_t count) {
    Value counter = add_variable_of(reader, TYPE_U32, LITERAL_NAME("i"), IS_FRESH);
    add_store(reader, counter, zero_constant(reader->pool, TYPE_U32));
    add_control(reader, OP_LOOP, NO_VALUE);
    Value limit = u32_constant(reader->pool, count);
    add_conditional_break(reader, add_binary(reader, OP_GREATER_EQUAL, add_load(reader, counter), limit));
    return counter;
}

void end_counted_loop(Reader *reader, Value counter) {
    add_control(reader, OP_CONTINUING, NO_VALUE);
    Value one = u32_constant(reader->pool, 1);
    add_store(reader, counter, add_binary(reader, OP_ADD, add_load(reader, counter), one));
    add_control(reader, OP_END_LOOP, NO_VALUE);
}
