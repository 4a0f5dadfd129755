// Runs an expression's postorder nodes on a stack of operands. Nothing recurses, so a sum of any length is
// fine.

#include "check/expression.h"
#include "check/access.h"
#include "check/calls.h"
#include "check/chrome.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/predeclared.h"
#include "check/types.h"

// ---- Operands ----

static Number literal_number(const Checker *checker, const Node *node) {
    if (is_listed_literal(*node))
        return (Number){.bits = checker->tree.literals.items[node_literal_index(*node)]};
    uint32_t small = node_small_literal(*node);
    return is_float_node(*node) ? real_number(small) : integer_number(small);
}

static NOINLINE bool round_literal(Checker *checker, const Node *node, Scalar scalar, Number *number) {
    if (scalar == SCALAR_F16 &&
        !require_feature(checker, FEATURE_F16, node->offset, "a literal with the suffix 'h'"))
        return false;
    if (is_among(scalar, WIDE_NUMBERS) &&
        !require_feature(checker, FEATURE_WGPU, node->offset, "a 64-bit literal"))
        return false;
    if (is_among(scalar, FLOATS) && !is_finite(number->real))
        return report_error(checker->context, expression_span(&checker->tree, node),
                            "this literal is too large for any float");
    if (scalar_bits(scalar) == 64)
        return true;
    Arithmetic arithmetic = {checker->context, scalar, NULL, false};
    Number rounded = convert_number(&arithmetic, SCALAR_ABSTRACT_FLOAT, *number);
    bool is_hexadecimal = (checker->module->source.text[node->offset + 1] | 0x20) == 'x';
    if (arithmetic.problem && !is_hexadecimal && scalar == SCALAR_F32 &&
        is_finite(round_real(scalar, number->real))) {
        number->real = round_real(scalar, number->real);
        return tolerate_for_wgpu(checker, expression_span(&checker->tree, node), arithmetic.problem);
    }
    if (is_hexadecimal && rounded.real != number->real)
        fail_arithmetic(&arithmetic, "a hexadecimal literal must be exact, but %s cannot hold this one",
                        scalar_name(scalar));
    *number = rounded;
    return !arithmetic.problem ||
           report_error(checker->context, expression_span(&checker->tree, node), "%s", arithmetic.problem);
}

#define LITERAL_TYPE(name) [NODE_##name] = TYPE_##name,

static bool check_literal(Checker *checker, const Node *node, Operand *result) {
    static const uint8_t types[] = {[NODE_BOOL] = TYPE_BOOL, NUMBER_KINDS(LITERAL_TYPE)};
    TypeId type = types[node->kind];
    Number number = literal_number(checker, node);
    bool may_not_fit =
        type == TYPE_F16 || (is_listed_literal(*node) && has_components_among(type, FLOATS | WIDE_NUMBERS));
    if (may_not_fit && !round_literal(checker, node, scalar_of(type), &number))
        return false;
    *result = constant_operand(type, scalar_constant(checker->pool, type, number));
    return true;
}

// For a name that stands for neither a value nor a type.
static NOINLINE bool check_unusual_name(Checker *checker, const Node *node, Operand *result) {
    if (result->kind == OPERAND_BYPASSED) {
        report_error(checker->context, span_at(result->continue_offset),
                     "this 'continue' skips a declaration that the 'continuing' block uses");
        return report_note(checker->context, span_at(node->offset), "it is used here");
    }
    if (result->kind != OPERAND_UNRESOLVED)
        return !has_failed(result);
    if (!resolve_predeclared(checker, node, result))
        return false;
    checker->meanings[node_symbol(*node)].operand = *result;
    return true;
}

static COLD bool report_variable_at_module_scope(Checker *checker, const Node *node) {
    error_at_node(checker, node, "the variable '%s' can only be used in a function's body",
                  node_text(checker, node));
    note_declaration(checker, checker->meanings[node_symbol(*node)].declaration - 1);
    return false;
}

// ---- Calls ----

static bool check_call(Checker *checker, Operand *callee, uint32_t count) {
    for (uint32_t i = 1; i <= count; i++)
        if (!require_value(checker, &callee[i]))
            return false;
    switch (callee->kind) {
    case OPERAND_TYPE:
    case OPERAND_GENERATOR: return check_constructor(checker, callee, count);
    case OPERAND_BUILTIN: return check_builtin_call(checker, callee, count);
    case OPERAND_FUNCTION: return check_function_call(checker, callee, count);
    default: return report_wrong_kind(checker, callee, "a function or type to call");
    }
}

// ---- The machine ----

static NOINLINE Operand *grow_stack(Checker *checker) {
    checker->expression.stack.count = checker->expression.stack.capacity;
    RESERVE(checker->context, checker->expression.stack, 1U);
    return checker->expression.stack.items + checker->expression.stack.count;
}

// Applies one node. `top` is just past the last operand; returns the new one, or null after an error.
static ALWAYS_INLINE Operand *apply_node(Checker *checker, const Node *node, Operand *top) {
    switch (node->kind) {
    case NODE_LOCAL:
        *top = checker->body.scope.items[node_local(*node)];
        return is_value_or_reference(top) || check_unusual_name(checker, node, top) ? top + 1 : NULL;
    case NODE_NAME:
        *top = checker->meanings[node_symbol(*node)].operand;
        if (UNLIKELY(top->phase == PHASE_RUNTIME && !checker->function) &&
            !report_variable_at_module_scope(checker, node))
            return NULL;
        return (top->kind != OPERAND_UNRESOLVED && !has_failed(top)) || check_unusual_name(checker, node, top)
                   ? top + 1
                   : NULL;
    case NODE_TEMPLATE_NAME:
        // Types are worked out even where a short circuit skips the values.
        *top = checker->meanings[node_symbol(*node)].operand;
        if ((top->kind == OPERAND_UNRESOLVED || has_failed(top)) && !check_unusual_name(checker, node, top))
            return NULL;
        top->outer_evaluation = (uint8_t)checker->expression.evaluation;
        checker->expression.evaluation = EVALUATED;
        return top + 1;
    case NODE_TEMPLATE: {
        Operand *name = top - node_argument_count(*node) - 1;
        Evaluation outer = (Evaluation)name->outer_evaluation;
        bool is_sound = check_template(checker, name, node_argument_count(*node));
        checker->expression.evaluation = outer;
        return is_sound ? name + 1 : NULL;
    }
    case NODE_CALL: {
        Operand *callee = top - node_argument_count(*node) - 1;
        return check_call(checker, callee, node_argument_count(*node)) ? callee + 1 : NULL;
    }
    case NODE_INDEX: return check_index_access(checker, top - 2, node) ? top - 1 : NULL;
    case NODE_ACCESS: return check_named_access(checker, top - 1, node) ? top : NULL;
    case NODE_UNARY: return check_unary(checker, top - 1, node) ? top : NULL;
    case NODE_BINARY:
        return check_binary(checker, top - 2, binary_op_of(node_sign(*node)), node->offset) ? top - 1 : NULL;
    case NODE_SHORT_CIRCUIT: return begin_short_circuit(checker, top - 1, node) ? top + 1 : NULL;
    case NODE_LOGICAL: return end_short_circuit(checker, top - 3, node) ? top - 2 : NULL;
    case NODE_MISSING: return NULL;
    default: return check_literal(checker, node, top) ? top + 1 : NULL;
    }
}

// For an editor, checks the parts of an expression that come after the node which failed, and do not hold it.
static COLD void salvage_expression(Checker *checker, const Node *failed) {
    Expression *expression = &checker->expression;
    expression->is_salvaging = true;
    for (const Node *start = failed + 1; start[-1].kind != NODE_END; start = expression->failed_at + 1) {
        Node *end = checker->tree.nodes.items + (start - checker->tree.nodes.items);
        for (uint32_t held = 0; end->kind != NODE_END && node_arity(*end) <= held; end++)
            held += 1 - node_arity(*end);
        spend_work(checker->context, (uint32_t)(end - start) / 4, "checking what follows its errors");
        Node hidden = *end;
        end->kind = NODE_END;
        checker->node = start;
        expression->failed_at = end;
        if (start < end)
            check_expression(checker);
        *end = hidden;
    }
    expression->is_salvaging = false;
}

// Leaves the result at the bottom of the stack.
static const Operand *run_expression(Checker *checker) {
    uint32_t outer_depth = checker->body.control_depth;
    const Node *node = checker->node;
    uint32_t index = (uint32_t)(node - checker->tree.nodes.items);
    const Operand *full = checker->expression.stack.items + checker->expression.stack.capacity;
    for (Operand *top = checker->expression.stack.items; node->kind != NODE_END; node++, index++) {
        if (UNLIKELY(top == full)) {
            top = grow_stack(checker);
            full = checker->expression.stack.items + checker->expression.stack.capacity;
        }
        top = apply_node(checker, node, top);
        if (UNLIKELY(!top))
            goto failed;
        if (UNLIKELY(checker->notes))
            take_note(&checker->notes[index], &top[-1]);
        top[-1].node = index;
        // Loading at once keeps reads in order with the side effects of later operands.
        if (top[-1].kind == OPERAND_REFERENCE && !node->is_place && !load_reference(checker, &top[-1]))
            goto failed;
    }
    checker->node = node + 1;
    return checker->expression.stack.items;

failed:
    checker->expression.evaluation = EVALUATED;
    checker->expression.failed_at = node;
    checker->body.control_depth = outer_depth;
    if (checker->context->is_tolerant && !checker->expression.is_salvaging)
        salvage_expression(checker, node);
    while (node->kind != NODE_END)
        node++;
    checker->node = node + 1;
    checker->expression.stack.items[0] = FAILED_OPERAND;
    return checker->expression.stack.items;
}

Operand check_expression(Checker *checker) {
    return *run_expression(checker);
}

Operand check_value(Checker *checker) {
    const Operand *operand = run_expression(checker);
    return require_value(checker, operand) ? *operand : FAILED_OPERAND;
}

INTERNAL_INLINE TypeId check_type(Checker *checker) {
    const Operand *operand = run_expression(checker);
    return operand->kind == OPERAND_TYPE || report_not_type(checker, operand) ? operand->type : TYPE_VOID;
}

INTERNAL_INLINE bool require_phase(Checker *checker, Operand *operand, Phase latest, const char *subject) {
    if (operand->phase <= latest)
        return true;
    if (operand->is_folded)
        return take_folded_value(checker, operand, subject);
    return error_at(
        checker, operand, "%s must be %s, but %s", subject,
        latest == PHASE_CONST ? "a const-expression" : "a const-expression or an override-expression",
        operand->phase == PHASE_OVERRIDE ? "depends on an override" : "is only known at run time");
}
