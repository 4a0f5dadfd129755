// Reflection as indented JSON. The keys are the names of the fields in tinge.h, and a field that does not
// apply is left out. docs/reflection.md describes the result.

#include "api/float_mode.h"
#include "api/sink.h"
#include "base/text.h"
#include "ir/spelling.h"

// ---- JSON. A null `key` stands for an item of an array. ----

typedef struct Json {
    Sink sink;
    uint32_t depth;
    bool is_empty; // the innermost object or array
} Json;

static void json_new_line(Json *json) {
    put_text(&json->sink, "\n");
    put_repeated(&json->sink, ' ', 2 * (size_t)json->depth);
}

static Sink *json_key(Json *json, const char *key) {
    if (!json->is_empty)
        put_text(&json->sink, ",");
    json->is_empty = false;
    if (json->depth)
        json_new_line(json);
    if (key) {
        put_json_string(&json->sink, key);
        put_text(&json->sink, ": ");
    }
    return &json->sink;
}

static void json_open(Json *json, const char *key, const char *bracket) {
    put_text(json_key(json, key), bracket);
    json->depth++;
    json->is_empty = true;
}

static void json_close(Json *json, const char *bracket) {
    json->depth--;
    if (!json->is_empty)
        json_new_line(json);
    json->is_empty = false;
    put_text(&json->sink, bracket);
}

// `item` is a statement that writes the one at index `i`.
#define JSON_ARRAY(json, key, count, item)   \
    do {                                     \
        json_open(json, key, "[");           \
        for (size_t i = 0; i < (count); i++) \
            (item);                          \
        json_close(json, "]");               \
    } while (0)

static void json_string(Json *json, const char *key, const char *text) {
    if (text)
        put_json_string(json_key(json, key), text);
}

static void json_number(Json *json, const char *key, uint64_t number) {
    put_number(json_key(json, key), number);
}

static void json_number_unless_negative(Json *json, const char *key, int64_t number) {
    if (number >= 0)
        json_number(json, key, (uint64_t)number);
}

static void json_bool(Json *json, const char *key, bool value) {
    put_text(json_key(json, key), value ? "true" : "false");
}

static void json_real(Json *json, const char *key, double number) {
    // An arena on the stack, with room to spare: formatting has no allocator, and cannot fail.
    uint64_t arena[32];
    Context scratch = {.free_start = (char *)arena, .free_end = (char *)arena + sizeof arena};
    put_text(json_key(json, key), format_real(&scratch, number, 17));
}

// ---- What a module holds ----

static void json_point(Json *json, tinge_binding_point point) {
    json_number(json, "group", point.group);
    json_number(json, "binding", point.binding);
}

static void json_layout(Json *json, const char *key, const tinge_layout *layout) {
    if (!layout)
        return;
    json_open(json, key, "{");
    json_string(json, "type", layout->type);
    json_number(json, "size", layout->size);
    json_number(json, "alignment", layout->alignment);
    if (layout->stride) {
        json_number(json, "stride", layout->stride);
        json_number(json, "count", layout->count);
    }
    json_layout(json, "element", layout->element);
    json_string(json, "struct", layout->structure ? layout->structure->name : NULL);
    json_close(json, "}");
}

static void json_place(Json *json, tinge_place place) {
    json_string(json, "file", place.file_name);
    if (place.file_name)
        json_number(json, "line", place.line);
}

static void json_member(Json *json, const tinge_member *member) {
    json_open(json, NULL, "{");
    json_string(json, "name", member->name);
    json_number(json, "offset", member->offset);
    json_number(json, "size", member->size);
    json_layout(json, "layout", member->layout);
    json_close(json, "}");
}

static void json_struct(Json *json, const tinge_struct *structure) {
    json_open(json, NULL, "{");
    json_string(json, "name", structure->name);
    json_place(json, structure->place);
    json_number(json, "size", structure->size);
    json_number(json, "alignment", structure->alignment);
    JSON_ARRAY(json, "members", structure->member_count, json_member(json, &structure->members[i]));
    json_close(json, "}");
}

static void json_override(Json *json, const tinge_override *override) {
    json_open(json, NULL, "{");
    json_string(json, "name", override->name);
    json_place(json, override->place);
    json_string(json, "type", override->type);
    json_number(json, "id", override->id);
    json_bool(json, "has_explicit_id", override->has_explicit_id);
    json_bool(json, "has_default", override->has_default);
    if (override->default_is_known)
        json_real(json, "default_value", override->default_value);
    json_close(json, "}");
}

static void json_io(Json *json, const tinge_io *io) {
    json_open(json, NULL, "{");
    json_string(json, "name", io->name);
    json_string(json, "type", io->type);
    json_string(json, "builtin", io->builtin);
    json_number_unless_negative(json, "location", io->location);
    json_number_unless_negative(json, "blend_src", io->blend_src);
    json_number_unless_negative(json, "color", io->color);
    json_string(json, "interpolation", io->interpolation);
    json_string(json, "sampling", io->sampling);
    if (io->invariant)
        json_bool(json, "invariant", true);
    json_close(json, "}");
}

static void json_resource(Json *json, const tinge_resource *resource, bool may_be_unused) {
    static const char *const kinds[] = {
        [TINGE_UNIFORM_BUFFER] = "uniform-buffer",
        [TINGE_STORAGE_BUFFER] = "storage-buffer",
        [TINGE_SAMPLER] = "sampler",
        [TINGE_TEXTURE] = "texture",
        [TINGE_STORAGE_TEXTURE] = "storage-texture",
        [TINGE_EXTERNAL_TEXTURE] = "external-texture",
        [TINGE_TEXEL_BUFFER] = "texel-buffer",
        [TINGE_INPUT_ATTACHMENT] = "input-attachment",
        [TINGE_ACCELERATION_STRUCTURE] = "acceleration-structure",
    };
    json_open(json, NULL, "{");
    json_string(json, "name", resource->name);
    json_place(json, resource->place);
    json_string(json, "type", resource->type);
    json_point(json, resource->point);
    json_string(json, "kind", kinds[resource->kind]);
    json_number(json, "count", resource->count);
    json_string(json, "access", resource->access);
    if (resource->layout)
        json_number(json, "min_binding_size", resource->min_binding_size);
    json_layout(json, "layout", resource->layout);
    json_string(json, "sampler_type", resource->sampler_type);
    json_string(json, "view_dimension", resource->view_dimension);
    json_string(json, "sample_type", resource->sample_type);
    if (resource->kind == TINGE_TEXTURE)
        json_bool(json, "multisampled", resource->multisampled);
    json_string(json, "format", resource->format);
    if (resource->kind == TINGE_INPUT_ATTACHMENT)
        json_number(json, "input_attachment_index", resource->input_attachment_index);
    if (may_be_unused)
        json_bool(json, "used", resource->used);
    json_close(json, "}");
}

static void json_immediate(Json *json, const tinge_immediate *immediate) {
    json_open(json, NULL, "{");
    json_string(json, "name", immediate->name);
    json_layout(json, "layout", immediate->layout);
    json_close(json, "}");
}

static void json_constant(Json *json, const tinge_const *constant) {
    json_open(json, NULL, "{");
    json_string(json, "name", constant->name);
    json_string(json, "type", constant->type);
    if (constant->component_count == 1)
        put_text(json_key(json, "value"), constant->components[0]);
    else if (constant->component_count)
        JSON_ARRAY(json, "value", constant->component_count,
                   put_text(json_key(json, NULL), constant->components[i]));
    json_close(json, "}");
}

static void json_sampled_pair(Json *json, const tinge_sampled_pair *pair) {
    json_open(json, NULL, "{");
    json_string(json, "texture", pair->texture->name);
    json_string(json, "sampler", pair->sampler->name);
    json_close(json, "}");
}

static void json_sdl3_counts(Json *json, const tinge_sdl3_counts *counts, tinge_stage stage) {
    json_open(json, "sdl3", "{");
    json_number(json, "num_samplers", counts->num_samplers);
    json_number(json, "num_uniform_buffers", counts->num_uniform_buffers);
    if (stage == TINGE_COMPUTE) {
        json_number(json, "num_readonly_storage_textures", counts->num_readonly_storage_textures);
        json_number(json, "num_readonly_storage_buffers", counts->num_readonly_storage_buffers);
        json_number(json, "num_readwrite_storage_textures", counts->num_readwrite_storage_textures);
        json_number(json, "num_readwrite_storage_buffers", counts->num_readwrite_storage_buffers);
    } else {
        json_number(json, "num_storage_textures", counts->num_storage_textures);
        json_number(json, "num_storage_buffers", counts->num_storage_buffers);
    }
    json_close(json, "}");
}

// `pipeline` may be null.
static void json_entry_point(Json *json, const tinge_entry_point *entry, const tinge_pipeline *pipeline,
                             bool is_spirv) {
    json_open(json, NULL, "{");
    json_string(json, "name", entry->name);
    json_place(json, entry->place);
    json_string(json, "function", pipeline ? pipeline->function : NULL);
    json_string(json, "stage", stage_name(entry->stage));
    json_string(json, "early_depth_test", entry->early_depth_test);
    if (entry->stage == TINGE_COMPUTE) {
        const uint32_t *size = pipeline ? pipeline->workgroup_size : entry->workgroup_size;
        JSON_ARRAY(json, "workgroup_size", 3, json_number(json, NULL, size[i]));
        json_number(json, "workgroup_memory",
                    pipeline ? pipeline->workgroup_memory : entry->workgroup_memory);
    }
    if (pipeline) {
        if (pipeline->subgroup_size)
            json_number(json, "subgroup_size", pipeline->subgroup_size);
        if (is_spirv) {
            json_bool(json, "requires_full_subgroups", pipeline->requires_full_subgroups);
            json_bool(json, "allows_varying_subgroup_size", pipeline->allows_varying_subgroup_size);
        }
        json_number(json, "push_constant_size", pipeline->push_constant_size);
        if (entry->stage == TINGE_FRAGMENT)
            json_number(json, "depth_range_offset", pipeline->depth_range_offset);
        if (pipeline->sdl3)
            json_sdl3_counts(json, pipeline->sdl3, entry->stage);
    }
    json_layout(json, "immediate", entry->immediate);
    JSON_ARRAY(json, "inputs", entry->input_count, json_io(json, &entry->inputs[i]));
    JSON_ARRAY(json, "outputs", entry->output_count, json_io(json, &entry->outputs[i]));
    JSON_ARRAY(json, "resources", entry->resource_count, json_resource(json, &entry->resources[i], false));
    JSON_ARRAY(json, "sampled_pairs", entry->sampled_pair_count,
               json_sampled_pair(json, &entry->sampled_pairs[i]));
    JSON_ARRAY(json, "overrides", entry->override_count, json_string(json, NULL, entry->overrides[i]->name));
    json_close(json, "}");
}

// Entry points and pipelines are both in source order, so one walk pairs them.
static void json_entry_points(Json *json, const tinge_reflection *reflection, const tinge_output *output) {
    json_open(json, "entry_points", "[");
    size_t next = 0;
    for (size_t i = 0; i < reflection->entry_point_count; i++) {
        const tinge_entry_point *entry = &reflection->entry_points[i];
        if (!output)
            json_entry_point(json, entry, NULL, false);
        else if (next < output->pipeline_count &&
                 strcmp(output->pipelines[next].entry_point, entry->name) == 0)
            json_entry_point(json, entry, &output->pipelines[next++], output->words != NULL);
    }
    json_close(json, "]");
}

// ---- What an output adds ----

static void json_source_point(Json *json, const char *key, tinge_binding_point point) {
    json_open(json, key, "{");
    json_point(json, point);
    json_close(json, "}");
}

static void json_binding(Json *json, const tinge_binding *binding, bool is_in_text) {
    static const char *const types[] = {
        [TINGE_DESCRIPTOR_SAMPLER] = "sampler",
        [TINGE_DESCRIPTOR_COMBINED_IMAGE_SAMPLER] = "combined-image-sampler",
        [TINGE_DESCRIPTOR_SAMPLED_IMAGE] = "sampled-image",
        [TINGE_DESCRIPTOR_STORAGE_IMAGE] = "storage-image",
        [TINGE_DESCRIPTOR_STORAGE_TEXEL_BUFFER] = "storage-texel-buffer",
        [TINGE_DESCRIPTOR_UNIFORM_BUFFER] = "uniform-buffer",
        [TINGE_DESCRIPTOR_STORAGE_BUFFER] = "storage-buffer",
        [TINGE_DESCRIPTOR_INPUT_ATTACHMENT] = "input-attachment",
    };
    static const char *const roles[] = {
        [TINGE_ROLE_RESOURCE] = "resource",
        [TINGE_ROLE_EXTERNAL_PLANE] = "external-plane",
        [TINGE_ROLE_EXTERNAL_PARAMETERS] = "external-parameters",
        [TINGE_ROLE_FRAMEBUFFER_FETCH] = "framebuffer-fetch",
        [TINGE_ROLE_IMMEDIATE] = "immediate",
        [TINGE_ROLE_NUM_WORKGROUPS] = "num-workgroups",
        [TINGE_ROLE_FIRST_INDICES] = "first-indices",
        [TINGE_ROLE_BUFFER_SIZES] = "buffer-sizes",
        [TINGE_ROLE_TEXTURE_COUNTS] = "texture-counts",
    };
    static const char *const slot_classes[] = {
        [TINGE_SLOT_UNIFORM_BUFFER] = "uniform-buffer",
        [TINGE_SLOT_SAMPLER] = "sampler",
        [TINGE_SLOT_READONLY_STORAGE_TEXTURE] = "readonly-storage-texture",
        [TINGE_SLOT_READONLY_STORAGE_BUFFER] = "readonly-storage-buffer",
        [TINGE_SLOT_READWRITE_STORAGE_TEXTURE] = "readwrite-storage-texture",
        [TINGE_SLOT_READWRITE_STORAGE_BUFFER] = "readwrite-storage-buffer",
    };
    json_open(json, NULL, "{");
    json_string(json, "name", binding->name);
    json_source_point(json, "source", binding->source);
    json_point(json, binding->point);
    json_string(json, "type",
                binding->type == TINGE_DESCRIPTOR_ACCELERATION_STRUCTURE ? "acceleration-structure"
                                                                         : types[binding->type]);
    json_string(json, "role", roles[binding->role]);
    json_number(json, "count", binding->count);
    JSON_ARRAY(json, "stages", 3,
               json_string(json, NULL, binding->stages >> i & 1 ? stage_name(1U << i) : NULL));
    json_bool(json, "declared", binding->declared);
    json_string(json, "sampler_name", binding->sampler_name);
    if (binding->sampler_name)
        json_source_point(json, "sampler_source", binding->sampler_source);
    if (is_in_text) {
        char register_class[] = {binding->register_class, '\0'};
        json_string(json, "register_class", *register_class ? register_class : NULL);
        json_string(json, "text_name", binding->text_name);
    }
    json_number_unless_negative(json, "size_index", binding->size_index);
    if (binding->slot_class) {
        json_string(json, "slot_class", slot_classes[binding->slot_class]);
        json_number(json, "slot", binding->slot);
    } else if (is_in_text) {
        json_source_point(json, "remap_from", binding->remap_from);
    }
    json_close(json, "}");
}

static void json_output(Json *json, const tinge_output *output) {
    JSON_ARRAY(json, "bindings", output->binding_count,
               json_binding(json, &output->bindings[i], output->text != NULL));
    if (output->text) {
        json_number(json, "language_version", output->language_version);
        JSON_ARRAY(json, "language_extensions", output->language_extension_count,
                   json_string(json, NULL, output->language_extensions[i]));
        return;
    }
    JSON_ARRAY(json, "vulkan_features", output->vulkan_feature_count,
               json_string(json, NULL, output->vulkan_features[i]));
    JSON_ARRAY(json, "vulkan_extensions", output->vulkan_extension_count,
               json_string(json, NULL, output->vulkan_extensions[i]));
}

static void json_new_name(Json *json, const tinge_new_name *name) {
    json_open(json, NULL, "{");
    json_string(json, "struct", name->structure);
    json_string(json, "name", name->name);
    json_string(json, "new_name", name->new_name);
    json_close(json, "}");
}

static void json_spirv_binding(Json *json, const tinge_binding *binding) {
    json_open(json, NULL, "{");
    json_string(json, "name", binding->name);
    json_source_point(json, "source", binding->source);
    json_point(json, binding->point);
    json_close(json, "}");
}

static NOINLINE void json_reflection(Json *json, const tinge_reflection *reflection,
                                     const tinge_output *output) {
    bool has_pipelines = output && output->pipeline_count; // WGSL has none
    json_open(json, NULL, "{");
    json_entry_points(json, reflection, has_pipelines ? output : NULL);
    JSON_ARRAY(json, "overrides", reflection->override_count, json_override(json, &reflection->overrides[i]));
    JSON_ARRAY(json, "structs", reflection->struct_count, json_struct(json, reflection->structs[i]));
    JSON_ARRAY(json, "other_structs", reflection->other_struct_count,
               json_struct(json, reflection->other_structs[i]));
    JSON_ARRAY(json, "resources", reflection->resource_count,
               json_resource(json, &reflection->resources[i], true));
    JSON_ARRAY(json, "immediates", reflection->immediate_count,
               json_immediate(json, &reflection->immediates[i]));
    JSON_ARRAY(json, "constants", reflection->constant_count, json_constant(json, &reflection->constants[i]));
    if (has_pipelines && (output->words || output->text))
        json_output(json, output);
    if (output && output->new_names)
        JSON_ARRAY(json, "new_names", output->new_name_count, json_new_name(json, &output->new_names[i]));
    if (reflection->spirv_input)
        JSON_ARRAY(json, "spirv_bindings", reflection->spirv_input->binding_count,
                   json_spirv_binding(json, &reflection->spirv_input->bindings[i]));
    json_close(json, "}\n");
}

size_t tinge_format_reflection(const tinge_reflection *reflection, const tinge_output *output, char *buffer,
                               size_t capacity) {
    Json json = {.sink = {buffer, capacity, 0}, .is_empty = true};
    FloatMode callers_mode = enter_default_float_mode();
    json_reflection(&json, reflection, output && output->status == TINGE_OK ? output : NULL);
    restore_float_mode(&callers_mode);
    return finish_sink(&json.sink);
}
