// Fills the holes of the draft.

#include "minify/minifier.h"

static void fill_body(const Draft *draft, const Entity *entity, Chars *filled) {
    Context *context = draft->context;
    const char *drafted = draft->text.items;
    const Filling *fillings = draft->fillings.items;
    Chars text = *filled; // so that no store of a character can change it
    uint32_t at = entity->text.first;
    const Hole *end = draft->holes.items + entity->holes.end;
    for (const Hole *hole = draft->holes.items + entity->holes.first; hole < end; at = hole++->at) {
        Name filling = fillings[hole->filling].text;
        append_chars(context, &text, drafted + at, hole->at - at);
        append_chars(context, &text, filling.text, filling.length);
    }
    append_chars(context, &text, drafted + at, entity->text.end - at);
    *filled = text;
}

// What has no name is spelt once, for all its holes. `text` is only borrowed.
static void spell_unnamed(const Draft *draft, const Entity *entity, Chars *text) {
    Filling *filling = &draft->fillings.items[entity->filling];
    filling->text = (Name){draft->text.items + entity->text.first, entity->text.end - entity->text.first};
    if (entity->holes.first == entity->holes.end || !filling->uses)
        return;
    fill_body(draft, entity, text);
    filling->text = (Name){
        memcpy(allocate(draft->context, text->count + COPY_SLACK), text->items, text->count), text->count};
    text->count = 0;
    for (uint32_t at = entity->holes.first; at < entity->holes.end; at++)
        filling->letters |= draft->fillings.items[draft->holes.items[at].filling].letters;
    if (!filling[ROLE_INFERRED].uses)
        filling[ROLE_INFERRED] = *filling;
}

static void fill_definition(const Draft *draft, const Entity *entity, Chars *text) {
    static const char keywords[][COPY_SLACK] = {[ENTITY_TYPE] = "alias ", [ENTITY_CONSTANT] = "const "};
    Context *context = draft->context;
    append_chars(context, text, keywords[entity->kind], 6);
    Name name = draft->fillings.items[entity->filling].text;
    append_chars(context, text, name.text, name.length);
    PUSH(context, *text, '=');
    fill_body(draft, entity, text);
    PUSH(context, *text, ';');
}

Chars fill_draft(Minifier *minifier) {
    Draft *draft = &minifier->draft;
    Entity *entities = draft->entities.items;
    Chars text = {0};
    RESERVE(draft->context, draft->text, (uint32_t)COPY_SLACK);
    RESERVE(draft->context, text, draft->text.count + draft->holes.count * 2);
    Words order = name_entities(draft, &minifier->names, minifier->pool);
    for (uint32_t i = order.count; i--;)
        if (!entities[order.items[i]].is_named)
            spell_unnamed(draft, &entities[order.items[i]], &text);
    fill_body(draft, &entities[0], &text);
    for (uint32_t i = order.count; i--;)
        if (entities[order.items[i]].is_named)
            fill_definition(draft, &entities[order.items[i]], &text);
    // In the source's order, which numbers the overrides.
    for (uint32_t i = 0; i < minifier->module->declarations.count; i++) {
        const Entity *entity = entity_of(draft, minifier->declaration_fillings[i]);
        if (entity == entities)
            continue;
        if (entity->locals.first != entity->locals.end)
            name_locals(draft, &minifier->names, entity);
        fill_body(draft, entity, &text);
    }
    return text;
}
