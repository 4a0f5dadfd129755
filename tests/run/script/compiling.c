// The directives that say how to compile, and those that look at the output without running it.

#include <stdio.h>
#include <string.h>

#include "../support.h"
#include "../vulkan/validator.h"
#include "script.h"

void plan_option(Script *script, Directive *directive) {
    static const char *const names[] = {
        "experimental",  "disable_robustness", "disable_workgroup_init", "disable_loop_bounding", "flip_y",
        "f16_io_as_f32", "clamp_frag_depth",   "spec_constants",         "combine_samplers",      NULL};
    tinge_spirv_options *options = &script->spirv_options;
    bool *const switches[] = {&script->check_options.experimental,
                              &options->disable_robustness,
                              &options->disable_workgroup_init,
                              &options->disable_loop_bounding,
                              &options->flip_y,
                              &options->f16_io_as_f32,
                              &options->clamp_frag_depth,
                              &options->spec_constants,
                              &options->combine_samplers};
    *switches[choice_index(directive, take_word(directive), names)] = true;
}

void plan_override(Script *script, Directive *directive) {
    tinge_override_value *value = APPEND(script->overrides, script->spirv_options.override_count);
    value->key = take_word(directive);
    value->value = to_number(directive, take_word(directive));
}

static tinge_binding_point take_binding_point(Directive *directive) {
    uint32_t group = take_number(directive);
    return (tinge_binding_point){group, take_number(directive)};
}

void plan_remap(Script *script, Directive *directive) {
    tinge_binding_remap *remap = APPEND(script->remaps, script->spirv_options.remap_count);
    remap->from = take_binding_point(directive);
    remap->to = take_binding_point(directive);
}

static void plan_pass(Script *script, Directive *directive, int stage_count) {
    struct PlannedPass *planned = APPEND(script->passes, script->pass_count);
    planned->undefined = take_setting(directive, "undefined", "");
    bool sanitized = script->configuration->sanitized || *planned->undefined;
    for (int stage = 0; stage < stage_count; stage++) {
        const char *entry_point = take_word(directive);
        tinge_spirv_options options = script->spirv_options;
        options.entry_point = script->configuration->one_module ? NULL : entry_point;
        const tinge_output *output =
            tinge_compile(script->source, strlen(script->source), &script->check_options, &options);
        *APPEND(script->outputs, script->output_count) = output;
        const char *complaint = add_shader(&planned->pass, output, entry_point, options.target, sanitized);
        if (complaint)
            fail_at(directive, "%s", complaint);
        if (!validator_knows(output))
            printf("not validated: SPIRV-Tools is older than cooperative matrices\n");
    }
    require_for_pass(&script->requirements, &planned->pass);
}

void plan_dispatch(Script *script, Directive *directive) {
    plan_pass(script, directive, 1);
}

void plan_draw(Script *script, Directive *directive) {
    plan_pass(script, directive, 2);
}

static const Pass *latest_pass(const Script *script, const Directive *directive) {
    if (script->pass_count == 0)
        fail_at(directive, "nothing has been compiled");
    return &script->passes[script->pass_count - 1].pass;
}

void check_assembly(Script *script, Directive *directive) {
    const Pass *pass = latest_pass(script, directive);
    const char *wanted = take_word(directive);
    for (size_t i = 0; i < pass->shader_count; i++) {
        const tinge_output *output = pass->shaders[i].output;
        if (strstr(disassemble_spirv((Words){output->words, output->word_count}), wanted))
            return;
    }
    fail_at(directive, "the SPIR-V has no %s", wanted);
}

void check_bound(Script *script, Directive *directive) {
    const Pass *pass = latest_pass(script, directive);
    const tinge_output *output = pass->shaders[pass->shader_count - 1].output;
    const char *name = take_word(directive);
    tinge_binding_point point = take_binding_point(directive);
    for (const tinge_binding *binding = output->bindings; binding < output->bindings + output->binding_count;
         binding++)
        if (strcmp(binding->name, name) == 0 && memcmp(&binding->point, &point, sizeof point) == 0)
            return;
    fail_at(directive, "'%s' is bound elsewhere", name);
}
