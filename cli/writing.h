// The library's calls for SPIR-V and for text, as one.

#ifndef TINGE_CLI_WRITING_H
#define TINGE_CLI_WRITING_H

#include "options.h"

// The options that differ from one output of a run to the next.
typedef struct Request {
    const char *entry_point;
    const tinge_binding_remap *remaps;
    size_t remap_count;
} Request;

static inline const tinge_output *write_request(const tinge_module *module, const Target *target,
                                                Request request) {
    tinge_spirv_options spirv = target->spirv;
    tinge_text_options text = target->text;
    spirv.entry_point = text.entry_point = request.entry_point;
    spirv.remaps = text.remaps = request.remaps;
    spirv.remap_count = text.remap_count = request.remap_count;
    return is_text(target->language) ? tinge_write_text(module, &text) : tinge_write_spirv(module, &spirv);
}

#endif
