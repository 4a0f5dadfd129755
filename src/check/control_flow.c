// Statements that branch, loop or leave, and the specification's analysis of their behaviours.

#include "check/calls.h"
#include "check/claims.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/statements.h"

#include <inttypes.h>

uint32_t emit_marker(Checker *checker, Op op, uint32_t previous, uint32_t behaviours, Value operand,
                     uint32_t offset) {
    uint32_t index = index_of(emit(checker, op, TYPE_VOID, 0, &operand, operand != NO_VALUE, offset));
    last_inst(checker)->behaviours = (uint8_t)behaviours;
    if (previous)
        function_insts(checker)[previous].next_marker = index;
    return index;
}

void deepen_control(Checker *checker, uint32_t offset) {
    enforce_limit(checker->context, ++checker->body.control_depth, MAX_CONTROL_NESTING, offset,
                  "nested branches and loops, counting each 'else if'");
}

// Returns the condition; its offset is where messages about it point.
static Operand check_condition(Checker *checker, uint32_t *offset) {
    *offset = checker->node->offset;
    Operand condition = check_value(checker);
    if (!has_failed(&condition)) {
        *offset = offset_of(checker, &condition);
        require_type(checker, &condition, TYPE_BOOL, "a condition");
    }
    return condition;
}

static uint32_t open_if(Checker *checker) {
    uint32_t offset;
    Value condition = check_condition(checker, &offset).value;
    deepen_control(checker, offset);
    return emit_marker(checker, OP_IF, 0, 0, condition, offset);
}

// Each `else if` is an `if` within the `else`.
static uint32_t check_if_statement(Checker *checker, const Node *node) {
    Body *body = &checker->body;
    uint32_t outer_count = body->branches.count;
    do {
        uint32_t marker = open_if(checker);
        uint32_t behaviours = check_block(checker);
        marker = emit_marker(checker, OP_ELSE, marker, behaviours, NO_VALUE, node->offset);
        PUSH(checker->context, body->branches, ((OpenBranch){marker, behaviours}));
    } while (accept_node(checker, NODE_ELSE_IF));
    uint32_t behaviours = accept_node(checker, NODE_ELSE) ? check_block(checker) : BEHAVES_NEXT;
    checker->node++;
    while (body->branches.count > outer_count) {
        OpenBranch branch = body->branches.items[--body->branches.count];
        behaviours |= branch.behaviours;
        emit_marker(checker, OP_END_IF, branch.else_marker, behaviours, NO_VALUE, node->offset);
        body->control_depth--;
    }
    return behaviours;
}

// ---- Switches ----

// The type of a switch's selectors is only known after the last. So each is first emitted as it is, and
// converted in place at the end; they wait here.
typedef struct Selectors {
    ARRAY(Operand) cases;
    const Node *default_node;
    Scalar scalar; // SCALAR_NONE after an error
} Selectors;

static void join_selector(Checker *checker, Selectors *selectors, Operand *selector) {
    if (has_failed(selector) ||
        (selector->type != TYPE_ABSTRACT_INT && !require_integer(checker, selector, "a selector"))) {
        selectors->scalar = SCALAR_NONE;
    } else if (selectors->scalar) {
        Scalar common = common_scalar(selectors->scalar, scalar_of(selector->type));
        if (!common)
            report_mismatch(checker, selector, scalar_type(selectors->scalar),
                            "like the selectors before it, this one");
        selectors->scalar = common;
    }
}

static uint32_t open_case(Checker *checker, Selectors *selectors, uint32_t previous) {
    uint32_t offset = checker->node++->offset;
    uint32_t first = selectors->cases.count;
    bool is_default = false;
    while (!accept_node(checker, NODE_CLOSE)) {
        if (checker->node->kind != NODE_DEFAULT) {
            Operand selector = check_value(checker);
            if (!has_failed(&selector) && !require_phase(checker, &selector, PHASE_CONST, "a case selector"))
                selector = FAILED_OPERAND;
            join_selector(checker, selectors, &selector);
            PUSH(checker->context, selectors->cases, selector);
            enforce_limit(checker->context, selectors->cases.count, MAX_CASE_SELECTORS, offset,
                          "case selectors");
            continue;
        }
        if (selectors->default_node) {
            error_at_node(checker, checker->node, "a switch can have only one 'default'");
            report_note(checker->context, span_at(selectors->default_node->offset), "the first is here");
        }
        selectors->default_node = checker->node++;
        is_default = true;
    }
    uint32_t count = selectors->cases.count - first;
    RESERVE(checker->context, checker->expression.values, count);
    memset(checker->expression.values.items, 0, count * sizeof(Value));
    function_insts(checker)[previous].next_marker = next_inst_index(checker);
    uint32_t marker =
        index_of(emit(checker, OP_CASE, TYPE_VOID, 0, checker->expression.values.items, count, offset));
    last_inst(checker)->is_default = is_default;
    return marker;
}

static void settle_selectors(Checker *checker, Selectors *selectors, Operand *subject, uint32_t marker) {
    TypeId type = scalar_type(best_scalar(selectors->scalar, INTEGERS_32));
    Inst *insts = function_insts(checker);
    uint32_t set = start_claims(checker);
    materialize(checker, subject, type);
    insts[marker].operands[0] = subject->value;
    Operand *selector = selectors->cases.items;
    for (Inst *clause = &insts[insts[marker].next_marker]; clause->op == OP_CASE;
         clause = &insts[clause->next_marker]) {
        Value *values = clause->count > INLINE_OPERANDS
                            ? checker->module->code.lists.items + clause->operands[0]
                            : clause->operands;
        for (uint32_t i = 0; i < clause->count; i++, selector++) {
            if (!materialize(checker, selector, type))
                continue;
            values[i] = selector->value;
            uint32_t earlier = claim_value(checker, set, selector->value, offset_of(checker, selector));
            if (earlier) {
                error_at(checker, selector, "the switch already has a case for %" PRId64,
                         integer_of(checker->pool, selector->value));
                report_note(checker->context, span_at(earlier), "the other is here");
            }
        }
    }
}

static uint32_t check_switch_statement(Checker *checker, const Node *node) {
    Selectors selectors = {.scalar = SCALAR_ABSTRACT_INT};
    Operand subject = check_value(checker);
    join_selector(checker, &selectors, &subject);
    uint32_t first_marker = emit_marker(checker, OP_SWITCH, 0, 0, subject.value,
                                        has_failed(&subject) ? node->offset : offset_of(checker, &subject));
    Severities outer = check_statement_attributes(checker);
    Breakable breakable = {.outer = checker->body.breakable};
    checker->body.breakable = &breakable;
    deepen_control(checker, node->offset);
    RESERVE(checker->context, checker->expression.values, 1U);
    uint32_t marker = first_marker;
    uint32_t behaviours = 0;
    while (!accept_node(checker, NODE_CLOSE)) {
        marker = open_case(checker, &selectors, marker);
        behaviours |= check_block(checker);
    }
    if (behaviours & BEHAVES_BREAK)
        behaviours = (behaviours & ~(uint32_t)BEHAVES_BREAK) | BEHAVES_NEXT;
    emit_marker(checker, OP_END_SWITCH, marker, behaviours, NO_VALUE, node->offset);
    if (!selectors.default_node)
        error_at_node(checker, node, "a switch needs a 'default' clause");
    if (selectors.scalar)
        settle_selectors(checker, &selectors, &subject, first_marker);
    RELEASE_ARRAY(checker->context, selectors.cases);
    checker->body.control_depth--;
    checker->body.breakable = breakable.outer;
    checker->diagnostics.severities = outer;
    return behaviours;
}

// ---- Loops ----

typedef struct Loop {
    Breakable breakable;
    const Node *node;
    uint32_t marker;
    uint32_t body; // behaviours
} Loop;

static void open_loop(Checker *checker, Loop *loop, const Node *node) {
    *loop = (Loop){{.outer = checker->body.breakable, .is_loop = true},
                   node,
                   emit_marker(checker, OP_LOOP, 0, 0, NO_VALUE, node->offset),
                   0};
    checker->body.breakable = &loop->breakable;
    deepen_control(checker, node->offset);
}

// `if condition {} else { break; }`
static void check_loop_condition(Checker *checker, Loop *loop) {
    uint32_t offset = loop->node->offset;
    uint32_t marker = emit_marker(checker, OP_ELSE, open_if(checker), BEHAVES_NEXT, NO_VALUE, offset);
    emit_marker(checker, OP_BREAK, 0, 0, NO_VALUE, offset);
    emit_marker(checker, OP_END_IF, marker, BEHAVES_NEXT | BEHAVES_BREAK, NO_VALUE, offset);
    checker->body.control_depth--;
    loop->body |= BEHAVES_BREAK;
}

static void open_continuing(Checker *checker, Loop *loop, uint32_t body_behaviours) {
    loop->body |= body_behaviours;
    loop->marker =
        emit_marker(checker, OP_CONTINUING, loop->marker, loop->body, NO_VALUE, loop->node->offset);
    loop->breakable.in_continuing = true;
}

static uint32_t close_loop(Checker *checker, Loop *loop, const Operand *break_condition, uint32_t offset) {
    bool breaks = loop->body != BEHAVES_RETURN && (loop->body & BEHAVES_BREAK || break_condition);
    uint32_t behaviours = (loop->body & BEHAVES_RETURN) | (breaks ? BEHAVES_NEXT : 0);
    emit_marker(checker, OP_END_LOOP, loop->marker, behaviours,
                break_condition ? break_condition->value : NO_VALUE, offset);
    checker->body.control_depth--;
    checker->body.breakable = loop->breakable.outer;
    if (!behaviours && !loop->breakable.has_refused_break)
        error_at_node(checker, loop->node, "this loop never ends: it needs a 'break' or a 'return'");
    return behaviours ? behaviours : BEHAVES_RETURN;
}

static uint32_t check_loop_statement(Checker *checker, const Node *node) {
    Loop loop;
    open_loop(checker, &loop, node);
    Severities outer = check_statement_attributes(checker);
    checker->node++;
    open_continuing(checker, &loop, check_statements(checker));
    Operand condition = {.kind = OPERAND_NOTHING};
    uint32_t offset = node->offset;
    if (accept_node(checker, NODE_CONTINUING)) {
        for (uint32_t i = loop.breakable.locals_at_continue;
             loop.breakable.continue_offset && i < checker->body.scope.count; i++)
            checker->body.scope.items[i] =
                (Operand){.continue_offset = loop.breakable.continue_offset, .kind = OPERAND_BYPASSED};
        check_statement_attributes(checker);
        checker->node++;
        check_statements(checker);
        if (accept_node(checker, NODE_BREAK_IF))
            condition = check_condition(checker, &offset);
        checker->node++;
    }
    checker->node++;
    checker->diagnostics.severities = outer;
    return close_loop(checker, &loop, condition.kind == OPERAND_NOTHING ? NULL : &condition, offset);
}

static uint32_t check_for_statement(Checker *checker, const Node *node) {
    Loop loop;
    check_statement(checker);
    open_loop(checker, &loop, node);
    if (!accept_node(checker, NODE_EMPTY))
        check_loop_condition(checker, &loop);
    const Node *update = checker->node;
    while (checker->node->kind != NODE_BLOCK && checker->node->kind != NODE_ATTRIBUTE)
        checker->node++;
    open_continuing(checker, &loop, check_block(checker));
    const Node *after = checker->node;
    checker->node = update;
    check_statement(checker);
    checker->node = after;
    return close_loop(checker, &loop, NULL, node->offset);
}

static uint32_t check_while_statement(Checker *checker, const Node *node) {
    Loop loop;
    open_loop(checker, &loop, node);
    check_loop_condition(checker, &loop);
    open_continuing(checker, &loop, check_block(checker));
    return close_loop(checker, &loop, NULL, node->offset);
}

// ---- Leaving ----

static uint32_t check_break_statement(Checker *checker, const Node *node) {
    if (!checker->body.breakable || checker->body.breakable->in_continuing) {
        error_at_node(checker, node,
                      checker->body.breakable
                          ? "'break' cannot leave a 'continuing' block; end the block with 'break if'"
                          : "'break' must be inside a loop or a switch");
        if (checker->body.breakable)
            checker->body.breakable->has_refused_break = true;
        return BEHAVES_RETURN;
    }
    emit_marker(checker, OP_BREAK, 0, 0, NO_VALUE, node->offset);
    return BEHAVES_BREAK;
}

static uint32_t check_continue_statement(Checker *checker, const Node *node) {
    Breakable *loop = checker->body.breakable;
    while (loop && !loop->is_loop)
        loop = loop->outer;
    if (!loop || loop->in_continuing) {
        error_at_node(checker, node,
                      loop ? "'continue' cannot be used in a 'continuing' block"
                           : "'continue' must be inside a loop");
        return BEHAVES_RETURN;
    }
    if (!loop->continue_offset) {
        loop->continue_offset = node->offset;
        loop->locals_at_continue = checker->body.scope.count;
    }
    emit_marker(checker, OP_CONTINUE, 0, 0, NO_VALUE, node->offset);
    return BEHAVES_CONTINUE;
}

static uint32_t check_return_statement(Checker *checker, const Node *node) {
    TypeId result = checker->function->result;
    Operand value = node_returns_value(*node) ? check_value(checker) : FAILED_OPERAND;
    const Breakable *within = checker->body.breakable;
    while (within && !within->in_continuing)
        within = within->outer;
    if (within)
        error_at_node(checker, node, "'return' cannot be used in a 'continuing' block");
    else if (!node_returns_value(*node) && result)
        error_at_node(checker, node, "this function must return a value of type '%s'",
                      type_text(checker, result));
    else if (!has_failed(&value) && !checker->body.has_result && concretize(checker, &value))
        error_at(checker, &value,
                 "this function has no return type; to return this, add '-> %s' after its parameters",
                 type_text(checker, value.type));
    else if (!has_failed(&value) && result)
        require_type(checker, &value, result, "the returned value");
    checker->function->returns_early |= checker->body.control_depth > 0;
    emit_marker(checker, OP_RETURN, 0, 0, value.value, node->offset);
    checker->body.has_returned = true;
    return BEHAVES_RETURN;
}

uint32_t check_control_flow(Checker *checker, const Node *node) {
    switch (node->kind) {
    case NODE_IF: return check_if_statement(checker, node);
    case NODE_SWITCH: return check_switch_statement(checker, node);
    case NODE_LOOP: return check_loop_statement(checker, node);
    case NODE_FOR: return check_for_statement(checker, node);
    case NODE_WHILE: return check_while_statement(checker, node);
    case NODE_BREAK: return check_break_statement(checker, node);
    case NODE_CONTINUE: return check_continue_statement(checker, node);
    case NODE_RETURN: return check_return_statement(checker, node);
    default:
        bar_stages(checker, TINGE_VERTEX | TINGE_COMPUTE, OP_DISCARD, node->offset);
        checker->function->effects |= DISCARDS;
        emit_marker(checker, OP_DISCARD, 0, 0, NO_VALUE, node->offset);
        return BEHAVES_NEXT;
    }
}
