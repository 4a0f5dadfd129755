// Directives, declarations at module scope, and attributes.

#include "minify/minifier.h"

uint32_t declaration_filling(Minifier *minifier, uint32_t declaration) {
    uint32_t *filling = &minifier->declaration_fillings[declaration];
    if (!*filling)
        *filling = add_entity(&minifier->draft, ENTITY_DECLARATION, declaration, CONVERTED);
    return *filling;
}

// ---- Attributes ----

static bool is_word_at(const Minifier *minifier, uint32_t at, Name word) {
    return are_equal_names(symbol_name(minifier, at), word);
}

// -1 if it is no constant.
static int64_t integer_argument(const Minifier *minifier, uint32_t first) {
    const Note *note = &minifier->item.notes[expression_root(&minifier->item, first)];
    return is_constant_note(note) ? integer_of(minifier->pool, note->value) : -1;
}

// Where the arguments end that say more than the defaults.
static uint32_t end_of_arguments(const Minifier *minifier, uint32_t word, uint32_t first, uint32_t end) {
    if (word == WORD_INTERPOLATE) {
        end -= end - first == 2 && (is_word_at(minifier, end - 1, sampling_names[AT_CENTER]) ||
                                    is_word_at(minifier, end - 1, sampling_names[FROM_FIRST]));
        return end - (end - first == 1 && is_word_at(minifier, first, interpolation_names[PERSPECTIVE]));
    }
    const NodeLinks *links = minifier->item.links;
    while (word == WORD_WORKGROUP_SIZE && links[end - 2].first != first &&
           integer_argument(minifier, links[end - 2].first) == 1)
        end = links[end - 2].first;
    return end;
}

static bool is_idle_attribute(const Minifier *minifier, uint32_t word, uint32_t first, uint32_t end,
                              const Member *member) {
    if (word == WORD_SIZE || word == WORD_ALIGN) {
        const Type *type = type_at(minifier->pool, member->type);
        return integer_argument(minifier, first) == (word == WORD_SIZE ? type->size : type->alignment);
    }
    return word == WORD_MUST_USE || (word == WORD_INTERPOLATE && first == end);
}

static void draft_arguments(Minifier *minifier, uint32_t first, uint32_t end) {
    for (uint32_t at = first; at < end;) {
        if (at != first)
            draft_char(&minifier->draft, minifier->item.nodes[at].kind == NODE_SUBWORD ? '.' : ',');
        if (is_expression_node(minifier->item.nodes[at]))
            at = draft_expression(minifier, at, CONVERTED);
        else
            draft_name(&minifier->draft, symbol_name(minifier, at++));
    }
}

static uint32_t find_close(const Minifier *minifier, uint32_t at) {
    while (minifier->item.nodes[at].kind != NODE_CLOSE)
        at = minifier->item.links[at].end + 1;
    return at;
}

uint32_t draft_attributes(Minifier *minifier, uint32_t at, const Member *member) {
    Draft *draft = &minifier->draft;
    for (uint32_t close; minifier->item.nodes[at].kind == NODE_ATTRIBUTE; at = close + 1) {
        uint32_t word = minifier->tree->symbols.items[node_symbol(minifier->item.nodes[at])].word;
        close = find_close(minifier, at);
        uint32_t end = end_of_arguments(minifier, word, at + 1, close);
        if (is_idle_attribute(minifier, word, at + 1, end, member))
            continue;
        draft_after_word(draft, '@');
        draft_name(draft, symbol_name(minifier, at));
        if (end == at + 1) {
            draft_char(draft, ' ');
            continue;
        }
        draft_char(draft, '(');
        draft_arguments(minifier, at + 1, end);
        draft_char(draft, ')');
    }
    return at;
}

// ---- Directives. `requires` only refuses. ----

static void draft_directive_arguments(Minifier *minifier, const Item *item) {
    outline_item(minifier->draft.context, &minifier->item, minifier->notes, item);
    draft_arguments(minifier, 0, minifier->item.node_count - 1);
}

void draft_directives(Minifier *minifier) {
    Draft *draft = &minifier->draft;
    const Item *items = minifier->tree->items.items;
    const Item *end = items;
    while (end->keyword == TOKEN_ENABLE || end->keyword == TOKEN_REQUIRES || end->keyword == TOKEN_DIAGNOSTIC)
        end++;
    bool enables = false;
    for (const Item *item = items; item < end; item++) {
        if (item->keyword != TOKEN_ENABLE)
            continue;
        draft_text(draft, enables ? "," : "enable ");
        draft_directive_arguments(minifier, item);
        enables = true;
    }
    draft_text(draft, enables ? ";" : "");
    for (const Item *item = items; item < end; item++) {
        if (item->keyword != TOKEN_DIAGNOSTIC)
            continue;
        draft_text(draft, "diagnostic(");
        draft_directive_arguments(minifier, item);
        draft_text(draft, ");");
    }
}

// ---- Declarations ----

Name new_member_name(Minifier *minifier, TypeId structure, uint32_t index) {
    const Member *member = member_at(minifier->pool, structure, index);
    if (UNLIKELY(minifier->keeps_symbol) &&
        (minifier->keeps_symbol[member->symbol] ||
         minifier
             ->keeps_symbol[minifier->tree->items.items[minifier->struct_declarations[structure]].symbol]))
        return member->name;
    return short_name(&minifier->names, index);
}

static void draft_struct(Minifier *minifier, uint32_t at, TypeId type) {
    Draft *draft = &minifier->draft;
    for (uint32_t i = 0; minifier->item.nodes[at].kind != NODE_CLOSE; i++) {
        draft_char(draft, i ? ',' : '{');
        at = draft_attributes(minifier, at, member_at(minifier->pool, type, i));
        draft_name(draft, new_member_name(minifier, type, i));
        draft_char(draft, ':');
        draft_type(minifier, member_at(minifier->pool, type, i)->type, ROLE_PLAIN);
        at = minifier->item.links[at + 1].end + 1;
    }
    draft_char(draft, '}');
}

void draft_type_or_value(Minifier *minifier, TypeId type, uint32_t first) {
    const Note *value = first ? &minifier->item.notes[expression_root(&minifier->item, first)] : NULL;
    bool is_zeroed = !value || (is_constant_note(value) && is_zero(minifier->pool, value->value));
    bool is_number = is_scalar(type) && type != TYPE_BOOL;
    bool gives_type = is_zeroed && !is_number && is_spelt_by_id(minifier->pool, type);
    draft_char(&minifier->draft, gives_type ? ':' : '=');
    if (gives_type)
        draft_type(minifier, type, ROLE_PLAIN);
    else if (first)
        draft_expression(minifier, first, DEFAULTED);
    else
        draft_constant(minifier, zero_constant(minifier->pool, type), DEFAULTED);
}

// The first node of a part of a declaration's tail, or 0.
static uint32_t find_part(const Minifier *minifier, NodeKind part) {
    for (uint32_t at = 0; at < minifier->item.node_count; at = minifier->item.links[at].end + 1)
        if (minifier->item.nodes[at].kind == part)
            return at + 1;
    return 0;
}

static void draft_space(Draft *draft, const Global *global) {
    if (global->space == SPACE_HANDLE) {
        draft_text(draft, "var ");
        return;
    }
    draft_text(draft, "var<");
    draft_text(draft, space_name(global->space));
    draft_text(draft, global->access == default_access(global->space) ? ">" : ",read_write>");
}

// A variable's or an override's.
static void draft_tail(Minifier *minifier, const Global *global) {
    uint32_t initializer = find_part(minifier, NODE_INITIALIZER);
    if (initializer && global) {
        draft_type_or_value(minifier, global->type, initializer);
    } else {
        draft_char(&minifier->draft, initializer ? '=' : ':');
        draft_expression(minifier, initializer ? initializer : find_part(minifier, NODE_TYPE), DEFAULTED);
    }
}

// Only one that is kept on request is written, and no use names it.
static void draft_kept_constant(Minifier *minifier, Value constant) {
    TypeId type = constant_at(minifier->pool, constant)->type;
    if (is_spelt_by_id(minifier->pool, type)) {
        draft_char(&minifier->draft, ':');
        draft_type(minifier, type, ROLE_PLAIN);
    }
    draft_char(&minifier->draft, '=');
    draft_constant(minifier, constant, DEFAULTED);
}

void draft_declaration(Minifier *minifier, uint32_t declaration) {
    Draft *draft = &minifier->draft;
    const Item *item = &minifier->tree->items.items[declaration];
    const Declaration *declared = &minifier->module->declarations.items[declaration];
    const Global *global =
        item->keyword == TOKEN_VAR ? &minifier->module->globals.items[declared->index] : NULL;
    outline_item(draft->context, &minifier->item, minifier->notes, item);
    if (item->keyword == TOKEN_FN)
        plan_function(&minifier->planner);
    uint32_t at = item->keyword == TOKEN_STRUCT ? 0 : draft_attributes(minifier, 0, NULL);
    if (global) {
        draft_space(draft, global);
    } else {
        draft_text(draft, token_text(item->keyword));
        draft_char(draft, ' ');
    }
    draft_hole(draft, minifier->declaration_fillings[declaration]);
    switch (item->keyword) {
    case TOKEN_FN: draft_function(minifier, at + 1); return;
    case TOKEN_STRUCT: draft_struct(minifier, at, declared->type); return;
    case TOKEN_CONST: draft_kept_constant(minifier, declared->value); break;
    case TOKEN_ALIAS:
        draft_char(draft, '=');
        draft_expression(minifier, at, CONVERTED);
        break;
    default: draft_tail(minifier, global);
    }
    draft_char(draft, ';');
}
