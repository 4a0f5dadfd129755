#include "remaps.h"

// Whatever else is wrong with a remap is reported at the variable that it moves.
static bool is_refused_without_place(const tinge_module *module, const Target *target, Request request,
                                     const tinge_binding_remap *only_remap) {
    request.remaps = only_remap;
    request.remap_count = only_remap != NULL;
    const tinge_output *output = write_request(module, target, request);
    bool is_refused = false;
    for (size_t i = 0; output->status == TINGE_REFUSED && i < output->messages.count; i++)
        is_refused |= output->messages.items[i].severity == TINGE_ERROR && !output->messages.items[i].line;
    tinge_output_free(output);
    return is_refused;
}

// Only the library knows of unused variables and of the bindings that it adds, so it is asked, with a remap
// that moves nothing.
void keep_matching_remaps(const tinge_module *module, const Target *target, Request *request,
                          atomic_bool *is_matched) {
    bool can_tell = !is_refused_without_place(module, target, *request, NULL);
    tinge_binding_remap *kept = reallocate(NULL, request->remap_count * sizeof *kept);
    size_t count = 0;
    for (size_t i = 0; i < request->remap_count; i++) {
        tinge_binding_point from = request->remaps[i].from;
        if (can_tell &&
            is_refused_without_place(module, target, *request, &(tinge_binding_remap){from, from}))
            continue;
        kept[count++] = request->remaps[i];
        is_matched[i] = true;
    }
    request->remaps = kept;
    request->remap_count = count;
}

Status refuse_unmatched_remaps(Log *log, const tinge_spirv_options *options, const atomic_bool *is_matched) {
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
