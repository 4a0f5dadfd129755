// Finds the parts of an expression that say nothing, or say something again.

#include "minify/minifier.h"

static bool is_whole_swizzle(const Minifier *minifier, uint32_t node) {
    Name name = symbol_name(minifier, node);
    TypeId type = minifier->notes[node].type;
    return is_vector(type) && type == minifier->notes[node - 1].type &&
           (!memcmp(name.text, "xyzw", name.length) || !memcmp(name.text, "rgba", name.length));
}

static bool is_idle_conversion(const Minifier *minifier, uint32_t node) {
    const Operand *notes = minifier->notes;
    if (node_argument_count(minifier->nodes[node]) != 1 || notes[node].type != notes[node - 1].type)
        return false;
    const Operand *callee = &notes[minifier->planner.links[node - 1] - 1];
    return callee->kind == OPERAND_TYPE || (callee->kind == OPERAND_BUILTIN && callee->op == OP_BITCAST) ||
           callee->kind == OPERAND_GENERATOR;
}

static bool is_pointer_sign(Node node) {
    return node.kind == NODE_UNARY && (node_sign(node) == TOKEN_STAR || node_sign(node) == TOKEN_AMPERSAND);
}

uint32_t look_through(const Minifier *minifier, uint32_t node) {
    for (;;) {
        Node at = minifier->nodes[node];
        if (at.kind == NODE_LOCAL) {
            const LocalPlan *local = &minifier->planner.locals.items[node_local(at)];
            if (local->fate != FATE_MOVED)
                return node;
            node = local->end - 2;
        } else if (at.kind == NODE_ACCESS || at.kind == NODE_CALL) {
            // As a place, it would turn a copy into a reference.
            if (at.is_place || is_constant_note(&minifier->notes[node]) ||
                !(at.kind == NODE_CALL ? is_idle_conversion(minifier, node)
                                       : is_whole_swizzle(minifier, node)))
                return node;
            node--;
        } else if (is_pointer_sign(at)) {
            uint32_t operand = look_through(minifier, node - 1);
            if (!is_pointer_sign(minifier->nodes[operand]))
                return node;
            node = operand - 1;
        } else {
            return node;
        }
    }
}

bool are_twins(const Minifier *minifier, uint32_t a, uint32_t b) {
    uint32_t count = a - minifier->planner.links[a];
    if (count != b - minifier->planner.links[b])
        return false;
    for (uint32_t i = 0; i <= count; i++) {
        Node left = minifier->nodes[a - i];
        Node right = minifier->nodes[b - i];
        if (left.kind != right.kind || left.payload != right.payload || left.kind == NODE_CALL)
            return false;
    }
    return true;
}

uint32_t unsplat(Minifier *minifier, uint32_t node) {
    Operand *note = &minifier->notes[node];
    if (!is_vector(note->type))
        return node;
    if (is_constant_note(note)) {
        Value part = constant_part(minifier->pool, note->value, 0);
        for (uint32_t i = 1; i < width_of(note->type); i++)
            if (constant_part(minifier->pool, note->value, i) != part)
                return node;
        *note = constant_operand(scalar_type(scalar_of(note->type)), part);
        return node;
    }
    Node call = minifier->nodes[node];
    if (call.kind != NODE_CALL || node_argument_count(call) != 1 ||
        !is_scalar(minifier->notes[node - 1].type))
        return node;
    uint32_t callee = minifier->notes[minifier->planner.links[node - 1] - 1].kind;
    return callee == OPERAND_TYPE || callee == OPERAND_GENERATOR ? look_through(minifier, node - 1) : node;
}
