#include "text/claims.h"

#include <stdlib.h>

static SlotClass slot_class(const Pool *pool, TypeId id, uint32_t space, bool is_read_only) {
    if (space == SPACE_STORAGE)
        return is_read_only ? SLOT_READ_BUFFER : SLOT_WRITABLE_BUFFER;
    if (space != SPACE_HANDLE)
        return SLOT_UNIFORM_BUFFER;
    id = bound_type(pool, id);
    const Type *type = type_at(pool, id);
    if (type->kind == KIND_SAMPLER)
        return SLOT_SAMPLER;
    if (!is_texture_among(pool, id, STORAGE_TEXTURES))
        return SLOT_TEXTURE;
    return type->access == ACCESS_READ ? SLOT_READ_STORAGE_TEXTURE : SLOT_WRITABLE_TEXTURE;
}

// ---- Added buffers ----

static SlotClaim *added_claim(Slots *slots, tinge_binding_role role) {
    return &slots->claims.items[role - TINGE_ROLE_IMMEDIATE]; // they come first until all are sorted
}

static void claim_added_buffers(Slots *slots) {
    for (uint32_t role = TINGE_ROLE_IMMEDIATE; role <= TINGE_ROLE_TEXTURE_COUNTS; role++)
        PUSH(slots->context, slots->claims,
             ((SlotClaim){(tinge_binding_role)role, .bank = slots->model->banks_by_class[SLOT_UNIFORM_BUFFER],
                          .count = 1}));
}

static void claim_for_builtins(Slots *slots, const EntryPoint *entry, Range values) {
    for (uint32_t i = values.first; i < values.end; i++) {
        Io io = slots->program->module->stage_values.items[i].io;
        if (io.kind != IO_BUILTIN)
            continue;
        if (io.number == BUILTIN_VERTEX_INDEX || io.number == BUILTIN_INSTANCE_INDEX)
            added_claim(slots, TINGE_ROLE_FIRST_INDICES)->stages |= entry->stage;
        else if (needs_num_workgroups(io))
            added_claim(slots, TINGE_ROLE_NUM_WORKGROUPS)->stages |= entry->stage;
        else if (io.number == BUILTIN_FRAG_DEPTH && slots->program->options.clamps_depth)
            added_claim(slots, TINGE_ROLE_IMMEDIATE)->stages |= entry->stage;
    }
}

// ---- The source's variables ----

// `sampler` may be null.
static void claim_global(Slots *slots, const Global *global, const Global *sampler, uint32_t stage) {
    const Pool *pool = &slots->program->pool;
    const uint8_t *banks = slots->model->banks_by_class;
    const Type *type = type_at(pool, global->type);
    SlotClaim claim = {
        .source = global->point,
        .has_sampler = sampler != NULL,
        .sampler = sampler ? sampler->point : (tinge_binding_point){0},
        .bank = banks[slot_class(pool, global->type, global->space, global->access == ACCESS_READ)],
        .count = type->kind == KIND_BINDING_ARRAY ? type->count : 1,
        .stages = stage};
    if (!claim.count)
        claim.count = *map_value(slots->context, &slots->program->array_lengths,
                                 (uint64_t)(global - slots->program->module->globals.items));
    PUSH(slots->context, slots->claims, claim);
    if (!is_texture_among(pool, global->type, KIND_BIT(TEXTURE_EXTERNAL)))
        return;
    claim.role = TINGE_ROLE_EXTERNAL_PLANE;
    PUSH(slots->context, slots->claims, claim);
    PUSH(slots->context, slots->claims,
         ((SlotClaim){TINGE_ROLE_EXTERNAL_PARAMETERS, global->point, .bank = banks[SLOT_UNIFORM_BUFFER],
                      .count = 1, .stages = stage}));
}

// `claimants` has the last entry point that sampled each global. `pairs` is null unless samplers are
// combined.
static void claim_for_entry_point(Slots *slots, const EntryPoint *entry, const SampledPairs *pairs,
                                  const EntryPoint **claimants) {
    const Module *module = slots->program->module;
    const Global *globals = module->globals.items;
    spend_work(slots->context, entry->reach.end - entry->reach.first, "choosing slots");
    for (uint32_t i = 0; pairs && i < pairs->count; i++) {
        SampledPair pair = pairs->items[i];
        claim_global(slots, &globals[pair.texture],
                     pair.sampler == NO_SAMPLER ? NULL : &globals[pair.sampler], entry->stage);
        claimants[pair.texture] = entry;
    }
    uint32_t cursor = 0;
    for (const Declaration *used; (used = next_reached(module, entry, DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &globals[used->index];
        const Type *type = type_at(&slots->program->pool, global->type);
        if (global->space == SPACE_IMMEDIATE)
            added_claim(slots, TINGE_ROLE_IMMEDIATE)->stages |= entry->stage;
        if (type->flags & RUNTIME_SIZED)
            added_claim(slots, TINGE_ROLE_BUFFER_SIZES)->stages |= entry->stage;
        if (pairs && global->space == SPACE_HANDLE)
            added_claim(slots, TINGE_ROLE_TEXTURE_COUNTS)->stages |= entry->stage;
        if (global->has_binding &&
            !(pairs && (type->kind == KIND_SAMPLER || claimants[used->index] == entry)))
            claim_global(slots, global, NULL, entry->stage);
    }
    claim_for_builtins(slots, entry, entry->inputs);
    claim_for_builtins(slots, entry, entry->outputs);
}

static void claim_own_resource(Slots *slots, uint32_t index) {
    const Program *program = slots->program;
    const Variable *variable = &program->variables.items[program->resources.items[index].variable];
    const tinge_binding *binding = &slots->bindings.items[index];
    if (is_added_buffer(binding->role)) {
        added_claim(slots, binding->role)->stages |= binding->stages;
        added_claim(slots, binding->role)->binding = index + 1;
        return;
    }
    SlotClass class = slot_class(&program->pool, variable->type, variable->space, variable->is_read_only);
    PUSH(slots->context, slots->claims,
         ((SlotClaim){binding->role, binding->source, binding->sampler_name != NULL, binding->sampler_source,
                      slots->model->banks_by_class[class], binding->count, binding->stages,
                      .binding = index + 1}));
}

// ---- Order ----

// A texture's pairs come before its use without a sampler.
static int compare_claims(const void *left, const void *right) {
    const SlotClaim *a = left;
    const SlotClaim *b = right;
    int order = is_added_buffer(a->role) - is_added_buffer(b->role);
    order = order ? order : compare_keys(point_key(a->source), point_key(b->source));
    order =
        order ? order : compare_keys(pair_key(a->role, !a->has_sampler), pair_key(b->role, !b->has_sampler));
    order = order ? order : compare_keys(point_key(a->sampler), point_key(b->sampler));
    return order ? order : compare_keys(a->bank, b->bank);
}

static void merge_claims(Slots *slots) {
    SlotClaim *claims = slots->claims.items;
    qsort(claims, slots->claims.count, sizeof *claims, compare_claims);
    SlotClaim *last = claims;
    for (const SlotClaim *claim = claims + 1; claim < claims + slots->claims.count; claim++) {
        if (compare_claims(last, claim) != 0) {
            *++last = *claim;
            continue;
        }
        bool is_unbounded = slots->model->has_spaces && !(last->count && claim->count);
        last->count = is_unbounded ? 0 : max_u32(last->count, claim->count);
        last->stages |= claim->stages;
        last->binding = max_u32(last->binding, claim->binding);
    }
    slots->claims.count = (uint32_t)(last + 1 - claims);
}

// As in SPIR-V, what tinge adds counts as declared after all else in its group.
static void choose_remap_points(Slots *slots) {
    Map next_points = {0};
    const SlotClaim *first = NULL; // of those in one bank at one point
    for (SlotClaim *claim = slots->claims.items; claim < slots->claims.items + slots->claims.count; claim++) {
        bool is_further_pair =
            first && point_key(first->source) == point_key(claim->source) && first->bank == claim->bank;
        if (claim->role != TINGE_ROLE_RESOURCE || is_further_pair) {
            claim->remap_from =
                take_free_point(slots->context, slots->program->module, &next_points, claim->source.group);
        } else {
            claim->remap_from = claim->source;
            if (!first || !first->has_sampler || point_key(first->source) != point_key(claim->source))
                first = claim;
        }
    }
}

void list_claims(Slots *slots) {
    const Program *program = slots->program;
    const Module *module = program->module;
    claim_added_buffers(slots);
    for (uint32_t i = 0; i < program->resources.count; i++)
        claim_own_resource(slots, i);
    const SampledPairs *pairs = NULL;
    const EntryPoint **claimants = NULL;
    if (program->target.combines_samplers) {
        pairs = find_sampled_pairs(slots->context, module, avoids(&program->target, AVOID_SHADOW_LOADS));
        claimants = NEW_ZEROED(slots->context, const EntryPoint *, module->globals.count);
    }
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        claim_for_entry_point(slots, entry, pairs ? &pairs[entry->function] : NULL, claimants);
    }
    merge_claims(slots);
    choose_remap_points(slots);
}
