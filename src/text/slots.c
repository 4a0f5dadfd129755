// With register spaces, a resource stays at its point. Elsewhere the slots of each bank are numbered densely,
// round those that remaps take: for a compute entry point alone, or for all vertex and fragment ones
// together.

#include "base/report.h"
#include "text/claims.h"

static const EntryPoint *written_entry(const Slots *slots) {
    return slots->program->entries.items[0].source;
}

// Whether the entry point may share a pipeline with one that has the claim.
static bool is_in_pipeline(const Slots *slots, const SlotClaim *claim) {
    bool is_computed = written_entry(slots)->stage == TINGE_COMPUTE;
    if (claim->role > TINGE_ROLE_IMMEDIATE)
        return claim->stages & (is_computed ? TINGE_COMPUTE : TINGE_VERTEX | TINGE_FRAGMENT);
    return is_computed ? claim->binding != 0 : claim->stages & (TINGE_VERTEX | TINGE_FRAGMENT);
}

// ---- Refusals ----

// The name of its variable, or else of the entry point.
static Span claim_span(const Slots *slots, const SlotClaim *claim) {
    const Module *module = slots->program->module;
    uint32_t cursor = 0;
    for (const Declaration *used;
         (used = next_reached(module, written_entry(slots), DECLARES_GLOBAL, &cursor)) != NULL;) {
        const Global *global = &module->globals.items[used->index];
        bool is_at_source = global->has_binding && global->point.group == claim->source.group &&
                            global->point.binding == claim->source.binding;
        if (is_added_buffer(claim->role)
                ? claim->role == TINGE_ROLE_IMMEDIATE && global->space == SPACE_IMMEDIATE
                : is_at_source)
            return name_span(module, used->name);
    }
    return name_span(module, function_name(module, written_entry(slots)->function));
}

static COLD _Noreturn void refuse_slot(Slots *slots, const SlotClaim *claim, uint64_t slot) {
    const SlotBank *bank = &slots->model->banks[claim->bank];
    const char *what = binding_text(slots->context, &slots->bindings.items[claim->binding - 1]);
    Span span = claim_span(slots, claim);
    if (find_remap(&slots->remaps, claim->remap_from))
        refuse(slots->context, span, "%s is remapped to slot %llu, but %s has only %u %s", what,
               (unsigned long long)slot, slots->target_name, (unsigned)bank->count, bank->name);
    report_error(slots->context, span, "there is no slot left for %s: %s has only %u %s", what,
                 slots->target_name, (unsigned)bank->count, bank->name);
    if (written_entry(slots)->stage != TINGE_COMPUTE && slots->program->module->entry_points.count > 1)
        report_note(slots->context, NO_SPAN,
                    "the vertex and fragment entry points of a source share their slots; remap to one slot "
                    "what no pipeline uses together");
    leave(slots->context, TINGE_REFUSED);
}

static void hold_slots(Slots *slots, const SlotClaim *claim) {
    const tinge_binding *binding = &slots->bindings.items[claim->binding - 1];
    spend_work(slots->context, (uint64_t)binding->count * 8, "choosing slots");
    for (uint32_t i = 0; i < max_u32(binding->count, 1); i++) {
        tinge_binding_point point = {binding->point.group, binding->point.binding + i};
        uint32_t *holder = value_for_point(slots->context, &slots->banks[claim->bank].holders, point);
        if (*holder) {
            const char *other = binding_text(slots->context, &slots->bindings.items[*holder - 1]);
            refuse(slots->context, claim_span(slots, claim), "%s and %s both take slot %u of %s's %s%s",
                   other, binding_text(slots->context, binding), (unsigned)point.binding, slots->target_name,
                   slots->model->banks[claim->bank].name,
                   slots->remaps.count ? ", after remapping" : ", since an array takes one for each element");
        }
        *holder = claim->binding;
    }
}

// ---- Numbering ----

// FXC counts a depth or a sample mask as an output in the first slot.
static uint32_t color_count(const Module *module, const EntryPoint *entry) {
    uint32_t count = 0;
    for (uint32_t i = entry->outputs.first; entry->stage == TINGE_FRAGMENT && i < entry->outputs.end; i++) {
        Io io = module->stage_values.items[i].io;
        count = max_u32(count, 1);
        if (io.kind == IO_LOCATION)
            count = max_u32(count, io.blend_src ? io.blend_src : min_u32(io.number, UINT16_MAX) + 1);
    }
    return count;
}

static bool follows_colors(const Slots *slots, uint32_t bank) {
    return slots->model->writables_follow_colors && written_entry(slots)->stage != TINGE_COMPUTE &&
           bank == slots->model->banks_by_class[SLOT_WRITABLE_BUFFER];
}

static void skip_colors(Slots *slots) {
    const Module *module = slots->program->module;
    uint32_t bank = slots->model->banks_by_class[SLOT_WRITABLE_BUFFER];
    uint32_t count = 0;
    for (uint32_t i = 0; follows_colors(slots, bank) && i < module->entry_points.count; i++)
        count = max_u32(count, color_count(module, &module->entry_points.items[i]));
    slots->banks[bank].next = count;
}

static void reserve_remapped_slots(Slots *slots, const SlotClaim *claim) {
    const tinge_binding_point *to = find_remap(&slots->remaps, claim->remap_from);
    if (claim->stages)
        match_remap(&slots->remaps, claim->remap_from);
    if (!to || slots->model->has_spaces || !is_in_pipeline(slots, claim))
        return;
    spend_work(slots->context, (uint64_t)claim->count * 8, "choosing slots");
    for (uint32_t i = 0; i < claim->count; i++)
        *map_value(slots->context, &slots->banks[claim->bank].reserved, (uint64_t)to->binding + i) = true;
}

static uint64_t number_slots(Slots *slots, const SlotClaim *claim) {
    BankUse *bank = &slots->banks[claim->bank];
    uint64_t end = bank->next + claim->count;
    for (uint64_t slot = bank->next; bank->reserved.count && slot < end; slot++) {
        spend_work(slots->context, 8, "choosing slots");
        if (*map_value(slots->context, &bank->reserved, slot))
            end = slot + 1 + claim->count;
    }
    bank->next = end;
    return end - claim->count;
}

static void check_remap(Slots *slots, const SlotClaim *claim, tinge_binding_point to) {
    const tinge_binding *binding = &slots->bindings.items[claim->binding - 1];
    if (to.group)
        refuse(slots->context, claim_span(slots, claim),
               "%s is remapped to group %u, but %s has no register spaces: use group 0",
               binding_text(slots->context, binding), (unsigned)to.group, slots->target_name);
    if (follows_colors(slots, claim->bank) &&
        to.binding < color_count(slots->program->module, written_entry(slots)))
        refuse(slots->context, claim_span(slots, claim),
               "%s is remapped to slot %u, which an output takes on %s",
               binding_text(slots->context, binding), (unsigned)to.binding, slots->target_name);
}

// In wgpu an array has one binding number, so each gets a register space of its own for its elements.
static tinge_binding_point usual_point(const Slots *slots, const SlotClaim *claim) {
    enum { SPACES_FOR_A_GROUP = 1000 };
    tinge_binding_point point = claim->remap_from;
    if (claim->count == 1 || !has_feature(slots->program->module, FEATURE_WGPU))
        return point;
    uint64_t space = ((uint64_t)point.group + 1) * SPACES_FOR_A_GROUP + point.binding;
    return (tinge_binding_point){space > UINT32_MAX ? UINT32_MAX : (uint32_t)space, 0};
}

// Another entry point's claim only uses up its numbers.
static void place_claim(Slots *slots, const SlotClaim *claim) {
    const tinge_binding_point *to = find_remap(&slots->remaps, claim->remap_from);
    tinge_binding_point point = to ? *to : usual_point(slots, claim);
    if (!slots->model->has_spaces) {
        uint64_t slot = to ? to->binding : number_slots(slots, claim);
        if (claim->binding && to)
            check_remap(slots, claim, *to);
        if (claim->binding &&
            slot + slots->bindings.items[claim->binding - 1].count > slots->model->banks[claim->bank].count)
            refuse_slot(slots, claim, slot);
        point = (tinge_binding_point){0, (uint32_t)slot};
    }
    if (!claim->binding)
        return;
    tinge_binding *binding = &slots->bindings.items[claim->binding - 1];
    binding->point = point;
    binding->remap_from = claim->remap_from;
    if (is_added_buffer(claim->role))
        binding->source = claim->remap_from;
    binding->register_class = slots->model->banks[claim->bank].register_class;
    if (slots->may_collide)
        hold_slots(slots, claim);
}

void assign_slots(Slots *slots, Context *context, Program *program, const SlotModel *model,
                  const char *target_name, const tinge_text_options *options) {
    *slots = (Slots){.context = context,
                     .program = program,
                     .model = model,
                     .target_name = target_name,
                     .remaps = start_remaps(context, options->remaps, options->remap_count),
                     .may_collide = options->remap_count > 0,
                     .is_for_sdl3 = options->bindings == TINGE_BINDINGS_SDL3};
    if (slots->is_for_sdl3) {
        slots->bindings =
            place_for_sdl3(context, context, program, model->has_spaces ? SDL3_DIRECT3D : SDL3_METAL);
        return;
    }
    for (uint32_t i = 0; i < program->resources.count; i++) {
        PUSH(context, slots->bindings, describe_binding(context, program, &program->resources.items[i]));
        slots->may_collide |= LAST(slots->bindings).count != 1;
    }
    list_claims(slots);
    skip_colors(slots);
    const SlotClaim *end = slots->claims.items + slots->claims.count;
    for (const SlotClaim *claim = slots->claims.items; options->remap_count && claim < end; claim++)
        reserve_remapped_slots(slots, claim);
    report_unmatched_remaps(&slots->remaps, program->module);
    for (const SlotClaim *claim = slots->claims.items; claim < end; claim++)
        if (claim->role <= TINGE_ROLE_IMMEDIATE && is_in_pipeline(slots, claim))
            place_claim(slots, claim);
}

// Only texture counts share a pipeline with another such buffer, the first indices. They are asked for last,
// and leave room for those, so that the stages agree.
uint32_t added_buffer(Slots *slots, tinge_binding_role role) {
    if (slots->is_for_sdl3)
        return declare_sdl3_buffer(slots->context, slots->program, slots->bindings, role);
    SlotClaim *claim = &LAST(slots->claims) - (TINGE_ROLE_TEXTURE_COUNTS - role);
    if (!claim->binding) {
        const SlotClaim *indices =
            &LAST(slots->claims) - (TINGE_ROLE_TEXTURE_COUNTS - TINGE_ROLE_FIRST_INDICES);
        if (role == TINGE_ROLE_TEXTURE_COUNTS && !indices->binding && is_in_pipeline(slots, indices))
            place_claim(slots, indices);
        PUSH(slots->context, slots->bindings, describe_added_buffer(role, written_entry(slots)->stage));
        LAST(slots->bindings).declared = true;
        claim->binding = slots->bindings.count;
        place_claim(slots, claim);
    }
    return claim->binding - 1;
}

static const char *keep_text(Context *keeper, const char *text) {
    return text ? copy_text(keeper, text, strlen(text)) : NULL;
}

void list_slots(Slots *slots, Context *keeper, tinge_output *output) {
    tinge_binding *kept = NEW_ARRAY(keeper, tinge_binding, slots->bindings.count);
    for (uint32_t i = 0; i < slots->bindings.count; i++) {
        kept[i] = slots->bindings.items[i];
        kept[i].name = keep_text(keeper, kept[i].name);
        kept[i].sampler_name = keep_text(keeper, kept[i].sampler_name);
        kept[i].text_name = keep_text(keeper, kept[i].text_name);
    }
    output->bindings = kept;
    output->binding_count = slots->bindings.count;
}
