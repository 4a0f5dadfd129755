#include "host_types.h"
#include "c_header.h"
#include "writing.h"

#include <stdlib.h>

static const tinge_output *write_with_outputs(const tinge_reflection *reflection, const Options *options,
                                              const Destination *destination, const tinge_output **outputs,
                                              size_t count) {
    char *default_prefix = c_name_from_stem(destination->stem, "");
    tinge_host_options host = {destination->target->format == FORMAT_C_TYPES ? TINGE_HOST_C
                                                                             : TINGE_HOST_TYPESCRIPT,
                               options->c_name ? options->c_name : default_prefix, outputs, count};
    const tinge_output *types = tinge_write_host_types(reflection, &host);
    free(default_prefix);
    return types;
}

static const tinge_output *write_facts(const tinge_module *module, const Options *options,
                                       const Target *target, const char *entry_point) {
    tinge_pipeline_options sizes = options->pipeline;
    sizes.entry_point = entry_point;
    sizes.limits = NULL;
    return target->wants_slots
               ? write_request(module, target,
                               (Request){entry_point, options->spirv.remaps, options->spirv.remap_count})
               : tinge_check_pipelines(module, &sizes);
}

const tinge_output *write_host_types(const tinge_module *module, const tinge_reflection *reflection,
                                     const Options *options, const Destination *destination) {
    // Without slots, one output has the sizes of all entry points.
    bool takes_all_at_once = !destination->target->wants_slots && !options->entry_point_count;
    size_t wanted = takes_all_at_once ? 1 : count_entry_points(options, reflection);
    const tinge_output **outputs = reallocate(NULL, (wanted + 1) * sizeof(tinge_output *));
    const tinge_output *result = NULL;
    size_t count = 0;
    while (count < wanted && !result) {
        outputs[count] = write_facts(module, options, destination->target,
                                     takes_all_at_once ? NULL : entry_point_at(options, reflection, count));
        if (outputs[count]->status == TINGE_OK)
            count++;
        else
            result = outputs[count];
    }
    if (!result)
        result = write_with_outputs(reflection, options, destination, outputs, count);
    while (count)
        tinge_output_free(outputs[--count]);
    free((void *)outputs);
    return result;
}
