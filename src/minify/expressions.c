// Expressions, with the fewest parentheses. A node is known by the last of its subtree. Chains such as
// `a + b + c` and `a.b[c]` may be of any length, so a loop walks down first operands, and only the others
// recurse.

#include "check/expression.h"
#include "minify/minifier.h"
#include "syntax/precedence.h"

// Beside the groups of binary operators, in a set of what needs no parentheses.
enum { PREFIXES = ANY_OPERATOR + 1, ANYTHING_BARE = ANY_OPERATOR | PREFIXES };

static void draft_operand(Minifier *minifier, uint32_t node, uint32_t allowed, Typing typing);
static void draft_named(Minifier *minifier, uint32_t node);

static bool is_constant_node(const Minifier *minifier, uint32_t node) {
    return is_constant_note(&minifier->item.notes[node]);
}

// Returns what `end_brackets` must restore.
static bool begin_brackets(Minifier *minifier, char bracket) {
    bool had_open_less = minifier->has_open_less;
    minifier->has_open_less = false;
    draft_after_word(&minifier->draft, bracket);
    return had_open_less;
}

static void end_brackets(Minifier *minifier, char bracket, bool had_open_less) {
    minifier->has_open_less = had_open_less;
    draft_char(&minifier->draft, bracket);
}

// ---- Calls ----

static bool is_sharing_scalar(uint32_t pattern) {
    return pattern == LIKE_ATOMIC_POINTER ||
           (class_of_pattern(pattern) == OF_SCALAR && pattern != LIKE_CONDITIONS && pattern != LIKE_EXPONENT);
}

// A bit for each constant argument that must give its own type: the first that binds S, if no other does.
static uint32_t defaulted_arguments(const Minifier *minifier, Op op, const uint32_t *arguments,
                                    uint32_t count) {
    const uint8_t *patterns = builtin_of(op)->overloads->parameters;
    uint32_t binders = 0;
    uint32_t free = 0;
    bool is_bound = false;
    for (uint32_t i = 0; i < count && !is_texture_op(op); i++) {
        free |= (uint32_t)(patterns[i] == LIKE_ANYTHING) << i;
        binders |= (uint32_t)is_sharing_scalar(patterns[i]) << i;
        is_bound |= is_sharing_scalar(patterns[i]) && !is_constant_node(minifier, arguments[i]);
    }
    return free | (is_bound ? 0 : binders & -binders);
}

// The components that a swizzle of a vector picks, or none.
static Name swizzle_of(const Minifier *minifier, uint32_t node) {
    bool is_swizzle = minifier->item.nodes[node].kind == NODE_ACCESS &&
                      is_vector(minifier->item.notes[node - 1].type) && !is_constant_node(minifier, node);
    return is_swizzle ? symbol_name(minifier, node) : (Name){0};
}

// One set of letters compresses better than two.
static void draft_components(Draft *draft, Name swizzle) {
    static const char positions[256] = {['r'] = 'x', ['g'] = 'y', ['b'] = 'z', ['a'] = 'w',
                                        ['x'] = 'x', ['y'] = 'y', ['z'] = 'z', ['w'] = 'w'};
    RESERVE(draft->context, draft->text, 4U);
    for (uint32_t i = 0; i < 4; i++)
        draft->text.items[draft->text.count + i] = positions[(uint8_t)swizzle.text[i]];
    draft->text.count += swizzle.length;
}

// `v.x, v.y` is `v.xy`.
static bool continues_swizzle(const Minifier *minifier, uint32_t previous, uint32_t node) {
    return swizzle_of(minifier, node).length && swizzle_of(minifier, previous).length &&
           are_twins(&minifier->item, previous - 1, node - 1);
}

// Leaves them on the stack of arguments, in order. Returns the callee.
static uint32_t gather_arguments(Minifier *minifier, uint32_t call) {
    uint32_t count = node_argument_count(minifier->item.nodes[call]);
    RESERVE(minifier->draft.context, minifier->arguments, count);
    uint32_t *arguments = minifier->arguments.items + minifier->arguments.count;
    minifier->arguments.count += count;
    uint32_t node = call - 1;
    for (; count--; node = operand_before(&minifier->item, node))
        arguments[count] = look_through(minifier, node);
    return node;
}

// Returns how many arguments to write.
static uint32_t draft_constructor(Minifier *minifier, TypeId type, const uint32_t *arguments,
                                  uint32_t count) {
    const Type *made = type_at(minifier->pool, type);
    bool is_splat = made->kind == KIND_VECTOR && count == made->count && minifier->is_pure;
    for (uint32_t i = 1; i < count && is_splat; i++)
        is_splat = are_twins(&minifier->item, arguments[0], arguments[i]);
    bool is_inferred = (made->kind == KIND_ARRAY && count) ||
                       ((made->kind == KIND_VECTOR || made->kind == KIND_MATRIX) && count > 1);
    if (count == 1 && made->kind == KIND_VECTOR)
        is_inferred = is_scalar(minifier->item.notes[arguments[0]].type);
    draft_type(minifier, type, is_inferred ? ROLE_INFERRED : ROLE_PLAIN);
    return is_splat ? 1 : count;
}

static void draft_call(Minifier *minifier, uint32_t call) {
    uint32_t base = minifier->arguments.count;
    uint32_t callee = gather_arguments(minifier, call);
    uint32_t *arguments = minifier->arguments.items + base;
    uint32_t count = minifier->arguments.count - base;
    const Note *called = &minifier->item.notes[callee];
    TypeId type = minifier->item.notes[call].type;
    bool is_template = minifier->item.nodes[call].kind == NODE_TEMPLATE;
    bool constructs = !is_template && (called->kind == OPERAND_TYPE || called->kind == OPERAND_GENERATOR);
    uint32_t defaulted = 0;
    if (constructs) {
        count = draft_constructor(minifier, type, arguments, count);
        defaulted = kind_of(minifier->pool, type) == KIND_SUBGROUP_MATRIX;
    } else {
        if (called->kind == OPERAND_BUILTIN && !is_template) {
            if (called->op == OP_MIX)
                arguments[2] = unsplat(&minifier->item, minifier->pool, arguments[2]);
            defaulted = defaulted_arguments(minifier, (Op)called->op, arguments, count);
        }
        draft_named(minifier, callee);
    }
    bool joins_swizzles = constructs && is_vector(type) && minifier->is_pure;
    bool had_open_less = begin_brackets(minifier, is_template ? '<' : '(');
    for (uint32_t i = 0, previous = 0; i < count; i++, defaulted >>= 1) {
        uint32_t argument = minifier->arguments.items[base + i];
        if (i && joins_swizzles && continues_swizzle(minifier, previous, argument)) {
            draft_components(&minifier->draft, swizzle_of(minifier, argument));
            continue;
        }
        if (i)
            draft_char(&minifier->draft, ',');
        draft_operand(minifier, argument, is_template ? ARITHMETIC | PREFIXES : ANYTHING_BARE,
                      defaulted & 1 ? DEFAULTED : CONVERTED);
        previous = argument;
    }
    end_brackets(minifier, is_template ? '>' : ')', had_open_less);
    minifier->arguments.count = base;
}

// ---- What a chain starts with ----

static void draft_local_use(Minifier *minifier, uint32_t node) {
    Draft *draft = &minifier->draft;
    uint32_t index = minifier->item.locals.items[node_local(minifier->item.nodes[node])].drafted;
    DraftLocal *local = &draft->locals.items[index];
    draft_hole(draft, local->filling);
    local->used = draft->holes.count;
    local->busy_loop =
        minifier->loops.count > local->loop_depth ? minifier->loops.items[local->loop_depth] : 0;
}

static void draft_unary(Minifier *minifier, uint32_t node, uint32_t allowed) {
    bool is_parenthesised = !(allowed & PREFIXES);
    bool had_open_less = is_parenthesised && begin_brackets(minifier, '(');
    draft_prefix(&minifier->draft, *token_text(node_sign(minifier->item.nodes[node])));
    draft_operand(minifier, look_through(minifier, node - 1), PREFIXES, DEFAULTED);
    if (is_parenthesised)
        end_brackets(minifier, ')', had_open_less);
}

// With its template list, if it has one.
static void draft_named(Minifier *minifier, uint32_t node) {
    const Note *note = &minifier->item.notes[node];
    Node at = minifier->item.nodes[node];
    if (note->kind == OPERAND_TYPE && is_spelt_by_id(minifier->pool, note->type)) {
        draft_type(minifier, note->type, ROLE_PLAIN);
    } else if (at.kind == NODE_TEMPLATE) {
        draft_call(minifier, node);
    } else if (minifier->declarations[node_symbol(at)]) {
        draft_hole(&minifier->draft,
                   declaration_filling(minifier, minifier->declarations[node_symbol(at)] - 1));
    } else {
        draft_name(&minifier->draft, symbol_name(minifier, node));
    }
}

// ---- Operators ----

// Of the operator at the top, or 0 for all that binds tighter.
static uint32_t group_of(const Minifier *minifier, uint32_t node) {
    Node at = minifier->item.nodes[node];
    bool is_binary =
        ((at.kind == NODE_BINARY) | (at.kind == NODE_LOGICAL)) & !is_constant_node(minifier, node);
    return operator_rules[is_binary ? node_sign(at) : TOKEN_END].group;
}

static bool commutes(const Minifier *minifier, uint32_t node, uint32_t left, uint32_t right) {
    Node at = minifier->item.nodes[node];
    return at.kind == NODE_BINARY && minifier->is_pure &&
           has_trait(binary_op_of(node_sign(at)), TRAIT_COMMUTATIVE) &&
           !is_matrix(minifier->item.notes[left].type) && !is_matrix(minifier->item.notes[right].type);
}

// A vector in arithmetic spreads a scalar by itself.
static uint32_t spread_operand(Minifier *minifier, OperatorRule rule, uint32_t node, uint32_t other) {
    const ItemOutline *item = &minifier->item;
    bool may_be_splat = is_constant_node(minifier, node) | (item->nodes[node].kind == NODE_CALL);
    bool are_vectors =
        (item->notes[node].type == item->notes[other].type) & is_vector(item->notes[node].type);
    return UNLIKELY(may_be_splat & are_vectors & !!(rule.group & ARITHMETIC))
               ? unsplat(item, minifier->pool, node)
               : node;
}

// Returns the operand to write first.
static uint32_t open_binary(Minifier *minifier, uint32_t node, uint32_t allowed) {
    Node at = minifier->item.nodes[node];
    TokenKind sign = node_sign(at);
    OperatorRule rule = operator_rules[sign];
    uint32_t left =
        look_through(minifier, operand_before(&minifier->item, node - 1) - (at.kind == NODE_LOGICAL));
    uint32_t right = spread_operand(minifier, rule, look_through(minifier, node - 1), left);
    left = spread_operand(minifier, rule, left, right);
    PendingOperation pending = {node, right, !(rule.group & allowed), false};
    // `a * (b / c)` is `b / c * a`.
    if (group_of(minifier, right) & rule.left & ~rule.right && !(group_of(minifier, left) & ~rule.right) &&
        commutes(minifier, node, left, right)) {
        pending.right = left;
        left = right;
    }
    pending.is_parenthesised |= minifier->has_open_less && *token_text(sign) == '>';
    if (pending.is_parenthesised)
        pending.had_open_less = begin_brackets(minifier, '(');
    PUSH(minifier->draft.context, minifier->pending, pending);
    return left;
}

static void draft_sign(Minifier *minifier, TokenKind sign) {
    Draft *draft = &minifier->draft;
    const char *text = token_text(sign);
    RESERVE(draft->context, draft->text, 3U);
    memcpy(draft->text.items + draft->text.count, text, 3); // signs are padded
    draft->text.count += 1U + !!text[1] + !!text[2];
    minifier->has_open_less =
        (sign == TOKEN_LESS) | (minifier->has_open_less & !(operator_rules[sign].group & LOGICAL));
}

// ---- Members and elements ----

// `(*p).a` is `p.a`, and so is `(&v).a` `v.a`.
static uint32_t accessed_base(const Minifier *minifier, uint32_t node) {
    node = look_through(minifier, node);
    Node base = minifier->item.nodes[node];
    bool is_idle = base.kind == NODE_UNARY &&
                   (node_sign(base) == TOKEN_AMPERSAND ||
                    (node_sign(base) == TOKEN_STAR && has_feature(minifier->module, FEATURE_POINTER_ACCESS)));
    return is_idle ? look_through(minifier, node - 1) : node;
}

static void draft_access(Minifier *minifier, uint32_t node) {
    Draft *draft = &minifier->draft;
    TypeId base = minifier->item.notes[node - 1].type;
    if (kind_of(minifier->pool, base) == KIND_POINTER)
        base = type_at(minifier->pool, base)->element;
    const Type *type = type_at(minifier->pool, base);
    draft_char(draft, '.');
    if (type->kind == KIND_VECTOR)
        draft_components(draft, symbol_name(minifier, node));
    else if (type->variant == STRUCT_DECLARED)
        draft_name(draft, new_member_name(minifier, base, minifier->item.notes[node].member));
    else
        draft_name(draft, symbol_name(minifier, node));
}

static void draft_index(Minifier *minifier, uint32_t node) {
    const Note *index = &minifier->item.notes[node - 1];
    if (is_constant_note(index) &&
        is_vector(minifier->item.notes[operand_before(&minifier->item, node - 1)].type) &&
        (uint64_t)integer_of(minifier->pool, index->value) <
            width_of(minifier->item.notes[operand_before(&minifier->item, node - 1)].type)) {
        draft_char(&minifier->draft, '.');
        draft_char(&minifier->draft, "xyzw"[integer_of(minifier->pool, index->value)]);
        return;
    }
    bool had_open_less = begin_brackets(minifier, '[');
    draft_operand(minifier, look_through(minifier, node - 1), ANYTHING_BARE, CONVERTED);
    end_brackets(minifier, ']', had_open_less);
}

// ---- The whole ----

static void finish_operation(Minifier *minifier, PendingOperation pending) {
    Node at = minifier->item.nodes[pending.node];
    if (at.kind == NODE_ACCESS) {
        draft_access(minifier, pending.node);
    } else if (at.kind == NODE_INDEX) {
        draft_index(minifier, pending.node);
    } else {
        draft_sign(minifier, node_sign(at));
        draft_operand(minifier, pending.right, operator_rules[node_sign(at)].right | PREFIXES, CONVERTED);
        if (pending.is_parenthesised)
            end_brackets(minifier, ')', pending.had_open_less);
    }
}

// `node` has been looked through. `typing` is for a constant.
static void draft_operand(Minifier *minifier, uint32_t node, uint32_t allowed, Typing typing) {
    const ItemOutline *item = &minifier->item;
    uint32_t base = minifier->pending.count;
    for (;;) {
        Node at = minifier->item.nodes[node];
        if (is_constant_node(minifier, node)) {
            draft_constant(minifier, minifier->item.notes[node].value, typing);
            break;
        }
        switch (at.kind) {
        case NODE_LOCAL: draft_local_use(minifier, node); break;
        case NODE_BINARY:
        case NODE_LOGICAL:
            node = open_binary(minifier, node, allowed);
            allowed = operator_rules[node_sign(at)].left | PREFIXES;
            typing = operator_rules[node_sign(at)].group == SHIFT ? DEFAULTED : CONVERTED;
            continue;
        case NODE_ACCESS:
        case NODE_INDEX:
            if (UNLIKELY(at.kind == NODE_ACCESS && may_be_idle(item, node)) && skip_idle(item, &node))
                continue;
            PUSH(minifier->draft.context, minifier->pending, ((PendingOperation){.node = node}));
            node = accessed_base(minifier, at.kind == NODE_INDEX ? operand_before(item, node - 1) : node - 1);
            allowed = 0;
            typing = DEFAULTED;
            continue;
        case NODE_CALL:
            if (UNLIKELY(may_be_idle(item, node)) && skip_idle(item, &node))
                continue;
            draft_call(minifier, node);
            break;
        case NODE_UNARY:
            if (is_pointer_sign(at) && skip_idle(item, &node))
                continue;
            draft_unary(minifier, node, allowed);
            break;
        default: draft_named(minifier, node);
        }
        break;
    }
    while (minifier->pending.count > base)
        finish_operation(minifier, minifier->pending.items[--minifier->pending.count]);
}

// Returns its last node.
static uint32_t start_expression(Minifier *minifier, uint32_t first) {
    uint32_t root = expression_root(&minifier->item, first);
    minifier->is_pure = !(minifier->item.links[root + 1].conduct & HAS_EFFECTS);
    minifier->has_open_less = false;
    return root;
}

uint32_t draft_expression(Minifier *minifier, uint32_t first, Typing typing) {
    uint32_t root = start_expression(minifier, first);
    draft_operand(minifier, look_through(minifier, root), ANYTHING_BARE, typing);
    return root + 2;
}

// ---- Assignments ----

// Turns `a = a + b` into `a += b`. Returns what is left of the value, and sets the operator.
static uint32_t find_update(Minifier *minifier, uint32_t target, uint32_t value, TokenKind *sign) {
    Node at = minifier->item.nodes[value];
    if (at.kind != NODE_BINARY || is_constant_node(minifier, value) ||
        minifier->item.notes[target].kind != OPERAND_REFERENCE ||
        !is_scalar_vector_or_matrix(minifier->item.notes[target].type) ||
        !is_binary_arithmetic(binary_op_of(node_sign(at))))
        return value;
    uint32_t right = look_through(minifier, value - 1);
    uint32_t left = look_through(minifier, operand_before(&minifier->item, value - 1));
    bool is_left = are_twins(&minifier->item, target, left);
    if (!is_left && !(are_twins(&minifier->item, target, right) && commutes(minifier, value, left, right)))
        return value;
    *sign = compound_assignment_of(node_sign(at));
    return is_left ? right : left;
}

static bool is_integer_one(const Minifier *minifier, uint32_t node) {
    const Note *note = &minifier->item.notes[node];
    return is_constant_note(note) && is_scalar(note->type) && has_components_among(note->type, INTEGERS) &&
           integer_of(minifier->pool, note->value) == 1;
}

uint32_t draft_assignment(Minifier *minifier, uint32_t first, TokenKind sign) {
    uint32_t target = draft_expression(minifier, first, CONVERTED) - 2;
    uint32_t root = start_expression(minifier, target + 2);
    uint32_t value = look_through(minifier, root);
    const Note *stored = &minifier->item.notes[target];
    if (sign == TOKEN_EQUAL)
        value = find_update(minifier, target, value, &sign);
    if ((sign == TOKEN_PLUS_EQUAL || sign == TOKEN_MINUS_EQUAL) && stored->kind == OPERAND_REFERENCE &&
        is_scalar(stored->type) && is_integer_one(minifier, value)) {
        draft_sign(minifier, sign == TOKEN_PLUS_EQUAL ? TOKEN_PLUS_PLUS : TOKEN_MINUS_MINUS);
        return root + 2;
    }
    if (sign != TOKEN_EQUAL && family_of(binary_op_of(sign)) == FAMILY_ARITHMETIC && is_vector(stored->type))
        value = unsplat(&minifier->item, minifier->pool, value);
    draft_sign(minifier, sign);
    draft_operand(minifier, value, ANYTHING_BARE, CONVERTED);
    return root + 2;
}
