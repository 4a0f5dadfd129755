#include "trip.h"

#include <string.h>

#include "../common/interface.h"
#include "../support.h"

// The text that a trip has written, and its output if it got that far.
typedef struct Arrival {
    const tinge_output *written;
    const tinge_output *output;
} Arrival;

static const char *go_by_minifier(const Backend *backend, const Departure *departure, Arrival *arrival) {
    size_t length = strlen(departure->source);
    const tinge_output *written = arrival->written = tinge_compile_wgsl(
        departure->source, length, departure->check_options, &(tinge_wgsl_options){.minify = true});
    if (written->status != TINGE_OK)
        return written->messages.text;
    arrival->output = compile_for(backend, written->text, departure->check_options, departure->options);
    return compare_interfaces(departure->source, length, written, departure->check_options, NULL);
}

// Resources are found by name. Nothing else sees the output, so it is changed in place.
static const char *restore_names(const tinge_output *output, const tinge_output *direct) {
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

const char *take_trip(const Backend *backend, const Departure *departure, const tinge_output **output) {
    if (backend->trip == NO_TRIP || (*output)->status != TINGE_OK)
        return NULL;
    Arrival arrival = {0};
    const char *complaint = go_by_minifier(backend, departure, &arrival);
    if (!complaint)
        complaint = arrival.output->status == TINGE_OK ? restore_names(arrival.output, *output)
                                                       : arrival.output->messages.text;
    if (complaint)
        complaint = scratch_text("%s\nafter a trip through this text:\n%s", complaint,
                                 arrival.written->text ? arrival.written->text : "");
    tinge_output_free(arrival.written);
    tinge_output_free(complaint ? arrival.output : *output);
    *output = complaint ? *output : arrival.output;
    return complaint;
}
