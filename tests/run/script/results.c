// The host's side of prelude.wgsl: the values that a shader puts, and the `//=` comments that want them.

#include <string.h>

#include "../support.h"
#include "script.h"
#include "values.h"

typedef struct Entry {
    uint32_t tag; // 1 + NumberType; 0 after the last
    uint32_t bits;
} Entry;

enum { ENTRY_COUNT = 1024 };

void make_result_buffers(Script *script) {
    Backend *backend = script->backend;
    backend->create_buffer(backend, add_resource(&script->resources, "put_entries"),
                           (Bytes){NULL, ENTRY_COUNT * sizeof(Entry)});
    backend->create_buffer(backend, add_resource(&script->resources, "hidden_zero"), (Bytes){NULL, 16});
}

void collect_results(Script *script) {
    if (script->missing_results == MISSING_PASSED_OVER) {
        script->missing_results = NONE_MISSING;
        script->results_checked = script->result_count;
    }
    Bytes bytes = find_resource(&script->resources, "put_entries")->bytes;
    const Entry *entries = (const void *)bytes.data;
    for (size_t i = 0; i < ENTRY_COUNT && entries[i].tag; i++) {
        if (entries[i].tag > 1 + NUMBER_F32)
            fatal("the shader has overwritten its results");
        *APPEND(script->results, script->result_count) = decode_number(entries[i].tag - 1, &entries[i].bits);
    }
    memset(bytes.data, 0, bytes.size);
}

void check_results(Script *script, Directive *directive) {
    if (script->missing_results != NONE_MISSING) {
        script->missing_results = MISSING_PASSED_OVER;
        take_rest(directive);
        return;
    }
    int position = 1;
    for (ValueReader reader = {.directive = directive}; next_value(&reader); position++) {
        if (script->results_checked == script->result_count)
            fail_at(directive, "the shader put only %zu values", script->result_count);
        check_value(&reader, script->results[script->results_checked++], scratch_text("value %d", position));
    }
}
