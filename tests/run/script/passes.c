// The directives that dispatch and draw.

#include <string.h>

#include "../support.h"
#include "script.h"
#include "values.h"

void set_push_constants(Script *script, Directive *directive) {
    script->push_constants = take_bytes(directive);
}

void specialize(Script *script, Directive *directive) {
    size_t index = next_index(&script->constant_count, COUNT(script->constants));
    uint32_t id = take_number(directive);
    Bytes value = take_bytes(directive);
    if (value.size > sizeof(uint32_t))
        fail_at(directive, "a constant has one value");
    script->constants[index] =
        (VkSpecializationMapEntry){id, (uint32_t)(index * sizeof(uint32_t)), value.size};
    memcpy(&script->constant_values[index], value.data, value.size);
}

static Pass *begin_pass(Script *script) {
    Pass *pass = &script->passes[script->passes_run].pass;
    pass->resources = &script->resources;
    pass->push_constants = script->push_constants;
    pass->specialization = (VkSpecializationInfo){(uint32_t)script->constant_count, script->constants,
                                                  sizeof script->constant_values, script->constant_values};
    return pass;
}

static void end_pass(Script *script, const Directive *directive, uint32_t undefined) {
    const struct PlannedPass *planned = &script->passes[script->passes_run++];
    if (strcmp(describe_undefined(undefined), planned->undefined) != 0)
        fail_at(directive, "the sanitizer found the undefined operations '%s', not '%s'",
                describe_undefined(undefined), planned->undefined);
    size_t reported = push_constant_size(&planned->pass);
    if (reported != planned->pass.push_constants.size)
        fail_at(directive, "push_constant_size is %zu, not %zu", reported, planned->pass.push_constants.size);
    collect_results(script);
}

static bool draws_results(Script *script, const Directive *directive, Pass *pass) {
    if (!script->passes[script->passes_run].puts_in_color)
        return false;
    draw_results(script, pass);
    end_pass(script, directive, 0);
    return true;
}

void perform_dispatch(Script *script, Directive *directive) {
    VkExtent3D groups = to_extent(directive, take_setting(directive, "groups", "1"));
    if (skips_dispatch(script))
        return;
    Pass *pass = begin_pass(script);
    if (!draws_results(script, directive, pass))
        end_pass(script, directive, dispatch_on(script->backend, pass, groups));
}

static ResourceList take_resource_list(const Script *script, Directive *directive, const char *key) {
    ResourceList list = {0};
    for (const char *names = take_setting(directive, key, ""); *names; names += *names == ',') {
        int length = (int)strcspn(names, ",");
        *APPEND(list.items, list.count) =
            find_resource(&script->resources, scratch_text("%.*s", length, names));
        names += length;
    }
    return list;
}

// Puts the range where the fragment shader says that it reads it.
static void push_depth_range(Pass *pass, const Directive *directive, const char *text) {
    float range[2];
    range[0] = (float)read_number(directive, &text);
    range[1] = (float)to_number(directive, text + 1);
    size_t offset = pass->shaders[1].pipeline->depth_range_offset;
    if (offset < pass->push_constants.size)
        fail_at(directive, "the depth range overlaps the immediate data");
    Bytes bytes = {scratch(offset + sizeof range), offset + sizeof range};
    if (pass->push_constants.size)
        memcpy(bytes.data, pass->push_constants.data, pass->push_constants.size);
    memcpy(bytes.data + offset, range, sizeof range);
    pass->push_constants = bytes;
}

void perform_draw(Script *script, Directive *directive) {
    static const char *const topologies[] = {"triangles", "points", NULL};
    static const char *const blends[] = {"none", "two-sources", NULL};
    bool draws_points = choice_index(directive, take_setting(directive, "topology", "triangles"), topologies);
    Draw draw = {
        .attributes = take_resource_list(script, directive, "attributes"),
        .colors = take_resource_list(script, directive, "colors"),
        .inputs = take_resource_list(script, directive, "inputs"),
        .depth = take_resource_list(script, directive, "depth"),
        .topology = draws_points ? VK_PRIMITIVE_TOPOLOGY_POINT_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
        .blends_two_sources = choice_index(directive, take_setting(directive, "blend", "none"), blends),
        .vertex_count = take_number_setting(directive, "vertices", 3),
        .first_vertex = take_number_setting(directive, "first_vertex", 0),
        .instance_count = take_number_setting(directive, "instances", 1),
        .first_instance = take_number_setting(directive, "first_instance", 0),
        .view_count = take_number_setting(directive, "views", 0)};
    const char *depth_range = take_setting(directive, "depth_range", NULL);
    if (skips_draw(script, &draw))
        return;
    Pass *pass = begin_pass(script);
    if (depth_range)
        push_depth_range(pass, directive, depth_range);
    if (!draws_results(script, directive, pass))
        end_pass(script, directive, draw_on(script->backend, pass, &draw));
}
