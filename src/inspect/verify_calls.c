// Verifies calls against their callees. A routine may be lowered before or after a call of it, so whichever
// comes first gives the shape that the rest must have.

#include "inspect/verifier.h"
#include "ir/type_pool.h"

static void verify_checked_call(const Verifier *verifier) {
    const Module *module = verifier->module;
    const Inst *call = verifier->inst;
    insist(verifier, call->callee < module->functions.count, "the callee does not exist");
    const Function *callee = &module->functions.items[call->callee];
    const Inst *parameters = module->code.insts.items + callee->insts.first + 1;
    insist(verifier, parameters <= verifier->insts, "the callee does not come before its caller");
    bool agrees = call->count == callee->parameter_count && call->type == callee->result;
    for (uint32_t i = 0; agrees && i < call->count; i++) {
        TypeId type = operand_type(verifier, i);
        bool are_buffers = kind_of(verifier->pool, type) == KIND_BUFFER &&
                           kind_of(verifier->pool, parameters[i].type) == KIND_BUFFER;
        agrees =
            (type == parameters[i].type || are_buffers) && operand_mode(verifier, i) == parameters[i].mode;
    }
    insist(verifier, agrees, "a call and its callee disagree");
}

// A routine may take as read-only what its caller can write.
static void add_passed(Verifier *verifier, TypeId type, PointerMode mode) {
    bool may_differ =
        is_pointer_mode(mode) && is_own_space(mode_space(mode)) && verifier->program->target.keeps_variables;
    PUSH(verifier->context, verifier->passed,
         ((Passed){type, (PointerMode)(mode | (may_differ ? MODE_READ_ONLY : 0))}));
}

// The items from `first` on become the routine's shape, or must be like it.
static RoutineShape *agree_on_shape(Verifier *verifier, uint32_t routine, uint32_t first) {
    insist(verifier, routine < verifier->program->routine_count, "the routine does not exist");
    EXTEND_ZEROED(verifier->context, verifier->shapes, routine + 1);
    RoutineShape *shape = &verifier->shapes.items[routine];
    if (!shape->passed.end) {
        shape->passed = (Range){first, verifier->passed.count};
        return shape;
    }
    const Passed *known = verifier->passed.items + shape->passed.first;
    const Passed *given = verifier->passed.items + first;
    uint32_t count = verifier->passed.count - first;
    bool agrees = count == shape->passed.end - shape->passed.first && !shape->is_entry;
    for (uint32_t i = 0; agrees && i < count; i++)
        agrees = known[i].type == given[i].type && known[i].mode == given[i].mode;
    insist(verifier, agrees, "a call and its callee disagree");
    verifier->passed.count = first;
    return shape;
}

void verify_call(Verifier *verifier) {
    if (!verifier->routine) {
        verify_checked_call(verifier);
        return;
    }
    uint32_t first = verifier->passed.count;
    add_passed(verifier, verifier->inst->type, 0);
    for (uint32_t i = 0; i < verifier->inst->count; i++)
        add_passed(verifier, operand_type(verifier, i), operand_mode(verifier, i));
    agree_on_shape(verifier, verifier->inst->callee, first);
}

void verify_definition(Verifier *verifier) {
    const Routine *routine = verifier->routine;
    uint32_t first = verifier->passed.count;
    add_passed(verifier, routine->result, 0);
    for (uint32_t i = 1; i <= routine->parameter_count; i++)
        add_passed(verifier, verifier->insts[i].type, verifier->insts[i].mode);
    RoutineShape *shape = agree_on_shape(verifier, routine->index, first);
    insist(verifier, !shape->is_defined, "a routine is lowered twice");
    insist(verifier, !routine->entry || (!routine->parameter_count && !routine->result),
           "an entry point has parameters or a result");
    shape->is_defined = true;
    shape->is_entry = routine->entry != NULL;
}
