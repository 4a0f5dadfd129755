// Verifies markers and terminators, and follows the scopes that they make.

#include "inspect/verifier.h"

static bool is_visible(const Verifier *verifier, uint32_t index) {
    uint32_t depth = verifier->findings.items[index].depth;
    if (depth >= verifier->scopes.count)
        return false;
    const OpenScope *scope = &verifier->scopes.items[depth];
    bool is_bypassed = scope->first_continue && index > scope->first_continue && index < scope->marker;
    return index > scope->start && !is_bypassed;
}

bool is_in_scope(const Verifier *verifier, uint32_t operand) {
    uint32_t index = index_of(verifier->operands[operand]);
    // It lasts for the whole call.
    if (verifier->routine && verifier->insts[index].op == OP_VARIABLE &&
        !verifier->program->target.keeps_variables)
        return true;
    const OpenScope *scope = &LAST(verifier->scopes);
    bool is_first_result = verifier->inst->op == OP_END_IF && !operand && index > scope->opener;
    if (is_first_result)
        return index < scope->marker && verifier->findings.items[index].depth == verifier->scopes.count - 1;
    return is_visible(verifier, index);
}

static void enter_construct(Verifier *verifier) {
    const OpenScope *outer = &LAST(verifier->scopes);
    uint32_t depth = verifier->scopes.count;
    Op op = (Op)verifier->inst->op;
    OpenScope scope = {verifier->at,
                       verifier->at,
                       verifier->at,
                       .breakable = op == OP_IF ? outer->breakable : depth,
                       .loop = op == OP_LOOP ? depth : outer->loop,
                       .is_continuing = outer->is_continuing};
    insist(verifier, depth <= (verifier->program ? verifier->program->target.max_nesting : UINT16_MAX),
           "constructs are nested too deeply");
    PUSH(verifier->context, verifier->scopes, scope);
}

static bool can_follow(uint32_t previous, uint32_t marker) {
    switch (previous) {
    case OP_IF: return marker == OP_ELSE;
    case OP_ELSE: return marker == OP_END_IF;
    case OP_SWITCH: return marker == OP_CASE;
    case OP_CASE: return marker == OP_CASE || marker == OP_END_SWITCH;
    case OP_LOOP: return marker == OP_CONTINUING;
    default: return marker == OP_END_LOOP;
    }
}

static void verify_clause(const Verifier *verifier, OpenScope *scope) {
    const Inst *inst = verifier->inst;
    scope->default_count += inst->is_default;
    insist(verifier, inst->count || inst->is_default, "a clause has no selector");
    for (uint32_t i = 0; i < inst->count; i++)
        insist(verifier, is_constant(verifier->operands[i]), "a selector is not a constant");
}

static void follow_marker(Verifier *verifier) {
    OpenScope *scope = &LAST(verifier->scopes);
    const Inst *previous = &verifier->insts[scope->marker];
    Op op = (Op)verifier->inst->op;
    insist(verifier, scope->opener && can_follow(previous->op, op), "a marker is out of order");
    insist(verifier, previous->next_marker == verifier->at, "the marker before does not link here");
    insist(verifier, is_live_at(verifier, verifier->at) == is_live_at(verifier, scope->opener),
           "only some of a construct's markers are live");
    scope->marker = verifier->at;
    if (op == OP_CONTINUING)
        scope->is_continuing = true;
    else
        scope->start = verifier->at;
    if (op == OP_CASE)
        verify_clause(verifier, scope);
    insist(verifier, op != OP_END_SWITCH || scope->default_count == 1, "a switch lacks its one default");
    verifier->scopes.count -= ends_construct(op);
}

// `depth` is that of the loop or switch that a jump is for.
static OpenScope *scope_to_leave(const Verifier *verifier, uint32_t depth) {
    OpenScope *scope = &verifier->scopes.items[depth];
    insist(verifier, depth != 0, "a jump has nowhere to go");
    insist(verifier, verifier->insts[scope->marker].op != OP_CONTINUING, "a jump leaves a continuing block");
    return scope;
}

static void verify_terminator(const Verifier *verifier) {
    const OpenScope *scope = &LAST(verifier->scopes);
    if (verifier->inst->op == OP_BREAK) {
        scope_to_leave(verifier, scope->breakable);
    } else if (verifier->inst->op == OP_CONTINUE) {
        OpenScope *loop = scope_to_leave(verifier, scope->loop);
        loop->first_continue = loop->first_continue ? loop->first_continue : verifier->at;
    } else {
        insist(verifier, !scope->is_continuing, "a jump leaves a continuing block");
    }
}

void verify_control(Verifier *verifier) {
    if (family_of(verifier->inst->op) == FAMILY_TERMINATOR)
        verify_terminator(verifier);
    else if (opens_construct(verifier->inst->op))
        enter_construct(verifier);
    else
        follow_marker(verifier);
}
