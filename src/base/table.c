// Open addressing with linear probing, at most half full.

#include "base/table.h"
#include "base/array.h"

static size_t table_bytes(const Table *table) {
    return ((size_t)table->mask + 1) * sizeof(Slot);
}

void start_table(Context *context, Table *table, uint32_t expected_count) {
    Table started = {.mask = (2U << bit_length(expected_count | 7)) - 1};
    started.shift = 32 - bit_length(started.mask);
    started.room = started.mask / 2 + 1;
    started.slots = memset(resize_buffer(context, NULL, 0, table_bytes(&started)), 0, table_bytes(&started));
    *table = started;
}

void copy_table(Context *context, Table *to, const Table *from) {
    *to = *from;
    to->slots = memcpy(resize_buffer(context, NULL, 0, table_bytes(from)), from->slots, table_bytes(from));
}

void release_table(Context *context, Table *table) {
    release_buffer(context, table->slots, table_bytes(table));
}

NOINLINE void grow_table(Context *context, Table *table) {
    Table old = *table;
    start_table(context, table, old.mask);
    table->room -= old.mask / 2 + 1;
    for (const Slot *moved = old.slots; moved <= old.slots + old.mask; moved++) {
        if (!moved->id)
            continue;
        Slot *slot = first_slot(table, moved->hash);
        while (slot->id)
            slot = next_slot(context, table, slot);
        *slot = *moved;
    }
    release_table(context, &old);
}

static inline uint32_t hash_key(const Context *context, uint64_t key) {
    return finish_hash(mix_hash(context->hash_seed, key));
}

// The key's, or else the free one where it belongs.
static inline Slot *slot_of_key(Context *context, const Map *map, uint64_t key) {
    Slot *slot = first_slot(&map->table, hash_key(context, key));
    while (slot->id && map->entries[slot->id - 1].key != key)
        slot = next_slot(context, &map->table, slot);
    return slot;
}

uint32_t *map_value(Context *context, Map *map, uint64_t key) {
    if (!map->table.slots)
        start_table(context, &map->table, 0);
    Slot *slot = slot_of_key(context, map, key);
    if (slot->id)
        return &map->entries[slot->id - 1].value;
    if (map->count == map->capacity)
        map->entries = grow_items(context, map->entries, &map->capacity, sizeof(MapEntry), map->count + 1);
    map->entries[map->count++] = (MapEntry){key, 0};
    fill_slot(context, &map->table, slot, hash_key(context, key), map->count);
    return &map->entries[map->count - 1].value;
}

uint32_t map_lookup(Context *context, const Map *map, uint64_t key) {
    uint32_t id = map->count ? slot_of_key(context, map, key)->id : 0;
    return id ? map->entries[id - 1].value : 0;
}
