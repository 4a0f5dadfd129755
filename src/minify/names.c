#include "minify/names.h"

// ---- Short names ----

// Locals take letters from the start, and entities from the end.
static const char name_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
enum { LETTER_COUNT = 52, NAME_CHARACTER_COUNT = sizeof name_characters - 1 };

static uint64_t packed_name(Name name) {
    uint8_t bytes[sizeof(uint64_t)] = {0};
    memcpy(bytes, name.text, name.length);
    return load_little_endian(bytes);
}

void reserve_name(ShortNames *names, Name name) {
    if (name.length <= sizeof(uint64_t))
        *map_value(names->context, &names->kept, packed_name(name)) = true;
    names->has_kept_letter |= name.length == 1;
}

static ShortName nth_name(uint32_t number) {
    ShortName name = {{name_characters[number % LETTER_COUNT]}, 1};
    for (number /= LETTER_COUNT; number; number = (number - 1) / NAME_CHARACTER_COUNT)
        name.text[name.length++] = name_characters[(number - 1) % NAME_CHARACTER_COUNT];
    return name;
}

static bool is_free(ShortNames *names, const ShortName *name) {
    uint64_t head[2] = {packed_name((Name){name->text, name->length})};
    return find_word((const uint8_t *)name->text, name->length, head) == WORD_NONE &&
           !*map_value(names->context, &names->kept, head[0]);
}

void make_short_names(ShortNames *names, uint32_t count) {
    if (!names->tried)
        RESERVE(names->context, names->made, (uint32_t)LETTER_COUNT);
    for (; !names->has_kept_letter && names->tried < LETTER_COUNT; names->letter_count++)
        names->made.items[names->made.count++] = (ShortName){{name_characters[names->tried++]}, 1};
    while (names->made.count < count || names->tried < LETTER_COUNT) {
        ShortName name = nth_name(names->tried++);
        if (!is_free(names, &name))
            continue;
        PUSH(names->context, names->made, name);
        names->letter_count += name.length == 1;
    }
}

// ---- What deserves a name ----

Name generator_name(const Pool *pool, TypeId type) {
    static const char spellings[][COPY_SLACK] = {"vec2",   "vec3",   "vec4",   "mat2x2", "mat2x3",
                                                 "mat2x4", "mat3x2", "mat3x3", "mat3x4", "mat4x2",
                                                 "mat4x3", "mat4x4", "array"};
    const Type *shape = type_at(pool, type);
    if (shape->kind == KIND_VECTOR)
        return (Name){spellings[shape->count - 2], 4};
    if (shape->kind == KIND_MATRIX)
        return (Name){spellings[shape->count * 3 + width_of(shape->element) - 5], 6};
    return (Name){spellings[COUNT_OF(spellings) - 1], 5};
}

static bool deserves_name(const Entity *entity, const Filling *pair, const Pool *pool, uint32_t name_length) {
    enum { DEFINITION_BYTES = sizeof "alias =;" - 1, BYTES_IN_HOLE = 2, DEEPEST_UNNAMED = 16 };
    TypeId type = entity->kind == ENTITY_TYPE ? entity->subject : constant_at(pool, entity->subject)->type;
    uint64_t length =
        entity->text.end - entity->text.first + BYTES_IN_HOLE * (entity->holes.end - entity->holes.first);
    uint64_t uses = (uint64_t)pair[ROLE_PLAIN].uses + pair[ROLE_INFERRED].uses;
    uint64_t unnamed =
        pair[ROLE_PLAIN].uses * length + (uint64_t)pair[ROLE_INFERRED].uses * pair[ROLE_INFERRED].text.length;
    // Browsers limit how deep brackets nest.
    bool is_deep = uses && type_at(pool, type)->depth % DEEPEST_UNNAMED == DEEPEST_UNNAMED - 1;
    return is_deep | (unnamed > (uses + 1) * name_length + DEFINITION_BYTES + length);
}

// Each use of what has no name repeats its body, so an entity is judged after all that hold it.
static Words choose_named(Draft *draft, const Pool *pool, uint32_t name_length) {
    Entity *entities = draft->entities.items;
    Filling *fillings = draft->fillings.items;
    const Hole *holes = draft->holes.items;
    Words order = {0};
    RESERVE(draft->context, order, draft->entities.count);
    for (const Entity *entity = entities + 1; entity < entities + draft->entities.count; entity++)
        for (uint32_t at = entity->holes.first; !entity->is_named && at < entity->holes.end; at++)
            entity_of(draft, holes[at].filling)->waiting++;
    for (uint32_t i = 1; i < draft->entities.count; i++) {
        order.items[order.count] = i;
        order.count += !entities[i].is_named & !entities[i].waiting;
    }
    for (uint32_t i = 0; i < order.count; i++) {
        Entity *entity = &entities[order.items[i]];
        Filling *pair = &fillings[entity->filling];
        // To Firefox, an array of an alias is not the array that it infers.
        if (entity->kind == ENTITY_TYPE && entity->subject >= FIXED_TYPE_COUNT && pair[ROLE_PLAIN].uses) {
            pair[ROLE_PLAIN].uses += pair[ROLE_INFERRED].uses;
            pair[ROLE_INFERRED].uses = 0;
        }
        if (pair[ROLE_INFERRED].uses)
            pair[ROLE_INFERRED].text = generator_name(pool, entity->subject);
        entity->is_named = deserves_name(entity, pair, pool, name_length);
        for (uint32_t at = entity->holes.first; at < entity->holes.end; at++) {
            Entity *held = entity_of(draft, holes[at].filling);
            fillings[holes[at].filling].uses += entity->is_named ? 1 : pair[ROLE_PLAIN].uses;
            if (!--held->waiting && held->kind != ENTITY_DECLARATION)
                order.items[order.count++] = (uint32_t)(held - entities);
        }
    }
    return order;
}

// ---- Which name ----

Words name_entities(Draft *draft, ShortNames *names, const Pool *pool) {
    Entity *entities = draft->entities.items;
    uint32_t count = 0;
    for (uint32_t i = 1; i < draft->entities.count; i++)
        count += entities[i].is_named && !entities[i].is_kept;
    make_short_names(names, 0);
    Words order = choose_named(draft, pool, count < names->letter_count ? 1 : 2);

    uint64_t *ranks = NEW_ARRAY(draft->context, uint64_t, draft->entities.count);
    count = 0;
    for (uint32_t i = 1; i < draft->entities.count; i++) {
        const Filling *pair = &draft->fillings.items[entities[i].filling];
        ranks[count] = pair_key(~(pair[ROLE_PLAIN].uses + pair[ROLE_INFERRED].uses), entities[i].filling);
        count += entities[i].is_named & !entities[i].is_kept;
    }
    if (count > names->letter_count)
        sort_keys(ranks, count);
    names->global_count = max_u32(count, names->letter_count);
    make_short_names(names, names->global_count);
    ShortName *spellings = NEW_ARRAY(draft->context, ShortName, count);
    for (uint32_t rank = 0; rank < count; rank++) {
        Filling *pair = &draft->fillings.items[(uint32_t)ranks[rank]];
        bool is_letter = rank < names->letter_count;
        uint32_t index = is_letter ? names->letter_count - 1 - rank : rank;
        spellings[rank] = names->made.items[index];
        pair[0].text = pair[1].text = (Name){spellings[rank].text, spellings[rank].length};
        pair[0].letters = pair[1].letters = is_letter ? (uint64_t)1 << index : 0;
    }
    return order;
}
