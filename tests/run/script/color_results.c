// WebGL2 has no compute shaders and no storage buffers, so no shader there can put values. An entry point
// that returns nothing is therefore called from a fragment shader, whose colour is one of the
// values. That is drawn once for each.

#include <string.h>

#include "../support.h"
#include "script.h"

static const char *replace(const char *text, const char *old, const char *new) {
    const char *found = strstr(text, old);
    return found ? scratch_text("%.*s%s%s", (int)(found - text), text, new, found + strlen(old)) : NULL;
}

// The parameters of a fragment shader that returns nothing, if it has no more than one.
static const char *fragment_parameter(const char *source, const char *name) {
    const char *start = scratch_text("@fragment fn %s(", name);
    const char *found = strstr(source, start);
    if (!found)
        return NULL;
    found += strlen(start);
    int length = (int)strcspn(found, ",>{") - 2;
    return length >= 0 && strncmp(found + length, ") {", 3) == 0 ? scratch_text("%.*s", length, found) : NULL;
}

// For workgroup memory or a barrier.
static bool needs_compute_stage(const Script *script, const char *source) {
    const tinge_module *module = tinge_check(source, strlen(source), &script->check_options);
    bool is_refused = module->status != TINGE_OK && strstr(module->messages.text, "a fragment shader");
    tinge_module_free(module);
    return is_refused;
}

const char *put_in_color(const Script *script, const char **entry_point) {
    const char *source = script->source;
    const char *name = *entry_point;
    const char *parameter = fragment_parameter(source, name);
    const char *stage = parameter ? "@fragment" : "@compute @workgroup_size(1)";
    parameter = parameter ? parameter : "";
    const char *bare = strrchr(parameter, ')') ? strrchr(parameter, ')') + 1 : parameter;
    const char *plain = replace(source, scratch_text("%s fn %s(%s) {", stage, name, parameter),
                                scratch_text("fn %s(%s) {", name, bare));
    if (!plain)
        return NULL;
    plain = replace(plain, "put_entries[put_count] = vec2(tag, bits);",
                    "if put_count == put_wanted { put_kept = vec2(tag, bits); }");
    if (!plain)
        fatal("the prelude does not store to put_entries as expected");
    source =
        scratch_text("%s\n"
                     "@group(3) @binding(2) var<uniform> put_wanted: u32;\n"
                     "var<private> put_kept: vec2u;\n"
                     "@fragment fn put_in_color(%s) -> @location(0) vec2u { %s(%.*s); return put_kept; }\n",
                     plain, parameter, name, (int)strcspn(bare, ":"), bare);
    *entry_point = "put_in_color";
    return needs_compute_stage(script, source) ? NULL : source;
}

void draw_results(Script *script, Pass *pass) {
    Backend *backend = script->backend;
    Resources *resources = memcpy(scratch(sizeof *resources), &script->resources, sizeof *resources);
    Resource *wanted = add_resource(resources, "put_wanted");
    backend->create_buffer(backend, wanted, (Bytes){NULL, sizeof(uint32_t)});
    Resource color = {.format = find_format("rg32uint"), .shape = {VK_IMAGE_VIEW_TYPE_2D, {1, 1, 1}, 1, 1}};
    size_t entry_size = color.format->texel_size;
    backend->create_texture(backend, &color, (Bytes){NULL, entry_size});
    Draw draw = {.colors = {{&color}, 1},
                 .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                 .vertex_count = 3,
                 .instance_count = 1};
    pass->resources = resources;
    Bytes entries = find_resource(resources, "put_entries")->bytes;
    for (uint32_t index = 0; index < entries.size / entry_size; index++) {
        memcpy(wanted->bytes.data, &index, sizeof index);
        draw_on(backend, pass, &draw);
        backend->download_texture(backend, &color);
        uint32_t tag;
        memcpy(&tag, color.bytes.data, sizeof tag);
        if (!tag)
            return;
        memcpy(entries.data + index * entry_size, color.bytes.data, entry_size);
    }
}
