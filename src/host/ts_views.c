// Typed views of a buffer, in TypeScript. A view holds no data: it reads and writes the buffer in place.

#include "host/typescript.h"

static const HostScalar *use_scalar(Script *script, const tinge_layout *layout) {
    const HostScalar *scalar = host_scalar(layout);
    script->has_bigints |= scalar->is_bigint;
    script->has_halves |= scalar->size == 2;
    return scalar;
}

static bool is_lone_scalar(const tinge_layout *layout) {
    return layout->rows == 1;
}

// The layout whose scalars fill a typed array for this one, or null if it needs more than that.
static const tinge_layout *flat_layout_of(const tinge_layout *layout) {
    if (layout->element)
        return is_lone_scalar(layout->element) ? layout->element : NULL;
    return layout->structure ? NULL : layout;
}

static void write_view_type(Script *script, const tinge_layout *layout) {
    Sheet *sheet = script->sheet;
    if (flat_layout_of(layout)) {
        add_text(sheet, "%sArray", use_scalar(script, flat_layout_of(layout))->js_type);
    } else if (layout->structure) {
        add_text(sheet, "%s", script->view_types[index_of_struct(sheet, layout->structure)]);
    } else {
        add_text(sheet, "Elements<");
        write_view_type(script, layout->element);
        add_text(sheet, ">");
    }
}

// An expression of `buffer`, `at` and, if the layout is runtime-sized, `size`.
static void write_view(Script *script, const tinge_layout *layout, uint32_t offset) {
    Sheet *sheet = script->sheet;
    Context *context = sheet->context;
    const char *at = offset ? format_text(context, "at + %u", (unsigned)offset) : "at";
    if (layout->structure) {
        add_text(sheet, "new%s(buffer, %s%s)", script->view_types[index_of_struct(sheet, layout->structure)],
                 at, layout->runtime_sized ? ", size" : "");
        return;
    }
    const HostScalar *scalar = flat_layout_of(layout) ? use_scalar(script, flat_layout_of(layout)) : NULL;
    unsigned stride = scalar ? scalar->size : layout->stride;
    const char *count = !layout->runtime_sized ? format_text(context, "%u", (unsigned)layout->size / stride)
                        : offset
                            ? format_text(context, "Math.floor((size - %u) / %u)", (unsigned)offset, stride)
                            : format_text(context, "Math.floor(size / %u)", stride);
    if (scalar) {
        add_text(sheet, "new %sArray(buffer, %s, %s)", scalar->js_type, at, count);
        return;
    }
    script->has_elements = true;
    add_text(sheet, "elements(%s, %s, %u, (at) => ", at, count, stride);
    write_view(script, layout->element, 0);
    add_text(sheet, ")");
}

void write_view_properties(Script *script, const tinge_layout *layout, uint32_t size) {
    Sheet *sheet = script->sheet;
    const tinge_member *tail = layout->structure ? tail_of(layout->structure) : NULL;
    const tinge_layout *array = tail ? tail->layout : layout;
    add_text(sheet, "        size: %u,\n", (unsigned)size);
    if (layout->runtime_sized) // WebGPU binds a multiple of four bytes
        add_text(sheet,
                 "        sizeFor: (count: number) => Math.max(%u, Math.ceil((%u + count * %u) / 4) * 4),\n",
                 (unsigned)size, tail ? (unsigned)tail->offset : 0, (unsigned)max_u32(array->stride, 1));
    add_text(sheet, "        view: (buffer: ArrayBufferLike, at = 0%s) => ",
             layout->runtime_sized ? ", size = buffer.byteLength - at" : "");
    write_view(script, layout, 0);
    add_text(sheet, ",\n");
}

// ---- Structs ----

static void write_view_interface(Script *script, const tinge_struct *structure, const char *type) {
    Sheet *sheet = script->sheet;
    add_text(sheet, "\nexport interface %s {\n", type);
    for (const tinge_member *member = structure->members;
         member < structure->members + structure->member_count; member++) {
        bool is_scalar = is_lone_scalar(member->layout);
        add_text(sheet, "    %s%s: ", is_scalar ? "" : "readonly ", property_key(sheet, member->name));
        if (is_scalar)
            add_text(sheet, "%s", use_scalar(script, member->layout)->is_bigint ? "bigint" : "number");
        else
            write_view_type(script, member->layout);
        add_text(sheet, "; // %s\n", member->layout->type);
    }
    add_text(sheet, "}\n");
}

static void write_view_function(Script *script, const tinge_struct *structure, const char *type) {
    Sheet *sheet = script->sheet;
    const tinge_member *end = structure->members + structure->member_count;
    add_text(sheet, "\nfunction new%s(buffer: ArrayBufferLike, at: number%s): %s {\n", type,
             tail_of(structure) ? ", size: number" : "", type);
    bool has_scalars = false;
    for (const tinge_member *member = structure->members; member < end; member++)
        has_scalars |= is_lone_scalar(member->layout);
    add_text(sheet, "%s    return {\n", has_scalars ? "    const data = new DataView(buffer, at);\n" : "");
    for (const tinge_member *member = structure->members; member < end; member++) {
        const char *key = property_key(sheet, member->name);
        if (is_lone_scalar(member->layout)) {
            const char *js_type = host_scalar(member->layout)->js_type;
            add_text(sheet, "        get %s() { return data.get%s(%u, true); },\n", key, js_type,
                     (unsigned)member->offset);
            add_text(sheet, "        set %s(value) { data.set%s(%u, value, true); },\n", key, js_type,
                     (unsigned)member->offset);
        } else {
            add_text(sheet, "        %s: ", key);
            write_view(script, member->layout, member->offset);
            add_text(sheet, ",\n");
        }
    }
    add_text(sheet, "    };\n}\n");
}

static void write_struct_facts(Script *script, const tinge_struct *structure) {
    Sheet *sheet = script->sheet;
    add_text(sheet, "    %s: {\n        offsets: {", property_key(sheet, structure->name));
    for (size_t i = 0; i < structure->member_count; i++)
        add_text(sheet, "%s %s: %u", i ? "," : "", property_key(sheet, structure->members[i].name),
                 (unsigned)structure->members[i].offset);
    add_text(sheet, " },\n");
    write_view_properties(
        script, &(tinge_layout){.structure = structure, .runtime_sized = tail_of(structure) != NULL},
        structure->size);
    add_text(sheet, "    },\n");
}

void write_struct_views(Script *script) {
    Sheet *sheet = script->sheet;
    uint32_t count;
    const tinge_struct **structs = list_host_structs(sheet, &count);
    script->view_types = NEW_ARRAY(sheet->context, const char *, count);
    for (uint32_t i = 0; i < count; i++) {
        script->view_types[i] = take_identifier(
            sheet, GLOBAL_SCOPE, format_text(sheet->context, "%sView", in_ascii(sheet, structs[i]->name)));
        write_view_interface(script, structs[i], script->view_types[i]);
        write_view_function(script, structs[i], script->view_types[i]);
    }
    add_text(sheet, "\nexport const structs = {\n");
    for (uint32_t i = 0; i < count; i++)
        write_struct_facts(script, structs[i]);
    add_text(sheet, "} as const;\n");
}

// ---- Helpers ----

// clang-format off
static const char elements_helper[] =
    "\n"
    "/** An array, whose elements get their views on demand. */\n"
    "export interface Elements<T> {\n"
    "    readonly byteOffset: number;\n"
    "    readonly length: number;\n"
    "    readonly stride: number;\n"
    "    at(index: number): T;\n"
    "}\n"
    "\n"
    "function elements<T>(byteOffset: number, length: number, stride: number, view: (at: number) => T): Elements<T> {\n"
    "    const at = (index: number) => {\n"
    "        if (index >>> 0 !== index || index >= length) throw new RangeError(`no element ${index} among ${length}`);\n"
    "        return view(byteOffset + index * stride);\n"
    "    };\n"
    "    return { byteOffset, length, stride, at };\n"
    "}\n";

static const char half_helpers[] =
    "\n"
    "/** A view holds an f16 as its bits. This gives those of the nearest. */\n"
    "export function toF16(value: number): number {\n"
    "    const sign = value < 0 || 1 / value < 0 ? 0x8000 : 0;\n"
    "    let scaled = Math.abs(value) * 2 ** 24;\n"
    "    if (!(scaled < 2 ** 40)) return sign | (isNaN(value) ? 0x7e00 : 0x7c00);\n"
    "    let exponent = 0;\n"
    "    for (; scaled >= 2048; scaled /= 2) exponent++;\n"
    "    const rounded = scaled % 1 === 0.5 ? 2 * Math.round(scaled / 2) : Math.round(scaled);\n"
    "    return sign | (exponent * 1024 + rounded);\n"
    "}\n"
    "\n"
    "export function fromF16(bits: number): number {\n"
    "    const exponent = (bits >> 10) & 31;\n"
    "    const fraction = bits & 1023;\n"
    "    const size = exponent === 31 ? (fraction ? NaN : Infinity)\n"
    "        : exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;\n"
    "    return bits & 0x8000 ? -size : size;\n"
    "}\n";
// clang-format on

void write_view_helpers(Script *script) {
    add_text(script->sheet, "%s%s", script->has_elements ? elements_helper : "",
             script->has_halves ? half_helpers : "");
}
