// What each name in the root's imports and paths leads to.

#include "ask/survey.h"

const Entry *find_any_binding(Survey *survey, const Unit *unit, uint32_t symbol) {
    const Entry *bound = find_binding(survey->linker, unit, symbol);
    const Outline *outline = &unit->file->outline;
    if (bound || outline->conditions.count == 1)
        return bound;
    spend_on_tokens(survey, outline->entries.count);
    for (uint32_t i = 0; i < outline->entries.count; i++) {
        const Entry *entry = &outline->entries.items[i];
        if (binds_name(entry) && symbol_of_word(survey->linker, unit, entry->name) == symbol)
            return entry;
    }
    return NULL;
}

const Destination *destination_of(Survey *survey, const Token *token) {
    uint32_t number = map_lookup(survey->context, &survey->destination_numbers,
                                 (uint64_t)(token - tokens_of(survey->root)));
    return number ? &survey->destinations.items[number - 1] : NULL;
}

static const Token *last_name_of_import(const Unit *unit, const Entry *import) {
    return tokens_of(unit) + unit->file->outline.segments.items[import->segment - 1].token;
}

Found follow_entry(Survey *survey, Unit *unit, const Entry *entry) {
    if (!entry || entry->kind == ENTRY_DECLARATION)
        return (Found){entry ? unit : NULL, entry};
    const Destination *destination =
        unit == survey->root ? destination_of(survey, last_name_of_import(unit, entry)) : NULL;
    uint32_t reached = state_of(unit, entry)->reached - 1;
    if (destination || reached >= survey->linker->reached.count)
        return destination ? destination->found : (Found){0};
    return (Found){survey->linker->reached.items[reached].unit, survey->linker->reached.items[reached].entry};
}

static Found resolve_to_found(Survey *survey, Unit *unit, const Entry *entry) {
    const Reached *reached = resolve_entry(survey->linker, unit, entry);
    return reached ? (Found){reached->unit, reached->entry} : (Found){0};
}

// These two are for the path in the linker's `segments`.

static Found find_declaration(Survey *survey) {
    Linker *linker = survey->linker;
    uint32_t symbol = symbol_of_word(linker, survey->root, LAST(linker->segments));
    Unit *unit = open_unit(linker, survey->root, linker->segments.count - 1, NO_SPAN);
    const Entry *entry = unit ? find_any_binding(survey, unit, symbol) : NULL;
    if (!entry || entry->kind == ENTRY_DECLARATION)
        return (Found){entry ? unit : NULL, entry};
    return resolve_to_found(survey, unit, entry);
}

static Destination find_module(Survey *survey) {
    Linker *linker = survey->linker;
    if (names_constants(linker, survey->root))
        return (Destination){.is_constants = linker->segments.count == 1};
    Destination destination = {.package =
                                   find_module_path(linker, survey->root, linker->segments.count, NO_SPAN)};
    if (destination.package) {
        destination.path = copy_text(survey->context, linker->path.items, linker->path.count);
        destination.found.unit = open_unit(linker, survey->root, linker->segments.count, NO_SPAN);
    }
    return destination;
}

static void list_path_to(Survey *survey, const Token *first, const Token *name, uint32_t segment) {
    if (segment)
        list_import_path(survey->linker, survey->root, &(Entry){.segment = segment});
    else
        list_written_path(survey->linker, survey->root, first, name);
}

// `name` is in an import if `segment` is set, and else in the path that starts at `first`.
static void add_destination(Survey *survey, const Token *first, const Token *name, uint32_t segment) {
    // A folder need not have a file, so what is not found here is no sign of a ruined source.
    uint32_t errors = survey->context->error_count;
    Destination destination = {0};
    list_path_to(survey, first, name, segment);
    if (name->kind != TOKEN_QUALIFIER && survey->linker->segments.count > 1)
        destination.found = find_declaration(survey);
    if (!destination.found.entry && (segment || name->kind == TOKEN_QUALIFIER)) {
        list_path_to(survey, first, name, segment);
        destination = find_module(survey);
    }
    survey->context->error_count = errors;
    spend_on_tokens(survey, 256 + survey->linker->segments.count);
    PUSH(survey->context, survey->destinations, destination);
    *map_value(survey->context, &survey->destination_numbers, (uint64_t)(name - tokens_of(survey->root))) =
        survey->destinations.count;
}

static void note_other_names(Survey *survey, const Unit *unit) {
    for (uint32_t i = 0; unit->file && i < unit->file->outline.entries.count; i++) {
        const Entry *entry = &unit->file->outline.entries.items[i];
        if (entry->kind == ENTRY_IMPORT && last_name_of_import(unit, entry)->offset != entry->name.offset)
            *map_value(survey->context, &survey->other_names,
                       symbol_of_word(survey->linker, unit, entry->name)) = true;
    }
}

// Only the first of a name's rivals is bound, and so has uses.
static void note_twins(Survey *survey, Unit *unit) {
    for (uint32_t i = 0; unit->file && i < unit->file->outline.entries.count; i++) {
        const Entry *entry = &unit->file->outline.entries.items[i];
        const Entry *bound =
            entry->condition && binds_name(entry)
                ? find_binding(survey->linker, unit, symbol_of_word(survey->linker, unit, entry->name))
                : NULL;
        if (!bound || bound == entry || !state_of(unit, bound)->reached ||
            (bound->kind == ENTRY_DECLARATION && entry->kind == ENTRY_DECLARATION))
            continue;
        Twins twins = {resolve_to_found(survey, unit, bound), resolve_to_found(survey, unit, entry)};
        if (twins.first.entry && twins.second.entry && twins.first.entry != twins.second.entry)
            PUSH(survey->context, survey->twins, twins);
    }
}

void follow_paths(Survey *survey) {
    const Outline *outline = &survey->root->file->outline;
    const Token *tokens = outline->tokens.items;
    for (uint32_t i = 0; i < outline->segments.count; i++)
        if (is_word_token(tokens[outline->segments.items[i].token].kind))
            add_destination(survey, NULL, &tokens[outline->segments.items[i].token], i + 1);
    for (const Token *first = tokens; first->kind != TOKEN_END; first++) {
        if (first->kind != TOKEN_QUALIFIER || kind_of_previous(survey->root, first) == TOKEN_COLON_COLON ||
            destination_of(survey, first))
            continue;
        for (const Token *name = first; is_word_token(name->kind); name += 2) {
            add_destination(survey, first, name, 0);
            if (name->kind != TOKEN_QUALIFIER)
                break;
        }
    }
    for (uint32_t i = 0; i < survey->linker->units.count; i++) {
        note_other_names(survey, survey->linker->units.items[i]);
        if (survey->linker->focus->keeps_all)
            note_twins(survey, survey->linker->units.items[i]);
    }
}
