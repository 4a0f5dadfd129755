#include "graphics.h"

#include <inttypes.h>
#include <string.h>

#include "../run/support.h"

const char *vertex_shader_for(const tinge_entry_point *fragment) {
    const char *members = "";
    for (const tinge_io *input = fragment->inputs; input < fragment->inputs + fragment->input_count; input++)
        if (input->location >= 0)
            members = scratch_text("%s@location(%" PRId64 ") @interpolate(%s, %s) at_%" PRId64 ": %s,\n",
                                   members, input->location, input->interpolation, input->sampling,
                                   input->location, input->type);
    return scratch_text("enable f16;\n"
                        "struct Varyings { %s @builtin(position) position: vec4f }\n"
                        "@vertex fn main() -> Varyings { return Varyings(); }\n",
                        members);
}

static const char *format_for(const char *type) {
    return strstr(type, "u32") ? "rgba32uint" : strstr(type, "i32") ? "rgba32sint" : "rgba32float";
}

static void put_at(ResourceList *list, int64_t index, const char *format) {
    while ((int64_t)list->count <= index)
        *APPEND(list->items, list->count) = NULL;
    Resource *resource = scratch(sizeof *resource);
    *resource = (Resource){.format = find_format(format), .shape.samples = 1};
    list->items[index] = resource;
}

static void add_attachments(Draw *draw, const tinge_entry_point *fragment) {
    put_at(&draw->depth, 0, "depth32float");
    for (size_t i = 0; i < fragment->output_count; i++) {
        const tinge_io *output = &fragment->outputs[i];
        if (output->location >= 0)
            put_at(&draw->colors, output->location, format_for(output->type));
        draw->blends_two_sources |= output->blend_src == 1 && strchr(output->type, 'f');
    }
    for (size_t i = 0; i < fragment->input_count; i++)
        if (fragment->inputs[i].color >= 0)
            put_at(&draw->inputs, fragment->inputs[i].color, format_for(fragment->inputs[i].type));
    for (size_t i = 0; i < fragment->resource_count; i++) {
        const tinge_resource *resource = &fragment->resources[i];
        if (resource->kind == TINGE_INPUT_ATTACHMENT)
            put_at(&draw->inputs, resource->input_attachment_index, format_for(resource->type));
    }
}

Draw draw_for(const tinge_entry_point *entry_point) {
    Draw draw = {.topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST};
    if (entry_point->stage == TINGE_FRAGMENT) {
        add_attachments(&draw, entry_point);
        return draw;
    }
    for (size_t i = 0; i < entry_point->input_count; i++)
        if (entry_point->inputs[i].location >= 0)
            put_at(&draw.attributes, entry_point->inputs[i].location,
                   format_for(entry_point->inputs[i].type));
    return draw;
}
