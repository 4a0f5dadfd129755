// Finds the parts of an expression that say nothing, or say something again.

#include "minify/plan.h"

static bool is_whole_swizzle(const ItemOutline *outline, uint32_t node) {
    const char *letters = (const char *)outline->module->source.text + outline->nodes[node].offset;
    TypeId type = outline->notes[node].type;
    return is_vector(type) &&
           (!memcmp(letters, "xyzw", width_of(type)) || !memcmp(letters, "rgba", width_of(type)));
}

static bool constructs_from_one(const ItemOutline *outline, uint32_t node) {
    if (outline->nodes[node].kind != NODE_CALL || node_argument_count(outline->nodes[node]) != 1)
        return false;
    uint32_t callee = outline->notes[operand_before(outline, node - 1)].kind;
    return callee == OPERAND_TYPE || callee == OPERAND_GENERATOR;
}

bool skip_idle(const ItemOutline *outline, uint32_t *node) {
    uint32_t kind = outline->nodes[*node].kind;
    uint32_t operand = outline->links[*node - 1].stand_in;
    if (!(kind == NODE_UNARY    ? is_pointer_sign(outline->nodes[operand]) // `*&` and `&*`
          : kind == NODE_ACCESS ? is_whole_swizzle(outline, *node)
                                : constructs_from_one(outline, *node)))
        return false;
    *node = kind == NODE_UNARY ? outline->links[operand - 1].stand_in : operand;
    return true;
}

bool are_twins(const ItemOutline *outline, uint32_t a, uint32_t b) {
    uint32_t count = a - outline->links[a].first;
    if ((count != b - outline->links[b].first) | (outline->nodes[a].payload != outline->nodes[b].payload))
        return false;
    for (uint32_t i = 0; i <= count; i++) {
        Node left = outline->nodes[a - i];
        Node right = outline->nodes[b - i];
        if (left.kind != right.kind || left.payload != right.payload || left.kind == NODE_CALL)
            return false;
    }
    return true;
}

uint32_t unsplat(const ItemOutline *outline, Pool *pool, uint32_t node) {
    Note *note = &outline->notes[node];
    if (!is_vector(note->type))
        return node;
    if (!is_constant_note(note))
        return constructs_from_one(outline, node) && is_scalar(outline->notes[node - 1].type)
                   ? outline->links[node - 1].stand_in
                   : node;
    Value part = constant_part(pool, note->value, 0);
    for (uint32_t i = 1; i < width_of(note->type); i++)
        if (constant_part(pool, note->value, i) != part)
            return node;
    note->type = scalar_type(scalar_of(note->type));
    note->value = part;
    return node;
}
