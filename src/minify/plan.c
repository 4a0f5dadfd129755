// One walk in the order of evaluation keeps a log of writes, and lets an initializer move to its use if
// nothing on the way could tell. Keeping a local is always right, so a later discovery can take a decision
// back.

#include "minify/plan.h"

enum {
    FARTHEST_MOVE = 64,     // in writes, to stay linear
    TALLEST_MOVED = 40,     // in operators
    DEEPEST_NESTING = 100,  // with blocks; Chrome has a limit
    DECLARATION_BYTES = 7,  // "let a=;"
    LONGEST_CHEAP_PATH = 5, // in nodes
};

// ---- Classes of memory. Locals share the low half, and globals the high one. ----

static const uint64_t global_classes = (uint64_t)UINT32_MAX << 32;
// What a pointer, a call or a storage texture reads. Each write to what has escaped is also one to this.
static const uint64_t unknown_class = (uint64_t)1 << 63;

// Buffers may overlap, so they are one class.
static uint64_t global_class(const Note *note) {
    return (uint64_t)1 << (mode_space(note->mode) == SPACE_STORAGE ? 32 : 33 + index_of(note->value) % 30);
}

static void log_write(LocalPlanner *planner, uint64_t classes, uint32_t time) {
    bool has_escaped = classes & planner->escaped;
    PUSH(planner->context, planner->writes, ((LoggedWrite){classes | unknown_class * has_escaped, time}));
    planner->last_access = has_escaped ? time : planner->last_access;
}

static bool is_written_handle(const Pool *pool, TypeId type) {
    if (kind_of(pool, type) == KIND_BINDING_ARRAY)
        type = type_at(pool, type)->element;
    return is_texture_among(pool, type, STORAGE_TEXTURES) && type_at(pool, type)->access != ACCESS_READ;
}

// ---- Locals ----

static Mention *mention_of_local(const LocalPlanner *planner, uint32_t local) {
    return &planner->mentions.items[planner->symbol_count + local];
}

static void keep_local(const LocalPlanner *planner, uint32_t node) {
    LocalPlan *local = local_named(planner->outline, node);
    if (local && local->fate != FATE_DROPPED)
        local->fate = FATE_KEPT;
}

static bool can_move_to(const LocalPlanner *planner, const LocalPlan *local, uint32_t use) {
    bool enters_loop = (local->node < planner->loop_start) & (local->reads || !local->length);
    bool changes_control = (local->node < planner->region_start) | (local->node < planner->last_exit);
    bool is_seen = (local->conduct & HAS_EFFECTS) & (planner->last_access >= local->end);
    if (enters_loop | (!!local->conduct & changes_control) | is_seen)
        return false;
    if (!local->reads || planner->writes.count - local->writes > FARTHEST_MOVE)
        return !local->reads;
    uint64_t written = 0;
    for (uint32_t i = local->writes; i < planner->writes.count; i++)
        written |= planner->writes.items[i].time < use ? planner->writes.items[i].classes : 0;
    return !(written & local->reads);
}

static void plan_local_use(LocalPlanner *planner, uint32_t at) {
    LocalPlan *local = local_named(planner->outline, at);
    if (local->fate == FATE_MOVED && can_move_to(planner, local, at)) {
        planner->reads |= local->reads;
        planner->conduct |= local->conduct;
        planner->height = max_u32(planner->height, local->height);
    } else if (local->fate != FATE_CONSTANT || !can_dissolve(planner->outline, at)) {
        local->fate = FATE_KEPT;
        return;
    }
    PUSH(planner->context, planner->replaced, at);
}

// ---- Expressions ----

// A builtin that involves other invocations must not pass a call that discards, so it reads like a call.
static Mention describe_name(const Module *module, const Note *note) {
    if (note->kind == OPERAND_FUNCTION || note->kind == OPERAND_BUILTIN) {
        bool is_function = note->kind == OPERAND_FUNCTION;
        bool is_collective = is_function || has_trait(note->op, TRAIT_COLLECTIVE);
        bool has_effects = is_function ? module->functions.items[note->function].effects & SIDE_EFFECTS
                                       : has_effect(note->op);
        return (Mention){is_collective || has_effects ? unknown_class : 0,
                         (is_collective ? IS_COLLECTIVE : 0) | (has_effects ? HAS_EFFECTS : 0), !has_effects};
    }
    if (note->kind == OPERAND_REFERENCE)
        return (Mention){is_read_only_mode(note->mode) ? 0 : global_class(note), 0, true};
    // Making a subgroup matrix is collective.
    bool is_collective = has_feature(module, FEATURE_SUBGROUP_MATRIX) && note->kind != OPERAND_VALUE;
    return (Mention){is_written_handle(&module->pool, note->type) ? unknown_class : 0,
                     is_collective ? IS_COLLECTIVE : 0, true};
}

static void plan_address(LocalPlanner *planner, uint32_t at) {
    Node node = planner->outline->nodes[at];
    if (node.kind != NODE_UNARY || node_sign(node) != TOKEN_AMPERSAND)
        return;
    uint32_t root = planner->outline->links[at].first;
    LocalPlan *local = local_named(planner->outline, root);
    if (!local || planner->outline->notes[root].kind != OPERAND_REFERENCE)
        return;
    local->fate = FATE_KEPT;
    local->is_addressed = true;
    planner->escaped |= mention_of_local(planner, node_local(planner->outline->nodes[root]))->reads;
}

static void plan_name(LocalPlanner *planner, uint32_t at) {
    const ItemOutline *outline = planner->outline;
    Mention *mention = &planner->mentions.items[node_symbol(outline->nodes[at])];
    *mention = describe_name(outline->module, &outline->notes[at]);
    if (!(mention->conduct & HAS_EFFECTS))
        return;
    uint32_t call = at + 1;
    while (outline->nodes[call].kind != NODE_CALL || outline->links[call].first != at)
        call++;
    spend_work(planner->context, (call - at) / 8, "minifying");
    for (uint32_t argument = at + 1; argument < call; argument++)
        plan_address(planner, argument);
    uint32_t last_access = planner->last_access;
    log_write(planner, planner->escaped, call);
    planner->last_access = last_access; // its arguments come first
}

static NOINLINE void plan_unusual_node(LocalPlanner *planner, uint32_t at) {
    Node node = planner->outline->nodes[at];
    if (node.kind == NODE_LOCAL) {
        plan_local_use(planner, at);
    } else if (node.kind == NODE_NAME || node.kind == NODE_TEMPLATE_NAME) {
        plan_name(planner, at);
    } else if (node.kind == NODE_SHORT_CIRCUIT) {
        planner->region_start = at;
    } else {
        plan_address(planner, at);
    }
}

// With what has moved into it.
static NOINLINE uint32_t measure_height(const ItemOutline *outline, uint32_t first, uint32_t end) {
    uint32_t *top = outline->scratch.items;
    for (uint32_t at = first; at < end; at++) {
        const LocalPlan *local = local_named(outline, at);
        uint32_t height = local && local->fate == FATE_MOVED ? local->height : 0;
        for (uint32_t operands = node_arity(outline->nodes[at]); operands; operands--)
            height = max_u32(height, *--top + 1);
        *top++ = height;
    }
    return top[-1];
}

// Memory is only read after its index, so a copy must not become a reference where an index may write.
static NOINLINE void take_moves_back(const LocalPlanner *planner, uint32_t first, uint32_t end,
                                     bool is_too_deep) {
    for (uint32_t at = first; at < end; at++)
        if (is_too_deep || planner->outline->nodes[at].kind == NODE_INDEX)
            keep_local(planner, is_too_deep ? at : planner->outline->links[at].first);
}

static const uint32_t naming_masks[NODE_END] = {
    [NODE_LOCAL] = UINT32_MAX, [NODE_NAME] = UINT32_MAX, [NODE_TEMPLATE_NAME] = UINT32_MAX};

// Returns the node after it. Most nodes need no branch on their kind.
static uint32_t plan_expression(LocalPlanner *planner, uint32_t first) {
    const ItemOutline *outline = planner->outline;
    uint32_t end = outline->links[first].end;
    uint32_t region_start = planner->region_start;
    planner->reads = planner->conduct = planner->height = 0;
    uint64_t reads = 0;
    uint32_t conduct = 0;
    const Node *nodes = outline->nodes;
    const Mention *mentions = planner->mentions.items;
    const uint32_t firsts[] = {0, planner->symbol_count};
    for (uint32_t at = first; at < end; at++) {
        Node node = nodes[at];
        const Mention *mention =
            &mentions[firsts[node.kind == NODE_LOCAL] + (node.payload & naming_masks[node.kind])];
        if (UNLIKELY(!mention->is_plain || node.kind == NODE_SHORT_CIRCUIT || node.kind == NODE_UNARY))
            plan_unusual_node(planner, at);
        reads |= mention->reads;
        conduct |= mention->conduct;
        planner->last_access = mention->reads & planner->escaped ? at : planner->last_access;
    }
    planner->reads |= reads;
    planner->conduct |= conduct;
    planner->height += end - first;
    if (UNLIKELY(planner->height > TALLEST_MOVED))
        planner->height = measure_height(outline, first, end);
    bool is_too_deep = planner->height + planner->depth > DEEPEST_NESTING;
    if (is_too_deep || planner->conduct & HAS_EFFECTS)
        take_moves_back(planner, first, end, is_too_deep);
    outline->links[end].conduct = planner->conduct;
    planner->region_start = region_start;
    return end + 1;
}

// ---- Statements ----

// The bytes of an initializer such as `a.b.c`, or 0 for any other.
static uint32_t cheap_length(const ItemOutline *outline, uint32_t first, uint32_t end) {
    Node root = outline->nodes[end - 1];
    if ((end - first > LONGEST_CHEAP_PATH) | (root.kind == NODE_BINARY) | (root.kind == NODE_CALL))
        return 0;
    const LocalPlan *base = local_named(outline, first);
    uint32_t length = base && base->fate == FATE_MOVED ? base->length : 1;
    for (uint32_t at = first + 1; at < end && length; at++) {
        Node node = outline->nodes[at];
        if (node.kind != NODE_ACCESS && node.kind != NODE_UNARY)
            return 0;
        bool is_swizzle = node.kind == NODE_ACCESS && is_vector(outline->notes[at - 1].type);
        length += 1 + (is_swizzle ? outline->symbols[node_symbol(node)].length : node.kind == NODE_ACCESS);
    }
    return length < UINT8_MAX ? length : 0;
}

static Fate hoped_fate(const LocalPlanner *planner, LocalPlan *local) {
    const Note *value = &planner->outline->notes[local->end - 2];
    if (is_constant_note(value)) // a table that is indexed twice might be copied twice
        return local->uses == 1 || !is_aggregate(&planner->outline->module->pool, value->type) ? FATE_CONSTANT
                                                                                               : FATE_KEPT;
    // Where it lands, what Chrome evaluates early might be refused.
    if (value->phase != PHASE_RUNTIME || (value->kind == OPERAND_VALUE && value->is_folded) ||
        planner->height > TALLEST_MOVED)
        return FATE_KEPT;
    local->conduct = (uint8_t)planner->conduct;
    local->height = (uint8_t)planner->height;
    local->reads = planner->reads;
    local->writes = planner->writes.count;
    local->length = (uint8_t)cheap_length(planner->outline, local->first, local->end - 1);
    // Another invocation may write between two reads.
    bool may_repeat = ((uint64_t)(local->length - 1U) * (local->uses - 1) <= DECLARATION_BYTES) &
                      !(local->reads & global_classes);
    return local->uses == 1 || may_repeat ? FATE_MOVED : FATE_KEPT;
}

static void describe_local(LocalPlanner *planner, uint32_t at, TypeId type) {
    const ItemOutline *outline = planner->outline;
    const Pool *pool = &outline->module->pool;
    uint32_t index = outline->links[at].local;
    uint64_t reads = (uint64_t)(outline->nodes[at].kind == NODE_VAR) << index % 32;
    if (UNLIKELY(type >= FIXED_TYPE_COUNT) &&
        (kind_of(pool, type) == KIND_POINTER || is_written_handle(pool, type)))
        reads = unknown_class;
    *mention_of_local(planner, index) = (Mention){reads, 0, outline->locals.items[index].fate < FATE_MOVED};
}

static uint32_t plan_declaration(LocalPlanner *planner, uint32_t at, bool may_move) {
    LocalPlan *local = &planner->outline->locals.items[planner->outline->links[at].local];
    if (local->first && local->fate != FATE_DROPPED) {
        plan_expression(planner, local->first);
        if (local->fate == FATE_KEPT && may_move)
            local->fate = hoped_fate(planner, local);
    }
    describe_local(planner, at, planner->outline->notes[local->end - 2].type);
    return local->end;
}

static uint32_t plan_assignment(LocalPlanner *planner, uint32_t at) {
    const ItemOutline *outline = planner->outline;
    uint32_t root = at + 1;
    const Note *note = &outline->notes[root];
    uint64_t classes = 0;
    if (note->kind == OPERAND_REFERENCE) {
        keep_local(planner, root);
        classes = local_named(outline, root)
                      ? mention_of_local(planner, node_local(outline->nodes[root]))->reads
                      : global_class(note);
    }
    uint32_t next = plan_expression(planner, root);
    if (outline->nodes[at].kind == NODE_ASSIGN)
        next = plan_expression(planner, next);
    log_write(planner, classes ? classes : planner->escaped, next - 1);
    return next;
}

static uint32_t plan_statement(LocalPlanner *planner, uint32_t at);

// Up to and with the NODE_CLOSE. What follows the first part may be skipped.
static uint32_t plan_parts(LocalPlanner *planner, uint32_t at) {
    uint32_t region_start = planner->region_start;
    bool branches = planner->outline->nodes[at].kind != NODE_BLOCK;
    uint32_t opening = at++;
    planner->depth += !branches;
    while (planner->outline->nodes[at].kind != NODE_CLOSE) {
        at = plan_statement(planner, at);
        planner->region_start = branches ? at - 1 : planner->region_start;
    }
    planner->depth -= !branches;
    planner->region_start = region_start;
    if (planner->outline->nodes[opening].kind == NODE_IF)
        planner->outline->links[opening].end = at + 1;
    return at + 1;
}

static uint32_t plan_loop(LocalPlanner *planner, uint32_t at) {
    uint32_t region_start = planner->region_start;
    uint32_t loop_start = planner->loop_start;
    if (planner->outline->nodes[at++].kind == NODE_FOR) {
        uint32_t kind = planner->outline->nodes[at].kind;
        bool declares = kind == NODE_LET || kind == NODE_VAR || kind == NODE_CONST;
        at = declares ? plan_declaration(planner, at, false) : plan_statement(planner, at);
    }
    planner->region_start = planner->loop_start = at - 1;
    while (planner->outline->nodes[at].kind != NODE_BLOCK)
        at = plan_statement(planner, at);
    at = plan_parts(planner, at);
    planner->region_start = region_start;
    planner->loop_start = loop_start;
    return at;
}

// Also takes any part of a statement. Returns the node after it.
static uint32_t plan_statement(LocalPlanner *planner, uint32_t at) {
    Node node = planner->outline->nodes[at];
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
        at = node_returns_value(node) ? plan_expression(planner, at + 1) : at + 1;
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
    default: return is_expression_node(node) ? plan_expression(planner, at) : at + 1;
    }
}

void plan_function(LocalPlanner *planner) {
    const ItemOutline *outline = planner->outline;
    planner->writes.count = planner->replaced.count = 0;
    planner->region_start = planner->loop_start = planner->last_access = planner->last_exit = 0;
    planner->escaped = global_classes;
    EXTEND_ZEROED(planner->context, planner->mentions, planner->symbol_count + outline->locals.count);
    planner->mentions.items[0].is_plain = true; // for every node that names nothing
    uint32_t at = 0;
    for (; outline->nodes[at].kind != NODE_BLOCK; at = outline->links[at].end + 1)
        if (outline->nodes[at].kind == NODE_PARAMETER)
            describe_local(planner, at, outline->notes[expression_root(outline, at + 1)].type);
    plan_parts(planner, at);
    for (uint32_t i = 0; i < planner->replaced.count; i++) {
        uint32_t node = planner->replaced.items[i];
        const LocalPlan *local = local_named(outline, node);
        if (local->fate == FATE_CONSTANT)
            outline->notes[node] = outline->notes[local->end - 2];
        else if (local->fate == FATE_MOVED)
            outline->links[node].stand_in = outline->links[local->end - 2].stand_in;
    }
}
