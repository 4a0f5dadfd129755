// Verifies a routine's `uses`, `variables`, `callees` and `names`.

#include "inspect/verifier.h"

static bool has_visible_effect(const Verifier *verifier) {
    const Inst *inst = verifier->inst;
    if (inst->op == OP_STORE)
        return verifier->insts[instruction_index(operand_inst(verifier, 0)->root)].op != OP_VARIABLE ||
               tag_of(verifier->operands[0]) == VALUE_GLOBAL;
    return inst->op == OP_CALL ? inst->has_effects : has_effect(inst->op);
}

void verify_use(Verifier *verifier) {
    const Inst *inst = verifier->inst;
    if (!is_live_at(verifier, verifier->at)) {
        insist(verifier, !has_visible_effect(verifier), "an effect is dead");
        return;
    }
    uint32_t opener = verifier->scopes.items[verifier->scopes.count - 1 - opens_construct(inst->op)].opener;
    insist(verifier, inst->op == OP_VARIABLE || !opener || is_live_at(verifier, opener),
           "a live instruction lies in a dead construct");
    if (inst->op == OP_END_IF && !(verifier->routine->uses.items[verifier->at] & READ))
        return;
    for (uint32_t i = 0; i < inst->count; i++) {
        uint32_t index = instruction_index(verifier->operands[i]);
        bool is_only_the_way = (inst->op == OP_MEMBER || inst->op == OP_ELEMENT) && !i;
        insist(verifier, !index || is_live_at(verifier, index), "a live instruction uses a dead one");
        verifier->findings.items[index].uses |=
            LIVE | (is_only_the_way ? 0 : READ) | (inst->op == OP_COPY ? COPIED : 0);
    }
}

void verify_use_lists(Verifier *verifier) {
    const Routine *routine = verifier->routine;
    uint32_t variables = 0;
    uint32_t callees = routine->callees.count;
    for (verifier->at = 1; verifier->at < verifier->count; verifier->at++) {
        const Inst *inst = verifier->inst = &verifier->insts[verifier->at];
        uint32_t uses = routine->uses.items[verifier->at];
        uint32_t found = verifier->findings.items[verifier->at].uses;
        insist(verifier, !((uses ^ found) & (READ | COPIED)), "`uses` is not how the result is used");
        insist(verifier, !(uses & LIVE) || found || !(is_evaluable(inst->op) || inst->op == OP_REMOVED),
               "a needless instruction is live");
        if (inst->op == OP_VARIABLE || inst->op == OP_COPY)
            insist(verifier,
                   variables < routine->variables.count &&
                       routine->variables.items[variables++] == verifier->at,
                   "`variables` is wrong");
        if (inst->op == OP_CALL && uses & LIVE)
            insist(verifier, callees && routine->callees.items[--callees] == inst->callee,
                   "`callees` is wrong");
    }
    insist(verifier, variables == routine->variables.count, "`variables` is wrong");
    insist(verifier, !callees, "`callees` is wrong");
    for (uint32_t i = 0, last = 0; i < routine->names.count; last = routine->names.items[i++].inst)
        insist(verifier,
               routine->names.items[i].inst > last && routine->names.items[i].inst < verifier->count,
               "`names` is out of order");
}
