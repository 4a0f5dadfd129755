#include "remaps.h"

static bool is_refused(const tinge_module *module, tinge_spirv_options options,
                       const tinge_binding_remap *only_remap) {
    options.remaps = only_remap;
    options.remap_count = only_remap != NULL;
    const tinge_output *output = tinge_write_spirv(module, &options);
    bool refused = output->status == TINGE_REFUSED;
    tinge_output_free(output);
    return refused;
}

// Only the library knows of unused variables and of the bindings that it adds, so it is asked, with a remap
// that moves nothing.
void keep_matching_remaps(const tinge_module *module, tinge_spirv_options *options, bool *is_matched) {
    bool can_tell = !is_refused(module, *options, NULL);
    tinge_binding_remap *kept = reallocate(NULL, options->remap_count * sizeof *kept);
    size_t count = 0;
    for (size_t i = 0; i < options->remap_count; i++) {
        tinge_binding_point from = options->remaps[i].from;
        if (can_tell && is_refused(module, *options, &(tinge_binding_remap){from, from}))
            continue;
        kept[count++] = options->remaps[i];
        is_matched[i] = true;
    }
    options->remaps = kept;
    options->remap_count = count;
}

Status refuse_unmatched_remaps(Log *log, const tinge_spirv_options *options, const bool *is_matched) {
    Status status = STATUS_OK;
    for (size_t i = 0; i < options->remap_count; i++) {
        tinge_binding_point from = options->remaps[i].from;
        if (!is_matched[i])
            status = log_error(log, STATUS_REFUSED, "tinge",
                               new_text("--remap moves group %u, binding %u, but no input has anything there",
                                        (unsigned)from.group, (unsigned)from.binding));
    }
    return status;
}
