// The checker gives up on an expression at its first error, and on all that depends on it. But a call has its
// function's result whatever its arguments are, and an element its array's whatever the index. That is enough
// to know which members may follow.

#include "ask/survey.h"

static TypeId without_pointer(const Pool *pool, TypeId type) {
    return kind_of(pool, type) == KIND_POINTER ? type_at(pool, type)->element : type;
}

static TypeId shape_of_member(Survey *survey, TypeId base, const Node *access) {
    const Pool *pool = &survey->module.pool;
    uint32_t length = symbol_length(survey->linker, node_symbol(*access));
    if (is_vector(base))
        return length && length <= 4 ? vector_type(scalar_of(base), length) : TYPE_VOID;
    uint32_t count = kind_of(pool, base) == KIND_STRUCT ? type_at(pool, base)->count : 0;
    spend_on_tokens(survey, count / 4);
    for (uint32_t i = 0; i < count; i++)
        if (member_at(pool, base, i)->symbol == node_symbol(*access) && length)
            return member_at(pool, base, i)->type;
    return TYPE_VOID;
}

// `first` is the node of its first operand. A function or a type has the shape of its call.
static TypeId shape_of_node(Survey *survey, const Node *node, uint32_t first) {
    const Pool *pool = &survey->module.pool;
    const Note *note = note_of(survey, node);
    if (note && note->kind == OPERAND_FUNCTION)
        return survey->module.functions.items[note->function].result;
    if (note)
        return without_pointer(pool, note->kind == OPERAND_TYPE ? note->type : type_of_value(note));
    TypeId base = survey->shapes[first];
    switch (node->kind) {
    case NODE_LOCAL: return survey->shapes[survey->declarations[node - survey->tree.nodes.items]];
    case NODE_ACCESS: return shape_of_member(survey, base, node);
    case NODE_INDEX: return kind_of(pool, base) == KIND_STRUCT ? TYPE_VOID : type_at(pool, base)->element;
    case NODE_CALL:
    case NODE_UNARY: return base;
    default: return TYPE_VOID;
    }
}

void find_shapes(Survey *survey) {
    const Tree *tree = &survey->tree;
    survey->shapes = NEW_ZEROED(survey->context, TypeId, tree->nodes.count);
    uint32_t *operands = NEW_ARRAY(survey->context, uint32_t, tree->nodes.count);
    uint32_t depth = 0;
    const Node *undecided = NULL; // the local whose type or initializer comes next
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        const Node *node = &tree->nodes.items[i];
        if (is_expression_node(*node)) {
            depth -= node_arity(*node);
            survey->shapes[i] = shape_of_node(survey, node, node_arity(*node) ? operands[depth] : i);
            operands[depth++] = i;
        } else if (node->kind == NODE_END) {
            depth = 0;
            if (undecided)
                survey->shapes[undecided - tree->nodes.items] = survey->shapes[i - 1];
            undecided = NULL;
        } else if (node->kind != NODE_TYPE && node->kind != NODE_INITIALIZER) {
            undecided = declares_local(node) ? node : NULL;
        }
    }
}
