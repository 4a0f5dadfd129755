// WebGPU's bind group layouts, in TypeScript. The script merges the stages, so that it can also do that for
// entry points from different sources.

#include "host/typescript.h"
#include "reflect/sharing.h"

static bool has_layout_entry(const tinge_resource *resource) {
    bool is_known = resource->layout || resource->kind == TINGE_SAMPLER || resource->kind == TINGE_TEXTURE ||
                    resource->kind == TINGE_STORAGE_TEXTURE || resource->kind == TINGE_EXTERNAL_TEXTURE;
    return is_known && resource->count && !are_equal_settings(resource->access, "atomic");
}

static void write_binding_layout(Sheet *sheet, const tinge_resource *resource, bool filters) {
    if (resource->layout)
        add_text(sheet, "buffer: { type: \"%s\", minBindingSize: %u }",
                 resource->kind == TINGE_UNIFORM_BUFFER              ? "uniform"
                 : are_equal_settings(resource->access, "read-only") ? "read-only-storage"
                                                                     : "storage",
                 (unsigned)resource->min_binding_size);
    else if (resource->kind == TINGE_SAMPLER)
        add_text(sheet, "sampler: { type: \"%s\" }",
                 filters || !strcmp(resource->sampler_type, "comparison") ? resource->sampler_type
                                                                          : "non-filtering");
    else if (resource->kind == TINGE_TEXTURE)
        add_text(sheet, "texture: { sampleType: \"%s\", viewDimension: \"%s\"%s }", resource->sample_type,
                 resource->view_dimension, resource->multisampled ? ", multisampled: true" : "");
    else if (resource->kind == TINGE_STORAGE_TEXTURE)
        add_text(sheet, "storageTexture: { access: \"%s\", format: \"%s\", viewDimension: \"%s\" }",
                 resource->access, resource->format, resource->view_dimension);
    else
        add_text(sheet, "externalTexture: {}");
    if (resource->count > 1)
        add_text(sheet, ", bindingArraySize: %u", (unsigned)resource->count);
}

void write_layout_entries(Sheet *sheet, const tinge_entry_point *entry) {
    // WebGPU lets no filtering sampler meet a texture of depths or integers.
    bool *cannot_filter = NEW_ZEROED(sheet->context, bool, entry->resource_count);
    for (size_t i = 0; i < entry->sampled_pair_count; i++) {
        const tinge_sampled_pair *pair = &entry->sampled_pairs[i];
        if (pair->texture->kind == TINGE_TEXTURE && !samples_floats(pair->texture))
            cannot_filter[pair->sampler - entry->resources] = true;
    }
    add_text(sheet, "        bindings: [\n");
    for (size_t i = 0; i < entry->resource_count; i++) {
        const tinge_resource *resource = &entry->resources[i];
        if (!has_layout_entry(resource)) {
            add_text(sheet, "            // WebGPU cannot bind %s.\n", resource->name);
            continue;
        }
        add_text(sheet, "            { group: %u, binding: %u, visibility: %u, ",
                 (unsigned)resource->point.group, (unsigned)resource->point.binding,
                 (unsigned)entry->stage); // the bits are GPUShaderStage's
        write_binding_layout(sheet, resource, !cannot_filter[i]);
        add_text(sheet, " }, // %s\n", resource->name);
    }
    add_text(sheet, "        ],\n");
}

// ---- Merging ----

// Whether one list of layouts can serve those of these entry points that have one of the stages.
static bool can_merge(Sheet *sheet, const tinge_entry_point *entries, size_t count, uint32_t stages) {
    enum { MOST_GROUPS = 256 }; // the list has a layout for each group up to the last
    ARRAY(const tinge_resource *) seen = {0};
    RESERVE(sheet->context, seen, 16U);
    Map numbers = {0}; // 1 + the index in `seen`, by binding point
    for (const tinge_entry_point *entry = entries; entry < entries + count; entry++) {
        for (size_t i = 0; entry->stage & stages && i < entry->resource_count; i++) {
            const tinge_resource *resource = &entry->resources[i];
            uint32_t *number =
                map_value(sheet->context, &numbers, pair_key(resource->point.group, resource->point.binding));
            if (!*number) {
                PUSH(sheet->context, seen, resource);
                *number = seen.count;
            }
            if (resource->point.group >= MOST_GROUPS || !has_layout_entry(resource) ||
                !can_share_binding(seen.items[*number - 1], resource))
                return false;
        }
    }
    return true;
}

static void write_render_layouts(Sheet *sheet) {
    enum { RENDERS = TINGE_VERTEX | TINGE_FRAGMENT };
    const tinge_reflection *reflection = sheet->reflection;
    if (!can_merge(sheet, reflection->entry_points, reflection->entry_point_count, RENDERS)) {
        add_text(sheet, "\n// There is no renderLayouts, since no one layout serves all vertex and fragment "
                        "entry points.\n");
        return;
    }
    add_text(sheet, "\n/** For a pipeline of any of the vertex and fragment entry points. */\n"
                    "export const renderLayouts = /* @__PURE__ */ mergeLayouts(\n");
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        if (reflection->entry_points[i].stage & RENDERS)
            add_text(sheet, "    entryPoints[\"%s\"],\n", reflection->entry_points[i].name);
    add_text(sheet, ");\n");
}

static void write_compute_layouts(Sheet *sheet) {
    add_text(sheet, "\nexport const computeLayouts = {\n");
    for (size_t i = 0; i < sheet->reflection->entry_point_count; i++) {
        const tinge_entry_point *entry = &sheet->reflection->entry_points[i];
        if (entry->stage == TINGE_COMPUTE && can_merge(sheet, entry, 1, TINGE_COMPUTE))
            add_text(sheet, "    %s: /* @__PURE__ */ mergeLayouts(entryPoints[\"%s\"]),\n",
                     property_key(sheet, entry->name), entry->name);
    }
    add_text(sheet, "};\n");
}

// The format is a parameter, so that the type names none that the user's declarations of WebGPU may lack.
// clang-format off
static const char merge_helper[] =
    "\n"
    "type Dimension = \"1d\" | \"2d\" | \"2d-array\" | \"cube\" | \"cube-array\" | \"3d\";\n"
    "type SampleType = \"float\" | \"unfilterable-float\" | \"depth\" | \"sint\" | \"uint\";\n"
    "\n"
    "/** A GPUBindGroupLayoutEntry, with its group. */\n"
    "export interface LayoutEntry<Format extends string> {\n"
    "    group: number;\n"
    "    binding: number;\n"
    "    visibility: number;\n"
    "    bindingArraySize?: number;\n"
    "    buffer?: { type: \"uniform\" | \"storage\" | \"read-only-storage\"; minBindingSize: number };\n"
    "    sampler?: { type: \"filtering\" | \"non-filtering\" | \"comparison\" };\n"
    "    texture?: { sampleType: SampleType; viewDimension: Dimension; multisampled?: boolean };\n"
    "    storageTexture?: { access: \"read-only\" | \"write-only\" | \"read-write\"; format: Format; viewDimension: Dimension };\n"
    "    externalTexture?: Record<string, never>;\n"
    "}\n"
    "\n"
    "/** A GPUBindGroupLayoutDescriptor for each group, that serves all these entry points, from any sources. */\n"
    "export function mergeLayouts<Format extends string = never>(\n"
    "    ...stages: { readonly bindings: readonly LayoutEntry<Format>[] }[]\n"
    "): { entries: LayoutEntry<Format>[] }[] {\n"
    "    const essence = (entry: LayoutEntry<Format>) =>\n"
    "        JSON.stringify(entry).replace(/\"(visibility|minBindingSize)\":\\d+|unfilterable-|non-/g, \"\");\n"
    "    const layouts: { entries: LayoutEntry<Format>[] }[] = [];\n"
    "    for (const stage of stages) {\n"
    "        for (const entry of stage.bindings) {\n"
    "            while (layouts.length <= entry.group) layouts.push({ entries: [] });\n"
    "            const { entries } = layouts[entry.group]!;\n"
    "            const known = entries.filter((other) => other.binding === entry.binding)[0];\n"
    "            if (!known) {\n"
    "                entries.push(JSON.parse(JSON.stringify(entry)));\n"
    "                continue;\n"
    "            }\n"
    "            if (essence(known) !== essence(entry))\n"
    "                throw new TypeError(`the stages differ at group ${entry.group}, binding ${entry.binding}`);\n"
    "            known.visibility |= entry.visibility;\n"
    "            if (entry.buffer && entry.buffer.minBindingSize > known.buffer!.minBindingSize)\n"
    "                known.buffer!.minBindingSize = entry.buffer.minBindingSize;\n"
    "            if (entry.texture?.sampleType === \"float\") known.texture!.sampleType = \"float\";\n"
    "            if (entry.sampler?.type === \"non-filtering\") known.sampler!.type = \"non-filtering\";\n"
    "        }\n"
    "    }\n"
    "    return layouts;\n"
    "}\n";
// clang-format on

void write_merged_layouts(Sheet *sheet) {
    uint32_t stages = 0;
    for (size_t i = 0; i < sheet->reflection->entry_point_count; i++)
        stages |= sheet->reflection->entry_points[i].stage;
    if (stages & ~(uint32_t)TINGE_COMPUTE)
        write_render_layouts(sheet);
    if (stages & TINGE_COMPUTE)
        write_compute_layouts(sheet);
    if (stages)
        add_text(sheet, "%s", merge_helper);
}
