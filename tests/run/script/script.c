#include "script.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#include "../support.h"

typedef struct Handler {
    const char *name;
    void (*plan)(Script *, Directive *);
    void (*perform)(Script *, Directive *);
    bool compares;
} Handler;

static const Handler handlers[] = {
    {"option", plan_option, NULL, false},      {"override", plan_override, NULL, false},
    {"remap", plan_remap, NULL, false},        {"skip", plan_skip, NULL, false},
    {"assembly", check_assembly, NULL, false}, {"no_assembly", check_assembly, NULL, false},
    {"bound", check_bound, NULL, false},       {"buffer", NULL, make_buffer, false},
    {"texture", NULL, make_texture, false},    {"sampler", NULL, make_sampler, false},
    {"scene", NULL, make_scene, false},        {"push", NULL, set_push_constants, false},
    {"specialize", NULL, specialize, false},   {"dispatch", plan_dispatch, perform_dispatch, false},
    {"draw", plan_draw, perform_draw, false},  {"expect", NULL, check_resource, true},
    {"=", NULL, check_results, true},
};

static const Handler *find_handler(const Directive *directive) {
    for (size_t i = 0; i < COUNT(handlers); i++)
        if (strcmp(handlers[i].name, directive->name) == 0)
            return &handlers[i];
    fail_at(directive, "there is no directive '%s'", directive->name);
}

static void skip_case(const char *path, const char *reason) {
    report_skip(path, reason);
    skip();
}

static void plan(Script *script, Directive *directives) {
    bool compares = false;
    for (Directive *directive = directives; directive; directive = directive->next) {
        const Handler *handler = find_handler(directive);
        compares |= handler->compares;
        if (handler->plan)
            handler->plan(script, directive);
        if (script->backend->trip == REREAD &&
            (script->check_options.experimental || script->check_options.wgpu))
            skip_case(directive->path, "not run, as SPIR-V is read only as standard WGSL");
    }
    if (!compares || script->pass_count == 0)
        fail_msg("a case must run something and compare something");
}

static void perform(Script *script, Directive *directives) {
    make_result_buffers(script);
    for (Directive *directive = directives; directive; directive = directive->next) {
        const Handler *handler = find_handler(directive);
        if (handler->perform)
            handler->perform(script, directive);
        const char *objection = script->backend->take_complaint();
        if (objection)
            fail_at(directive, "%s", objection);
        const char *extra = take_optional_word(directive);
        if (extra)
            fail_at(directive, "'%s' is not understood", extra);
    }
    if (script->missing_results == NONE_MISSING && script->results_checked != script->result_count)
        fail_msg("the shader put %zu values, but the case wants %zu", script->result_count,
                 script->results_checked);
}

void run_script(Script *script, const char *path) {
    script->check_options.file_name = path;
    script->spirv_options.overrides = script->overrides;
    script->spirv_options.remaps = script->remaps;
    Directive *directives = parse_directives(path, script->source);
    plan(script, directives);
    const char *obstacle = script->backend->begin(script->backend);
    if (obstacle)
        skip_case(path, obstacle);
    perform(script, directives);
    for (size_t i = 0; i < script->pass_count; i++)
        if (script->passes[i].pass.obstacle)
            skip();
}

void release_script(Script *script) {
    script->backend->release(script->backend);
    script->backend->take_complaint(); // of a case that has failed already
    for (size_t i = 0; i < script->output_count; i++)
        tinge_output_free(script->outputs[i]);
    tinge_reflection_free(script->reflection);
}
