// The rules on all that an entry point statically uses: its stage's limits, and distinct bindings.

#include "check/chrome.h"
#include "check/messages.h"
#include "check/stage_io.h"

typedef struct Reach {
    Checker *checker;
    EntryPoint *entry;
    uint32_t number;    // 1 + the entry point's index
    uint32_t *visitors; // by declaration: the number of the last entry point that reached it
    uint32_t *users;    // by declaration: the one through which it was reached
    uint32_t immediate; // 1 + a declaration
    Map *bindings;      // from a binding point to 1 + the last declaration seen there
} Reach;

static COLD void note_path(Reach *reach, uint32_t declaration) {
    enum { STEPS_SHOWN = 8 };
    Checker *checker = reach->checker;
    const Module *module = checker->module;
    uint32_t root = module->functions.items[reach->entry->function].declaration;
    for (uint32_t steps = 0; declaration != root && steps < STEPS_SHOWN; steps++) {
        uint32_t user = reach->users[declaration];
        report_note(checker->context, mention_span(checker, user, declaration), "%s'%.*s' uses '%.*s' here",
                    user == root ? "the entry point " : "", NAME_ARGUMENTS(declared_name(module, user)),
                    NAME_ARGUMENTS(declared_name(module, declaration)));
        declaration = user;
    }
}

static void check_reached_function(Reach *reach, uint32_t declaration, uint32_t function) {
    tinge_stage stage = reach->entry->stage;
    StageBar *bar = &reach->checker->function_facts.items[function].bars[trailing_zeros(stage)];
    if (!bar->offset)
        return;
    const char *hint = bar->op == OP_TEXTURE_SAMPLE           ? "; use 'textureSampleLevel'"
                       : bar->op == OP_TEXTURE_SAMPLE_COMPARE ? "; use 'textureSampleCompareLevel'"
                                                              : "";
    report_error(reach->checker->context, span_at(bar->offset), "%s cannot be used in a %s shader%s",
                 bar->op == OP_SPLAT ? "a subgroup matrix"
                                     : format_text(reach->checker->context, "'%s'", op_name(bar->op)),
                 stage_name(stage), hint);
    note_path(reach, declaration);
    bar->offset = 0; // once is enough
}

// Why a stage cannot use a variable, or null.
static const char *stage_problem(const Pool *pool, const Global *global, tinge_stage stage) {
    if (global->space == SPACE_WORKGROUP && stage != TINGE_COMPUTE)
        return "is in 'workgroup' memory";
    if (is_texture_among(pool, global->type, KIND_BIT(INPUT_ATTACHMENT)) && stage != TINGE_FRAGMENT)
        return "is an input attachment";
    if (stage != TINGE_VERTEX)
        return NULL;
    TypeId type = bound_type(pool, global->type);
    bool is_writable = global->space == SPACE_STORAGE ? global->access != ACCESS_READ
                                                      : is_texture_among(pool, type, STORAGE_TEXTURES) &&
                                                            type_at(pool, type)->access != ACCESS_READ;
    return is_writable ? "is writable" : NULL;
}

static COLD void report_clash(Reach *reach, uint32_t first, uint32_t second, const char *problem) {
    const Module *module = reach->checker->module;
    Name later = declared_name(module, max_u32(first, second));
    report_error(reach->checker->context, name_span(module, later),
                 "the entry point '%.*s' uses both '%.*s' and '%.*s', %s",
                 NAME_ARGUMENTS(function_name(module, reach->entry->function)),
                 NAME_ARGUMENTS(declared_name(module, min_u32(first, second))), NAME_ARGUMENTS(later),
                 problem);
    note_declaration(reach->checker, min_u32(first, second));
}

static void check_reached_global(Reach *reach, uint32_t declaration, const Global *global) {
    Checker *checker = reach->checker;
    const char *problem = stage_problem(checker->pool, global, reach->entry->stage);
    if (problem) {
        report_error(checker->context, mention_span(checker, reach->users[declaration], declaration),
                     "'%.*s' %s, so a %s shader cannot use it",
                     NAME_ARGUMENTS(declared_name(checker->module, declaration)), problem,
                     stage_name(reach->entry->stage));
        note_path(reach, reach->users[declaration]);
    }
    if (global->space == SPACE_IMMEDIATE) {
        if (reach->immediate)
            report_clash(reach, reach->immediate - 1, declaration,
                         "but it can have only one 'immediate' variable");
        reach->immediate = declaration + 1;
    }
    if (global->has_binding) {
        uint32_t *holder = map_value(checker->context, reach->bindings,
                                     pair_key(global->point.group, global->point.binding));
        if (*holder && *holder != declaration + 1 && reach->visitors[*holder - 1] == reach->number)
            report_clash(reach, *holder - 1, declaration, "which have the same '@group' and '@binding'");
        *holder = declaration + 1;
    }
}

// In Chrome's layouts, each element of a binding array takes a binding number.
static COLD void warn_of_covered_bindings(Reach *reach, const Global *array) {
    Checker *checker = reach->checker;
    const Module *module = checker->module;
    uint32_t length = type_at(checker->pool, array->type)->count;
    spend_work(checker->context, reach->entry->reach.end - reach->entry->reach.first,
               "comparing its bindings");
    const Declaration *reached;
    for (uint32_t cursor = 0; (reached = next_reached(module, reach->entry, DECLARES_GLOBAL, &cursor));) {
        const Global *other = &module->globals.items[reached->index];
        if (other->has_binding && other->point.group == array->point.group &&
            other->point.binding > array->point.binding &&
            other->point.binding - array->point.binding < length) {
            warn_of_chrome(checker, name_span(module, reached->name).offset,
                           format_text(checker->context, "it gives this binding to an element of '%.*s'",
                                       NAME_ARGUMENTS(declared_name(module, array->declaration))));
            return;
        }
    }
}

static void check_binding_arrays(Reach *reach) {
    const Module *module = reach->checker->module;
    const Declaration *reached;
    for (uint32_t cursor = 0; (reached = next_reached(module, reach->entry, DECLARES_GLOBAL, &cursor));)
        if (kind_of(&module->pool, module->globals.items[reached->index].type) == KIND_BINDING_ARRAY)
            warn_of_covered_bindings(reach, &module->globals.items[reached->index]);
}

// Breadth first, with the entry point's list of declarations as the queue.
static void follow_entry_point(Reach *reach) {
    Checker *checker = reach->checker;
    Module *module = checker->module;
    Words *reaches = &module->reaches;
    reach->entry->reach.first = reaches->count;
    PUSH(checker->context, *reaches, module->functions.items[reach->entry->function].declaration);
    for (uint32_t next = reach->entry->reach.first; next < reaches->count; next++) {
        uint32_t index = reaches->items[next];
        const Declaration *declaration = &module->declarations.items[index];
        if (declaration->kind == DECLARES_FUNCTION)
            check_reached_function(reach, index, declaration->index);
        spend_work(checker->context, 2 + declaration->uses.end - declaration->uses.first,
                   "finding what each entry point uses");
        for (uint32_t i = declaration->uses.first; i < declaration->uses.end; i++) {
            uint32_t used = module->uses.items[i];
            const Declaration *reached = &module->declarations.items[used];
            if (reach->visitors[used] == reach->number ||
                has_failed(&checker->meanings[checker->tree.items.items[used].symbol].operand))
                continue;
            reach->visitors[used] = reach->number;
            reach->users[used] = index;
            PUSH(checker->context, *reaches, used);
            if (reached->kind == DECLARES_GLOBAL)
                check_reached_global(reach, used, &module->globals.items[reached->index]);
        }
    }
    reach->entry->reach.end = reaches->count;
}

// An override without @id gets the lowest number that is free.
static void number_overrides(Checker *checker) {
    Module *module = checker->module;
    for (uint32_t i = 0, next_id = 0; module->overrides.count && i < module->declarations.count; i++) {
        const Declaration *declaration = &module->declarations.items[i];
        if (declaration->kind != DECLARES_OVERRIDE ||
            module->overrides.items[declaration->index].has_explicit_id)
            continue;
        while (checker->override_ids.count && *map_value(checker->context, &checker->override_ids, next_id))
            next_id++;
        module->overrides.items[declaration->index].id = next_id++;
    }
}

void check_entry_points(Checker *checker) {
    Module *module = checker->module;
    Map bindings = {0};
    Reach reach = {checker, .visitors = NEW_ZEROED(checker->context, uint32_t, module->declarations.count),
                   .users = NEW_ARRAY(checker->context, uint32_t, module->declarations.count),
                   .bindings = &bindings};
    // Nothing can use an entry point, so they were checked in source order.
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        reach.entry = &module->entry_points.items[i];
        reach.number = i + 1;
        reach.immediate = 0;
        follow_entry_point(&reach);
        if (has_feature(module, FEATURE_BINDING_ARRAYS) && !checker->allows_wgpu &&
            !checker->context->error_count)
            check_binding_arrays(&reach);
    }
    if (!checker->context->error_count)
        number_overrides(checker);
}
