// Nodes hold one offset each, so that valid programs pay nothing for spans. This works them out for messages.

#include "syntax/tree.h"
#include "syntax/scan.h"

void release_tree(Context *context, Tree *tree) {
    RELEASE_ARRAY(context, tree->nodes);
    RELEASE_ARRAY(context, tree->items);
    RELEASE_ARRAY(context, tree->mentions);
    RELEASE_ARRAY(context, tree->symbols);
    RELEASE_ARRAY(context, tree->literals);
}

uint32_t node_arity(Node node) {
    switch (node.kind) {
    case NODE_TEMPLATE:
    case NODE_CALL: return node.payload + 1U;
    case NODE_ACCESS:
    case NODE_UNARY:
    case NODE_SHORT_CIRCUIT: return 1;
    case NODE_INDEX:
    case NODE_BINARY:
    case NODE_LOGICAL: return 2;
    default: return 0;
    }
}

uint32_t number_length(const uint8_t *text) {
    uint8_t exponent = text[0] == '0' && (text[1] | 0x20) == 'x' ? 'p' : 'e';
    uint32_t length = 1;
    while (is_ascii_name_byte(text[length]) || text[length] == '.' ||
           ((text[length] == '+' || text[length] == '-') && (text[length - 1] | 0x20) == exponent))
        length++;
    return length;
}

// Where the token of an operand, a member or a closing bracket ends.
static uint32_t node_end(const uint8_t *text, Node node) {
    if (node.kind <= NODE_F16)
        return node.offset + number_length(text + node.offset);
    uint32_t end = node.offset;
    while (is_name_byte(text[end]))
        end++;
    return max_u32(end, node.offset + 1);
}

// Widens the span over the parentheses that it opens or closes but does not hold whole.
static Span balance_parentheses(const uint8_t *text, uint32_t start, uint32_t end) {
    uint32_t unclosed = 0;
    uint32_t unopened = 0;
    for (uint32_t at = start; at < end; at++) {
        if (text[at] == '(')
            unclosed++;
        else if (text[at] == ')' && unclosed)
            unclosed--;
        else if (text[at] == ')')
            unopened++;
    }
    for (uint32_t at = start; unopened && at && (text[at - 1] == '(' || text[at - 1] <= ' '); at--) {
        if (text[at - 1] == '(') {
            unopened--;
            start = at - 1;
        }
    }
    for (uint32_t at = end; unclosed && text[at] && (text[at] == ')' || text[at] <= ' '); at++) {
        if (text[at] == ')') {
            unclosed--;
            end = at + 1;
        }
    }
    return (Span){start, end - start};
}

Span expression_span(const Tree *tree, const Node *node) {
    uint32_t start = node->offset;
    Node rightmost = *node;
    for (uint32_t wanted = node_arity(*node); wanted; wanted += node_arity(*node) - 1) {
        node--;
        start = min_u32(start, node->offset);
        if (node->offset > rightmost.offset)
            rightmost = *node;
    }
    return balance_parentheses(tree->source->text, start, node_end(tree->source->text, rightmost));
}
