// `&&` and `||`. The phase of the whole is only known at its end. So the start opens an `if` in the function
// and a skip among the override-expressions, as far as each may be needed, and the end takes back what was
// not.

#include "check/chrome.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/statements.h"

static bool require_logical_operand(Checker *checker, const Operand *operand, const Node *node) {
    if (!require_value(checker, operand))
        return false;
    const char *sign = token_text(node_sign(*node));
    if (operand->type == TYPE_BOOL)
        return true;
    if (has_components_among(operand->type, BOOLS))
        return error_at(checker, operand, "'%s' takes 'bool', not '%s'; for vectors, write '%c'", sign,
                        type_text(checker, operand->type), sign[0]);
    return report_mismatch(checker, operand, TYPE_BOOL,
                           format_text(checker->context, "an operand of '%s'", sign));
}

bool begin_short_circuit(Checker *checker, Operand *left, const Node *node) {
    if (!require_logical_operand(checker, left, node))
        return false;
    bool is_or = node_sign(*node) == TOKEN_BAR_BAR;
    Evaluation *evaluation = &checker->expression.evaluation;
    Operand pending = {.kind = OPERAND_SHORT_CIRCUIT, .outer_evaluation = (uint8_t)*evaluation};
    if (left->phase != PHASE_RUNTIME) {
        Value operands[] = {left->value, integer_constant(checker->pool, TYPE_BOOL, is_or)};
        pending.skip =
            index_of(emit_override_code(checker, OP_SKIP_IF, TYPE_VOID, 0, operands, 2, node->offset));
        if (left->value == operands[1])
            *evaluation = SKIPPED;
    }
    if (left->is_folded && *evaluation == EVALUATED &&
        folded_value(checker, left) == integer_constant(checker->pool, TYPE_BOOL, is_or))
        *evaluation = SKIPPED_BY_CHROME;
    if (checker->function) {
        deepen_control(checker, node->offset);
        pending.branch = emit_marker(checker, OP_IF, 0, 0, left->value, node->offset);
        if (is_or)
            emit_marker(checker, OP_ELSE, pending.branch, 0, NO_VALUE, node->offset);
    }
    left[1] = pending;
    return true;
}

// An override does not guard a side that is computed on the GPU: the pipeline evaluates all its parts.
static void close_skip(Code *code, uint32_t skip, const Operand *left, const Operand *right) {
    bool guards = left->phase == PHASE_CONST || right->phase != PHASE_RUNTIME || right->is_folded;
    if (skip == code->insts.count - 1)
        code->insts.count--;
    else
        code->insts.items[skip].skip_target = guards ? code->insts.count : skip + 1;
}

static Value close_branch(Checker *checker, uint32_t branch, Value decided, Value right, const Node *node) {
    bool is_or = node_sign(*node) == TOKEN_BAR_BAR;
    uint32_t second = is_or ? branch + 1 : emit_marker(checker, OP_ELSE, branch, 0, NO_VALUE, node->offset);
    function_insts(checker)[second].next_marker = next_inst_index(checker);
    Value results[] = {is_or ? decided : right, is_or ? right : decided};
    Value result = emit(checker, OP_END_IF, TYPE_BOOL, 0, results, 2, node->offset);
    last_inst(checker)->behaviours = BEHAVES_NEXT;
    return result;
}

bool end_short_circuit(Checker *checker, Operand *left, const Node *node) {
    const Operand *pending = &left[1];
    const Operand *right = &left[2];
    if (!require_logical_operand(checker, right, node))
        return false;
    bool is_or = node_sign(*node) == TOKEN_BAR_BAR;
    Value decided = integer_constant(checker->pool, TYPE_BOOL, is_or);
    checker->expression.evaluation = (Evaluation)pending->outer_evaluation;
    checker->body.control_depth -= checker->function != NULL;
    if (pending->skip)
        close_skip(&checker->module->override_code, pending->skip, left, right);

    Value constant = left->phase == PHASE_CONST || left->is_folded ? folded_value(checker, left) : NO_VALUE;
    if (constant && constant != decided)
        constant = folded_value(checker, right);
    left->phase = (uint8_t)max_u32(left->phase, right->phase);
    if (checker->function && left->phase != PHASE_RUNTIME)
        checker->module->code.insts.count = checker->function->insts.first + pending->branch;
    if (left->phase == PHASE_CONST) {
        left->value = constant;
        return true;
    }
    left->value = left->phase == PHASE_RUNTIME
                      ? close_branch(checker, pending->branch, decided, right->value, node)
                      : emit_override_code(checker, OP_LOGICAL, TYPE_BOOL, is_or ? OP_OR : OP_AND,
                                           (Value[]){left->value, right->value}, 2, node->offset);
    if (constant || left->is_folded)
        fold_operand(checker, left, constant);
    return true;
}
