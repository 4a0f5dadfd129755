// The parts of the TypeScript writer. What it writes imports nothing, and needs only the ES5 library unless
// there are 64-bit integers.

#ifndef TINGE_HOST_TYPESCRIPT_H
#define TINGE_HOST_TYPESCRIPT_H

#include "host/host.h"

typedef struct Script {
    Sheet *sheet;
    const char **view_types; // by struct
    bool has_elements;
    bool has_bigints;
    bool has_halves;
} Script;

// The source's names are only properties, which may be any word.
static inline const char *property_key(Sheet *sheet, const char *name) {
    return in_ascii(sheet, name) == name ? name : format_text(sheet->context, "\"%s\"", name);
}

// ---- ts_views.c ----

INTERNAL void write_struct_views(Script *script);
// The properties `size`, `view` and perhaps `sizeFor`, of an object.
INTERNAL void write_view_properties(Script *script, const tinge_layout *layout, uint32_t size);
INTERNAL void write_view_helpers(Script *script);

// ---- ts_layouts.c ----

// The property `bindings`, of an entry point.
INTERNAL void write_layout_entries(Sheet *sheet, const tinge_entry_point *entry);
INTERNAL void write_merged_layouts(Sheet *sheet);

#endif
