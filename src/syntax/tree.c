// Nodes hold one offset each, so that valid programs pay nothing for spans. This works them out for messages.

#include "syntax/tree.h"
#include "syntax/lexeme.h"

void release_tree(Context *context, Tree *tree) {
    RELEASE_ARRAY(context, tree->nodes);
    RELEASE_ARRAY(context, tree->items);
    RELEASE_ARRAY(context, tree->mentions);
    RELEASE_ARRAY(context, tree->symbols);
    RELEASE_ARRAY(context, tree->literals);
}

// Where the token of an operand, a member or a closing bracket ends.
static uint32_t node_end(const Source *source, Node node) {
    return node.kind == NODE_TEMPLATE ? node.offset + 1 : written_name_end(source, node.offset);
}

// Where the last `count` of the '(' that stand just before `start` begin. A comment cannot be read backwards,
// so this reads on from `earlier`, the offset of some token before them.
static uint32_t start_of_parentheses(const Source *source, uint32_t earlier, uint32_t start, uint32_t count) {
    uint32_t run_start = earlier;
    uint32_t run_length = 0;
    for (Lexeme token = token_from(source, earlier); token.offset < start;
         token = token_from(source, token.end)) {
        run_length = token.sign == TOKEN_OPEN_PAREN ? run_length + 1 : 0;
        run_start = run_length ? run_start : token.end;
    }
    Lexeme token = token_from(source, run_start);
    for (; run_length > count; run_length--)
        token = token_from(source, token.end);
    return min_u32(token.offset, start);
}

// Widens the text from `start` to `end` over the parentheses that it opens or closes but does not hold whole.
static Span balance_parentheses(const Tree *tree, const Node *first, uint32_t start, uint32_t end) {
    const Source *source = tree->source;
    uint32_t unclosed = 0;
    uint32_t unopened = 0;
    Lexeme token = token_from(source, start);
    for (; token.offset < end || (unclosed && token.sign == TOKEN_CLOSE_PAREN);
         token = token_from(source, token.end)) {
        unclosed += token.sign == TOKEN_OPEN_PAREN;
        if (token.sign == TOKEN_CLOSE_PAREN) {
            unopened += !unclosed;
            unclosed -= unclosed > 0;
            end = max_u32(end, token.end);
        }
    }
    if (unopened) {
        while (first > tree->nodes.items && first->offset >= start)
            first--;
        start = start_of_parentheses(source, first->offset < start ? first->offset : 0, start, unopened);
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
    return balance_parentheses(tree, node, start, node_end(tree->source, rightmost));
}
