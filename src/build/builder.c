// The start and end of a routine, and what is added to it or to the program as it is.

#include "build/builder.h"

// `count` more than it has.
static void count_instructions(Builder *builder, uint32_t count) {
    uint32_t offset = name_span(builder->module, builder->routine.name).offset;
    count += next_index(builder);
    enforce_limit(builder->context, builder->instruction_count + count,
                  MAX_OUTPUT_INSTRUCTIONS +
                      builder->module->source.length / SOURCE_BYTES_PER_EXTRA_INSTRUCTION,
                  offset, "instructions in the output");
    enforce_limit(builder->context, count, MAX_OUTPUT_INSTRUCTIONS, offset, "instructions in one function");
}

void start_builder(Builder *builder, Context *context, Program *program) {
    builder->context = context;
    builder->pool = &program->pool;
    builder->module = program->module;
    builder->target = &program->target;
    builder->options = &program->options;
    builder->program = program;
}

void start_routine(Builder *builder, uint32_t index, const Function *function, const ProgramEntry *entry) {
    Routine *routine = &builder->routine;
    routine->index = index;
    routine->name = declared_name(builder->module, function->declaration);
    routine->entry = entry;
    routine->result = entry ? TYPE_VOID : function->result;
    routine->parameter_count = routine->code.insts.count = routine->code.lists.count = 0;
    routine->variables.count = routine->callees.count = routine->names.count = 0;
    builder->function = function;
    builder->source = builder->module->code.insts.items + function->insts.first;
    builder->position = 0;

    uint32_t source_count = function->insts.end - function->insts.first;
    count_instructions(builder, source_count);
    RESERVE(builder->context, routine->code.insts, max_u32(source_count, 48));
    routine->code.insts.items[routine->code.insts.count++] = (Inst){.op = OP_REMOVED};
    builder->nesting.scope_starts.count = 0;
    PUSH(builder->context, builder->nesting.scope_starts, 0);
    builder->nesting.run++;
    if (!builder->target->keeps_variables)
        clear_reuse(builder, source_count);
    start_memory(builder);
}

const Routine *finish_routine(Builder *builder) {
    Range source = builder->function->insts;
    mark_live_code(builder);
    count_instructions(builder, 0);
    builder->instruction_count += max_u32(next_index(builder), source.end - source.first);
    return &builder->routine;
}

void release_builder(Builder *builder) {
    RELEASE_ARRAY(builder->context, builder->routine.code.insts);
    RELEASE_ARRAY(builder->context, builder->routine.code.lists);
    RELEASE_ARRAY(builder->context, builder->reuse.recent);
}

Value append(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands, uint32_t count) {
    Code *code = &builder->routine.code;
    if (UNLIKELY(code->insts.count == code->insts.capacity))
        count_instructions(builder, 0);
    append_inst(builder->context, code, op, type, extra, operands, count)->bound = UINT32_MAX;
    return make_value(VALUE_INSTRUCTION, code->insts.count - 1);
}

void name_value(Builder *builder, Value value, Name name) {
    Routine *routine = &builder->routine;
    bool is_named = routine->names.count && LAST(routine->names).inst >= index_of(value);
    if (builder->options->keeps_names && tag_of(value) == VALUE_INSTRUCTION && !is_named)
        PUSH(builder->context, routine->names, ((NamedValue){name, index_of(value)}));
}

Value bind_name(Builder *builder, Value value, Name name) {
    if (builder->target->keeps_variables && instruction_index(value) &&
        !gives_pointer(inst_at(builder, value))) {
        uint32_t bound = inst_at(builder, value)->bound;
        value = append(builder, OP_LET, type_of(builder, value), 0, (Value[]){value}, 1);
        inst_at(builder, value)->bound = bound;
    }
    name_value(builder, value, name);
    return value;
}

Value add_global(Builder *builder, Name name, TypeId type, Space space) {
    Access access = default_access(space);
    Value initializer = space == SPACE_PRIVATE ? zero_constant(builder->pool, type) : NO_VALUE;
    PUSH(builder->context, builder->program->variables,
         ((Variable){name, type, (uint8_t)space, access == ACCESS_READ, .initializer = initializer}));
    PUSH(builder->context, builder->globals, ((GlobalPointer){type, .mode = pointer_mode(space, access)}));
    return make_value(VALUE_GLOBAL, builder->globals.count - 1);
}

Value add_late_constant(Builder *builder, Op op, TypeId type, uint32_t extra, const Value *operands,
                        uint32_t count) {
    Code *code = &builder->program->late_constants;
    append_inst(builder->context, code, op, type, extra, operands, count);
    return make_value(VALUE_OVERRIDE, code->insts.count - 1);
}
