// The directives that say how to compile, and those that look at the output without running it.

#include <regex.h>
#include <stdio.h>
#include <string.h>

#include "../support.h"
#include "../vulkan/targets.h"
#include "../vulkan/validator.h"
#include "script.h"

static void plan_driver(Script *script, const Directive *directive, const char *name) {
    static const char *const names[] = {"qualcomm", "amd-mesa", NULL};
    static const uint32_t vendors[] = {TINGE_VENDOR_QUALCOMM, TINGE_VENDOR_AMD};
    script->spirv_options.driver.vendor_id = vendors[choice_index(directive, name, names)];
}

void plan_option(Script *script, Directive *directive) {
    const char *driver = take_setting(directive, "driver", NULL);
    if (driver) {
        plan_driver(script, directive, driver);
        return;
    }
    static const char *const names[] = {"experimental",          "wgpu",
                                        "disable_robustness",    "disable_workgroup_init",
                                        "disable_loop_bounding", "flip_y",
                                        "f16_io_as_f32",         "clamp_frag_depth",
                                        "spec_constants",        "combine_samplers",
                                        "no_point_size",         NULL};
    tinge_spirv_options *options = &script->spirv_options;
    bool *const switches[] = {&script->check_options.experimental,
                              &script->check_options.wgpu,
                              &options->disable_robustness,
                              &options->disable_workgroup_init,
                              &options->disable_loop_bounding,
                              &options->flip_y,
                              &options->f16_io_as_f32,
                              &options->clamp_frag_depth,
                              &options->spec_constants,
                              &options->combine_samplers,
                              &options->no_point_size};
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

void plan_skip(Script *script, Directive *directive) {
    const char *listed = scratch_text(",%s,", take_setting(directive, "on", ""));
    const char *reason = take_rest(directive);
    if (strstr(listed, scratch_text(",%s,", script->backend->name)) ||
        strstr(listed, uses_gpu() ? ",gpu," : ",cpu,"))
        script->next_obstacle = scratch_text("not run, as %s", reason);
}

static const tinge_output *compile(Script *script, const Directive *directive, const char *source,
                                   tinge_spirv_options options, const char *entry_point) {
    options.entry_point = entry_point;
    Arrival arrival = (script->configuration->compile ? script->configuration->compile : compile_by_trip)(
        script->backend, &(Departure){source, &script->check_options, options});
    *APPEND(script->outputs, script->output_count) = arrival.output;
    if (arrival.complaint)
        fail_at(directive, "%s", arrival.complaint);
    return arrival.output;
}

static tinge_spirv_options configured_options(const Script *script) {
    const Configuration *configured = script->configuration;
    tinge_spirv_options options = script->spirv_options;
    options.strip_names = configured->strip_names;
    options.debug_info = configured->debug_info;
    if (!options.driver.vendor_id)
        options.driver.vendor_id = configured->vendor_id;
    return options;
}

// The validation layer holds every stage of a module to the subgroup operations of any, and lavapipe has
// none for the prelude's vertex shader.
static bool takes_one_module(const Script *script) {
    return script->configuration->one_module && !strstr(script->source, "subgroup");
}

static void add_stage(Script *script, const Directive *directive, Pass *pass, const char *source,
                      const char *entry_point) {
    if (pass->obstacle)
        return;
    const tinge_output *output = compile(script, directive, source, configured_options(script),
                                         takes_one_module(script) ? NULL : entry_point);
    pass->obstacle = rightful_refusal(script->backend, output);
    const char *complaint = pass->obstacle ? NULL : append_shader(pass, output, entry_point);
    if (complaint)
        fail_at(directive, "%s", complaint);
}

static void add_stages(Script *script, const Directive *directive, struct PlannedPass *planned) {
    const char *first = planned->entry_points[0];
    const char *second = planned->entry_points[1];
    const char *source = script->source;
    if (script->configuration->puts_in_color) {
        const char *putting = second ? second : first;
        const char *rewritten = put_in_color(script, &putting);
        planned->puts_in_color = rewritten && !strchr(directive->arguments, '=');
        if (planned->puts_in_color) {
            source = rewritten;
            first = second ? first : "cover";
            second = putting;
        }
    }
    add_stage(script, directive, &planned->pass, source, first);
    if (second)
        add_stage(script, directive, &planned->pass, source, second);
}

static const char *why_only_spirv(const Script *script, const struct PlannedPass *planned) {
    if (script->spirv_options.spec_constants)
        return "not run, as only SPIR-V has specialisation constants";
    return *planned->undefined ? "not run, as only SPIR-V has the sanitizer" : NULL;
}

static void plan_pass(Script *script, Directive *directive, int stage_count) {
    struct PlannedPass *planned = APPEND(script->passes, script->pass_count);
    Pass *pass = &planned->pass;
    planned->undefined = take_setting(directive, "undefined", "");
    for (int stage = 0; stage < stage_count; stage++)
        planned->entry_points[stage] = take_word(directive);
    pass->name = directive->path;
    pass->vendor_id = configured_options(script).driver.vendor_id;
    pass->is_sanitized = script->configuration->sanitized || *planned->undefined;
    pass->obstacle = script->backend->text ? why_only_spirv(script, planned) : NULL;
    if (script->next_obstacle)
        pass->obstacle = script->next_obstacle;
    script->next_obstacle = NULL;
    add_stages(script, directive, planned);
    const char *complaint = pass->obstacle ? NULL : script->backend->load(script->backend, pass);
    if (complaint)
        fail_at(directive, "%s", complaint);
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

// With the case's own options alone: a configuration's may add or remove what a pattern looks for.
static const char *disassemble_latest_pass(Script *script, const Directive *directive) {
    const Pass *pass = latest_pass(script, directive);
    struct PlannedPass *planned = &script->passes[script->pass_count - 1];
    if (planned->assembly)
        return planned->assembly;
    planned->assembly = "";
    for (size_t i = 0; i < pass->shader_count; i++) {
        const tinge_output *output = compile(script, directive, script->source, script->spirv_options,
                                             pass->shaders[i].pipeline->entry_point);
        planned->assembly = scratch_text("%s%s", planned->assembly,
                                         disassemble_spirv((Words){output->words, output->word_count}));
    }
    return planned->assembly;
}

static bool matches(const Directive *directive, const char *pattern, const char *text) {
    char *expanded = scratch_text("%s", pattern);
    for (char *escape = strstr(expanded, "\\n"); escape; escape = strstr(escape, "\\n")) {
        *escape = '\n';
        memmove(escape + 1, escape + 2, strlen(escape + 1));
    }
    regex_t regex;
    if (regcomp(&regex, expanded, REG_EXTENDED | REG_NEWLINE) != 0)
        fail_at(directive, "'%s' is not a regular expression", pattern);
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

void check_assembly(Script *script, Directive *directive) {
    const char *target = take_setting(directive, "on", NULL);
    const char *pattern = take_rest(directive);
    if (script->backend->text || script->backend->trip != NO_TRIP ||
        latest_pass(script, directive)->obstacle ||
        (target && find_target(target) != script->backend->device->target))
        return;
    const char *assembly = disassemble_latest_pass(script, directive);
    bool is_wanted = strcmp(directive->name, "assembly") == 0;
    if (matches(directive, pattern, assembly) != is_wanted) {
        fputs(assembly, stderr);
        fail_at(directive, "the SPIR-V above has %s match for '%s'", is_wanted ? "no" : "a", pattern);
    }
}

// Without register spaces, only a remapped variable has a slot that the case can know.
static bool places_as_spirv(const Script *script, tinge_binding_point *point) {
    if (!script->backend->text || script->backend->text->has_spaces)
        return true;
    for (size_t i = 0; i < script->spirv_options.remap_count; i++) {
        if (memcmp(&script->remaps[i].to, point, sizeof *point) == 0) {
            point->group = 0;
            return true;
        }
    }
    return false;
}

void check_bound(Script *script, Directive *directive) {
    const Pass *pass = latest_pass(script, directive);
    const char *name = take_word(directive);
    tinge_binding_point point = take_binding_point(directive);
    if (pass->obstacle || !places_as_spirv(script, &point))
        return;
    const tinge_output *output = pass->shaders[pass->shader_count - 1].output;
    for (const tinge_binding *binding = output->bindings; binding < output->bindings + output->binding_count;
         binding++)
        if (strcmp(binding->name, name) == 0 && memcmp(&binding->point, &point, sizeof point) == 0)
            return;
    fail_at(directive, "'%s' is bound elsewhere", name);
}
