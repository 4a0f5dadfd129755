// A header for C11 and C++11. Each gap is a member, so the layout owes nothing to the compiler's alignment.
//
// It has no include guard. Each struct has one that names its layout, and the rest may be repeated, so
// headers with one prefix can share a struct.

#include "base/report.h"
#include "host/host.h"

typedef struct CStruct {
    const char *name;
    const char **members;
    uint32_t scope; // of those
} CStruct;

typedef struct CHeader {
    Sheet *sheet;
    const char *prefix;
    CStruct *structs;
    const char *heading; // to write before the next line
} CHeader;

static void start_c_section(CHeader *header, const char *kind, const char *name) {
    header->heading = format_text(header->sheet->context, "\n// %s%s\n", kind, in_ascii(header->sheet, name));
}

static Sheet *c_line(CHeader *header) {
    if (header->heading)
        add_text(header->sheet, "%s", header->heading);
    header->heading = NULL;
    return header->sheet;
}

// PREFIX_subject_word, of which the last may be null.
static const char *c_name_of(CHeader *header, const char *subject, const char *word) {
    return take_c_identifier(header->sheet, format_text(header->sheet->context, "%s_%s%s%s", header->prefix,
                                                        subject, word ? "_" : "", word ? word : ""));
}

static void define_c_number(CHeader *header, const char *subject, const char *word, uint32_t number) {
    const char *name = c_name_of(header, subject, word);
    add_text(c_line(header), "#define %s %u\n", name, (unsigned)number);
}

// ---- Types ----

// Such as "float name[3][4]". A vec3 in an array has a fourth component, which is its padding.
static void declare_in_c(CHeader *header, const tinge_layout *layout, const char *name, bool is_element) {
    Sheet *sheet = header->sheet;
    const tinge_layout *inner = layout;
    while (inner->element)
        inner = inner->element;
    add_text(sheet, "%s %s",
             inner->structure ? header->structs[index_of_struct(sheet, inner->structure)].name
                              : host_scalar(inner)->c_type,
             name);
    for (; layout->stride; layout = layout->element) {
        add_text(sheet, "[%u]", (unsigned)layout->count);
        is_element = true;
        if (!layout->element)
            break;
    }
    uint32_t width = !inner->scalar ? inner->size : is_element && inner->rows == 3 ? 4 : inner->rows;
    if (!inner->structure && (width > 1 || !inner->scalar))
        add_text(sheet, "[%u]", (unsigned)width);
}

static void define_c_type(CHeader *header, const char *name, const tinge_layout *layout, bool is_element) {
    add_text(c_line(header), "typedef ");
    declare_in_c(header, layout, name, is_element);
    add_text(header->sheet, ";\n");
}

static void assert_c_size(CHeader *header, const char *name, uint32_t size) {
    add_text(header->sheet, "static_assert(sizeof(%s) == %u, \"WGSL's size\");\n", name, (unsigned)size);
}

static void define_c_elements(CHeader *header, const char *subject, const tinge_layout *array) {
    const char *name = c_name_of(header, subject, "Element");
    define_c_type(header, name, array->element, true);
    assert_c_size(header, name, array->stride);
    define_c_number(header, subject, "STRIDE", array->stride);
}

static void pad_c_struct(CHeader *header, uint32_t scope, uint32_t from, uint32_t to) {
    Sheet *sheet = header->sheet;
    if (to > from)
        add_text(sheet, "    uint8_t %s[%u];\n",
                 take_identifier(sheet, scope, format_text(sheet->context, "_pad%u", (unsigned)from)),
                 (unsigned)(to - from));
}

static void define_c_members(CHeader *header, const tinge_struct *structure, uint32_t index) {
    Sheet *sheet = header->sheet;
    const CStruct *named = &header->structs[index];
    const tinge_member *tail = tail_of(structure);
    size_t count = structure->member_count - (tail != NULL);
    uint32_t size = tail ? tail->offset : structure->size;
    // A tail may start where a compiler would still pad the struct.
    bool is_packed = size % min_u32(structure->alignment, 8) != 0;
    add_text(sheet, "%stypedef struct %s {\n", is_packed ? "#pragma pack(push, 2)\n" : "", named->name);
    uint32_t end = 0;
    for (size_t i = 0; i < count; i++) {
        const tinge_member *member = &structure->members[i];
        pad_c_struct(header, named->scope, end, member->offset);
        add_text(sheet, "    ");
        declare_in_c(header, member->layout, named->members[i], false);
        add_text(sheet, "; // %s\n", in_ascii(sheet, member->layout->type));
        end = member->offset + member->layout->size;
    }
    pad_c_struct(header, named->scope, end, size);
    add_text(sheet, "} %s;\n%s", named->name, is_packed ? "#pragma pack(pop)\n" : "");
    assert_c_size(header, named->name, size);
    for (size_t i = 0; i < count; i++)
        add_text(sheet, "static_assert(offsetof(%s, %s) == %u, \"WGSL's offset\");\n", named->name,
                 named->members[i], (unsigned)structure->members[i].offset);
}

// It is the same on every machine.
static uint32_t hash_of_layout(const tinge_struct *structure) {
    uint32_t hash = structure->size;
    for (size_t i = 0; i < structure->member_count; i++) {
        const tinge_member *member = &structure->members[i];
        hash = hash_string(hash_string(pair_key(hash, member->offset), member->name), member->layout->type);
    }
    return hash;
}

static void define_c_struct(CHeader *header, const tinge_struct *structure, uint32_t index) {
    Sheet *sheet = header->sheet;
    const char *guard = c_name_of(header, structure->name,
                                  format_text(sheet->context, "%08X", (unsigned)hash_of_layout(structure)));
    add_text(sheet, "\n#ifndef %s\n#define %s\n", guard, guard);
    const tinge_member *tail = tail_of(structure);
    if (tail != structure->members)
        define_c_members(header, structure, index);
    if (tail) {
        const char *subject = format_text(sheet->context, "%s_%s", structure->name, tail->name);
        define_c_elements(header, subject, tail->layout);
        define_c_number(header, subject, "OFFSET", tail->offset);
    }
    add_text(sheet, "#endif\n");
}

static void define_c_structs(CHeader *header) {
    uint32_t count;
    const tinge_struct **structs = list_host_structs(header->sheet, &count);
    header->structs = NEW_ARRAY(header->sheet->context, CStruct, count);
    for (uint32_t i = 0; i < count; i++) {
        header->structs[i].scope = new_scope(header->sheet);
        header->structs[i].members = name_c_members(header->sheet, structs[i], header->structs[i].scope);
    }
    for (uint32_t i = 0; i < count; i++)
        header->structs[i].name = c_name_of(header, structs[i]->name, NULL);
    for (uint32_t i = 0; i < count; i++)
        define_c_struct(header, structs[i], i);
}

// ---- Variables ----

static void define_c_contents(CHeader *header, const char *variable, const tinge_layout *layout) {
    if (layout->runtime_sized && layout->element)
        define_c_elements(header, variable, layout);
    else if (!layout->runtime_sized ||
             (layout->structure && tail_of(layout->structure) != layout->structure->members))
        define_c_type(header, c_name_of(header, variable, "Type"), layout, false);
}

static void define_c_resource(CHeader *header, const tinge_resource *resource) {
    start_c_section(header, "var ",
                    format_text(header->sheet->context, "%s: %s", resource->name, resource->type));
    define_c_number(header, resource->name, "GROUP", resource->point.group);
    define_c_number(header, resource->name, "BINDING", resource->point.binding);
    if (resource->count > 1)
        define_c_number(header, resource->name, "COUNT", resource->count);
    if (resource->layout) {
        define_c_number(header, resource->name, "MIN_SIZE", resource->min_binding_size);
        define_c_contents(header, resource->name, resource->layout);
    }
}

// ---- Constants ----

static const char *c_literal(Context *context, const char *scalar, const char *digits) {
    if (!strcmp(scalar, "bool"))
        return *digits == 't' ? "1" : "0";
    if (!strcmp(digits, "-9223372036854775808") && !strchr(scalar, 'f')) // no literal is that large
        return "-9223372036854775807 - 1";
    bool is_wide = !strcmp(scalar + 1, "64");
    if (strchr(scalar, 'f'))
        return format_text(context, "%s%s%s", digits, strpbrk(digits, ".e") ? "" : ".0",
                           *scalar == 'f' && !is_wide ? "f" : "");
    return format_text(context, "%s%s%s", digits, *scalar == 'u' ? "u" : "", is_wide ? "ll" : "");
}

// A vector or matrix is an initializer.
static void define_c_constant(CHeader *header, const tinge_const *constant) {
    if (!constant->component_count)
        return;
    const char *brackets = constant->component_count > 1     ? "{}"
                           : *constant->components[0] == '-' ? "()"
                                                             : NULL;
    const char *name = c_name_of(header, constant->name, NULL);
    Sheet *sheet = c_line(header);
    add_text(sheet, "#define %s %.1s", name, brackets ? brackets : "");
    for (size_t i = 0; i < constant->component_count; i++)
        add_text(sheet, "%s%s", i ? ", " : "",
                 c_literal(sheet->context, constant->scalar, constant->components[i]));
    add_text(sheet, "%s\n", brackets ? brackets + 1 : "");
}

// ---- Entry points ----

static void define_c_string(CHeader *header, const char *subject, const char *word, const char *text) {
    const char *name = c_name_of(header, subject, word);
    Sheet *sheet = c_line(header);
    add_text(sheet, "#define %s \"", name);
    for (const uint8_t *at = (const uint8_t *)text; *at; at++)
        add_text(sheet, *at < 0x80 ? "%c" : "\\%o", *at);
    add_text(sheet, "\"\n");
}

static void define_c_entry_point(CHeader *header, size_t index) {
    static const char *const axes[] = {"WORKGROUP_SIZE_X", "WORKGROUP_SIZE_Y", "WORKGROUP_SIZE_Z"};
    Sheet *sheet = header->sheet;
    const tinge_entry_point *entry = &sheet->reflection->entry_points[index];
    const tinge_pipeline *pipeline = sheet->written[index].pipeline;
    start_c_section(header, "fn ", entry->name);
    define_c_string(header, entry->name, "NAME", entry->name);
    if (pipeline && pipeline->function)
        define_c_string(header, entry->name, "FUNCTION", pipeline->function);
    for (uint32_t axis = 0; axis < 3; axis++)
        if (workgroup_size_of(sheet, index)[axis])
            define_c_number(header, entry->name, axes[axis], workgroup_size_of(sheet, index)[axis]);
    NamedNumbers locations = list_host_locations(sheet, entry);
    for (uint32_t i = 0; i < locations.count; i++) {
        const char *name = locations.items[i].name;
        define_c_number(header, entry->name,
                        format_text(sheet->context, "%s%sLOCATION", name, *name ? "_" : ""),
                        locations.items[i].value);
    }
    NamedNumbers facts = list_target_facts(sheet, index);
    for (uint32_t i = 0; i < facts.count; i++)
        define_c_number(header, entry->name, facts.items[i].name, facts.items[i].value);
}

// ---- The header ----

static bool is_c_prefix(const char *text) {
    static const char characters[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return *text && !strspn(text, "0123456789") && !text[strspn(text, characters)];
}

void write_c_types(Sheet *sheet, const char *prefix) {
    const tinge_reflection *reflection = sheet->reflection;
    if (!is_c_prefix(prefix))
        refuse(sheet->context, NO_SPAN, "the prefix must be a C identifier, but is '%s'", prefix);
    CHeader header = {sheet, .prefix = prefix};
    reserve_c_words(sheet);
    add_text(sheet, "// " HOST_TITLE "\n\n"
                    "#include <assert.h>\n#include <stddef.h>\n#include <stdint.h>\n");
    define_c_structs(&header);
    start_c_section(&header, "Constants", "");
    for (size_t i = 0; i < reflection->constant_count; i++)
        define_c_constant(&header, &reflection->constants[i]);
    start_c_section(&header, "Overrides", "");
    for (size_t i = 0; i < reflection->override_count; i++)
        define_c_number(&header, reflection->overrides[i].name, "ID", reflection->overrides[i].id);
    for (size_t i = 0; i < reflection->resource_count; i++)
        define_c_resource(&header, &reflection->resources[i]);
    for (size_t i = 0; i < reflection->immediate_count; i++) {
        start_c_section(&header, "var<immediate> ", reflection->immediates[i].name);
        define_c_contents(&header, reflection->immediates[i].name, reflection->immediates[i].layout);
    }
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        define_c_entry_point(&header, i);
}
