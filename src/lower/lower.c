// Chooses the entry points, and works through the queue of routines.

#include "ir/choices.h"
#include "legalize/calls.h"
#include "legalize/respell.h"
#include "lower/stages.h"

static bool choose_entry_points(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    const char *wanted = builder->options->entry_point;
    const EntryPoint *chosen = wanted ? find_entry_point(builder->context, module, wanted) : NULL;
    if (wanted && !chosen)
        return false;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        if (chosen && entry != chosen)
            continue;
        bool guards_writes =
            module->functions.items[entry->function].effects & DISCARDS && !builder->target->demotes;
        uint32_t routine = add_instance(
            &lowerer->instances, (Instance){entry->function, .entry = builder->program->entries.count + 1,
                                            .guards_writes = guards_writes});
        PUSH(builder->context, builder->program->entries, ((ProgramEntry){entry, .routine = routine}));
        queue_instance(&lowerer->instances, routine);
    }
    if (builder->program->entries.count || builder->options->only_settles)
        return true;
    return report_error(
        builder->context, NO_SPAN,
        "there is no entry point to write: no function has '@vertex', '@fragment' or '@compute'");
}

// Each declaration that some chosen entry point statically uses, once.
static void list_reached(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    const Module *module = builder->module;
    bool *is_listed = NEW_ZEROED(builder->context, bool, module->declarations.count);
    for (uint32_t i = 0; i < builder->program->entries.count; i++) {
        Range reach = builder->program->entries.items[i].source->reach;
        RESERVE(builder->context, lowerer->reached, reach.end - reach.first);
        for (uint32_t at = reach.first; at < reach.end; at++) {
            uint32_t declaration = module->reaches.items[at];
            if (!is_listed[declaration])
                lowerer->reached.items[lowerer->reached.count++] = declaration;
            is_listed[declaration] = true;
        }
    }
}

Lowerer *start_lowering(Context *context, Program *program) {
    Lowerer *lowerer = NEW_ZEROED(context, Lowerer, 1);
    Builder *builder = &lowerer->builder;
    start_builder(builder, context, program);
    start_respelling(builder);
    start_instances(&lowerer->instances, builder);
    lowerer->buffers.builder = lowerer->demotion.builder = lowerer->samplers.builder = builder;
    if (!choose_entry_points(lowerer))
        return NULL;
    list_reached(lowerer);
    if (program->options.only_settles) {
        if (settle_overrides(lowerer))
            settle_pipelines(lowerer);
        return context->error_count ? NULL : lowerer;
    }
    refuse_lacking_abilities(lowerer);
    if (!settle_overrides(lowerer))
        return NULL;
    declare_globals(lowerer);
    settle_pipelines(lowerer);
    list_resources(lowerer);
    if (VERIFIES)
        lowerer->verifier = start_verifier(context, program);
    return context->error_count ? NULL : lowerer;
}

const Routine *lower_next_routine(Lowerer *lowerer) {
    Builder *builder = &lowerer->builder;
    uint32_t index;
    if (!next_instance(&lowerer->instances, &index)) {
        if (VERIFIES && !builder->context->error_count)
            finish_verifier(lowerer->verifier);
        release_builder(builder);
        RELEASE_ARRAY(builder->context, lowerer->values);
        return NULL;
    }
    Instance instance = lowerer->instances.all.items[index];
    const Function *function = &builder->module->functions.items[instance.function];
    start_routine(builder, index, function,
                  instance.entry ? &builder->program->entries.items[instance.entry - 1] : NULL);
    lowerer->demotion.guards_writes = instance.guards_writes;
    lowerer->values.count = 0;
    RESERVE(builder->context, lowerer->values, function->insts.end - function->insts.first);
    lowerer->values.count = function->insts.end - function->insts.first;
    lowerer->values.items[0] = NO_VALUE;

    if (instance.entry)
        begin_entry_point(lowerer);
    else
        receive_parameters(&lowerer->instances, lowerer->values.items + 1);
    if (builder->options->keeps_overrides)
        compute_override_code(lowerer, function->declaration);
    lower_body(lowerer);
    const Routine *routine = finish_routine(builder);
    if (VERIFIES && !builder->context->error_count)
        verify_routine(lowerer->verifier, routine);
    for (uint32_t i = 0; i < routine->callees.count; i++)
        queue_instance(&lowerer->instances, routine->callees.items[i]);
    return routine;
}
