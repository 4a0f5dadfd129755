// Calls of the program's own functions.

#include "check/aliasing.h"
#include "check/calls.h"
#include "check/emit.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/operations.h"

// A pointer to a buffer may be passed as one to a smaller or runtime-sized buffer.
static bool narrows_buffer(const Checker *checker, TypeId from, TypeId to) {
    const Type *given = type_at(checker->pool, from);
    const Type *wanted = type_at(checker->pool, to);
    if (given->kind != KIND_POINTER || wanted->kind != KIND_POINTER || given->variant != wanted->variant ||
        given->access != wanted->access)
        return false;
    given = type_at(checker->pool, given->element);
    wanted = type_at(checker->pool, wanted->element);
    return given->kind == KIND_BUFFER && wanted->kind == KIND_BUFFER && !wanted->detail &&
           wanted->count <= given->count;
}

static bool check_argument(Checker *checker, const Function *callee, uint32_t index, Operand *argument) {
    const LocalFacts *parameter = &checker->local_facts.items[callee->locals.first + index];
    if (!converts_automatically(checker, argument->type, parameter->type) &&
        !narrows_buffer(checker, argument->type, parameter->type)) {
        Name name = checker->module->locals.items[callee->locals.first + index].name;
        report_mismatch(checker, argument, parameter->type,
                        format_text(checker->context, "argument %u of '%.*s'", (unsigned)index + 1,
                                    NAME_ARGUMENTS(declared_name(checker->module, callee->declaration))));
        return report_note(checker->context, name_span(checker->module, name),
                           "the parameter is declared here");
    }
    if (kind_of(checker->pool, parameter->type) != KIND_POINTER)
        return materialize(checker, argument, parameter->type);
    if (root_of(checker->context, &checker->module->code, function_insts(checker), argument->value) !=
            argument->value &&
        !require_feature(checker, FEATURE_UNRESTRICTED_POINTERS, offset_of(checker, argument),
                         "passing a pointer to part of a variable"))
        return false;
    return !parameter->least_size || require_buffer_size(checker, argument, parameter->least_size);
}

static void inherit_facts(Checker *checker, const Function *callee, const FunctionFacts *inherited) {
    FunctionFacts *facts = checker->facts;
    checker->function->effects |= callee->effects & ~(uint32_t)WRITES_PARAMETER;
    checker->function->effects |= callee->effects & SHUFFLES ? CALLEE_SHUFFLES : 0;
    facts->globals_read |= inherited->globals_read;
    facts->globals_written |= inherited->globals_written;
    facts->collectives |= inherited->collectives;
    if (checker->body.control_depth || checker->body.has_returned)
        facts->guarded_collectives |= inherited->collectives;
}

bool check_function_call(Checker *checker, Operand *callee_operand, uint32_t count) {
    uint32_t index = callee_operand->function;
    const Function *callee = &checker->module->functions.items[index];
    const FunctionFacts *facts = &checker->function_facts.items[index];
    Name name = function_name(checker->module, index);
    Operand *arguments = callee_operand + 1;
    if (!checker->function)
        return error_at(checker, callee_operand,
                        "'%.*s' can only be called in a function's body: only built-in functions work in "
                        "const-expressions",
                        NAME_ARGUMENTS(name));
    if (facts->stage)
        return error_at(checker, callee_operand, "'%.*s' is an entry point, so it cannot be called",
                        NAME_ARGUMENTS(name));
    if (count != callee->parameter_count) {
        error_at(checker, callee_operand, "'%.*s' takes %u argument%s, but has %u", NAME_ARGUMENTS(name),
                 (unsigned)callee->parameter_count, callee->parameter_count == 1 ? "" : "s", (unsigned)count);
        note_declaration(checker, callee->declaration);
        return false;
    }
    Value values[MAX_PARAMETERS];
    bool has_pointers = false;
    for (uint32_t i = 0; i < count; i++) {
        if (!check_argument(checker, callee, i, &arguments[i]))
            return false;
        values[i] = arguments[i].value;
        has_pointers |= kind_of(checker->pool, arguments[i].type) == KIND_POINTER;
    }
    if (has_pointers && !check_pointer_arguments(checker, index, arguments))
        return false;
    inherit_facts(checker, callee, facts);
    if (callee->samplings.end > callee->samplings.first)
        PUSH(checker->context, checker->module->samplings, next_inst_index(checker));
    *callee_operand = runtime_operand(callee->result, emit(checker, OP_CALL, callee->result, index, values,
                                                           count, offset_of(checker, callee_operand)));
    callee_operand->kind = callee->result ? OPERAND_VALUE : OPERAND_NOTHING;
    return true;
}
