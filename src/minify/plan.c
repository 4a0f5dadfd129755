// Decides which locals need no declaration. One walk in the order of evaluation keeps a log of writes, and
// lets an initializer move to its use if nothing on the way could tell. Keeping a local is always right, so
// a later discovery can take a decision back.

#include "minify/plan.h"
#include "check/expression.h"
#include "ir/builtins.h"

enum {
    FARTHEST_MOVE = 64,     // in writes, to stay linear
    TALLEST_MOVED = 40,     // in operators
    DEEPEST_NESTING = 100,  // with blocks; Chrome has a limit
    DECLARATION_BYTES = 7,  // "let a=;"
    LONGEST_CHEAP_PATH = 5, // in nodes
};

// Of a subtree. One that VARIES is no const-expression or override-expression, however locals dissolve.
enum { VARIES = 1, IS_CONSTANT_LOCAL = 2 };

// ---- Classes of memory. Locals share the low half, and globals the high one. ----

static const uint64_t global_classes = (uint64_t)UINT32_MAX << 32;

static uint64_t local_class(uint32_t local) {
    return (uint64_t)1 << local % 32;
}

// Buffers may overlap, so they are one class.
static uint64_t global_class(const Operand *note) {
    return (uint64_t)1 << (mode_space(note->mode) == SPACE_STORAGE ? 32 : 33 + index_of(note->value) % 31);
}

static void note_read(LocalPlanner *planner, uint64_t classes, uint32_t now) {
    planner->reads |= classes;
    if (classes & planner->escaped && now != planner->stored_root)
        planner->last_access = now;
}

static void note_write(LocalPlanner *planner, uint64_t classes, uint32_t now) {
    PUSH(planner->context, planner->writes, classes);
    if (classes & planner->escaped)
        planner->last_access = now;
}

// ---- Locals ----

static LocalPlan *local_named(const LocalPlanner *planner, uint32_t node) {
    Node name = planner->nodes[node];
    return name.kind == NODE_LOCAL ? &planner->locals.items[node_local(name)] : NULL;
}

static void keep_local(const LocalPlanner *planner, uint32_t node) {
    LocalPlan *local = local_named(planner, node);
    if (local && local->fate != FATE_DROPPED)
        local->fate = FATE_KEPT;
}

static void count_uses(LocalPlanner *planner, uint32_t at, uint32_t end) {
    const Node *nodes = planner->nodes;
    for (; at < end; at++) {
        uint32_t kind = nodes[at].kind;
        if (kind == NODE_LOCAL) {
            planner->locals.items[node_local(nodes[at])].uses++;
        } else if (is_expression_node(nodes[at])) {
            continue;
        } else if (kind == NODE_INITIALIZER) {
            LAST(planner->locals).first = at + 1;
        } else if (kind == NODE_LET || kind == NODE_VAR || kind == NODE_CONST || kind == NODE_PARAMETER) {
            planner->links[at] = planner->locals.count;
            PUSH(planner->context, planner->locals,
                 ((LocalPlan){at, .fate = kind == NODE_CONST ? FATE_DROPPED : 0}));
        }
    }
}

// Whether it has an effect, or counts towards what an entry point statically uses.
static bool is_indispensable(const LocalPlanner *planner, uint32_t node) {
    const Operand *note = &planner->notes[node];
    if (note->kind == OPERAND_BUILTIN)
        return has_effect(note->op);
    if (planner->nodes[node].kind != NODE_NAME)
        return false;
    if (note->kind == OPERAND_REFERENCE && mode_space(note->mode) == SPACE_PRIVATE)
        return tag_of(planner->module->globals.items[index_of(note->value)].initializer) == VALUE_OVERRIDE;
    return note->kind == OPERAND_FUNCTION || note->phase != PHASE_CONST;
}

// From the last, since dropping one may leave another unused.
static void drop_unused_locals(LocalPlanner *planner) {
    for (LocalPlan *local = planner->locals.items + planner->locals.count;
         local-- != planner->locals.items;) {
        if (local->uses || local->fate == FATE_DROPPED || planner->nodes[local->node].kind == NODE_PARAMETER)
            continue;
        uint32_t end = local->first ? expression_root(planner->nodes, local->first) + 1 : 0;
        uint32_t at = local->first;
        while (at < end && !is_indispensable(planner, at))
            at++;
        local->fate = at < end ? FATE_PHONY : FATE_DROPPED;
        for (at = local->first; at < end && local->fate == FATE_DROPPED; at++)
            if (local_named(planner, at))
                local_named(planner, at)->uses--;
    }
}

static bool can_move_here(const LocalPlanner *planner, const LocalPlan *local) {
    if (local->node < planner->loop_start && (local->reads || !local->is_cheap))
        return false;
    if (local->conduct && (local->node < planner->region_start || local->node < planner->last_exit))
        return false;
    if (local->conduct & HAS_EFFECTS && planner->last_access >= local->end)
        return false;
    if (!local->reads)
        return true;
    if (planner->writes.count - local->writes > FARTHEST_MOVE)
        return false;
    uint64_t written = 0;
    for (uint32_t i = local->writes; i < planner->writes.count; i++)
        written |= planner->writes.items[i];
    return !(written & local->reads);
}

static Subtree plan_local_use(LocalPlanner *planner, uint32_t at) {
    uint32_t index = node_local(planner->nodes[at]);
    LocalPlan *local = &planner->locals.items[index];
    const Operand *note = &planner->notes[at];
    Subtree use = {at, 0, note->phase == PHASE_RUNTIME ? VARIES : 0};
    if (local->fate == FATE_CONSTANT) {
        PUSH(planner->context, planner->constant_uses, at);
        use.flags = IS_CONSTANT_LOCAL;
    } else if (local->fate == FATE_MOVED && can_move_here(planner, local)) {
        planner->reads |= local->reads;
        planner->conduct |= local->conduct;
        use.height = local->height;
    } else if (local->fate == FATE_MOVED) {
        local->fate = FATE_KEPT;
    }
    if (note->kind == OPERAND_REFERENCE)
        note_read(planner, local_class(index), at);
    else if (note->type >= FIXED_TYPE_COUNT && kind_of(&planner->module->pool, note->type) == KIND_POINTER)
        note_read(planner, planner->escaped, at);
    return use;
}

// ---- Expressions ----

// Whether a constant can stand as this operand with no risk that WGSL then refuses its value.
static bool takes_constant(const LocalPlanner *planner, Op op, uint32_t position, uint32_t operand) {
    if (op == OP_INDEX)
        return position == 0;
    if (!has_constraint(op))
        return true;
    const LocalPlan *local = local_named(planner, operand);
    const Operand *value = &planner->notes[local->end - 2];
    if (!is_binary_arithmetic(op) || !has_components_among(value->type, INTEGERS))
        return is_binary_arithmetic(op);
    int64_t integer = is_scalar(value->type) ? integer_of(&planner->module->pool, value->value) : 0;
    return integer > 0 && (integer < 32 || family_of(op) != FAMILY_SHIFT);
}

// Constants that meet are evaluated early, and may then fail. So a local only dissolves beside what varies.
static NOINLINE void guard_constant_locals(const LocalPlanner *planner, Subtree *operands, uint32_t count,
                                           uint32_t at, Op op, uint32_t flags) {
    for (uint32_t i = count; i--; at = operands[i].first) {
        uint32_t operand = at - 1;
        if (operands[i].flags & IS_CONSTANT_LOCAL &&
            !(flags & VARIES && takes_constant(planner, op, i, operand))) {
            keep_local(planner, operand);
            operands[0].flags |= VARIES;
        }
    }
}

// Leaves the result in the first operand.
static inline void join_operands(const LocalPlanner *planner, Subtree *operands, uint32_t count, uint32_t at,
                                 Op op, uint32_t flags) {
    uint32_t height = 0;
    for (uint32_t i = 0; i < count; i++) {
        flags |= operands[i].flags;
        height = max_u32(height, operands[i].height);
    }
    if (UNLIKELY(flags & IS_CONSTANT_LOCAL))
        guard_constant_locals(planner, operands, count, at, op, flags);
    operands->height = (uint16_t)min_u32(height + 1, UINT8_MAX);
    operands->flags = (operands->flags | flags) & VARIES;
}

static void note_effects(LocalPlanner *planner, uint32_t at) {
    planner->conduct |= HAS_EFFECTS;
    note_write(planner, planner->escaped, at);
}

static void plan_call(LocalPlanner *planner, Subtree *callee, uint32_t count, uint32_t at) {
    const Operand *called = &planner->notes[callee->first];
    const Module *module = planner->module;
    Op op = called->kind == OPERAND_BUILTIN ? (Op)called->op : OP_CONSTRUCT;
    uint32_t flags = 0;
    if (called->kind == OPERAND_FUNCTION || has_trait(op, TRAIT_COLLECTIVE) ||
        has_flags(&module->pool, planner->notes[at].type, HAS_SUBGROUP_MATRIX)) {
        planner->conduct |= IS_COLLECTIVE;
        note_read(planner, planner->escaped, at); // a builtin only must not pass a call that discards
        flags = VARIES;
    } else if (op == OP_TEXTURE_LOAD &&
               is_texture_among(&module->pool, planner->notes[callee[2].first - 1].type, STORAGE_TEXTURES)) {
        note_read(planner, global_classes, at);
    }
    if (called->kind == OPERAND_FUNCTION ? module->functions.items[called->function].effects & SIDE_EFFECTS
                                         : has_effect(op))
        note_effects(planner, at);
    // These have rules of their own for constants.
    if (is_pointer_step(op) || is_subgroup_matrix_op(op) || op == OP_TEXTURE_SAMPLE_BIAS)
        op = OP_INDEX;
    join_operands(planner, callee, count + 1, at, op, flags);
}

static void plan_address(LocalPlanner *planner, uint32_t root) {
    LocalPlan *local = local_named(planner, root);
    if (!local || planner->notes[root].kind != OPERAND_REFERENCE)
        return;
    local->fate = FATE_KEPT;
    local->is_addressed = true;
    planner->escaped |= local_class(node_local(planner->nodes[root]));
}

static inline Subtree *plan_node(LocalPlanner *planner, uint32_t at, Subtree *top) {
    Node node = planner->nodes[at];
    const Operand *note = &planner->notes[at];
    switch (node.kind) {
    case NODE_LOCAL: *top = plan_local_use(planner, at); return top + 1;
    case NODE_NAME:
        *top = (Subtree){at, 0, note->phase == PHASE_RUNTIME ? VARIES : 0};
        if (note->kind == OPERAND_REFERENCE && !is_read_only_mode(note->mode))
            note_read(planner, global_class(note), at);
        return top + 1;
    case NODE_UNARY:
        if (node_sign(node) == TOKEN_AMPERSAND)
            plan_address(planner, top[-1].first);
        join_operands(planner, top - 1, 1, at, OP_NEGATE, 0);
        return top;
    case NODE_ACCESS: join_operands(planner, top - 1, 1, at, OP_EXTRACT, 0); return top;
    case NODE_INDEX:
        if (planner->conduct & HAS_EFFECTS) // memory is only read after the index
            keep_local(planner, top[-2].first);
        join_operands(planner, top - 2, 2, at, OP_INDEX, 0);
        return top - 1;
    case NODE_BINARY:
        join_operands(planner, top - 2, 2, at, binary_op_of(node_sign(node)), 0);
        return top - 1;
    case NODE_SHORT_CIRCUIT:
        join_operands(planner, top - 1, 1, at, OP_NOT, 0);
        planner->region_start = at;
        return top;
    case NODE_LOGICAL: {
        uint16_t flags = top[-2].flags; // Chrome takes `false && e` for a constant
        join_operands(planner, top - 2, 2, at, OP_AND, 0);
        top[-2].flags = flags;
        return top - 1;
    }
    case NODE_TEMPLATE:
        top -= node_argument_count(node);
        join_operands(planner, top - 1, node_argument_count(node) + 1, at, OP_CONSTRUCT, 0);
        return top;
    case NODE_CALL:
        top -= node_argument_count(node);
        plan_call(planner, top - 1, node_argument_count(node), at);
        return top;
    default: *top = (Subtree){at, 0, 0}; return top + 1;
    }
}

// Returns the node after it. A local that is the whole of it may dissolve if it `may_be_constant`.
static uint32_t plan_expression(LocalPlanner *planner, uint32_t first, bool may_be_constant) {
    uint32_t region_start = planner->region_start;
    planner->reads = planner->conduct = 0;
    Subtree *top = planner->stack.items;
    uint32_t at = first;
    for (; planner->nodes[at].kind != NODE_END; at++) {
        top = plan_node(planner, at, top);
        planner->links[at] = top[-1].first;
    }
    planner->links[at] = planner->conduct;
    planner->region_start = region_start;
    if ((top[-1].flags & IS_CONSTANT_LOCAL && !may_be_constant) ||
        top[-1].height + planner->depth > DEEPEST_NESTING)
        for (uint32_t node = first; node < at; node++)
            keep_local(planner, node);
    return at + 1;
}

// ---- Statements ----

// The bytes of an initializer such as `a.b.c`, or 0 for any other.
static uint32_t cheap_length(const LocalPlanner *planner, uint32_t first, uint32_t end) {
    const LocalPlan *root = local_named(planner, first);
    uint32_t length = root && root->fate == FATE_MOVED ? root->length : 1;
    for (uint32_t at = first + 1; at < end && length; at++) {
        Node node = planner->nodes[at];
        bool is_swizzle = node.kind == NODE_ACCESS && is_vector(planner->notes[at - 1].type);
        if (end - first > LONGEST_CHEAP_PATH || (node.kind != NODE_ACCESS && node.kind != NODE_UNARY))
            return 0;
        length += 1 + (is_swizzle ? planner->symbols[node_symbol(node)].length : node.kind == NODE_ACCESS);
    }
    return length < UINT8_MAX ? length : 0;
}

static Fate hoped_fate(const LocalPlanner *planner, LocalPlan *local) {
    const Operand *value = &planner->notes[local->end - 2];
    Subtree whole = *planner->stack.items;
    if (is_constant_note(value)) // a table that is indexed twice might be copied twice
        return local->uses == 1 || !is_aggregate(&planner->module->pool, value->type) ? FATE_CONSTANT
                                                                                      : FATE_KEPT;
    if (!(whole.flags & VARIES) || whole.height > TALLEST_MOVED)
        return FATE_KEPT;
    local->conduct = (uint8_t)planner->conduct;
    local->height = (uint8_t)whole.height;
    local->reads = planner->reads;
    local->writes = planner->writes.count;
    local->length = (uint8_t)cheap_length(planner, local->first, local->end - 1);
    local->is_cheap = local->length != 0;
    uint64_t added = (uint64_t)(local->length - 1) * (local->uses - 1);
    // Another invocation may write between two reads.
    bool may_repeat = local->is_cheap && added <= DECLARATION_BYTES && !(local->reads & global_classes);
    return local->uses == 1 || may_repeat ? FATE_MOVED : FATE_KEPT;
}

static uint32_t plan_declaration(LocalPlanner *planner, uint32_t at, bool may_move) {
    LocalPlan *local = &planner->locals.items[planner->links[at]];
    if (local->first)
        at = local->fate == FATE_DROPPED ? expression_root(planner->nodes, local->first) + 1
                                         : plan_expression(planner, local->first, false) - 1;
    else // the type is last
        while (planner->nodes[at].kind != NODE_TYPE)
            at++;
    local->end = local->first ? at + 1 : expression_root(planner->nodes, at) + 2;
    if (local->first && local->fate == FATE_KEPT && may_move)
        local->fate = hoped_fate(planner, local);
    return local->end;
}

static uint32_t plan_assignment(LocalPlanner *planner, uint32_t at) {
    Node node = planner->nodes[at];
    uint32_t root = at + 1;
    const Operand *note = &planner->notes[root];
    bool is_variable = note->kind == OPERAND_REFERENCE;
    if (is_variable)
        keep_local(planner, root);
    planner->stored_root = node_sign(node) == TOKEN_EQUAL ? root : 0;
    at = plan_expression(planner, root, false);
    if (node.kind == NODE_ASSIGN)
        at = plan_expression(
            planner, at, node_sign(node) == TOKEN_EQUAL || !has_constraint(binary_op_of(node_sign(node))));
    note_write(planner,
               !is_variable                 ? planner->escaped
               : local_named(planner, root) ? local_class(node_local(planner->nodes[root]))
                                            : global_class(note),
               at - 1);
    return at;
}

static uint32_t plan_statement(LocalPlanner *planner, uint32_t at);

// Up to and with the NODE_CLOSE. What follows the first part may be skipped.
static uint32_t plan_parts(LocalPlanner *planner, uint32_t at) {
    uint32_t region_start = planner->region_start;
    bool branches = planner->nodes[at].kind != NODE_BLOCK;
    uint32_t opening = at++;
    planner->depth += !branches;
    while (planner->nodes[at].kind != NODE_CLOSE) {
        at = plan_statement(planner, at);
        planner->region_start = branches ? at - 1 : planner->region_start;
    }
    planner->depth -= !branches;
    planner->region_start = region_start;
    return planner->links[opening] = at + 1;
}

static uint32_t plan_loop(LocalPlanner *planner, uint32_t at) {
    uint32_t region_start = planner->region_start;
    uint32_t loop_start = planner->loop_start;
    if (planner->nodes[at++].kind == NODE_FOR) {
        uint32_t kind = planner->nodes[at].kind;
        bool declares = kind == NODE_LET || kind == NODE_VAR || kind == NODE_CONST;
        at = declares ? plan_declaration(planner, at, false) : plan_statement(planner, at);
    }
    planner->region_start = planner->loop_start = at - 1;
    while (planner->nodes[at].kind != NODE_BLOCK)
        at = plan_statement(planner, at);
    at = plan_parts(planner, at);
    planner->region_start = region_start;
    planner->loop_start = loop_start;
    return at;
}

// Also takes any part of a statement. Returns the node after it.
static uint32_t plan_statement(LocalPlanner *planner, uint32_t at) {
    Node node = planner->nodes[at];
    switch (node.kind) {
    case NODE_LET:
    case NODE_VAR:
    case NODE_CONST: return plan_declaration(planner, at, true);
    case NODE_ASSIGN:
    case NODE_STEP: return plan_assignment(planner, at);
    case NODE_ATTRIBUTE: // what moves under a diagnostic filter, or out of one, may be judged otherwise
    case NODE_BREAK:
    case NODE_CONTINUE:
    case NODE_DISCARD:
        planner->last_exit = at;
        return node.kind == NODE_ATTRIBUTE ? plan_parts(planner, at) : at + 1;
    case NODE_RETURN:
        at = node_returns_value(node) ? plan_expression(planner, at + 1, true) : at + 1;
        planner->last_exit = at - 1;
        return at;
    case NODE_CONTINUING: planner->region_start = at; return at + 1;
    case NODE_BLOCK:
    case NODE_IF:
    case NODE_SWITCH:
    case NODE_CASE: return plan_parts(planner, at);
    case NODE_LOOP:
    case NODE_FOR:
    case NODE_WHILE: return plan_loop(planner, at);
    default: return is_expression_node(node) ? plan_expression(planner, at, false) : at + 1;
    }
}

void plan_locals(LocalPlanner *planner, const Item *item) {
    uint32_t at = item->first_node;
    uint32_t end = item[1].first_node;
    planner->locals.count = planner->writes.count = planner->constant_uses.count = 0;
    planner->region_start = planner->loop_start = planner->last_access = planner->last_exit = 0;
    planner->escaped = global_classes;
    RESERVE(planner->context, planner->stack, end - at);
    if (item->keyword == TOKEN_FN) {
        count_uses(planner, at, end);
        drop_unused_locals(planner);
    }
    while (at < end)
        at = item->keyword == TOKEN_FN || is_expression_node(planner->nodes[at]) ? plan_statement(planner, at)
                                                                                 : at + 1;
    for (uint32_t i = 0; i < planner->constant_uses.count; i++) {
        uint32_t use = planner->constant_uses.items[i];
        const LocalPlan *local = local_named(planner, use);
        if (local->fate == FATE_CONSTANT)
            planner->notes[use] = planner->notes[local->end - 2];
    }
}
