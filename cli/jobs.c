#include "jobs.h"
#include "c_header.h"
#include "paths.h"
#include "targets.h"

#include <stdlib.h>

Job job_at(const Options *options, size_t index) {
    const char *input = options->inputs[index];
    return (Job){input, is_standard_stream(input) ? "<stdin>" : input};
}

static char *new_stem(const Options *options, const Job *job, const char *part) {
    const char *name = options->name                    ? options->name
                       : is_standard_stream(job->input) ? "stdin"
                                                        : file_name_of(job->input);
    size_t length = options->name ? strlen(name) : (size_t)(ending_of(name) - name);
    return new_text("%.*s%s%s", (int)length, name, part ? "." : "", part ? part : "");
}

static char *path_in_folder(const Options *options, const Destination *destination, bool names_target,
                            const char *ending) {
    return new_text("%s%s%s%s%s%s", options->output_dir, separator_after(options->output_dir),
                    destination->stem, names_target ? "." : "",
                    names_target ? environment_name(destination->target->environment) : "", ending);
}

static bool has_several_reflections(const Options *options) {
    size_t count = 0;
    for (size_t i = 0; i < options->target_count; i++)
        count += options->targets[i].reflects;
    return count > 1;
}

Destination new_destination(const Options *options, const Job *job, const Target *target, const char *part) {
    Destination destination = {target, part ? part : options->spirv.entry_point,
                               .stem = new_stem(options, job, part)};
    const char *module = options->output;
    const char *reflection = options->reflection.path;
    if (target->reflects && !reflection && module && strcmp(ending_of(module), ".json") == 0) {
        reflection = module;
        module = NULL;
    }
    if (target->reflects)
        destination.reflection_path =
            options->output_dir
                ? path_in_folder(options, &destination, has_several_reflections(options), ".json")
                : new_text("%s", reflection ? reflection : "-");
    if (options->parse_only || options->dumps_ir || only_formats(options))
        return destination;
    if (options->output_dir)
        destination.module_path =
            path_in_folder(options, &destination, target->shares_ending, format_ending(target->format));
    else if (module || !target->reflects)
        destination.module_path = new_text("%s", module ? module : "-");
    return destination;
}

void release_destination(Destination *destination) {
    free(destination->stem);
    free(destination->module_path);
    free(destination->reflection_path);
}

char *array_name(const Options *options, const Destination *destination) {
    const Target *target = destination->target;
    if (options->c_name)
        return new_text("%s", options->c_name);
    return c_name_from_stem(destination->stem, target->shares_ending ? environment_name(target->environment)
                                                                     : language_suffix(target->language));
}

static bool writes_modules(const Options *options, const Target *target) {
    return options->output_dir && !options->parse_only && !target->is_types;
}

bool always_splits(const Options *options, const Target *target) {
    return writes_modules(options, target) && options->splitting == SPLIT_ALWAYS;
}

// A text holds one entry point, as does a module for SDL3.
bool may_split(const Options *options, const Target *target) {
    bool holds_one = is_text(target->language) || (target->language == SPIRV && options->spirv.bindings);
    return always_splits(options, target) ||
           (writes_modules(options, target) && options->splitting == SPLIT_AUTO && holds_one &&
            !options->entry_point_count);
}
