// A pass that cannot run is skipped, with all that depends on it. The rest of the case still counts.

#include <string.h>

#include "../support.h"
#include "script.h"

static const tinge_entry_point *reflect_entry_point(Script *script, const char *name) {
    if (!script->reflection) {
        const tinge_module *module =
            tinge_check(script->source, strlen(script->source), &script->check_options);
        script->reflection = tinge_reflect(module);
        tinge_module_free(module);
    }
    for (size_t i = 0; i < script->reflection->entry_point_count; i++)
        if (strcmp(script->reflection->entry_points[i].name, name) == 0)
            return &script->reflection->entry_points[i];
    fatal("the test has no entry point named '%s'", name);
}

// Or all of it.
static bool is_part_of(const Resource *resource, const char *name) {
    return strncmp(resource->name, name, strlen(name)) == 0 && strchr(".", resource->name[strlen(name)]);
}

static void forget_named(Script *script, const char *name) {
    if (strcmp(name, "put_entries") == 0) {
        script->missing_results = SOME_MISSING;
        return;
    }
    for (size_t i = 0; i < script->resources.count; i++)
        script->resources.items[i].is_unknown |= is_part_of(&script->resources.items[i], name);
}

static void forget_writable(Script *script, const tinge_entry_point *entry_point) {
    for (size_t i = 0; i < entry_point->resource_count; i++) {
        const tinge_resource *resource = &entry_point->resources[i];
        if (resource->access && strcmp(resource->access, "read-only") != 0)
            forget_named(script, resource->name);
    }
}

static bool binds_unknown(const Script *script, const Pass *pass) {
    for (const Shader *shader = pass->shaders; shader < pass->shaders + pass->shader_count; shader++)
        for (size_t i = 0; i < shader->output->binding_count; i++)
            for (size_t j = 0; j < script->resources.count; j++)
                if (script->resources.items[j].is_unknown && !is_added(&shader->output->bindings[i]) &&
                    is_part_of(&script->resources.items[j], shader->output->bindings[i].name))
                    return true;
    return false;
}

// A draw without attachments binds what a dispatch does.
bool skips_dispatch(Script *script) {
    const struct PlannedPass *planned = &script->passes[script->passes_run];
    if (planned->pass.obstacle)
        report_skip(planned->pass.name, planned->pass.obstacle);
    else if (!binds_unknown(script, &planned->pass))
        return false;
    for (size_t i = 0; i < COUNT(planned->entry_points) && planned->entry_points[i]; i++)
        forget_writable(script, reflect_entry_point(script, planned->entry_points[i]));
    script->passes_run++;
    return true;
}

bool skips_draw(Script *script, const Draw *draw) {
    const TextTarget *text = script->backend->text;
    Pass *pass = &script->passes[script->passes_run].pass;
    if (!pass->obstacle && text && text->id == TINGE_WEBGL2 && draw->colors.count &&
        draw->colors.items[0]->shape.samples > 1)
        pass->obstacle = "not run, as WebGL2 cannot draw to a multisampled texture";
    if (!skips_dispatch(script))
        return false;
    for (size_t i = 0; i < draw->colors.count; i++)
        forget_named(script, draw->colors.items[i]->name);
    if (draw->depth.count)
        forget_named(script, draw->depth.items[0]->name);
    return true;
}
