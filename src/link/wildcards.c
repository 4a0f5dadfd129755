// `import module::*`, and WESL's diagnostic rules, which are all about it.

#include "link/names.h"

#define IMPORT_RULE_ROW(name, text, severity) {text, severity},
static const struct {
    const char *name;
    tinge_severity severity;
} import_rules[] = {IMPORT_RULES(IMPORT_RULE_ROW)};

static COLD void report_rule(Linker *linker, const Unit *unit, const Entry *entry, ImportRule rule,
                             const char *text) {
    uint32_t filter = entry->filters.of[rule] ? entry->filters.of[rule] : unit->filters.of[rule];
    if (filter != FILTERED_OFF)
        report(linker->context, filter ? (tinge_severity)(filter - 1) : import_rules[rule].severity,
               span_of_entry(unit, entry), "%s; to allow this, write '@diagnostic(off, %s)' before it", text,
               import_rules[rule].name);
}

void warn_of_shadowed_builtins(Linker *linker, const Unit *unit) {
    for (const Entry *entry = NULL; unit->is_wildcardable && (entry = next_entry(unit, entry)) != NULL;) {
        uint32_t symbol = binds_name(entry) ? symbol_of_word(linker, unit, entry->name) : 0;
        if (is_predeclared_word(linker->tree->symbols.items[symbol].word) &&
            (entry->kind == ENTRY_IMPORT ? entry->visibility : visibility_of(unit, entry)) ==
                VISIBLE_EVERYWHERE)
            report_rule(linker, unit, entry, RULE_BUILTIN_SHADOW,
                        format_text(linker->context,
                                    "'%.*s' hides WGSL's own wherever this module is imported with '*'",
                                    SYMBOL_ARGUMENTS(linker, symbol)));
    }
}

// What the wildcard brings in under this name, or null.
static const Entry *find_in_wildcard(Linker *linker, const Unit *user, const Unit *wildcard,
                                     uint32_t symbol) {
    spend_work(linker->context, 8, "searching its wildcard imports");
    const Entry *entry = find_binding(linker, wildcard, symbol);
    return entry && wildcard != user && is_exported_to(wildcard, entry, user) ? entry : NULL;
}

static void warn_of_shadowed_imports(Linker *linker, Unit *unit, const Unit *wildcard) {
    spend_work(linker->context, unit->file->outline.entries.count, "searching its wildcard imports");
    for (const Entry *entry = NULL; (entry = next_entry(unit, entry)) != NULL;) {
        uint32_t symbol = binds_name(entry) ? symbol_of_word(linker, unit, entry->name) : 0;
        if (!symbol || !find_in_wildcard(linker, unit, wildcard, symbol))
            continue;
        if (entry->kind == ENTRY_IMPORT) { // `import module::{name, *}` hides nothing
            list_import_path(linker, unit, entry);
            if (LAST(linker->segments).payload == entry->name.payload && linker->segments.count > 1 &&
                !names_constants(linker, unit) &&
                find_module_path(linker, unit, linker->segments.count - 1, span_of_entry(unit, entry)) ==
                    wildcard->package &&
                !strcmp(linker->path.items, wildcard->path))
                continue;
        }
        spend_work(linker->context, 256 + 16 * strlen(wildcard->path), "searching its wildcard imports");
        report_rule(linker, unit, entry, RULE_WILDCARD_SHADOW,
                    format_text(linker->context, "this hides the '%.*s' that '%s::*' brings in",
                                SYMBOL_ARGUMENTS(linker, symbol), unit_name(linker, wildcard)));
    }
}

static void open_wildcard(Linker *linker, Unit *unit, const Entry *entry) {
    list_import_path(linker, unit, entry);
    if (linker->segments.count == 1 && names_constants(linker, unit)) {
        unit->imports_all_constants = true;
        return;
    }
    Unit *wildcard = open_unit(linker, unit, linker->segments.count, span_of_entry(unit, entry));
    if (!wildcard)
        return;
    PUSH(linker->context, unit->wildcards, wildcard);
    if (wildcard->package != unit->package && !wildcard->is_wildcardable)
        report_rule(linker, unit, entry, RULE_UNSUPPORTED_WILDCARD,
                    format_text(linker->context, "'%s' is in another package, and is not '@!wildcardable'",
                                unit_name(linker, wildcard)));
    if (wildcard->package != unit->package && unit->package != linker->units.items[0]->package)
        report_rule(linker, unit, entry, RULE_CROSS_PACKAGE_WILDCARD,
                    "a library that imports '*' from another package can break when that one grows");
    warn_of_shadowed_imports(linker, unit, wildcard);
}

static COLD void report_ambiguous_name(Linker *linker, uint32_t symbol, uint32_t offset,
                                       const uint32_t rivals[2]) {
    report_error(linker->context, span_at(offset),
                 "two wildcard imports bring in a '%.*s': import one by its name",
                 SYMBOL_ARGUMENTS(linker, symbol));
    for (uint32_t i = 0; i < 2; i++) {
        const Reached *rival = owner_of(linker, rivals[i]);
        report_note(linker->context, span_of_entry(rival->unit, rival->entry), "%s is declared here",
                    i ? "the other" : "one");
    }
}

void open_wildcards(Linker *linker, Unit *unit) {
    for (const Entry *entry = NULL; !unit->knows_wildcards && (entry = next_entry(unit, entry)) != NULL;)
        if (entry->kind == ENTRY_WILDCARD)
            open_wildcard(linker, unit, entry);
    unit->knows_wildcards = true;
}

uint32_t resolve_through_wildcards(Linker *linker, Unit *unit, uint32_t symbol, uint32_t offset) {
    open_wildcards(linker, unit);
    uint32_t found = symbol;
    for (uint32_t i = 0; i < unit->wildcards.count + unit->imports_all_constants; i++) {
        Unit *wildcard = i < unit->wildcards.count ? unit->wildcards.items[i]
                                                   : open_constant(linker, spell_symbol(linker, symbol));
        const Entry *entry = wildcard ? find_in_wildcard(linker, unit, wildcard, symbol) : NULL;
        if (!entry)
            continue;
        const Reached *reached = resolve_entry(linker, wildcard, entry);
        if (reached && found != symbol && found != reached->symbol)
            report_ambiguous_name(linker, symbol, offset, (uint32_t[]){found, reached->symbol});
        if (!reached || (found != symbol && found != reached->symbol))
            return 0;
        found = reached->symbol;
    }
    return found;
}
