// Keeps one instance for each function, set of paths, and way of writing.

#include "legalize/instances.h"

void start_instances(Instances *instances, Builder *builder) {
    instances->builder = builder;
    instances->without_paths = NEW_ZEROED(builder->context, uint32_t, builder->module->functions.count * 2);
}

uint32_t add_instance(Instances *instances, Instance instance) {
    PUSH(instances->builder->context, instances->all, instance);
    PUSH(instances->builder->context, instances->builder->program->routine_functions, instance.function);
    return instances->builder->program->routine_count++;
}

static uint32_t hash_instance(const Instances *instances, const Instance *instance) {
    uint64_t hash = mix_hash(instances->builder->context->hash_seed,
                             pair_key(instance->function, instance->guards_writes));
    for (uint32_t i = instance->paths.first; i < instance->paths.end; i++) {
        const PathStep *step = &instances->steps.items[i];
        hash = mix_hash(mix_hash(hash, pair_key(step->type, step->part)), pair_key(step->fixed, step->mode));
    }
    return finish_hash(hash);
}

static bool is_same_instance(const Instances *instances, const Instance *a, const Instance *b) {
    uint32_t count = a->paths.end - a->paths.first;
    const PathStep *steps = instances->steps.items;
    return a->function == b->function && a->guards_writes == b->guards_writes &&
           count == b->paths.end - b->paths.first &&
           !memcmp(steps + a->paths.first, steps + b->paths.first, count * sizeof *steps);
}

static uint32_t find_with_paths(Instances *instances, Instance wanted) {
    Context *context = instances->builder->context;
    Table *table = &instances->with_paths;
    if (!table->slots)
        start_table(context, table, 15);
    uint32_t hash = hash_instance(instances, &wanted);
    Slot *slot = first_slot(table, hash);
    for (; slot->id; slot = next_slot(context, table, slot)) {
        if (slot->hash == hash && is_same_instance(instances, &instances->all.items[slot->id - 1], &wanted)) {
            instances->steps.count = wanted.paths.first;
            return slot->id - 1;
        }
    }
    uint32_t added = add_instance(instances, wanted);
    fill_slot(context, table, slot, hash, added + 1);
    return added;
}

uint32_t find_instance(Instances *instances, Instance wanted) {
    if (wanted.paths.end > wanted.paths.first)
        return find_with_paths(instances, wanted);
    uint32_t *known = &instances->without_paths[wanted.function * 2 + wanted.guards_writes];
    if (!*known)
        *known = add_instance(instances, wanted) + 1;
    return *known - 1;
}

void queue_instance(Instances *instances, uint32_t instance) {
    if (!instances->all.items[instance].is_queued)
        PUSH(instances->builder->context, instances->queue, instance);
    instances->all.items[instance].is_queued = true;
}

bool next_instance(Instances *instances, uint32_t *instance) {
    if (instances->next_in_queue == instances->queue.count)
        return false;
    *instance = instances->queue.items[instances->next_in_queue++];
    return true;
}
