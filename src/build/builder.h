// Builds routines, one at a time, and tidies them as it goes. This header has the state and the instructions
// as they stand; its neighbours each add one kind.

#ifndef TINGE_BUILD_BUILDER_H
#define TINGE_BUILD_BUILDER_H

#include "base/report.h"
#include "build/frames.h"
#include "build/memory.h"
#include "build/reuse.h"
#include "ir/program.h"

// A variable at module scope, as a pointer.
typedef struct GlobalPointer {
    TypeId type; // as code sees it, which may not be as it is declared
    PointerMode mode;
    Cell cell;
} GlobalPointer;

// The same result by other operations, or NO_VALUE.
typedef Value Respell(Builder *builder, Op op, TypeId type, const Value *operands, uint32_t count);

struct Builder {
    Context *context;
    Pool *pool;
    const Module *module;
    const Target *target;
    const LowerOptions *options;
    Program *program;
    ARRAY(GlobalPointer) globals; // beside the program's variables
    Map constant_tables;          // from a constant to the variable that holds it
    uint64_t instruction_count;   // in the finished routines

    // build() asks `respell` about an op whose result has components among its set of scalars here.
    uint32_t respelled[OP_COUNT];
    Respell *respell;

    Routine routine;
    const Function *function; // that it is made from
    const Inst *source;       // that function's instructions
    uint32_t position;        // among those
    Nesting nesting;
    Reuse reuse;
    Memory memory;
    Words parts; // a stack, for operands that are being gathered
};

// The builder must be zeroed.
INTERNAL void start_builder(Builder *builder, Context *context, Program *program);
INTERNAL void start_routine(Builder *builder, uint32_t index, const Function *function,
                            const ProgramEntry *entry);
INTERNAL const Routine *finish_routine(Builder *builder);
INTERNAL void release_builder(Builder *builder);
// Fills in the routine's `uses` and `callees`.
INTERNAL void mark_live_code(Builder *builder);

// Adds an instruction as it is.
INTERNAL Value append(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                      uint32_t count);
INTERNAL void name_value(Builder *builder, Value value, Name name);
// The value as a `let` holds it.
INTERNAL Value bind_name(Builder *builder, Value value, Name name);
// It is read-only unless it is private or in workgroup memory, and a private one starts as zero.
INTERNAL Value add_global(Builder *builder, Name name, TypeId type, Space space);
INTERNAL Value add_late_constant(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                                 uint32_t count);

// The address holds until the next instruction is built.
static inline Inst *inst_at(const Builder *builder, Value value) {
    return &builder->routine.code.insts.items[index_of(value)];
}

// Whether the value is the result of such an instruction.
static inline bool is_result_of(const Builder *builder, Value value, Op op) {
    return tag_of(value) == VALUE_INSTRUCTION && inst_at(builder, value)->op == op;
}

static inline const Value *operands_at(const Builder *builder, Value value) {
    return operands_of(&builder->routine.code, inst_at(builder, value));
}

// For a pointer, what it points to.
static inline TypeId type_of(const Builder *builder, Value value) {
    if (tag_of(value) == VALUE_INSTRUCTION)
        return inst_at(builder, value)->type;
    if (is_constant(value))
        return constant_at(builder->pool, value)->type;
    return tag_of(value) == VALUE_GLOBAL ? builder->globals.items[index_of(value)].type
                                         : builder->program->late_constants.insts.items[index_of(value)].type;
}

static inline PointerMode mode_of(const Builder *builder, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? builder->globals.items[index_of(pointer)].mode
                                           : inst_at(builder, pointer)->mode;
}

static inline Space space_behind(const Builder *builder, Value pointer) {
    return mode_space(mode_of(builder, pointer));
}

static inline Value root_behind(const Builder *builder, Value pointer) {
    return tag_of(pointer) == VALUE_GLOBAL ? pointer : inst_at(builder, pointer)->root;
}

static inline uint32_t next_index(const Builder *builder) {
    return builder->routine.code.insts.count;
}

static inline Value u32_value(Builder *builder, uint32_t integer) {
    return u32_constant(builder->pool, integer);
}

static inline Value bool_value(Builder *builder, bool truth) {
    return integer_constant(builder->pool, TYPE_BOOL, truth);
}

// Of the source function: a parameter or a `var`.
static inline const Local *source_local(const Builder *builder, uint32_t local) {
    return &builder->module->locals.items[builder->function->locals.first + local];
}

// A function is built once for each of its copies, and a list has no bound in the count of instructions.
static inline void spend_on_list(Builder *builder, uint32_t length) {
    spend_work(builder->context, length, "the copies of its functions");
}

#endif
