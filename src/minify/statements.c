// Functions and their statements. Each function here returns the node after what it writes.

#include "minify/minifier.h"

static bool is_at_node(const Minifier *minifier, uint32_t at, NodeKind kind) {
    return minifier->item.nodes[at].kind == kind;
}

// ---- Locals ----

// Returns an index in the draft's `ends`.
static uint32_t open_extent(Draft *draft) {
    PUSH(draft->context, draft->ends, 0);
    return draft->ends.count - 1;
}

// Returns the scope around it.
static uint32_t enter_scope(Minifier *minifier) {
    uint32_t outer = minifier->scope;
    minifier->scope = open_extent(&minifier->draft);
    return outer;
}

static void leave_scope(Minifier *minifier, uint32_t outer) {
    minifier->draft.ends.items[minifier->scope] = minifier->draft.holes.count;
    minifier->scope = outer;
}

static void draft_new_local(Minifier *minifier, uint32_t at, HoleRole role, TypeId shared_type) {
    Draft *draft = &minifier->draft;
    minifier->item.locals.items[minifier->item.links[at].local].drafted = draft->locals.count;
    DraftLocal local = {shared_type, draft->holes.count, .scope = minifier->scope,
                        .loop_depth = (uint16_t)minifier->loops.count,
                        .is_in_continuing = minifier->is_in_continuing};
    local.filling = add_fillings(draft, 0);
    draft_hole(draft, local.filling + role);
    PUSH(draft->context, draft->locals, local);
}

// An expression whose value is not wanted.
static uint32_t draft_phony(Minifier *minifier, uint32_t first) {
    uint32_t root = look_through(minifier, expression_root(&minifier->item, first));
    if (!is_at_node(minifier, root, NODE_CALL) ||
        minifier->item.notes[minifier->item.links[root].first].kind != OPERAND_FUNCTION)
        draft_text(&minifier->draft, "_=");
    return draft_expression(minifier, first, DEFAULTED);
}

// A loop's counter keeps a variable to itself, which drivers look for.
static uint32_t draft_local_declaration(Minifier *minifier, uint32_t at, bool is_counter) {
    Draft *draft = &minifier->draft;
    const LocalPlan *local = &minifier->item.locals.items[minifier->item.links[at].local];
    if (local->fate != FATE_KEPT)
        return local->fate == FATE_PHONY ? draft_phony(minifier, local->first) : local->end;
    const Note *value = &minifier->item.notes[local->end - 2];
    bool may_share =
        local->first && !is_counter && !local->is_addressed && is_scalar_vector_or_matrix(value->type);
    if (may_share) {
        draft_new_local(minifier, at, ROLE_DECLARED, value->type);
        draft_char(draft, '=');
        draft_expression(minifier, local->first, DEFAULTED);
    } else {
        bool is_variable = is_at_node(minifier, at, NODE_VAR);
        draft_text(draft, is_variable ? "var " : "let ");
        draft_new_local(minifier, at, ROLE_PLAIN, TYPE_VOID);
        if (is_variable) {
            draft_type_or_value(minifier, value->type, local->first);
        } else {
            draft_char(draft, '=');
            draft_expression(minifier, local->first, DEFAULTED);
        }
    }
    LAST(draft->locals).initialized = LAST(draft->locals).used = draft->holes.count;
    return local->end;
}

// ---- Simple statements ----

// Passes those that are not written.
static uint32_t skip_dropped(const Minifier *minifier, uint32_t at) {
    for (;;) {
        uint32_t kind = minifier->item.nodes[at].kind;
        if (kind == NODE_LET || kind == NODE_VAR || kind == NODE_CONST) {
            const LocalPlan *local = &minifier->item.locals.items[minifier->item.links[at].local];
            if (local->fate == FATE_KEPT || local->fate == FATE_PHONY)
                return at;
            at = local->end;
        } else if (kind == NODE_ASSERT) {
            at = expression_root(&minifier->item, at + 1) + 2;
        } else {
            return at;
        }
    }
}

// Without its ';'.
static uint32_t draft_simple_statement(Minifier *minifier, uint32_t at, bool is_counter) {
    Draft *draft = &minifier->draft;
    Node node = minifier->item.nodes[at];
    switch (node.kind) {
    case NODE_LET:
    case NODE_VAR:
    case NODE_CONST: return draft_local_declaration(minifier, at, is_counter);
    case NODE_ASSIGN: return draft_assignment(minifier, at + 1, node_sign(node));
    case NODE_STEP:
        at = draft_expression(minifier, at + 1, CONVERTED);
        draft_text(draft, token_text(node_sign(node)));
        return at;
    case NODE_PHONY: return draft_phony(minifier, at + 1);
    case NODE_CALL_STATEMENT: return draft_expression(minifier, at + 1, CONVERTED);
    case NODE_BREAK_IF:
        draft_text(&minifier->draft, "break if ");
        return draft_expression(minifier, at + 1, CONVERTED);
    case NODE_RETURN:
        draft_text(&minifier->draft, "return ");
        return node_returns_value(node) ? draft_expression(minifier, at + 1, CONVERTED) : at + 1;
    case NODE_BREAK: draft_text(draft, "break"); return at + 1;
    case NODE_CONTINUE: draft_text(draft, "continue"); return at + 1;
    case NODE_DISCARD: draft_text(draft, "discard"); return at + 1;
    default: return at + 1;
    }
}

// ---- Blocks ----

// What becomes of control at the end of some statements.
typedef struct Ending {
    NodeKind implied; // the statement that would say the same there, or NODE_EMPTY
    bool is_left;     // their last is a `break`, `continue` or `return`
} Ending;

static uint32_t draft_statement(Minifier *minifier, uint32_t at, Ending *ending);

// From a NODE_BLOCK, without braces.
static uint32_t draft_statements(Minifier *minifier, uint32_t at, Ending *ending) {
    ending->is_left = false;
    for (at = skip_dropped(minifier, at + 1); !is_at_node(minifier, at, NODE_CLOSE);
         at = skip_dropped(minifier, at)) {
        if (is_at_node(minifier, at, ending->implied) && is_at_node(minifier, at + 1, NODE_CLOSE))
            return at + 2;
        at = draft_statement(minifier, at, ending);
    }
    return at + 1;
}

static uint32_t draft_block(Minifier *minifier, uint32_t at, Ending *ending) {
    at = draft_attributes(minifier, at, NULL);
    uint32_t outer = enter_scope(minifier);
    draft_after_word(&minifier->draft, '{');
    at = draft_statements(minifier, at, ending);
    draft_char(&minifier->draft, '}');
    leave_scope(minifier, outer);
    return at;
}

// Every local gets a name of its own, so a block needs its braces only for attributes.
static uint32_t draft_spilt_block(Minifier *minifier, uint32_t at, Ending *ending) {
    Ending inner = {NODE_EMPTY, false};
    at = is_at_node(minifier, at, NODE_BLOCK) ? draft_statements(minifier, at, &inner)
                                              : draft_block(minifier, at, &inner);
    ending->is_left = inner.is_left;
    return at;
}

// ---- Branches ----

// The `if` that is all that a block holds, or 0.
static uint32_t find_lone_if(const Minifier *minifier, uint32_t block) {
    uint32_t first = is_at_node(minifier, block, NODE_BLOCK) ? skip_dropped(minifier, block + 1) : block;
    bool is_lone = is_at_node(minifier, first, NODE_IF) &&
                   is_at_node(minifier, skip_dropped(minifier, minifier->item.links[first].end), NODE_CLOSE);
    return is_lone ? first : 0;
}

// After branches that all leave, the rest needs no `else`, unless attributes are to cover it.
static uint32_t draft_if(Minifier *minifier, uint32_t at, Ending *ending, bool has_attributes) {
    uint32_t end = minifier->item.links[at].end;
    bool needs_else = has_attributes;
    for (uint32_t clauses = 0;; clauses++) {
        Ending branch = {NODE_EMPTY, false};
        draft_text(&minifier->draft, clauses && needs_else ? "else if " : "if ");
        at = draft_block(minifier, draft_expression(minifier, at + 1, CONVERTED), &branch);
        needs_else |= !branch.is_left;
        uint32_t lone_if = is_at_node(minifier, at, NODE_ELSE) ? find_lone_if(minifier, at + 1) : 0;
        if (!lone_if && !is_at_node(minifier, at, NODE_ELSE_IF))
            break;
        at = lone_if ? lone_if : at;
    }
    ending->is_left = false;
    if (!is_at_node(minifier, at++, NODE_ELSE) ||
        (is_at_node(minifier, at, NODE_BLOCK) &&
         is_at_node(minifier, skip_dropped(minifier, at + 1), NODE_CLOSE)))
        return end;
    if (needs_else) {
        draft_text(&minifier->draft, "else");
        draft_block(minifier, at, &(Ending){NODE_EMPTY, false});
    } else {
        draft_spilt_block(minifier, at, ending);
    }
    return end;
}

static uint32_t draft_selectors(Minifier *minifier, uint32_t at, Typing typing) {
    if (!is_at_node(minifier, at, NODE_DEFAULT) || !is_at_node(minifier, at + 1, NODE_CLOSE))
        draft_text(&minifier->draft, "case ");
    for (uint32_t first = at; !is_at_node(minifier, at, NODE_CLOSE);) {
        if (at != first)
            draft_char(&minifier->draft, ',');
        if (is_at_node(minifier, at, NODE_DEFAULT))
            draft_text(&minifier->draft, "default");
        at = is_at_node(minifier, at, NODE_DEFAULT) ? at + 1 : draft_expression(minifier, at, typing);
    }
    return at + 1;
}

static uint32_t draft_switch(Minifier *minifier, uint32_t at) {
    draft_text(&minifier->draft, "switch ");
    at = draft_attributes(minifier, draft_expression(minifier, at + 1, DEFAULTED), NULL);
    draft_after_word(&minifier->draft, '{');
    while (is_at_node(minifier, at, NODE_CASE))
        at =
            draft_block(minifier, draft_selectors(minifier, at + 1, CONVERTED), &(Ending){NODE_BREAK, false});
    draft_char(&minifier->draft, '}');
    return at + 1;
}

// ---- Loops ----

// After the initializer, if there is one.
static uint32_t draft_loop_head(Minifier *minifier, uint32_t at, bool is_for) {
    Draft *draft = &minifier->draft;
    at = is_at_node(minifier, at, NODE_EMPTY) ? at + 1 : draft_expression(minifier, at, CONVERTED);
    if (!is_for)
        return at;
    draft_char(draft, ';');
    at = draft_simple_statement(minifier, at, false);
    draft_char(draft, ')');
    return at;
}

static uint32_t draft_loop(Minifier *minifier, uint32_t at) {
    Draft *draft = &minifier->draft;
    uint32_t kind = minifier->item.nodes[at++].kind;
    uint32_t outer = enter_scope(minifier);
    if (kind == NODE_FOR) {
        draft_text(draft, "for(");
        at = draft_simple_statement(minifier, at, true);
        draft_char(draft, ';');
    } else {
        draft_text(&minifier->draft, kind == NODE_WHILE ? "while " : "loop ");
    }
    PUSH(draft->context, minifier->loops, minifier->scope);
    if (kind != NODE_LOOP)
        at = draft_loop_head(minifier, at, kind == NODE_FOR);
    at = draft_block(minifier, at, &(Ending){NODE_CONTINUE, false});
    minifier->loops.count--;
    leave_scope(minifier, outer);
    return at;
}

static uint32_t draft_continuing(Minifier *minifier, uint32_t at) {
    bool was_in_continuing = minifier->is_in_continuing;
    minifier->is_in_continuing = true;
    draft_text(&minifier->draft, "continuing");
    at = draft_block(minifier, at + 1, &(Ending){NODE_EMPTY, false});
    minifier->is_in_continuing = was_in_continuing;
    return at;
}

static uint32_t draft_statement(Minifier *minifier, uint32_t at, Ending *ending) {
    bool has_attributes = is_at_node(minifier, at, NODE_ATTRIBUTE);
    if (has_attributes)
        at = draft_attributes(minifier, at, NULL);
    uint32_t kind = minifier->item.nodes[at].kind;
    ending->is_left = kind == NODE_BREAK || kind == NODE_CONTINUE || kind == NODE_RETURN;
    switch (kind) {
    case NODE_BLOCK:
        return has_attributes ? draft_block(minifier, at, &(Ending){NODE_EMPTY, false})
                              : draft_spilt_block(minifier, at, ending);
    case NODE_IF: return draft_if(minifier, at, ending, has_attributes);
    case NODE_SWITCH: return draft_switch(minifier, at);
    case NODE_LOOP:
    case NODE_FOR:
    case NODE_WHILE: return draft_loop(minifier, at);
    case NODE_CONTINUING: return draft_continuing(minifier, at);
    default:
        at = draft_simple_statement(minifier, at, false);
        draft_after_word(&minifier->draft, ';');
        return at;
    }
}

void draft_function(Minifier *minifier, uint32_t at) {
    Draft *draft = &minifier->draft;
    uint32_t outer = enter_scope(minifier);
    draft_char(draft, '(');
    for (uint32_t i = 0; i < minifier->item.locals.count &&
                         is_at_node(minifier, minifier->item.locals.items[i].node, NODE_PARAMETER);
         i++) {
        if (i)
            draft_char(draft, ',');
        at = draft_attributes(minifier, at, NULL);
        draft_new_local(minifier, at, ROLE_PLAIN, TYPE_VOID);
        draft_char(draft, ':');
        at = draft_expression(minifier, at + 1, CONVERTED);
    }
    draft_char(draft, ')');
    if (is_at_node(minifier, at, NODE_RETURNS)) {
        draft_text(draft, "->");
        at = draft_expression(minifier, draft_attributes(minifier, at + 1, NULL), CONVERTED);
    }
    draft_block(minifier, at, &(Ending){NODE_RETURN, false});
    leave_scope(minifier, outer);
}
