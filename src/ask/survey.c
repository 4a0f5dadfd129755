#include "ask/survey.h"
#include "check/check.h"

static void index_node(Survey *survey, const Node *node, Words *locals) {
    uint32_t index = (uint32_t)(node - survey->tree.nodes.items);
    bool has_name = declares_local(node) || is_name_node(node) || node->kind == NODE_OVERRIDE ||
                    node->kind == NODE_MEMBER || node->kind == NODE_WORD;
    if (node->kind == NODE_FUNCTION)
        locals->count = 0;
    if (declares_local(node))
        PUSH(survey->context, *locals, index);
    if (node->kind == NODE_LOCAL)
        survey->declarations[index] = locals->items[node_local(*node)];
    // A member's access counts even without its name, since the node before it has the type to complete from.
    if ((has_name && node_symbol(*node)) || node->kind == NODE_LOCAL || node->kind == NODE_ACCESS)
        survey->node_at[node->offset] = index + 1;
}

static void index_program(Survey *survey) {
    Context *context = survey->context;
    const Tree *tree = &survey->tree;
    survey->node_at = NEW_ZEROED(context, uint32_t, survey->source->length + 1);
    survey->declarations = NEW_ARRAY(context, uint32_t, tree->nodes.count);
    survey->struct_of = NEW_ZEROED(context, uint32_t, survey->module.pool.types.count);
    survey->fates = NEW_ZEROED(context, uint8_t *, survey->linker->units.count);
    Words locals = {0};
    for (uint32_t i = 0; i < tree->nodes.count; i++)
        index_node(survey, &tree->nodes.items[i], &locals);
    for (uint32_t i = 0; i < survey->module.declarations.count; i++)
        if (tree->items.items[i].keyword == TOKEN_STRUCT && survey->module.declarations.items[i].type)
            survey->struct_of[survey->module.declarations.items[i].type] = i + 1;
}

Survey *take_survey(Context *context, const tinge_check_options *options, bool reads_root, Source *source,
                    const Focus *focus) {
    Survey *survey = NEW_ZEROED(context, Survey, 1);
    survey->context = context;
    survey->options = *options;
    survey->is_wesl = options->tree != NULL;
    survey->source = source;
    if (!options->tree)
        survey->options.tree = NEW_ZEROED(context, tinge_tree, 1);
    link_program(&(LinkCall){context, &survey->options, reads_root && options->tree, source, &survey->tree,
                             .focus = focus});
    survey->linker = (Linker *)survey->tree.explainer;
    survey->root = survey->linker->units.items[0];
    if (!survey->root->file)
        refuse(context, NO_SPAN, "cannot read '%s'", source->file_name);
    follow_paths(survey);
    survey->module.source = *source;
    check_module(context, options, (Requests){.notes = &survey->notes, .linked = &survey->tree},
                 &survey->module);
    survey->speller = (Checker){.context = context,
                                .module = &survey->module,
                                .pool = &survey->module.pool,
                                .allows_experiments = options->experimental,
                                .allows_wgpu = options->wgpu};
    index_program(survey);
    find_shapes(survey);
    return survey;
}

const Node *node_of_token(const Survey *survey, const Unit *unit, const Token *token) {
    while (kind_of_previous(unit, token) == TOKEN_COLON_COLON &&
           kind_of_previous(unit, token - 1) == TOKEN_QUALIFIER)
        token -= 2;
    uint32_t node = survey->node_at[unit->base + token->offset];
    return node ? &survey->tree.nodes.items[node - 1] : NULL;
}

const Note *note_of(const Survey *survey, const Node *node) {
    const Note *note = node ? &survey->notes.nodes[node - survey->tree.nodes.items] : NULL;
    return note && note->kind != OPERAND_UNRESOLVED ? note : NULL;
}

static const Node *end_of_expression(const Node *node) {
    while (node->kind != NODE_END)
        node++;
    return node;
}

const Note *note_of_part(const Survey *survey, const Node *declaration, NodeKind part) {
    const Node *node = declaration + 1;
    if (declaration->kind == NODE_MEMBER || declaration->kind == NODE_PARAMETER)
        return part == NODE_TYPE ? note_of(survey, end_of_expression(node) - 1) : NULL;
    if (node->kind == NODE_SPACE)
        while (node++->kind != NODE_CLOSE)
            continue;
    if (node->kind == NODE_TYPE && part != NODE_TYPE)
        node = end_of_expression(node) + 1;
    return node->kind == part ? note_of(survey, end_of_expression(node) - 1) : NULL;
}

Unit *unit_around(Survey *survey, uint32_t offset) {
    spend_on_tokens(survey, survey->linker->units.count / 4);
    for (uint32_t i = 0; i < survey->linker->units.count; i++) {
        Unit *unit = survey->linker->units.items[i];
        if (unit->file && offset - unit->base <= unit->file->length)
            return unit;
    }
    return NULL;
}
