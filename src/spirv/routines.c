#include "spirv/writer.h"

Id routine_id(Writer *writer, uint32_t routine) {
    EXTEND_ZEROED(writer->context, writer->routines.ids, writer->program->routine_count);
    Id *id = &writer->routines.ids.items[routine];
    return *id ? *id : (*id = new_id(writer));
}

// ---- Pointers ----

// The operands are the array, the index of a buffer, and any further steps.
static NOINLINE Id write_chain_into_buffers(Writer *writer, Value pointer, const uint32_t *operands,
                                            uint32_t count) {
    Id type = (count == 2 ? block_pointer_id : pointer_id)(writer, value_type(writer, pointer),
                                                           space_of(writer, pointer));
    Id id = put_result(writer, SpvOpAccessChain, type, operands, count);
    for (; count > 2; count--)
        pointer = writer->insts[index_of(pointer)].operands[0];
    mark_non_uniform(writer, id, pointer);
    return id;
}

// One OpAccessChain for all the steps from a variable or parameter.
static Id write_access_chain(Writer *writer, Value pointer) {
    uint32_t operands[MAX_SPIRV_INDEXES + 3];
    uint32_t first = COUNT_OF(operands);
    Value base = pointer;
    for (const Inst *step;
         tag_of(base) == VALUE_INSTRUCTION && is_pointer_step((step = &writer->insts[index_of(base)])->op);
         base = step->operands[0]) {
        enforce_limit(writer->context, COUNT_OF(operands) - first + 2, MAX_SPIRV_INDEXES, NOWHERE,
                      "steps in an access chain");
        operands[--first] =
            step->op == OP_MEMBER ? u32_id(writer, step->part) : id_of(writer, step->operands[1]);
    }
    const Variable *variable =
        tag_of(base) == VALUE_GLOBAL ? &writer->program->variables.items[index_of(base)] : NULL;
    if (variable && is_host_space(variable->space) && kind_of(writer->pool, variable->type) != KIND_STRUCT) {
        if (!is_wrapped_in_block(writer, variable)) {
            operands[--first] = variable_id(writer, index_of(base));
            return write_chain_into_buffers(writer, pointer, operands + first, COUNT_OF(operands) - first);
        }
        operands[--first] = u32_id(writer, 0);
    }
    operands[--first] = tag_of(base) == VALUE_GLOBAL ? variable_id(writer, index_of(base))
                                                     : writer->ids.items[index_of(base)];
    Id type = pointer_id(writer, value_type(writer, pointer), space_of(writer, pointer));
    return put_result(writer, SpvOpAccessChain, type, operands + first, COUNT_OF(operands) - first);
}

Id unusual_id(Writer *writer, Value value) {
    if (tag_of(value) == VALUE_OVERRIDE)
        return spec_constant_id(writer, value);
    return is_wrapped_in_block(writer, &writer->program->variables.items[index_of(value)])
               ? write_access_chain(writer, value)
               : variable_id(writer, index_of(value));
}

INTERNAL_INLINE uint32_t memory_access(const Writer *writer, Value pointer) {
    bool is_shared = writer->uses_memory_model && is_shared_space(space_of(writer, pointer));
    return is_shared ? SpvMemoryAccessNonPrivatePointer : 0;
}

static Id write_array_length(Writer *writer, Value root) {
    const Type *type = type_at(writer->pool, value_type(writer, root));
    uint32_t member = type->kind == KIND_STRUCT ? type->count - 1 : 0;
    Id variable = tag_of(root) == VALUE_GLOBAL ? variable_id(writer, index_of(root)) : id_of(writer, root);
    return put_result(writer, SpvOpArrayLength, type_id(writer, TYPE_U32), (uint32_t[]){variable, member}, 2);
}

// ---- Instructions ----

static Id write_call(Writer *writer, const Inst *inst, const Value *arguments) {
    uint32_t operands[MAX_PARAMETERS + 1];
    operands[0] = routine_id(writer, inst->callee);
    for (uint32_t i = 0; i < inst->count; i++)
        operands[i + 1] = id_of(writer, arguments[i]);
    if (lists_all_variables(writer->version))
        refer_to_callee(writer, inst->callee);
    return put_result(writer, SpvOpFunctionCall, type_id(writer, inst->type), operands, inst->count + 1U);
}

void refuse_op(Writer *writer, uint32_t op) {
    refuse(writer->context, NO_SPAN, "tinge has no SPIR-V for this use of '%s'; please report this fault",
           op_name(op));
}

static Id write_by_family(Writer *writer, const Inst *inst, const Value *operands) {
    switch (family_of(inst->op)) {
    case FAMILY_DERIVATIVE: return write_derivative(writer, inst, operands);
    case FAMILY_TEXTURE_QUERY:
    case FAMILY_TEXTURE_ACCESS:
    case FAMILY_TEXTURE_SAMPLING: return write_image_operation(writer, inst, operands);
    case FAMILY_ATOMIC: return write_atomic(writer, inst, operands);
    case FAMILY_BARRIER: return write_barrier(writer, inst);
    case FAMILY_SUBGROUP: return write_subgroup_operation(writer, inst, operands);
    case FAMILY_SUBGROUP_MATRIX: return write_subgroup_matrix_operation(writer, inst, operands);
    case FAMILY_RAY_QUERY: return write_ray_query_operation(writer, inst, operands);
    default: refuse_op(writer, inst->op);
    }
}

static ALWAYS_INLINE Id write_instruction(Writer *writer, uint32_t at) {
    const Inst *inst = &writer->insts[at];
    const Value *operands = operands_of(&writer->routine->code, inst);
    if (is_evaluable(inst->op))
        return family_of(inst->op) == FAMILY_COMPOSITE ? write_composite_operation(writer, inst, operands)
                                                       : write_operation(writer, inst, operands);
    switch (inst->op) {
    case OP_VARIABLE:
    case OP_COPY:
    case OP_PARAMETER: return writer->ids.items[at];
    case OP_MEMBER:
    case OP_ELEMENT:
        return writer->routine->uses.items[at] & READ
                   ? write_access_chain(writer, make_value(VALUE_INSTRUCTION, at))
                   : 0;
    case OP_LOAD: {
        uint32_t words[] = {id_of(writer, operands[0]), memory_access(writer, operands[0])};
        Id id = put_result(writer, SpvOpLoad, type_id(writer, inst->type), words, words[1] ? 2 : 1);
        if (inst->type > LAST_MATRIX_TYPE && is_handle(writer->pool, inst->type)) {
            mark_non_uniform(writer, words[0], operands[0]);
            mark_non_uniform(writer, id, operands[0]);
        }
        return id;
    }
    case OP_STORE: {
        uint32_t words[] = {id_of(writer, operands[0]), 0, memory_access(writer, operands[0])};
        words[1] = id_of(writer, operands[1]);
        put_instruction(writer, &writer->sections.body, SpvOpStore, words, words[2] ? 3 : 2);
        return 0;
    }
    case OP_CALL: return write_call(writer, inst, operands);
    case OP_ARRAY_LENGTH: return write_array_length(writer, operands[0]);
    case OP_INPUT:
    case OP_OUTPUT: return write_stage_access(writer, inst);
    case OP_DISCARD:
        need(writer, NEEDS_DEMOTION);
        begin_instruction(writer, &writer->sections.body, SpvOpDemoteToHelperInvocation, 0);
        return 0;
    default: return write_by_family(writer, inst, operands);
    }
}

// ---- Routines ----

static Id parameter_type_id(Writer *writer, const Inst *inst) {
    return is_pointer_mode(inst->mode) ? pointer_id(writer, inst->type, mode_space(inst->mode))
                                       : type_id(writer, inst->type);
}

static void write_header(Writer *writer, const Routine *routine) {
    uint32_t signature[MAX_PARAMETERS + 1];
    signature[0] = type_id(writer, routine->result);
    for (uint32_t i = 1; i <= routine->parameter_count; i++)
        signature[i] = parameter_type_id(writer, &writer->insts[i]);
    Id type = unique_type(writer, SpvOpTypeFunction, signature, routine->parameter_count + 1);
    Id id = routine_id(writer, routine->index);
    PUT(writer, body, SpvOpFunction, signature[0], id, SpvFunctionControlNone, type);
    put_name(writer, id, routine->name);
    for (uint32_t i = 1; i <= routine->parameter_count; i++)
        writer->ids.items[i] = put_result(writer, SpvOpFunctionParameter, signature[i], NULL, 0);
    start_block(writer, new_id(writer));
}

static Id add_local_variable(Writer *writer, const Inst *inst) {
    bool is_initialized = is_constant(inst->operands[0]);
    uint32_t operands[] = {SpvStorageClassFunction,
                           is_initialized ? constant_id(writer, inst->operands[0]) : 0};
    return put_result(writer, SpvOpVariable, pointer_id(writer, inst->type, SPACE_FUNCTION), operands,
                      1U + is_initialized);
}

// Where the variable is noted that serves every OP_COPY of an instruction's result.
static Id *copy_id(Writer *writer, uint32_t copied) {
    return map_value(writer->context, &writer->routines.copies, pair_key(writer->routine->index, copied));
}

static void fill_copy(Writer *writer, uint32_t copied) {
    PUT(writer, body, SpvOpStore, *copy_id(writer, copied), writer->ids.items[copied]);
}

static void write_local_variables(Writer *writer, const Routine *routine) {
    for (uint32_t i = 0, count = 0; i < routine->variables.count; i++) {
        uint32_t at = routine->variables.items[i];
        const Inst *inst = &writer->insts[at];
        if (!routine->uses.items[at])
            continue;
        enforce_limit(writer->context, ++count, MAX_SPIRV_LOCALS, NOWHERE, "variables in a SPIR-V function");
        uint32_t copied = instruction_index(inst->operands[0]);
        Id *shared = copied ? copy_id(writer, copied) : NULL;
        writer->ids.items[at] = shared && *shared ? *shared : add_local_variable(writer, inst);
        if (shared)
            *shared = writer->ids.items[at];
    }
    for (uint32_t at = 1; at <= routine->parameter_count; at++)
        if (routine->uses.items[at] & COPIED)
            fill_copy(writer, at);
}

void write_routine(Writer *writer, const Routine *routine) {
    uint32_t count = routine->code.insts.count;
    const uint8_t *uses = routine->uses.items;
    writer->routine = routine;
    writer->insts = routine->code.insts.items;
    RESERVE(writer->context, writer->ids, count);
    if (lists_all_variables(writer->version))
        start_references(writer);
    write_header(writer, routine);
    write_local_variables(writer, routine);
    if (routine->entry)
        write_entry_prologue(writer, routine->entry);
    for (uint32_t at = routine->parameter_count + 1, offset = NOWHERE; at < count;) {
        if (!uses[at]) {
            if (UNLIKELY(writer->debug.files) && writer->insts[at].op == OP_LINE)
                offset = writer->insts[at].source_offset;
            at++;
            continue;
        }
        uint32_t op = writer->insts[at].op;
        if (UNLIKELY(offset != NOWHERE) && writer->blocks.current && !ends_construct(op))
            write_line(writer, offset);
        uint32_t next = at + 1;
        if (is_control(op))
            next = write_control(writer, at);
        else
            writer->ids.items[at] = write_instruction(writer, at);
        if (UNLIKELY(uses[at] & COPIED))
            fill_copy(writer, at);
        at = next;
    }
    begin_instruction(writer, &writer->sections.body, SpvOpFunctionEnd, 0);
    for (uint32_t i = 0; i < routine->names.count; i++) {
        const NamedValue *named = &routine->names.items[i];
        if (named->inst <= routine->parameter_count || (uses[named->inst] && writer->ids.items[named->inst]))
            put_name(writer, writer->ids.items[named->inst], named->name);
    }
}
