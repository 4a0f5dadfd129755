#include "host_types.h"
#include "c_header.h"
#include "writing.h"

#include <stdlib.h>

char *find_types_conflict(const Options *options) {
    if (options->validate || options->reflection.is_wanted || options->wgsl.minify)
        return new_text("host types are no module: leave out --validate, --reflect and --minify");
    if (options->spirv.remaps && options->input_count > 1)
        return new_text("host types take --remap with one input");
    return NULL;
}

static const tinge_output *write_with_outputs(const tinge_reflection *reflection, const Options *options,
                                              const Job *job, const tinge_output **outputs, size_t count) {
    char *default_prefix = c_name_from_stem(job->stem, "");
    tinge_host_options host = {job->format == FORMAT_C_TYPES ? TINGE_HOST_C : TINGE_HOST_TYPESCRIPT,
                               options->c_name ? options->c_name : default_prefix, outputs, count};
    const tinge_output *types = tinge_write_host_types(reflection, &host);
    free(default_prefix);
    return types;
}

// Without slots, one output has the sizes of all entry points.
static const tinge_output *write_facts(const tinge_module *module, const Options *options,
                                       const char *entry_point) {
    tinge_pipeline_options sizes = options->pipeline;
    sizes.limits = NULL;
    return options->wants_slots
               ? write_request(module, options,
                               (Request){entry_point, options->spirv.remaps, options->spirv.remap_count})
               : tinge_check_pipelines(module, &sizes);
}

const tinge_output *write_host_types(const tinge_module *module, const tinge_reflection *reflection,
                                     const Options *options, const Job *job) {
    bool writes_each = options->wants_slots && !job->entry_point;
    size_t wanted = writes_each ? reflection->entry_point_count : 1;
    const tinge_output **outputs = reallocate(NULL, (wanted + 1) * sizeof(tinge_output *));
    const tinge_output *result = NULL;
    size_t count = 0;
    while (count < wanted && !result) {
        outputs[count] = write_facts(module, options,
                                     writes_each ? reflection->entry_points[count].name : job->entry_point);
        if (outputs[count]->status == TINGE_OK)
            count++;
        else
            result = outputs[count];
    }
    if (!result)
        result = write_with_outputs(reflection, options, job, outputs, count);
    while (count)
        tinge_output_free(outputs[--count]);
    free((void *)outputs);
    return result;
}
