// What a program shows to its host: entry points, resources and overrides, with its structs and constants.

#include "link/names.h"

void expose_root(Linker *linker, Unit *root) {
    for (uint32_t i = 0; i < linker->reached.count; i++)
        linker->reached.items[i].is_exposed = linker->reached.items[i].entry->visibility != VISIBLE_IN_MODULE;
    for (const Entry *entry = NULL; (entry = next_entry(root, entry)) != NULL;) {
        if (entry->kind != ENTRY_IMPORT || entry->visibility != VISIBLE_EVERYWHERE)
            continue;
        Reached *reached = resolve_entry(linker, root, entry);
        if (reached && !reached->is_exposed) {
            reached->is_exposed = true;
            reached->name = symbol_of_word(linker, root, entry->name);
        }
    }
}

bool is_hidden(const Reached *reached) {
    return !reached->is_exposed && reached->unit->file->outline.marks_visibility;
}

// ---- Rules ----

static bool has_attribute_word(const Linker *linker, const Reached *reached, Word word) {
    const Node *node = first_node_of(linker, reached);
    for (; node->kind != NODE_FUNCTION && node->kind != NODE_VAR; node++)
        if (node->kind == NODE_ATTRIBUTE && linker->tree->symbols.items[node_symbol(*node)].word == word)
            return true;
    return false;
}

// What the host would take it for, or null.
static const char *pipeline_role(const Linker *linker, const Reached *reached) {
    switch (reached->entry->keyword) {
    case TOKEN_OVERRIDE: return "override";
    case TOKEN_VAR: return has_attribute_word(linker, reached, WORD_BINDING) ? "resource" : NULL;
    case TOKEN_FN:
        return has_attribute_word(linker, reached, WORD_VERTEX) ||
                       has_attribute_word(linker, reached, WORD_FRAGMENT) ||
                       has_attribute_word(linker, reached, WORD_COMPUTE)
                   ? "entry point"
                   : NULL;
    default: return NULL;
    }
}

static bool has_initializer(const Linker *linker, const Reached *reached) {
    for (const Node *node = first_node_of(linker, reached); node < first_node_of(linker, reached + 1); node++)
        if (node->kind == NODE_INITIALIZER)
            return true;
    return false;
}

static void check_hidden(Linker *linker, const Reached *reached, const char *role) {
    Span span = span_of_entry(reached->unit, reached->entry);
    bool is_override = reached->entry->keyword == TOKEN_OVERRIDE;
    if (is_override && has_initializer(linker, reached))
        return;
    if (reached->entry->visibility == VISIBLE_IN_MODULE)
        report_error(linker->context, span, "the %s '%.*s' %s", role, SYMBOL_ARGUMENTS(linker, reached->name),
                     is_override ? "is private, so the host cannot set it: it needs an initializer"
                                 : "cannot be private, since the host must see it");
    else if (reached->entry->keyword != TOKEN_FN) // the checker refuses a call of an entry point
        report_error(
            linker->context, span,
            "the %s '%.*s' is used, but the host cannot see it: %sadd 'public import %s::%.*s;' to the "
            "root module",
            role, SYMBOL_ARGUMENTS(linker, reached->name),
            reached->entry->visibility == VISIBLE_IN_PACKAGE ? "make it 'public', and " : "",
            unit_name(linker, reached->unit), SYMBOL_ARGUMENTS(linker, reached->name));
}

static uint32_t breadth_of(const Reached *reached) {
    static const uint8_t breadths[] = {
        [VISIBLE_IN_MODULE] = 0, [VISIBLE_IN_PACKAGE] = 1, [VISIBLE_EVERYWHERE] = 2};
    return breadths[visibility_of(reached->unit, reached->entry)];
}

// For each alias, 1 + what it comes to through other aliases. One in a cycle comes to an alias.
static uint32_t end_of_aliases(Linker *linker, uint32_t *ends, uint32_t start) {
    Words chain = {0};
    uint32_t at = start;
    while (!ends[at]) {
        const Reached *reached = &linker->reached.items[at];
        const Node *target = first_node_of(linker, reached);
        ends[at] = at + 1;
        PUSH(linker->context, chain, at);
        if (reached->entry->keyword == TOKEN_ALIAS && target->kind == NODE_NAME &&
            is_resolved(linker, node_symbol(*target)))
            at = (uint32_t)(owner_of(linker, node_symbol(*target)) - linker->reached.items);
    }
    for (uint32_t i = 0; i < chain.count; i++)
        ends[chain.items[i]] = ends[at];
    RELEASE_ARRAY(linker->context, chain);
    return ends[start] - 1;
}

static void check_alias(Linker *linker, const Reached *alias, const Reached *target) {
    if (target->entry->keyword != TOKEN_STRUCT || breadth_of(alias) <= breadth_of(target))
        return;
    report_error(linker->context, span_of_entry(alias->unit, alias->entry),
                 "an alias cannot be more visible than its struct, '%.*s'",
                 SYMBOL_ARGUMENTS(linker, target->symbol));
    report_note(linker->context, span_of_entry(target->unit, target->entry), "that is declared here");
}

// ---- Names ----

// A name must lie in the source, and messages about this one point at `origin`.
static uint32_t add_name(Linker *linker, const char *name, uint32_t origin) {
    return add_part(linker, NULL, name, strlen(name), origin);
}

uint32_t make_name(Linker *linker, const char *stem, uint32_t symbol, uint32_t origin) {
    enum { ROOM_FOR_NUMBER = 16 };
    const char *start = strlen(stem) + symbol_length(linker, symbol) > MAX_NAME_BYTES - ROOM_FOR_NUMBER
                            ? "long_name"
                            : format_text(linker->context, "%s%s%.*s", stem, *stem ? "_" : "",
                                          SYMBOL_ARGUMENTS(linker, symbol));
    for (const char *name = start;;
         name = format_text(linker->context, "%s_%u", start, (unsigned)++linker->name_suffix)) {
        spend_work(linker->context, 64 + strlen(name), "choosing names");
        uint32_t count = linker->tree->symbols.count;
        uint32_t made = intern_word(&linker->parser.lexer, add_name(linker, name, origin));
        if (made == count && linker->tree->symbols.items[made].word == WORD_NONE)
            return made;
    }
}

static void make_name_distinct(Linker *linker, Map *names, uint32_t index) {
    Reached *reached = &linker->reached.items[index];
    Item *item = &linker->tree->items.items[index];
    uint32_t *is_taken = map_value(linker->context, names, reached->name);
    if (*is_taken || (reached->entry->keyword == TOKEN_OVERRIDE && is_hidden(reached))) {
        reached->name = make_name(linker, reached->unit->stem, reached->name, item->offset);
        item->offset = linker->tree->symbols.items[reached->name].offset;
    } else {
        *is_taken = true;
        if (reached->name != symbol_of_word(linker, reached->unit, reached->entry->name))
            item->offset = add_name(
                linker, format_text(linker->context, "%.*s", SYMBOL_ARGUMENTS(linker, reached->name)),
                item->offset);
    }
    linker->tree->symbols.items[reached->symbol].length = (uint16_t)symbol_length(linker, reached->name);
    reached->is_interface = reached->entry->keyword != TOKEN_CONST;
}

void settle_interface(Linker *linker) {
    uint32_t *alias_ends = NEW_ZEROED(linker->context, uint32_t, linker->reached.count);
    for (uint32_t i = 0; i < linker->reached.count; i++) {
        const Reached *reached = &linker->reached.items[i];
        if (is_hidden(reached) && pipeline_role(linker, reached))
            check_hidden(linker, reached, pipeline_role(linker, reached));
        if (reached->entry->keyword == TOKEN_ALIAS && reached->unit->file->outline.marks_visibility)
            check_alias(linker, reached, &linker->reached.items[end_of_aliases(linker, alias_ends, i)]);
    }
    // The root's come first, and so keep their names.
    Map names = {0};
    Map constant_names = {0}; // reflection lists them apart
    for (uint32_t i = 0; i < linker->reached.count; i++) {
        const Reached *reached = &linker->reached.items[i];
        if (reached->entry->keyword == TOKEN_CONST)
            make_name_distinct(linker, &constant_names, i);
        else if (reached->entry->keyword == TOKEN_STRUCT || pipeline_role(linker, reached))
            make_name_distinct(linker, &names, i);
    }
}
