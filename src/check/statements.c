// Blocks, and the statements that go on to the next.

#include "check/statements.h"
#include "check/access.h"
#include "check/attributes.h"
#include "check/calls.h"
#include "check/chrome.h"
#include "check/declarations.h"
#include "check/emit.h"
#include "check/expression.h"
#include "check/features.h"
#include "check/messages.h"
#include "check/operations.h"
#include "check/types.h"

// ---- Declarations ----

static void warn_of_whole_binding_array(Checker *checker, const Operand *value) {
    if (kind_of(checker->pool, value->type) == KIND_BINDING_ARRAY && !checker->allows_wgpu)
        warn_of_chrome(checker, offset_of(checker, value),
                       "it only lets a 'binding_array' be indexed or passed to a function");
}

static Operand check_let_declaration(Checker *checker) {
    Declared declared;
    if (!read_declared(checker, &declared))
        return FAILED_OPERAND;
    Operand value = declared.initializer;
    warn_of_whole_binding_array(checker, &value);
    if (is_handle(checker->pool, value.type))
        require_feature(checker, FEATURE_HANDLE_LET, declared.name->offset,
                        "a 'let' of a texture or sampler");
    Module *module = checker->module;
    if (tag_of(value.value) == VALUE_INSTRUCTION && index_of(value.value) + 1 == next_inst_index(checker))
        PUSH(checker->context, module->named_values,
             ((NamedValue){node_name(checker, declared.name), index_of(value.value)}));
    value.phase = PHASE_RUNTIME;
    value.is_folded = false;
    return value;
}

static Operand check_var_declaration(Checker *checker) {
    Declared declared;
    PointerMode mode = pointer_mode(SPACE_FUNCTION, ACCESS_READ_WRITE);
    if (!read_declared(checker, &declared))
        return FAILED_OPERAND;
    if (declared.mode && declared.mode != mode) {
        error_at_node(checker, declared.name, "a variable in '%s' memory must be declared at module scope",
                      space_name(mode_space(declared.mode)));
        return FAILED_OPERAND;
    }
    if (!check_store_type(checker, declared.type, mode, HELD_BY_VARIABLE, declared.name->offset))
        return FAILED_OPERAND;
    if (has_flags(checker->pool, declared.type, HAS_SUBGROUP_MATRIX)) {
        bar_stages(checker, TINGE_VERTEX | TINGE_FRAGMENT, OP_SPLAT, declared.name->offset);
        if (!declared.initializer.value)
            note_matrix_holder(checker, declared.type, declared.name->offset);
    }
    Value initial = declared.initializer.value;
    if (!initial && kind_of(checker->pool, declared.type) != KIND_RAY_QUERY)
        initial = zero_constant(checker->pool, declared.type);
    Value variable =
        add_local(checker, OP_VARIABLE, node_name(checker, declared.name), declared.type, initial);
    last_inst(checker)->mode = mode;
    return (Operand){.type = declared.type,
                     .value = variable,
                     .kind = OPERAND_REFERENCE,
                     .phase = PHASE_RUNTIME,
                     .mode = mode};
}

// ---- Assignments ----

static COLD bool report_unassignable(Checker *checker, const Operand *target) {
    if (target->kind != OPERAND_VALUE)
        return report_wrong_kind(checker, target, "a variable to assign to");
    if (kind_of(checker->pool, target->type) == KIND_POINTER)
        return error_at(checker, target,
                        "cannot assign to a pointer; to write through it, put '*' before it");
    const Node *root = node_of(checker, target);
    while (root->kind == NODE_ACCESS || root->kind == NODE_INDEX)
        for (uint32_t wanted = node_arity(*root--) - 1; wanted; root--)
            wanted += node_arity(*root) - 1;
    const char *what = target->phase == PHASE_CONST                             ? "a 'const'"
                       : target->phase == PHASE_OVERRIDE                        ? "an override"
                       : root->kind != NODE_LOCAL                               ? "a value"
                       : node_local(*root) < checker->function->parameter_count ? "a parameter"
                                                                                : "a 'let'";
    error_at(checker, target, "cannot assign to %s%s",
             is_handle(checker->pool, target->type) ? "a texture or sampler" : what,
             is_handle(checker->pool, target->type) ? "" : "; only a 'var' can change");
    note_origin(checker, root);
    return false;
}

static Operand check_target(Checker *checker) {
    Operand target = check_expression(checker);
    if (target.kind != OPERAND_REFERENCE && target.kind != OPERAND_SWIZZLE)
        report_unassignable(checker, &target);
    else if (is_read_only_mode(target.mode))
        error_at(checker, &target, "cannot assign to '%s' memory that is read-only%s",
                 space_name(mode_space(target.mode)),
                 mode_space(target.mode) == SPACE_STORAGE ? "; declare it as 'var<storage, read_write>'"
                                                          : "");
    else if (has_flags(checker->pool, target.type, NOT_CONSTRUCTIBLE))
        return access_as_atomic(checker, &target, "assign to", "") ? target : FAILED_OPERAND;
    else if (target.kind == OPERAND_REFERENCE || require_assignable_view(checker, &target))
        return target;
    return FAILED_OPERAND;
}

static Operand load_target(Checker *checker, Operand target) {
    if (target.kind == OPERAND_SWIZZLE)
        load_view(checker, &target);
    else if (target.kind == OPERAND_ATOMIC)
        load_atomic(checker, &target);
    else if (!has_failed(&target))
        load_reference(checker, &target);
    return target;
}

static void assign(Checker *checker, const Operand *target, Operand *value, uint32_t offset) {
    if (!require_type(checker, value, target->type, "the assigned value"))
        return;
    if (target->kind == OPERAND_REFERENCE)
        store_reference(checker, target, value->value, offset);
    else if (target->kind == OPERAND_SWIZZLE)
        store_view(checker, target, *value, offset);
    else
        store_atomic(checker, target, value->value, offset);
}

static void check_assignment(Checker *checker, const Node *node) {
    Operand target = check_target(checker);
    Operand operands[2];
    bool is_compound = node_sign(*node) != TOKEN_EQUAL;
    if (is_compound)
        operands[0] = load_target(checker, target);
    operands[1] = check_value(checker);
    if (has_failed(&target) || has_failed(&operands[1]))
        return;
    if (!is_compound || check_binary(checker, operands, binary_op_of(node_sign(*node)), node->offset))
        assign(checker, &target, &operands[!is_compound], node->offset);
}

static void check_phony_assignment(Checker *checker) {
    Operand value = check_value(checker);
    warn_of_whole_binding_array(checker, &value);
}

static void check_step(Checker *checker, const Node *node) {
    Operand target = check_target(checker);
    if (has_failed(&target))
        return;
    bool rises = node_sign(*node) == TOKEN_PLUS_PLUS;
    if (!is_scalar(target.type) || !has_components_among(target.type, CONCRETE_INTEGERS)) {
        error_at(checker, &target, "'%s' needs 'i32' or 'u32', but this is '%s'%s",
                 token_text(node_sign(*node)), type_text(checker, target.type),
                 !has_components_among(target.type, NUMBERS) ? ""
                 : rises                                     ? "; write '+= 1'"
                                                             : "; write '-= 1'");
        return;
    }
    if (target.kind == OPERAND_SWIZZLE)
        warn_of_chrome(checker, node->offset,
                       rises ? "on part of a swizzle, write '+= 1'" : "on part of a swizzle, write '-= 1'");
    Operand operands[] = {load_target(checker, target),
                          constant_operand(target.type, integer_constant(checker->pool, target.type, 1))};
    apply_operation(checker, rises ? OP_ADD : OP_SUBTRACT, target.type, 0, operands, 2, node->offset);
    assign(checker, &target, operands, node->offset);
}

static void check_call_statement(Checker *checker) {
    const Node *name = checker->node;
    Operand result = check_expression(checker);
    if (result.kind != OPERAND_VALUE)
        return;
    const Operand *callee = &checker->meanings[node_symbol(*name)].operand;
    bool may_drop = callee->kind == OPERAND_FUNCTION
                        ? !checker->function_facts.items[callee->function].must_use
                        : callee->kind == OPERAND_BUILTIN &&
                              (is_atomic_op(callee->op) || callee->op == OP_RAY_QUERY_PROCEED);
    if (!may_drop)
        error_at_node(checker, name, "the result of '%s' must be used; to drop it, write '_ = ' before it",
                      node_text(checker, name));
}

// ---- Blocks ----

Severities check_statement_attributes(Checker *checker) {
    Severities outer = checker->diagnostics.severities;
    Attributes attributes;
    if (checker->node->kind == NODE_ATTRIBUTE)
        read_attributes(checker, &attributes, DIAGNOSTIC_ATTRIBUTE, "a statement");
    return outer;
}

uint32_t check_statement(Checker *checker) {
    const Node *node = checker->node;
    Operand declared;
    switch (node->kind) {
    case NODE_LET: declared = check_let_declaration(checker); break;
    case NODE_VAR: declared = check_var_declaration(checker); break;
    case NODE_CONST: declared = check_const_declaration(checker); break;
    case NODE_BLOCK: return check_block(checker);
    case NODE_ATTRIBUTE: {
        Severities outer = check_statement_attributes(checker);
        uint32_t behaviours = check_statement(checker);
        checker->diagnostics.severities = outer;
        return behaviours;
    }
    default:
        checker->node++;
        switch (node->kind) {
        case NODE_ASSIGN: check_assignment(checker, node); break;
        case NODE_STEP: check_step(checker, node); break;
        case NODE_CALL_STATEMENT: check_call_statement(checker); break;
        case NODE_PHONY: check_phony_assignment(checker); break;
        case NODE_ASSERT: check_assertion(checker); break;
        case NODE_EMPTY: break;
        default: return check_control_flow(checker, node);
        }
        return BEHAVES_NEXT;
    }
    PUSH(checker->context, checker->body.scope, declared);
    return BEHAVES_NEXT;
}

uint32_t check_statements(Checker *checker) {
    uint32_t behaviours = BEHAVES_NEXT;
    while (checker->node->kind != NODE_CLOSE && checker->node->kind != NODE_CONTINUING &&
           checker->node->kind != NODE_BREAK_IF) {
        uint32_t next = check_statement(checker);
        if (behaviours & BEHAVES_NEXT)
            behaviours = (behaviours & ~(uint32_t)BEHAVES_NEXT) | next;
    }
    return behaviours;
}

uint32_t check_block(Checker *checker) {
    Severities outer = check_statement_attributes(checker);
    checker->node++;
    uint32_t behaviours = check_statements(checker);
    checker->node++;
    checker->diagnostics.severities = outer;
    return behaviours;
}
