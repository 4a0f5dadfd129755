// From a name or a path to its declaration. An import is only followed, and its file read, once it is used.

#include "link/names.h"

static void push_segment(Linker *linker, Token segment) {
    PUSH(linker->context, linker->segments, segment);
}

void list_import_path(Linker *linker, const Unit *unit, const Entry *import) {
    const Segment *segments = unit->file->outline.segments.items;
    linker->segments.count = 0;
    for (uint32_t segment = import->segment; segment; segment = segments[segment - 1].parent)
        push_segment(linker, tokens_of(unit)[segments[segment - 1].token]);
    spend_work(linker->context, 2 * (uint64_t)linker->segments.count, "following its imports");
    for (Token *low = linker->segments.items, *high = &LAST(linker->segments); low < high; low++, high--) {
        Token swapped = *low;
        *low = *high;
        *high = swapped;
    }
}

// ---- A module's own names ----

// The same import may be given twice.
static bool repeats_import(Linker *linker, const Unit *unit, const Entry *first, const Entry *second) {
    const Segment *segments = unit->file->outline.segments.items;
    const Token *tokens = tokens_of(unit);
    uint32_t a = first->segment;
    uint32_t b = second->segment;
    for (; a && b && tokens[segments[a - 1].token].payload == tokens[segments[b - 1].token].payload;
         a = segments[a - 1].parent, b = segments[b - 1].parent)
        spend_work(linker->context, 1, "following its imports");
    return first->kind == ENTRY_IMPORT && !a && !b;
}

// Bevy has alternatives under flags that do not rule each other out. Its linked shaders then use the last
// within the module, and the first from outside.
static bool are_alternatives(const Unit *unit, const Entry *first, const Entry *second) {
    return unit->number && first->kind == ENTRY_DECLARATION && first->condition && second->condition &&
           first->condition != second->condition;
}

static const Entry *rival_of(const Unit *unit, const Entry *entry) {
    uint32_t rival = state_of(unit, entry)->rival;
    return rival ? &unit->file->outline.entries.items[rival - 1] : NULL;
}

static COLD void report_rival(Linker *linker, const Unit *unit, const Entry *first) {
    const Entry *second = rival_of(unit, first);
    uint32_t symbol = symbol_of_word(linker, unit, second->name);
    bool is_imported = first->kind == ENTRY_IMPORT;
    bool is_allowed = are_alternatives(unit, first, second);
    state_of(unit, first)->has_reported_rival = true;
    report(linker->context, is_allowed ? TINGE_WARNING : TINGE_ERROR, span_of_entry(unit, second),
           "'%.*s' is already %s", SYMBOL_ARGUMENTS(linker, symbol),
           is_allowed
               ? "declared under these flags: its own module uses this one, and other modules use the first"
           : is_imported ? "imported; an import can take another name with 'as'"
                         : "declared at module scope");
    report_note(linker->context, span_of_entry(unit, first), "'%.*s' is %s here",
                SYMBOL_ARGUMENTS(linker, symbol), is_imported ? "imported" : "declared");
}

static void bind_entry(Linker *linker, Unit *unit, const Entry *entry) {
    const Entry *entries = unit->file->outline.entries.items;
    uint64_t key = pair_key(unit->number, symbol_of_word(linker, unit, entry->name));
    uint32_t *bound = map_value(linker->context, &linker->bindings, key);
    const Entry *first = *bound ? &entries[*bound - 1] : NULL;
    if (first && !repeats_import(linker, unit, first, entry)) {
        state_of(unit, first)->rival = (uint32_t)(entry - entries) + 1;
        if (!unit->number) // in other modules, only what is used is checked
            report_rival(linker, unit, first);
    } else if (!first || (entry->visibility == VISIBLE_EVERYWHERE && !rival_of(unit, first))) {
        *bound = (uint32_t)(entry - entries) + 1;
    }
}

void bind_names(Linker *linker, Unit *unit) {
    for (const Entry *entry = NULL; (entry = next_entry(unit, entry)) != NULL;) {
        if (binds_name(entry))
            bind_entry(linker, unit, entry);
        unit->is_wildcardable |= entry->kind == ENTRY_WILDCARDABLE;
        for (uint32_t rule = 0; entry->kind == ENTRY_FILTER && rule < IMPORT_RULE_COUNT; rule++)
            if (entry->filters.of[rule])
                unit->filters.of[rule] = entry->filters.of[rule];
    }
}

const Entry *find_binding(Linker *linker, const Unit *unit, uint32_t symbol) {
    uint32_t bound = map_lookup(linker->context, &linker->bindings, pair_key(unit->number, symbol));
    const Entry *entry = bound ? &unit->file->outline.entries.items[bound - 1] : NULL;
    if (entry && rival_of(unit, entry) && !state_of(unit, entry)->has_reported_rival)
        report_rival(linker, unit, entry);
    return entry;
}

static COLD void consider_bindings(Linker *linker, const Unit *unit, Suggestion *suggestion) {
    enum { ENTRIES_SEARCHED = 5000 };
    const Entry *entry = NULL;
    for (uint32_t i = 0; i < ENTRIES_SEARCHED && (entry = next_entry(unit, entry)) != NULL; i++) {
        if (binds_name(entry)) {
            uint32_t symbol = symbol_of_word(linker, unit, entry->name);
            consider_spelling(suggestion, symbol_start(linker, symbol), symbol_length(linker, symbol));
        }
    }
}

// ---- Another module's names ----

bool is_exported_to(const Unit *unit, const Entry *entry, const Unit *user) {
    if (entry->kind == ENTRY_IMPORT)
        return entry->visibility == VISIBLE_EVERYWHERE;
    Visibility visibility = visibility_of(unit, entry);
    return visibility == VISIBLE_EVERYWHERE || unit == user ||
           (visibility == VISIBLE_IN_PACKAGE && unit->package == user->package);
}

static COLD void report_missing_export(Linker *linker, const Unit *unit, uint32_t symbol, Span user) {
    Context *context = linker->context;
    if (report_removed_entry(linker, unit, symbol, user))
        return;
    Suggestion suggestion = start_suggestion(format_text(context, "%.*s", SYMBOL_ARGUMENTS(linker, symbol)));
    consider_bindings(linker, unit, &suggestion);
    report_error(context, user, "the module '%s' declares no '%s'%s", unit_name(linker, unit),
                 suggestion.word, suggestion_text(context, &suggestion));
}

static COLD void report_unexported(Linker *linker, Found found, const Unit *from, Span user) {
    const Entry *entry = found.entry;
    uint32_t symbol = symbol_of_word(linker, found.unit, entry->name);
    const char *problem =
        entry->kind == ENTRY_IMPORT               ? "is only imported by"
        : is_exported_to(found.unit, entry, from) ? "cannot be re-exported: it is not 'public' in"
        : entry->visibility == VISIBLE_IN_MODULE  ? "is private to"
                                                  : "is not 'public', so other packages cannot use it from";
    report_error(linker->context, user, "'%.*s' %s '%s'%s", SYMBOL_ARGUMENTS(linker, symbol), problem,
                 unit_name(linker, found.unit),
                 entry->kind == ENTRY_IMPORT ? "; to pass it on, that needs 'public import'" : "");
    report_note(linker->context, span_of_entry(found.unit, entry), "it is %s here",
                entry->kind == ENTRY_IMPORT ? "imported" : "declared");
}

// The entry that the linker's `segments` name.
static Found find_export(Linker *linker, Unit *from, bool must_be_public, Span user) {
    uint32_t symbol = symbol_of_word(linker, from, LAST(linker->segments));
    if (linker->segments.count == 1) {
        report_error(linker->context, user, "'%.*s' is imported as a package, but is used as a declaration",
                     SYMBOL_ARGUMENTS(linker, symbol));
        return (Found){0};
    }
    Found found = {open_unit(linker, from, linker->segments.count - 1, user), NULL};
    if (found.unit && !(found.entry = find_binding(linker, found.unit, symbol)))
        report_missing_export(linker, found.unit, symbol, user);
    if (found.entry && (!is_exported_to(found.unit, found.entry, from) ||
                        (must_be_public && visibility_of(found.unit, found.entry) != VISIBLE_EVERYWHERE))) {
        report_unexported(linker, found, from, user);
        found.entry = NULL;
    }
    return found;
}

// Goes along re-exports, to a declaration or to an import whose end is known. Returns what its state has.
static uint32_t follow_imports(Linker *linker, Found found) {
    while (found.entry && found.entry->kind == ENTRY_IMPORT && !state_of(found.unit, found.entry)->reached) {
        state_of(found.unit, found.entry)->reached = IMPORT_ON_THE_WAY;
        PUSH(linker->context, linker->way, state_of(found.unit, found.entry));
        list_import_path(linker, found.unit, found.entry);
        Span user = span_at(found.unit->base + LAST(linker->segments).offset);
        found = find_export(linker, found.unit, found.entry->visibility == VISIBLE_EVERYWHERE, user);
        if (found.entry && state_of(found.unit, found.entry)->reached == IMPORT_ON_THE_WAY) {
            report_error(linker->context, user, "this import leads back to itself, and to no declaration");
            return FAILED_IMPORT;
        }
    }
    if (found.entry && found.entry->kind == ENTRY_DECLARATION)
        reach_entry(linker, found);
    return found.entry ? state_of(found.unit, found.entry)->reached : FAILED_IMPORT;
}

Reached *resolve_entry(Linker *linker, Unit *unit, const Entry *entry) {
    uint32_t reached = follow_imports(linker, (Found){unit, entry});
    while (linker->way.count)
        linker->way.items[--linker->way.count]->reached = reached;
    return reached == FAILED_IMPORT ? NULL : &linker->reached.items[reached - 1];
}

// ---- Uses ----

uint32_t resolve_name(Linker *linker, Unit *unit, uint32_t symbol, uint32_t offset) {
    const Entry *entry = find_binding(linker, unit, symbol);
    if (!entry)
        return resolve_through_wildcards(linker, unit, symbol, offset);
    const Entry *rival = rival_of(unit, entry);
    const Reached *reached =
        resolve_entry(linker, unit, rival && are_alternatives(unit, entry, rival) ? rival : entry);
    return reached ? reached->symbol : 0;
}

void list_written_path(Linker *linker, Unit *unit, const Token *first, const Token *last) {
    const Entry *bound = find_binding(linker, unit, symbol_of_word(linker, unit, *first));
    linker->segments.count = 0;
    if (bound && bound->kind == ENTRY_IMPORT)
        list_import_path(linker, unit, bound);
    else
        push_segment(linker, *first);
    while (first < last)
        push_segment(linker, *(first += 2));
}

uint32_t resolve_path(Linker *linker, Unit *unit, const Token **token) {
    const Token *first = *token;
    Span user = span_at(unit->base + first->offset);
    while ((*token)->kind == TOKEN_QUALIFIER)
        *token += 2;
    if (!is_word_token((*token)->kind)) { // a syntax error
        --*token;
        return 0;
    }
    list_written_path(linker, unit, first, *token);
    Found found = find_export(linker, unit, false, user);
    const Reached *reached = found.entry ? resolve_entry(linker, found.unit, found.entry) : NULL;
    return reached ? reached->symbol : 0;
}

static COLD const Reached *declaration_around(const Linker *linker, uint32_t offset) {
    const Reached *reached = linker->reached.items;
    while (offset < reached->unit->base + tokens_of(reached->unit)[reached->entry->first].offset ||
           offset > reached->unit->base + tokens_of(reached->unit)[reached->entry->end - 1].offset)
        reached++;
    return reached;
}

bool explain_absence(Explainer *explainer, const Node *name, uint32_t within, Suggestion *suggestion) {
    Linker *linker = (Linker *)explainer;
    const Reached *owner = declaration_around(linker, within);
    uint32_t symbol = node_symbol(*name);
    Span user = span_at(name->offset);
    bool is_member = name->kind == NODE_ACCESS;
    if ((is_member || owner->entry->keyword == TOKEN_FN) && report_removed_part(linker, owner, symbol, user))
        return true;
    if (is_member)
        return false;
    if (report_removed_entry(linker, owner->unit, symbol, user))
        return true;
    for (uint32_t i = 0; i < owner->unit->wildcards.count; i++)
        if (report_removed_entry(linker, owner->unit->wildcards.items[i], symbol, user))
            return true;
    for (uint32_t i = 0; i < linker->units.count; i++) {
        const Unit *unit = linker->units.items[i];
        const Entry *entry = find_binding(linker, unit, symbol);
        if (entry && entry->kind == ENTRY_DECLARATION && is_exported_to(unit, entry, owner->unit)) {
            report_error(linker->context, user, "unknown name '%s'; to use the one in '%s', import it",
                         suggestion->word, unit_name(linker, unit));
            return true;
        }
    }
    consider_bindings(linker, owner->unit, suggestion);
    return false;
}
