#include "minify/outline.h"

static inline bool is_local_declaration(Node node) {
    const uint64_t kinds = 1ULL << NODE_LET | 1ULL << NODE_VAR | 1ULL << NODE_CONST | 1ULL << NODE_PARAMETER;
    return kinds >> node.kind & 1;
}

_Static_assert(NODE_CLOSE < 64, "a set has a bit for each kind of node");

// The kinds of nodes follow no pattern, so this has no branch on them. It lists the nodes that declare
// locals, and counts the uses of each in `uses`, from 1. Returns how many there are.
static uint32_t link_nodes(ItemOutline *outline, uint32_t *stack, uint32_t *declarations, uint32_t *uses) {
    NodeLinks *links = outline->links;
    const Node *nodes = outline->nodes;
    uint32_t count = 0;
    for (uint32_t at = 0, end = outline->node_count; at < end; at++) {
        Node node = nodes[at];
        *stack = at;
        stack -= node_arity(node) + (node.kind == NODE_END);
        links[at] = (NodeLinks){{*stack}, {0}, at};
        links[*stack].end = at;
        stack += is_expression_node(node);
        declarations[count] = at;
        uses[count + 1] = 0;
        count += is_local_declaration(node);
        uses[(node_local(node) + 1) * (node.kind == NODE_LOCAL)]++;
    }
    return count;
}

static LocalPlan read_local(const ItemOutline *outline, uint32_t declaration) {
    const Node *nodes = outline->nodes;
    LocalPlan local = {declaration, .fate = nodes[declaration].kind == NODE_CONST ? FATE_DROPPED : FATE_KEPT};
    uint32_t at = declaration + 1;
    if (UNLIKELY(nodes[at].kind == NODE_SPACE))
        while (nodes[at++].kind != NODE_CLOSE) {
        }
    at = nodes[at].kind == NODE_TYPE ? outline->links[at + 1].end + 1 : at;
    local.first = nodes[at].kind == NODE_INITIALIZER ? at + 1 : 0;
    local.end = local.first ? outline->links[local.first].end + 1 : at;
    return local;
}

// Whether it has an effect, or counts towards what an entry point statically uses or samples.
static bool is_indispensable(const ItemOutline *outline, uint32_t node) {
    const Note *note = &outline->notes[node];
    if (note->kind == OPERAND_BUILTIN)
        return has_effect(note->op) || family_of(note->op) == FAMILY_TEXTURE_SAMPLING;
    if (outline->nodes[node].kind != NODE_NAME)
        return false;
    if (note->kind == OPERAND_REFERENCE && mode_space(note->mode) == SPACE_PRIVATE)
        return tag_of(outline->module->globals.items[index_of(note->value)].initializer) == VALUE_OVERRIDE;
    return note->kind == OPERAND_FUNCTION || note->phase != PHASE_CONST;
}

// From the last, since dropping one may leave another unused.
static void drop_unused_locals(ItemOutline *outline) {
    for (LocalPlan *local = outline->locals.items + outline->locals.count;
         local-- != outline->locals.items;) {
        if (local->uses || local->fate == FATE_DROPPED || outline->nodes[local->node].kind == NODE_PARAMETER)
            continue;
        uint32_t end = local->first ? expression_root(outline, local->first) + 1 : 0;
        uint32_t at = local->first;
        while (at < end && !is_indispensable(outline, at))
            at++;
        local->fate = at < end ? FATE_PHONY : FATE_DROPPED;
        for (at = local->first; at < end && local->fate == FATE_DROPPED; at++)
            if (local_named(outline, at))
                local_named(outline, at)->uses--;
    }
}

void outline_item(Context *context, ItemOutline *outline, const Notes *notes, const Item *item) {
    uint32_t count = item[1].first_node - item->first_node;
    outline->nodes = notes->tree.nodes.items + item->first_node;
    outline->notes = notes->nodes + item->first_node;
    outline->node_count = count;
    RESERVE(context, outline->link_buffer, count);
    RESERVE(context, outline->scratch, 3 * count + 3);
    outline->links = outline->link_buffer.items;
    uint32_t *declarations = outline->scratch.items + count + 1;
    uint32_t *uses = declarations + count;
    *uses = 0;
    uint32_t local_count = link_nodes(outline, outline->scratch.items, declarations, uses);
    outline->locals.count = 0;
    if (item->keyword != TOKEN_FN || !local_count)
        return;
    RESERVE(context, outline->locals, local_count);
    outline->locals.count = local_count;
    for (uint32_t i = 0; i < local_count; i++) {
        outline->links[declarations[i]].local = i;
        outline->locals.items[i] = read_local(outline, declarations[i]);
        outline->locals.items[i].uses = uses[i + 1];
    }
    drop_unused_locals(outline);
}
