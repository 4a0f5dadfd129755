// Chooses the entry points, and works through the queue of routines.

#include "lower/lowerer.h"

static COLD bool report_unknown_entry_point(Lowerer *lowerer, const char *wanted) {
    const Module *module = lowerer->module;
    Suggestion suggestion = start_suggestion(wanted);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        Name name = function_name(module, module->entry_points.items[i].function);
        consider_spelling(&suggestion, name.text, name.length);
    }
    report_error(lowerer->context, NO_SPAN, "there is no entry point '%s'%s", wanted,
                 suggestion_text(lowerer->context, &suggestion));
    for (uint32_t i = 0; !suggestion.best && i < min_u32(module->entry_points.count, 5); i++) {
        Name name = function_name(module, module->entry_points.items[i].function);
        report_note(lowerer->context, name_span(module, name), "'%.*s' is one", NAME_ARGUMENTS(name));
    }
    return false;
}

static bool choose_entry_points(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    const char *wanted = lowerer->options->entry_point;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Name name = function_name(module, entry->function);
        if (wanted && (strncmp(wanted, name.text, name.length) != 0 || wanted[name.length]))
            continue;
        bool guards_writes = module->functions.items[entry->function].effects & DISCARDS &&
                             !targets_vulkan_1_3(lowerer->program);
        uint32_t routine =
            add_instance(lowerer, (Instance){entry->function, .entry = lowerer->program->entries.count + 1,
                                             .guards_writes = guards_writes});
        PUSH(lowerer->context, lowerer->program->entries, ((ProgramEntry){entry, .routine = routine}));
        queue_instance(lowerer, routine);
    }
    if (lowerer->program->entries.count)
        return true;
    if (wanted)
        return report_unknown_entry_point(lowerer, wanted);
    return report_error(
        lowerer->context, NO_SPAN,
        "there is no entry point to write: no function has '@vertex', '@fragment' or '@compute'");
}

// Each declaration that some chosen entry point statically uses, once.
static void list_reached(Lowerer *lowerer) {
    const Module *module = lowerer->module;
    bool *is_listed = NEW_ZEROED(lowerer->context, bool, module->declarations.count);
    for (uint32_t i = 0; i < lowerer->program->entries.count; i++) {
        Range reach = lowerer->program->entries.items[i].source->reach;
        RESERVE(lowerer->context, lowerer->reached, reach.end - reach.first);
        for (uint32_t at = reach.first; at < reach.end; at++) {
            uint32_t declaration = module->reaches.items[at];
            if (!is_listed[declaration])
                lowerer->reached.items[lowerer->reached.count++] = declaration;
            is_listed[declaration] = true;
        }
    }
}

// Vulkan's versions have the major number from bit 22 and the minor from bit 12. AMD's own drivers are at 2.
static bool is_faulty_mesa(tinge_driver driver) {
    enum { FIRST_RADV = 17 << 22, FIRST_CURED = 25 << 22 | 3 << 12 };
    return driver.vendor_id == TINGE_VENDOR_AMD &&
           (!driver.driver_version ||
            (driver.driver_version >= FIRST_RADV && driver.driver_version < FIRST_CURED));
}

Lowerer *start_lowering(Context *context, Program *program) {
    const Module *module = program->module;
    Lowerer *lowerer = NEW_ARRAY(context, Lowerer, 1);
    *lowerer = (Lowerer){.context = context,
                         .pool = &program->pool,
                         .module = module,
                         .options = program->options,
                         .program = program,
                         .avoids_sign_operations = is_faulty_mesa(program->options->driver),
                         .compares_by_gather = program->options->driver.vendor_id == TINGE_VENDOR_QUALCOMM};
    lowerer->plain_instances = NEW_ZEROED(context, uint32_t, module->functions.count * 2);
    if (!choose_entry_points(lowerer))
        return NULL;
    list_reached(lowerer);
    if (!settle_overrides(lowerer))
        return NULL;
    declare_variables(lowerer);
    assign_bindings(lowerer);
    return context->error_count ? NULL : lowerer;
}

const Routine *lower_next_routine(Lowerer *lowerer) {
    Routine *routine = &lowerer->routine;
    if (lowerer->next_in_queue == lowerer->queue.count) {
        RELEASE_ARRAY(lowerer->context, routine->code.insts);
        RELEASE_ARRAY(lowerer->context, routine->code.lists);
        RELEASE_ARRAY(lowerer->context, lowerer->values);
        RELEASE_ARRAY(lowerer->context, lowerer->recent);
        return NULL;
    }
    routine->index = lowerer->queue.items[lowerer->next_in_queue++];
    Instance instance = lowerer->instances.items[routine->index];
    const Function *function = &lowerer->module->functions.items[instance.function];
    ProgramEntry *entry = instance.entry ? &lowerer->program->entries.items[instance.entry - 1] : NULL;
    lowerer->function = function;
    lowerer->source = lowerer->module->code.insts.items + function->insts.first;
    lowerer->guards_writes = instance.guards_writes;
    routine->name = declared_name(lowerer->module, function->declaration);
    routine->entry = entry;
    routine->result = entry ? TYPE_VOID : function->result;
    start_routine(lowerer, function->insts.end - function->insts.first);
    if (entry)
        begin_entry_point(lowerer, entry);
    else
        lower_parameters(lowerer, &instance);
    if (lowerer->options->spec_constants)
        compute_override_code(lowerer, function->declaration);
    lower_body(lowerer);
    mark_live_code(lowerer);
    count_instructions(lowerer, 0);
    lowerer->instruction_count += max_u32(next_index(lowerer), lowerer->values.count);
    return routine;
}
