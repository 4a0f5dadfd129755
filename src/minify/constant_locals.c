// A `let` is no constant, whatever its value, so WGSL refuses nothing that is computed from it. In its place,
// the value might be refused as an index or a divisor, or meet other constants and overflow.

#include "check/expression.h"
#include "minify/plan.h"

enum { LARGEST_PARENT = 64 }; // in nodes, to stay linear

// Whether it is no const-expression or override-expression, however locals dissolve.
static bool varies(const ItemOutline *outline, uint32_t root) {
    bool is_varying = false;
    for (uint32_t at = outline->links[root].first; at < root; at++) {
        const LocalPlan *local = local_named(outline, at);
        const Note *note = &outline->notes[at];
        if (outline->nodes[at].kind == NODE_SHORT_CIRCUIT)
            return false; // Chrome takes `false && e` for a constant
        if (local || outline->nodes[at].kind == NODE_NAME)
            is_varying |= note->kind == OPERAND_FUNCTION ||
                          (note->phase == PHASE_RUNTIME && !(local && local->fate == FATE_CONSTANT));
    }
    return is_varying;
}

static bool is_safe_right_operand(const ItemOutline *outline, Op op, const Note *value) {
    if (!has_constraint(op) || !has_components_among(value->type, INTEGERS))
        return true;
    int64_t integer = is_scalar(value->type) ? integer_of(&outline->module->pool, value->value) : 0;
    return integer > 0 && (integer < 32 || family_of(op) != FAMILY_SHIFT);
}

// Some builtins have rules of their own for constants.
static bool takes_any_constant(const Note *callee) {
    return callee->kind != OPERAND_BUILTIN ||
           !(has_constraint(callee->op) || is_pointer_step(callee->op) || is_subgroup_matrix_op(callee->op) ||
             callee->op == OP_TEXTURE_SAMPLE_BIAS);
}

// For a use that is a whole expression.
static bool statement_takes_constant(const ItemOutline *outline, uint32_t use, const Note *value) {
    Node before = outline->nodes[use - 1];
    if (before.kind != NODE_END)
        return before.kind == NODE_RETURN;
    Node statement = outline->nodes[operand_before(outline, use - 1)];
    return statement.kind == NODE_ASSIGN &&
           (node_sign(statement) == TOKEN_EQUAL ||
            is_safe_right_operand(outline, binary_op_of(node_sign(statement)), value));
}

bool can_dissolve(const ItemOutline *outline, uint32_t use) {
    const Note *value = &outline->notes[local_named(outline, use)->end - 2];
    uint32_t parent = use + 1;
    while (outline->links[parent].first > use && parent - use < LARGEST_PARENT)
        parent++;
    Node node = outline->nodes[parent];
    uint32_t first = outline->links[parent].first;
    if (node.kind == NODE_END)
        return statement_takes_constant(outline, use, value);
    if (first > use || parent - first > LARGEST_PARENT || !varies(outline, parent))
        return false;
    switch (node.kind) {
    case NODE_INDEX: return first == use;
    case NODE_BINARY:
        return first == use || is_safe_right_operand(outline, binary_op_of(node_sign(node)), value);
    case NODE_CALL: return takes_any_constant(&outline->notes[first]);
    default: return false;
    }
}
