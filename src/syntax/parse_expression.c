// Expressions. One loop handles precedence, and refuses the mixes of operators that WGSL wants parenthesised.

#include "syntax/errors.h"
#include "syntax/precedence.h"
#include "syntax/wesl.h"

static inline bool is_prefix_operator(uint32_t kind) {
    return kind == TOKEN_MINUS || kind == TOKEN_BANG || kind == TOKEN_TILDE || kind == TOKEN_STAR ||
           kind == TOKEN_AMPERSAND || kind == TOKEN_MINUS_MINUS;
}

bool is_operator_token(uint32_t kind) {
    return operator_rules[kind].group || is_prefix_operator(kind);
}

static void parse_unary(Parser *parser);
static void parse_operators(Parser *parser, uint32_t allowed);

static inline void parse_binary(Parser *parser, uint32_t allowed) {
    parse_unary(parser);
    if (operator_rules[parser->token->kind].group & allowed)
        parse_operators(parser, allowed);
}

static COLD void check_deep_nesting(Parser *parser) {
    enforce_limit(parser->context, parser->expression_nesting, MAX_EXPRESSION_NESTING, parser->token->offset,
                  "nested parentheses, brackets and unary operators");
    warn_of_depth(parser, parser->token->offset, CHROME_BRACKET_DEPTH,
                  "nested braces, brackets and unary operators");
}

static inline void enter_nesting(Parser *parser) {
    if (UNLIKELY(++parser->expression_nesting + parser->brace_nesting > CHROME_BRACKET_DEPTH))
        check_deep_nesting(parser);
}

static NOINLINE void parse_list(Parser *parser, NodeKind kind, TokenKind close) {
    enter_nesting(parser);
    parser->token++;
    uint32_t count = 0;
    if (kind == NODE_TEMPLATE || !is_at(parser, close)) {
        do {
            parse_binary(parser, ANY_OPERATOR);
            count++;
        } while (list_continues(parser, close));
    }
    enforce_limit(parser->context, count, MAX_ARGUMENTS, parser->token->offset, "arguments");
    add_node(parser, kind, count, parser->token->offset);
    expect(parser, close, kind == NODE_CALL ? "or ',' after an argument" : "to end the template list");
    parser->expression_nesting--;
}

static ALWAYS_INLINE void parse_templated_name(Parser *parser) {
    const Token *name = parser->token++;
    Tree *tree = parser->tree;
    Symbol *symbol = &tree->symbols.items[name->payload];
    bool has_template = is_at(parser, TOKEN_OPEN_TEMPLATE);
    // Locals and other names come in no pattern, so nothing here branches on which it is.
    uint32_t local = symbol->local;
    uint32_t if_local = -(uint32_t)(local != 0);
    PUSH(parser->context, tree->mentions, next_node_index(parser));
    tree->mentions.count -= (local != 0) | (symbol->last_user == tree->items.count);
    symbol->last_user = (symbol->last_user & if_local) | (tree->items.count & ~if_local);
    uint32_t kind = has_template ? NODE_TEMPLATE_NAME : NODE_NAME;
    add_node(parser, (NodeKind)((NODE_LOCAL & if_local) | (kind & ~if_local)),
             ((local - 1) & if_local) | (name->payload & ~if_local), name->offset);
    if (has_template) {
        parser->next_node[-1].is_place = true;
        parse_list(parser, NODE_TEMPLATE, TOKEN_CLOSE_TEMPLATE);
    }
}

static NOINLINE void parse_bracketed(Parser *parser, TokenKind close, const char *purpose) {
    enter_nesting(parser);
    parser->token++;
    parse_binary(parser, ANY_OPERATOR);
    if (close == TOKEN_CLOSE_BRACKET)
        add_marker(parser, NODE_INDEX);
    expect(parser, close, purpose);
    parser->expression_nesting--;
}

static NOINLINE void parse_prefix_operator(Parser *parser) {
    const Token *sign = parser->token++;
    bool is_doubled = sign->kind == TOKEN_MINUS_MINUS; // `--a` negates twice
    enter_nesting(parser);
    parse_unary(parser);
    parser->expression_nesting--;
    parser->next_node[-1].is_place = sign->kind == TOKEN_AMPERSAND;
    if (is_doubled)
        add_node(parser, NODE_UNARY, TOKEN_MINUS, sign->offset + 1);
    add_node(parser, NODE_UNARY, is_doubled ? TOKEN_MINUS : sign->kind, sign->offset);
}

static void parse_unary(Parser *parser) {
    const Token *token = parser->token;
    uint32_t kind = token->kind;
    if (kind == TOKEN_NAME) {
        parse_templated_name(parser);
        if (is_at(parser, TOKEN_OPEN_PAREN))
            parse_list(parser, NODE_CALL, TOKEN_CLOSE_PAREN);
    } else if (is_number_token(kind)) {
        parser->token++;
        add_node(parser, number_node_kind(kind), token->payload, token->offset);
    } else if (kind == TOKEN_OPEN_PAREN) {
        parse_bracketed(parser, TOKEN_CLOSE_PAREN, "to close the parenthesis");
    } else if (kind == TOKEN_TRUE || kind == TOKEN_FALSE) {
        parser->token++;
        add_node(parser, NODE_BOOL, kind == TOKEN_TRUE, token->offset);
    } else if (is_prefix_operator(kind)) {
        parse_prefix_operator(parser);
        return;
    } else if (kind == TOKEN_QUALIFIER) {
        parse_qualifiers(parser);
        parse_unary(parser);
        return;
    } else {
        add_marker(parser, NODE_MISSING);
        fail_expecting_expression(parser);
    }
    for (;;) {
        if (accept(parser, TOKEN_DOT)) {
            parser->next_node[-1].is_place = true;
            parse_name_as(parser, NODE_ACCESS, "a member's name after '.'");
        } else if (is_at(parser, TOKEN_OPEN_BRACKET)) {
            parser->next_node[-1].is_place = true;
            parse_bracketed(parser, TOKEN_CLOSE_BRACKET, "after the index");
        } else {
            return;
        }
    }
}

// In `a--b`, the lexer's '--' is a subtraction and a negation. This parses the right side of the first.
static NOINLINE void parse_negated_operand(Parser *parser, const Token *sign) {
    if (is_at(parser, TOKEN_SEMICOLON) || is_at(parser, TOKEN_CLOSE_PAREN) ||
        is_at(parser, TOKEN_CLOSE_BRACKET)) {
        parser->token = sign;
        fail_expecting(parser, "an operator");
    }
    parse_unary(parser);
    add_node(parser, NODE_UNARY, TOKEN_MINUS, sign->offset + 1);
    parse_operators(parser, MULTIPLICATIVE);
    add_node(parser, NODE_BINARY, TOKEN_MINUS, sign->offset);
}

// Goes on after a left operand, for as long as the operators are among `allowed`.
static void parse_operators(Parser *parser, uint32_t allowed) {
    const Token *previous = NULL;
    for (uint32_t previous_group = 0;;) {
        const Token *sign = parser->token;
        OperatorRule rule = operator_rules[sign->kind];
        if (!(rule.group & allowed))
            return;
        if (UNLIKELY(previous && (previous_group & ~rule.left))) {
            fail(parser, sign, "mixing '%s' and '%s' needs parentheses", token_text(previous->kind),
                 token_text(sign->kind));
            return;
        }
        parser->token++;
        bool is_logical = rule.group & LOGICAL;
        if (is_logical)
            add_node(parser, NODE_SHORT_CIRCUIT, sign->kind, sign->offset);
        if (UNLIKELY(sign->kind == TOKEN_MINUS_MINUS)) {
            parse_negated_operand(parser, sign);
        } else {
            parse_binary(parser, rule.right);
            add_node(parser, is_logical ? NODE_LOGICAL : NODE_BINARY, sign->kind, sign->offset);
        }
        previous = sign;
        previous_group = rule.group;
    }
}

static NOINLINE void check_expression_depth(Parser *parser, uint32_t first_node) {
    // The depth is at most one more than the number of operators.
    uint32_t operators = 0;
    for (const Node *node = parser->tree->nodes.items + first_node; node < parser->next_node; node++)
        operators += node_arity(*node) > 0;
    if (parser->failed_at || parser->warned_of_depth || operators < CHROME_EXPRESSION_DEPTH)
        return;
    Words depths = {0};
    for (const Node *node = parser->tree->nodes.items + first_node; node < parser->next_node; node++) {
        uint32_t deepest = 0;
        for (uint32_t operands = node_arity(*node); operands && depths.count; operands--)
            deepest = max_u32(deepest, depths.items[--depths.count]);
        deepest += node->kind != NODE_SHORT_CIRCUIT;
        if (deepest > CHROME_EXPRESSION_DEPTH + 1)
            warn_of_depth(parser, node->offset, CHROME_EXPRESSION_DEPTH, "operators in a chain");
        PUSH(parser->context, depths, deepest);
    }
    RELEASE_ARRAY(parser->context, depths);
}

void parse_expression(Parser *parser) {
    uint32_t first_node = next_node_index(parser);
    parse_binary(parser, ANY_OPERATOR);
    if (UNLIKELY(next_node_index(parser) - first_node > CHROME_EXPRESSION_DEPTH))
        check_expression_depth(parser, first_node);
    add_marker(parser, NODE_END);
}

void parse_type(Parser *parser) {
    if (is_at(parser, TOKEN_NAME) || (is_at(parser, TOKEN_QUALIFIER) && parse_qualifiers(parser)))
        parse_templated_name(parser);
    else
        fail_expecting_type(parser);
    add_marker(parser, NODE_END);
}

void parse_place(Parser *parser) {
    parse_unary(parser);
    parser->next_node[-1].is_place = true;
    add_marker(parser, NODE_END);
}
