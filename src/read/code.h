// The code of the routine at hand, as it is read. It is IR, but a value may be used outside the block of its
// instruction, a variable's instruction stands anywhere before its uses, and markers are not linked.
// arrange_routine() puts that right. A load's `extra` is the index of its root, if that is an instruction.

#ifndef TINGE_READ_CODE_H
#define TINGE_READ_CODE_H

#include "read/declarations.h"

// In an instruction's `detail`, beside its mode.
enum {
    IS_EARLY = FIRST_FREE_MODE_BIT, // an override-expression
    // Of a variable.
    IS_FRESH = FIRST_FREE_MODE_BIT,       // no pass of a loop around all its uses needs what another left
    IS_LOADED = FIRST_FREE_MODE_BIT << 1, // or passed on
    IS_COMPUTED_WITH = FIRST_FREE_MODE_BIT << 2, // its value is more than an argument of a function
};

// ---- code.c ----

INTERNAL void start_raw_code(Reader *reader);
// As it is.
INTERNAL Value add_inst(Reader *reader, Op op, TypeId type, uint32_t extra, const Value *operands,
                        uint32_t count);
// Folded if it can be, and never such that WGSL would make an error of it before the shader runs.
INTERNAL Value add_computed(Reader *reader, Op op, TypeId type, uint32_t extra, const Value *operands,
                            uint32_t count);
// An OP_EXTRACT or a pointer step; an equal one nearby serves again. `index` may be NO_VALUE.
INTERNAL Value add_step(Reader *reader, Op op, TypeId type, uint32_t part, Value whole, Value index);
// The index, such that WGSL does not check it against this length before the shader runs.
INTERNAL Value unchecked_index(Reader *reader, Value index, uint32_t length);
// An OP_VARIABLE, OP_PARAMETER or OP_LET. The name may be empty.
INTERNAL Value add_named(Reader *reader, Op op, TypeId type, uint32_t detail, Name name, Value operand);
INTERNAL Value add_load(Reader *reader, Value pointer);
INTERNAL void add_store(Reader *reader, Value pointer, Value value);
// Or a terminator. `operand` may be NO_VALUE.
INTERNAL Value add_control(Reader *reader, Op op, Value operand);
INTERNAL Value with_other_sign(Reader *reader, Value value, TypeId type);
// `if condition { break; }`
INTERNAL void add_conditional_break(Reader *reader, Value condition);
// Returns the u32 variable that counts from 0.
INTERNAL Value begin_counted_loop(Reader *reader, uint32_t count);
INTERNAL void end_counted_loop(Reader *reader, Value counter);

// An OP_REMOVED that IS_EARLY if the value is no instruction. The address holds until the next is added.
static inline Inst *raw_inst(const Reader *reader, Value value) {
    return &reader->code.insts.items[instruction_index(value)];
}

// For a pointer, what it points to.
static inline TypeId raw_type(const Reader *reader, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return raw_inst(reader, value)->type;
    return is_constant(value) ? constant_at(reader->pool, value)->type
                              : reader->program.variables.items[index_of(value)].type;
}

// The same bits, if only the sign differs. Any other type is refused.
static inline Value as_type(Reader *reader, Value value, TypeId type) {
    return raw_type(reader, value) == type ? value : with_other_sign(reader, value, type);
}

// It also serves as a pointer to itself.
static inline bool is_passed_by_value(const Inst *inst) {
    return inst->op == OP_PARAMETER && !is_pointer_mode(inst->mode);
}

static inline PointerMode raw_mode(const Reader *reader, Value pointer) {
    if (tag_of(pointer) != VALUE_GLOBAL)
        return is_passed_by_value(raw_inst(reader, pointer))
                   ? pointer_mode(SPACE_FUNCTION, ACCESS_READ)
                   : raw_inst(reader, pointer)->mode & (FIRST_FREE_MODE_BIT - 1);
    const Variable *variable = &reader->program.variables.items[index_of(pointer)];
    return pointer_mode(variable->space, variable->is_read_only ? ACCESS_READ : ACCESS_READ_WRITE);
}

static inline Value raw_root(const Reader *reader, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? pointer : raw_inst(reader, pointer)->root;
}

// Of a value that is no pointer: whether WGSL evaluates it before the shader runs.
static inline bool is_early(const Reader *reader, Value value) {
    return raw_inst(reader, value)->detail & IS_EARLY;
}

static inline Value add_variable_of(Reader *reader, TypeId type, Name name, uint32_t flags) {
    return add_named(reader, OP_VARIABLE, type, pointer_mode(SPACE_FUNCTION, ACCESS_READ_WRITE) | flags, name,
                     NO_VALUE);
}

static inline Value add_unary(Reader *reader, Op op, TypeId type, Value operand) {
    return add_computed(reader, op, type, 0, &operand, 1);
}

// On operands of one type.
static inline Value add_binary(Reader *reader, Op op, Value left, Value right) {
    TypeId type = raw_type(reader, left);
    return add_computed(reader, op, is_comparison(op) ? vector_type(SCALAR_BOOL, width_of(type)) : type, 0,
                        (Value[]){left, right}, 2);
}

static inline Value add_not(Reader *reader, Value value) {
    const Inst *inst = raw_inst(reader, value);
    return inst->op == OP_NOT ? inst->operands[0] : add_unary(reader, OP_NOT, raw_type(reader, value), value);
}

// ---- arrange.c ----

// Makes the reader's `routine` from its code. Returns whether it has an effect beyond its own variables.
INTERNAL bool arrange_routine(Reader *reader);

#endif
