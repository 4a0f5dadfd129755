#include "trip.h"

#include <string.h>

#include "../common/interface.h"
#include "../support.h"
#include "../vulkan/optimizer.h"

// Frees the text.
static Arrival compile_written(const Backend *backend, const Departure *departure,
                               const tinge_output *written, const char *complaint) {
    const tinge_output *output =
        compile_for(backend, written->text, departure->check_options, departure->options);
    if (!complaint && output->status != TINGE_OK)
        complaint = output->messages.text;
    if (complaint)
        complaint = scratch_text("%s\nafter a trip through this text:\n%s", complaint, written->text);
    tinge_output_free(written);
    return (Arrival){output, .complaint = complaint};
}

// The length of a binding_array goes by the variable's name.
static const tinge_override_value *rename_keys(const tinge_spirv_options *options,
                                               const tinge_output *minified) {
    tinge_override_value *values = scratch(options->override_count * sizeof *values);
    for (size_t i = 0; i < options->override_count; i++)
        values[i] = (tinge_override_value){find_new_name(minified, options->overrides[i].key, ""),
                                           options->overrides[i].value};
    return values;
}

static Arrival compile_minified(const Backend *backend, const Departure *departure) {
    size_t length = strlen(departure->source);
    const tinge_output *written = tinge_compile_wgsl(departure->source, length, departure->check_options,
                                                     &(tinge_wgsl_options){.minify = true});
    if (written->status != TINGE_OK)
        return (Arrival){.output = written};
    Departure onward = *departure;
    onward.options.overrides = rename_keys(&departure->options, written);
    return compile_written(
        backend, &onward, written,
        compare_interfaces(departure->source, length, written, departure->check_options, NULL));
}

Arrival compile_spirv_again(const Backend *backend, const Departure *departure, Words words) {
    const tinge_output *written = tinge_read_spirv(words.items, words.count * sizeof *words.items, NULL);
    return written->status == TINGE_OK ? compile_written(backend, departure, written, NULL)
                                       : (Arrival){.output = written};
}

// The words already hold what the other options do.
static Arrival compile_reread(const Backend *backend, const Departure *departure,
                              const tinge_output *direct) {
    const tinge_spirv_options *first = &departure->options;
    Departure onward = {.check_options = departure->check_options,
                        .options = {.disable_robustness = first->disable_robustness,
                                    .disable_workgroup_init = first->disable_workgroup_init,
                                    .disable_loop_bounding = first->disable_loop_bounding,
                                    .spec_constants = first->spec_constants,
                                    .combine_samplers = first->combine_samplers,
                                    .no_point_size = first->no_point_size,
                                    .driver = first->driver}};
    Words words = {direct->words, direct->word_count};
    return compile_spirv_again(backend, &onward, optimize_spirv(words, departure->check_options->file_name));
}

// Gives back what the host goes by and the text no longer says. Nothing else sees the output, so it is
// changed in place.
static const char *restore_roles(const tinge_output *output, const tinge_output *direct) {
    for (size_t i = 0; i < output->pipeline_count && i < direct->pipeline_count; i++) {
        tinge_pipeline *pipeline = (tinge_pipeline *)&output->pipelines[i];
        pipeline->depth_range_offset = direct->pipelines[i].depth_range_offset;
        if (pipeline->depth_range_offset) // the range is now within a struct, which WGSL pads
            pipeline->push_constant_size = direct->pipelines[i].push_constant_size;
    }
    for (size_t i = 0; i < output->binding_count; i++) {
        tinge_binding *binding = (tinge_binding *)&output->bindings[i];
        const tinge_binding *known = direct->bindings;
        while (known < direct->bindings + direct->binding_count &&
               memcmp(&known->point, &binding->point, sizeof known->point) != 0)
            known++;
        if (known == direct->bindings + direct->binding_count)
            return scratch_text("'%s' is bound at a new place", binding->name);
        binding->name = scratch_text("%s", known->name);
        binding->sampler_name = known->sampler_name ? scratch_text("%s", known->sampler_name) : NULL;
        binding->role = known->role;
    }
    return NULL;
}

Arrival compile_by_trip(const Backend *backend, const Departure *departure) {
    const tinge_output *direct =
        compile_for(backend, departure->source, departure->check_options, departure->options);
    if (backend->trip == NO_TRIP || direct->status != TINGE_OK)
        return (Arrival){.output = direct};
    Arrival arrival = backend->trip == MINIFIED ? compile_minified(backend, departure)
                                                : compile_reread(backend, departure, direct);
    if (!arrival.complaint)
        arrival.complaint = restore_roles(arrival.output, direct);
    tinge_output_free(direct);
    return arrival;
}
