// A hash index over items that live elsewhere: it maps a hash to non-zero ids, and the caller compares.
//
//     Slot *slot = first_slot(table, hash);
//     for (; slot->id; slot = next_slot(context, table, slot))
//         if (slot->hash == hash && is_wanted(slot->id))
//             return slot->id;
//     fill_slot(context, table, slot, hash, new_id);

#ifndef TINGE_BASE_TABLE_H
#define TINGE_BASE_TABLE_H

#include "base/context.h"

typedef struct Slot {
    uint32_t hash;
    uint32_t id;
} Slot;

typedef struct Table {
    Slot *slots;
    uint32_t mask;
    uint32_t shift; // from a hash to its first slot: the top bits are the best
    uint32_t room;  // insertions left before it grows
} Table;

INTERNAL void start_table(Context *context, Table *table, uint32_t expected_count);
INTERNAL void copy_table(Context *context, Table *to, const Table *from);
INTERNAL void grow_table(Context *context, Table *table);
INTERNAL void release_table(Context *context, Table *table);

static inline uint64_t mix_hash(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static inline uint32_t finish_hash(uint64_t hash) {
    return (uint32_t)(hash * 0xd6e8feb86659fd93U >> 32);
}

// Needs no finishing, and its two products do not wait for each other.
static inline uint32_t hash_pair(uint64_t seed, uint64_t first, uint64_t second) {
    return (uint32_t)(((first ^ seed) * 0x9e3779b97f4a7c15U + (second ^ seed) * 0xd6e8feb86659fd93U) >> 32);
}

static inline uint32_t hash_string(uint64_t seed, const char *text) {
    for (; *text; text++)
        seed = mix_hash(seed, (uint8_t)*text);
    return finish_hash(seed);
}

static inline Slot *first_slot(const Table *table, uint32_t hash) {
    return &table->slots[hash >> table->shift];
}

static inline Slot *next_slot(Context *context, const Table *table, const Slot *slot) {
    enum { OVERDRAFT = 1000000 }; // so that a chance collision is not blamed for what other steps have spent
    if (UNLIKELY(--context->work_left < -OVERDRAFT))
        refuse_as_too_complex(context, "its hash tables, in which too many entries collide");
    return &table->slots[(uint32_t)(slot - table->slots + 1) & table->mask];
}

// Makes a slot that was found the first for its hash, since what is looked up tends to be looked up again.
// Returns its id.
static inline uint32_t bring_forward(const Table *table, Slot *slot) {
    Slot found = *slot;
    Slot *first = first_slot(table, found.hash);
    *slot = *first;
    *first = found;
    return found.id;
}

static inline void fill_slot(Context *context, Table *table, Slot *slot, uint32_t hash, uint32_t id) {
    *slot = (Slot){hash, id};
    if (UNLIKELY(--table->room == 0))
        grow_table(context, table);
}

// The same, but the new id becomes the first for its hash, as with bring_forward().
static inline void fill_first_slot(Context *context, Table *table, Slot *slot, uint32_t hash, uint32_t id) {
    *slot = *first_slot(table, hash);
    fill_slot(context, table, first_slot(table, hash), hash, id);
}

// ---- A map from 64-bit keys to words, for places off the hot path. A zeroed one is empty. ----

typedef struct MapEntry {
    uint64_t key;
    uint32_t value;
} MapEntry;

typedef struct Map {
    Table table;
    MapEntry *entries;
    uint32_t count;
    uint32_t capacity;
} Map;

// Where the key's value is kept, which is 0 for a new key. The address holds until the next new key.
INTERNAL uint32_t *map_value(Context *context, Map *map, uint64_t key);
// The same value, without adding the key.
INTERNAL uint32_t map_lookup(Context *context, const Map *map, uint64_t key);

static inline uint64_t pair_key(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

#endif
