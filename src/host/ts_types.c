// A TypeScript module: an object for each kind of declaration, with the source's names as its keys.

#include "host/typescript.h"

static void open_ts_object(Sheet *sheet, const char *name) {
    add_text(sheet, "\nexport const %s = {\n", name);
}

static void close_ts_object(Sheet *sheet) {
    add_text(sheet, "} as const;\n");
}

// Linked files may declare one name twice.
static const char *take_key(Sheet *sheet, uint32_t scope, const char *name) {
    return property_key(sheet, take_identifier(sheet, scope, name));
}

static bool needs_bigint(const char *scalar, const char *digits) {
    enum { DIGITS_THAT_FIT = 15 };
    return !strcmp(scalar, "abstract-int") ? strlen(digits) - (*digits == '-') > DIGITS_THAT_FIT
                                           : !strcmp(scalar, "i64") || !strcmp(scalar, "u64");
}

static void write_ts_constants(Script *script) {
    Sheet *sheet = script->sheet;
    const tinge_reflection *reflection = sheet->reflection;
    uint32_t scope = new_scope(sheet);
    open_ts_object(sheet, "constants");
    for (size_t i = 0; i < reflection->constant_count; i++) {
        const tinge_const *constant = &reflection->constants[i];
        if (!constant->component_count)
            continue;
        bool is_list = constant->component_count > 1;
        add_text(sheet, "    %s: %s", take_key(sheet, scope, constant->name), is_list ? "[" : "");
        for (size_t j = 0; j < constant->component_count; j++) {
            bool is_big = needs_bigint(constant->scalar, constant->components[j]);
            script->has_bigints |= is_big;
            add_text(sheet, is_big ? "%sBigInt(\"%s\")" : "%s%s", j ? ", " : "", constant->components[j]);
        }
        add_text(sheet, "%s,\n", is_list ? "]" : "");
    }
    close_ts_object(sheet);
}

// `key` is what a pipeline's `constants` takes.
static void write_ts_overrides(Sheet *sheet) {
    open_ts_object(sheet, "overrides");
    for (size_t i = 0; i < sheet->reflection->override_count; i++) {
        const tinge_override *override = &sheet->reflection->overrides[i];
        add_text(sheet, "    %s: { id: %u, key: \"%s\" },\n", property_key(sheet, override->name),
                 (unsigned) override->id,
                 override->has_explicit_id ? format_text(sheet->context, "%u", (unsigned) override->id)
                                           : override->name);
    }
    close_ts_object(sheet);
}

static void write_ts_variables(Script *script) {
    Sheet *sheet = script->sheet;
    const tinge_reflection *reflection = sheet->reflection;
    uint32_t scope = new_scope(sheet);
    open_ts_object(sheet, "variables");
    for (size_t i = 0; i < reflection->resource_count; i++) {
        const tinge_resource *resource = &reflection->resources[i];
        add_text(sheet, "    %s: { // %s\n        group: %u,\n        binding: %u,\n",
                 take_key(sheet, scope, resource->name), resource->type, (unsigned)resource->point.group,
                 (unsigned)resource->point.binding);
        if (resource->layout)
            write_view_properties(script, resource->layout, resource->min_binding_size);
        add_text(sheet, "    },\n");
    }
    for (size_t i = 0; i < reflection->immediate_count; i++) {
        const tinge_immediate *immediate = &reflection->immediates[i];
        add_text(sheet, "    %s: { // immediate %s\n", take_key(sheet, scope, immediate->name),
                 immediate->layout->type);
        write_view_properties(script, immediate->layout, immediate->layout->size);
        add_text(sheet, "    },\n");
    }
    close_ts_object(sheet);
}

static void write_named_numbers(Sheet *sheet, const char *property, NamedNumbers numbers) {
    if (!numbers.count)
        return;
    uint32_t scope = new_scope(sheet);
    add_text(sheet, "        %s: {", property);
    for (uint32_t i = 0; i < numbers.count; i++)
        add_text(sheet, "%s %s: %u", i ? "," : "",
                 take_key(sheet, scope, *numbers.items[i].name ? numbers.items[i].name : "return"),
                 (unsigned)numbers.items[i].value);
    add_text(sheet, " },\n");
}

static void write_ts_entry_point(Sheet *sheet, size_t index) {
    const tinge_entry_point *entry = &sheet->reflection->entry_points[index];
    const tinge_pipeline *pipeline = sheet->written[index].pipeline;
    add_text(sheet, "    %s: {\n        name: \"%s\",\n        stage: \"%s\",\n",
             property_key(sheet, entry->name), entry->name,
             entry->stage == TINGE_VERTEX     ? "vertex"
             : entry->stage == TINGE_FRAGMENT ? "fragment"
                                              : "compute");
    if (pipeline && pipeline->function)
        add_text(sheet, "        function: \"%s\",\n", pipeline->function);
    if (entry->stage == TINGE_COMPUTE) {
        const uint32_t *size = workgroup_size_of(sheet, index);
        for (uint32_t axis = 0; axis < 3; axis++) {
            add_text(sheet, axis ? ", " : "        workgroupSize: [");
            add_text(sheet, "%s",
                     size[axis] ? format_text(sheet->context, "%u", (unsigned)size[axis]) : "undefined");
        }
        add_text(sheet, "],\n");
    }
    add_text(sheet, "        immediateSize: %u,\n",
             entry->immediate ? (unsigned)round_up(entry->immediate->size, 4) : 0);
    write_named_numbers(sheet, "locations", list_host_locations(sheet, entry));
    write_named_numbers(sheet, "target", list_target_facts(sheet, index));
    write_layout_entries(sheet, entry);
    add_text(sheet, "    },\n");
}

void write_typescript_types(Sheet *sheet) {
    Script script = {.sheet = sheet};
    write_struct_views(&script);
    write_ts_constants(&script);
    write_ts_overrides(sheet);
    write_ts_variables(&script);
    open_ts_object(sheet, "entryPoints");
    for (size_t i = 0; i < sheet->reflection->entry_point_count; i++)
        write_ts_entry_point(sheet, i);
    close_ts_object(sheet);
    write_merged_layouts(sheet);
    write_view_helpers(&script);

    Chars body = sheet->text;
    sheet->text = (Chars){0};
    add_text(sheet, "// " HOST_TITLE "\n%s", script.has_bigints ? "/// <reference lib=\"es2020\" />\n" : "");
    add_bytes(sheet, body.items, body.count);
}
