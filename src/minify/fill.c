// Fills the holes of the draft.

#include "minify/minifier.h"
#include "syntax/scan.h"

static void append_name(Context *context, Chars *text, Name name) {
    append_chars(context, text, name.text, name.length);
}

static Name hole_text(Minifier *minifier, Hole hole) {
    const Draft *draft = &minifier->draft;
    if (!is_entity_hole(hole))
        return short_name(&minifier->names, draft->locals.items[hole.index].name);
    const Entity *entity = &draft->entities.items[hole.index];
    return hole.kind == HOLE_INFERRED && !entity->is_named ? generator_name(minifier->pool, entity->subject)
                                                           : entity->spelling;
}

static bool is_before_word(Minifier *minifier, const Hole *gap, const Hole *end) {
    const char *next = gap + 1 < end && gap[1].at == gap->at ? hole_text(minifier, gap[1]).text
                                                             : minifier->draft.text.items + gap->at;
    return is_ascii_name_byte((uint8_t)*next) || (uint8_t)*next >= 0x80;
}

static void fill_body(Minifier *minifier, const Entity *entity, Chars *text) {
    static const char keyword[COPY_SLACK] = "var ";
    const Draft *draft = &minifier->draft;
    Context *context = draft->context;
    uint32_t at = entity->text.first;
    const Hole *end = draft->holes.items + entity->holes.end;
    for (const Hole *hole = draft->holes.items + entity->holes.first; hole < end; at = hole++->at) {
        append_chars(context, text, draft->text.items + at, hole->at - at);
        if (hole->kind == HOLE_DECLARED && !draft->locals.items[hole->index].takes_over)
            append_chars(context, text, keyword, 4);
        if (hole->kind != HOLE_GAP)
            append_name(context, text, hole_text(minifier, *hole));
        else if (is_before_word(minifier, hole, end))
            PUSH(context, *text, ' ');
    }
    append_chars(context, text, draft->text.items + at, entity->text.end - at);
}

// What has no name is spelt once, for all its holes. `text` is only borrowed.
static void spell_unnamed(Minifier *minifier, Entity *entity, Chars *text) {
    const Draft *draft = &minifier->draft;
    entity->spelling = (Name){draft->text.items + entity->text.first, entity->text.end - entity->text.first};
    if (entity->holes.first == entity->holes.end || entity->uses == entity->inferred_uses)
        return;
    fill_body(minifier, entity, text);
    entity->spelling = (Name){
        memcpy(allocate(draft->context, text->count + COPY_SLACK), text->items, text->count), text->count};
    text->count = 0;
    for (uint32_t at = entity->holes.first; at < entity->holes.end; at++)
        entity->letters |= draft->entities.items[draft->holes.items[at].index].letters;
}

static void fill_definition(Minifier *minifier, const Entity *entity, Chars *text) {
    static const char keywords[][COPY_SLACK] = {[ENTITY_TYPE] = "alias ", [ENTITY_CONSTANT] = "const "};
    Context *context = minifier->draft.context;
    append_chars(context, text, keywords[entity->kind], 6);
    append_name(context, text, entity->spelling);
    PUSH(context, *text, '=');
    fill_body(minifier, entity, text);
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
            spell_unnamed(minifier, &entities[order.items[i]], &text);
    fill_body(minifier, &entities[0], &text);
    for (uint32_t i = order.count; i--;)
        if (entities[order.items[i]].is_named)
            fill_definition(minifier, &entities[order.items[i]], &text);
    // In the source's order, which numbers the overrides.
    for (uint32_t i = 0; i < minifier->module->declarations.count; i++) {
        const Entity *entity = &entities[minifier->declaration_entities[i]];
        if (entity == entities)
            continue;
        if (entity->locals.first != entity->locals.end)
            name_locals(draft, &minifier->names, entity);
        fill_body(minifier, entity, &text);
    }
    return text;
}
