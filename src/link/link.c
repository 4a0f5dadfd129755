// Works through the declarations that the root reaches.

#include "link/names.h"

// Equal names in two modules are different things, so each declaration gets a symbol that no text spells.
static uint32_t add_own_symbol(Linker *linker, uint32_t spelt) {
    Tree *tree = linker->tree;
    Symbol name = tree->symbols.items[spelt];
    enforce_limit(linker->context, tree->symbols.count, MAX_DISTINCT_ITEMS, name.offset, "distinct names");
    PUSH(linker->context, tree->symbols,
         ((Symbol){.head = {linker->reached.count}, .offset = name.offset, .length = name.length}));
    return tree->symbols.count - 1;
}

static void add_reached(Linker *linker, Unit *unit, const Entry *entry) {
    Reached reached = {.unit = unit, .entry = entry};
    if (entry->kind == ENTRY_DECLARATION) {
        reached.name = symbol_of_word(linker, unit, entry->name);
        reached.symbol = add_own_symbol(linker, reached.name);
    }
    PUSH(linker->context, linker->reached, reached);
    state_of(unit, entry)->reached = linker->reached.count;
}

// The root brings all that it has; another module, its directives and assertions.
static void use_unit(Linker *linker, Unit *unit) {
    unit->is_used = true;
    for (const Entry *entry = NULL; (entry = next_entry(unit, entry)) != NULL;)
        if (entry->kind == ENTRY_NAMELESS || (entry->kind == ENTRY_DECLARATION && !unit->number))
            add_reached(linker, unit, entry);
    warn_of_shadowed_builtins(linker, unit);
}

void reach_entry(Linker *linker, Found found) {
    if (!found.unit->is_used)
        use_unit(linker, found.unit);
    if (!state_of(found.unit, found.entry)->reached)
        add_reached(linker, found.unit, found.entry);
}

// Copies tokens into the program's offsets, symbols and literals, and returns the end of the copy.
static Token *copy_tokens(Linker *linker, Unit *unit, const Token *token, const Token *end, Token *copy) {
    for (; token < end; token++, copy++) {
        *copy = (Token){token->kind, token->payload, unit->base + token->offset};
        if (is_sign_token(token->kind))
            continue;
        if (token->kind == TOKEN_QUALIFIER) {
            copy->kind = TOKEN_NAME;
            copy->payload = resolve_path(linker, unit, &token) & 0xffffff;
        } else if (is_word_token(token->kind)) {
            copy->payload = symbol_of_word(linker, unit, *token) & 0xffffff;
        } else if (token->payload >= FIRST_LISTED_LITERAL) {
            copy->payload = (token->payload + unit->first_literal) & 0xffffff;
        }
    }
    return copy;
}

static void parse_reached(Linker *linker, Reached reached) {
    Parser *parser = &linker->parser;
    Tokens *copies = &parser->lexer.tokens;
    const Token *tokens = tokens_of(reached.unit);
    uint32_t next = reached.entry->first;
    copies->count = 0;
    RESERVE(linker->context, *copies, reached.entry->end - next + 1);
    Token *copy = copies->items;
    list_cuts(linker, &reached);
    for (uint32_t i = 0; i < linker->cuts.count; next = linker->cuts.items[i++].end)
        copy = copy_tokens(linker, reached.unit, tokens + next, tokens + linker->cuts.items[i].first, copy);
    copy = copy_tokens(linker, reached.unit, tokens + next, tokens + reached.entry->end, copy);
    *copy = (Token){TOKEN_END, 0, copy > copies->items ? copy[-1].offset + 1 : reached.unit->base};
    copies->count = (uint32_t)(copy - copies->items) + 1;
    parser->token = copies->items;
    parser->allows_directives = true;
    parse_item(parser);
    LAST(linker->tree->items).symbol = reached.symbol;
}

// An item may name one declaration by several paths, and is still only one user of it.
static void merge_equal_mentions(Tree *tree) {
    uint32_t *mentions = tree->mentions.items;
    uint32_t kept = LAST(tree->items).first_mention;
    for (uint32_t i = kept; i < tree->mentions.count; i++)
        tree->symbols.items[node_symbol(tree->nodes.items[mentions[i]])].last_user = 0;
    for (uint32_t i = kept; i < tree->mentions.count; i++) {
        Symbol *symbol = &tree->symbols.items[node_symbol(tree->nodes.items[mentions[i]])];
        if (!symbol->last_user)
            mentions[kept++] = mentions[i];
        symbol->last_user = tree->items.count;
    }
    tree->mentions.count = kept;
}

// For the item that was parsed last.
static void resolve_mentions(Linker *linker, Unit *unit) {
    Tree *tree = linker->tree;
    const Item *item = &LAST(tree->items);
    EXTEND_ZEROED(linker->context, linker->replacements, tree->symbols.count);
    uint32_t *replacements = linker->replacements.items;
    for (uint32_t i = item->first_mention; i < tree->mentions.count; i++) {
        Node name = tree->nodes.items[tree->mentions.items[i]];
        uint32_t symbol = node_symbol(name);
        replacements[symbol] =
            is_resolved(linker, symbol) ? symbol : resolve_name(linker, unit, symbol, name.offset);
    }
    for (Node *node = tree->nodes.items + item->first_node; node < linker->parser.next_node; node++)
        if (is_name_node(node))
            node->payload = replacements[node_symbol(*node)] & 0xffffff;
    merge_equal_mentions(tree);
}

// An editor also asks about the imports that nothing uses.
static void reach_all_imports(Linker *linker, Unit *root) {
    open_wildcards(linker, root);
    for (uint32_t i = 0; i < root->file->outline.entries.count; i++)
        if (root->file->outline.entries.items[i].kind == ENTRY_IMPORT)
            resolve_entry(linker, root, &root->file->outline.entries.items[i]);
}

void link_program(const LinkCall *call) {
    enum { TYPICAL_LENGTH = 32 << 10 };
    static const Focus no_focus = {0};
    Context *context = call->context;
    Tree *tree = call->tree;
    Linker *linker = NEW_ARRAY(context, Linker, 1); // the checker comes back to it for messages
    *linker = (Linker){{explain_absence}, context, call->options,
                       call->source,      tree,    .focus = call->focus ? call->focus : &no_focus};
    start_parser(&linker->parser, context, call->source, tree, max_u32(call->source->length, TYPICAL_LENGTH));
    tree->explainer = &linker->explainer;
    Unit *root = open_root(linker, call->reads_root);
    if (root->file) {
        use_unit(linker, root);
        expose_root(linker, root);
        if (context->is_tolerant)
            reach_all_imports(linker, root);
    }
    for (uint32_t i = 0; i < linker->reached.count; i++) {
        parse_reached(linker, linker->reached.items[i]);
        resolve_mentions(linker, linker->reached.items[i].unit);
    }
    linker->parser.token = &(const Token){TOKEN_END, 0, call->source->length};
    close_tree(&linker->parser);
    if (!context->error_count && !context->is_tolerant)
        settle_interface(linker);
    if (!context->error_count && call->wgsl)
        write_linked_text(linker, call->wgsl);
}
