// Records which variables and parameters a function reads and writes, and refuses calls in which a pointer
// argument would alias another, or a global, with a write on either side.

#include "check/aliasing.h"
#include "check/access.h"
#include "check/emit.h"
#include "check/messages.h"

static void note_global_access(Checker *checker, uint32_t global, uint32_t access) {
    LastAccessors *last = &checker->aliasing.last_accessors.items[global];
    uint32_t *last_accessor = access == READS ? &last->reader : &last->writer;
    if (*last_accessor == checker->module->functions.count)
        return;
    *last_accessor = checker->module->functions.count;
    PUSH(checker->context, checker->aliasing.accesses, ((GlobalAccess){global, access}));
    *(access == READS ? &checker->facts->globals_read : &checker->facts->globals_written) |= (uint64_t)1
                                                                                             << global % 64;
}

void note_access(Checker *checker, Value pointer, PointerMode mode, uint32_t accesses) {
    static const uint8_t effects[SPACE_COUNT] = {[SPACE_PRIVATE] = WRITES_PRIVATE,
                                                 [SPACE_WORKGROUP] = WRITES_WORKGROUP,
                                                 [SPACE_STORAGE] = WRITES_RESOURCES};
    Function *function = checker->function;
    const Inst *insts = function_insts(checker);
    Value root = root_of(checker->context, &checker->module->code, insts, pointer);
    if (accesses & WRITES)
        function->effects |= effects[mode_space(mode)];
    if (tag_of(root) == VALUE_GLOBAL) {
        for (; accesses; accesses &= accesses - 1)
            note_global_access(checker, index_of(root), 1U << trailing_zeros(accesses));
        return;
    }
    const Inst *declaration = &insts[index_of(root)];
    uint32_t local = function->locals.first + declaration->local;
    checker->local_facts.items[local].accesses |= (uint8_t)accesses;
    if (accesses & WRITES) {
        checker->module->locals.items[local].last_write = next_inst_index(checker);
        checker->module->locals.items[local].write_count++;
        function->effects |= declaration->op == OP_PARAMETER ? WRITES_PARAMETER : 0;
    }
}

// How a function and its callees access a global by its name, as far as `wanted` asks.
static uint32_t accesses_to_global(Checker *checker, uint32_t function, uint32_t global, uint32_t wanted) {
    const Module *module = checker->module;
    Aliasing *aliasing = &checker->aliasing;
    Words *pending = &aliasing->pending;
    uint32_t found = 0;
    aliasing->visit++;
    PUSH(checker->context, *pending, function);
    while (pending->count && !found) {
        uint32_t index = pending->items[--pending->count];
        FunctionFacts *facts = &checker->function_facts.items[index];
        uint64_t maybe = (wanted & READS ? facts->globals_read : 0) | facts->globals_written;
        if (facts->visit == aliasing->visit || !(maybe >> global % 64 & 1))
            continue;
        facts->visit = aliasing->visit;
        for (uint32_t i = facts->global_accesses.first; i < facts->global_accesses.end; i++)
            if (aliasing->accesses.items[i].global == global)
                found |= aliasing->accesses.items[i].access & wanted;
        Range uses = module->declarations.items[module->functions.items[index].declaration].uses;
        spend_work(checker->context, 1 + uses.end - uses.first, "the analysis of aliasing");
        for (uint32_t i = uses.first; i < uses.end; i++) {
            const Declaration *used = &module->declarations.items[module->uses.items[i]];
            if (used->kind == DECLARES_FUNCTION && used->index < index)
                PUSH(checker->context, *pending, used->index);
        }
    }
    pending->count = 0;
    return found;
}

static COLD bool report_global_alias(Checker *checker, uint32_t callee, const Operand *argument,
                                     uint32_t global, uint32_t by_name) {
    const Module *module = checker->module;
    Name name = declared_name(module, module->globals.items[global].declaration);
    error_at(checker, argument,
             "this pointer aliases '%.*s', which '%.*s' also %s by name; memory that is written may only be "
             "reached in one way",
             NAME_ARGUMENTS(name), NAME_ARGUMENTS(function_name(module, callee)),
             by_name & WRITES ? "writes" : "reads");
    note_declaration(checker, module->functions.items[callee].declaration);
    return false;
}

bool check_pointer_arguments(Checker *checker, uint32_t callee, const Operand *arguments) {
    const Function *function = &checker->module->functions.items[callee];
    const LocalFacts *parameters = checker->local_facts.items + function->locals.first;
    Value roots[MAX_PARAMETERS];
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        roots[i] = NO_VALUE;
        if (kind_of(checker->pool, arguments[i].type) != KIND_POINTER)
            continue;
        uint32_t accesses = parameters[i].accesses;
        roots[i] =
            root_of(checker->context, &checker->module->code, function_insts(checker), arguments[i].value);
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            uint32_t other = parameters[earlier].accesses;
            if (roots[earlier] == roots[i] && accesses && other && (accesses | other) & WRITES) {
                error_at(checker, &arguments[i],
                         "this pointer aliases another argument, and '%.*s' writes through one of them",
                         NAME_ARGUMENTS(function_name(checker->module, callee)));
                return report_note(checker->context, operand_span(checker, &arguments[earlier]),
                                   "this argument points into the same variable");
            }
        }
        if (!accesses)
            continue;
        uint32_t by_name = tag_of(roots[i]) == VALUE_GLOBAL
                               ? accesses_to_global(checker, callee, index_of(roots[i]),
                                                    accesses & WRITES ? READS | WRITES : WRITES)
                               : 0;
        if (by_name)
            return report_global_alias(checker, callee, &arguments[i], index_of(roots[i]), by_name);
        note_access(checker, arguments[i].value, mode_of_pointer(checker, arguments[i].type), accesses);
    }
    return true;
}
