#include "conflicts.h"
#include "c_header.h"
#include "paths.h"

static const char *find_formatting_conflict(const Options *options) {
    if (options->formats_in_place && options->checks_format)
        return "--check-format changes no file: leave out --in-place";
    if (options->output || options->output_dir || options->name || options->reflection.is_wanted ||
        options->parse_only || options->dumps_ir || options->validate || options->c_name ||
        options->formats.count > 1 || !has_choice(&options->formats, FORMAT_WGSL) || options->splitting ||
        options->wgsl.minify || options->wgsl.entry_point || options->wgsl.override_count ||
        options->pipeline.limits || options->stages.are_checked)
        return "--in-place and --check-format only format their inputs: leave out the options for outputs "
               "and pipelines";
    return NULL;
}

static const char *find_naming_conflict(const Options *options) {
    if (options->c_name && !is_c_identifier(options->c_name))
        return "--c-name takes a C identifier";
    if (options->c_name && options->input_count > 1 &&
        (!has_choice(&options->formats, FORMAT_C_TYPES) || has_choice(&options->formats, FORMAT_C)))
        return "--c-name takes one input";
    if (options->name && options->input_count > 1)
        return "--name takes one input";
    if (options->name && (!*options->name || file_name_of(options->name) != options->name))
        return "--name takes the name of a file, without a folder";
    for (size_t i = 0; i < options->entry_point_count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(options->entry_points[i], options->entry_points[j]) == 0)
                return "--entry-point has one name twice";
    return NULL;
}

static bool writes_nothing(const Options *options) {
    return options->parse_only && !options->reflection.is_wanted;
}

const char *find_conflict(const Options *options) {
    if (!options->input_count)
        return "no input file";
    if (only_formats(options))
        return find_formatting_conflict(options);
    // Host types hold any number of entry points.
    bool is_split = options->splitting == SPLIT_ALWAYS && !has_choice(&options->formats, FORMAT_C_TYPES) &&
                    !has_choice(&options->formats, FORMAT_TS_TYPES);
    bool has_several_outputs = options->formats.count > 1 || options->environments.count > 1 || is_split;
    if (options->entry_point_count > 1 && options->splitting == SPLIT_NEVER)
        return "several entry points need a file each: leave out --split-entry-points=never";
    if (options->dumps_ir && (options->input_count > 1 || options->output || options->output_dir ||
                              options->reflection.is_wanted || options->validate))
        return "--dump-ir takes one input and only prints: leave out -o, --output-dir, --reflect and "
               "--validate";
    if (options->dumps_ir && (has_several_outputs || options->entry_point_count > 1))
        return "--dump-ir takes one target, and one entry point or all";
    if (options->output_dir && (options->output || options->reflection.path))
        return "--output-dir names the files itself: leave out -o, and the FILE of --reflect";
    if (options->output_dir && !*options->output_dir)
        return "--output-dir needs a folder";
    if (options->stages.are_checked && options->input_count > 2)
        return "--check-stages takes one input, or the vertex shader's and then the fragment shader's";
    if (options->input_count > 1 && !options->output_dir && !writes_nothing(options))
        return "several inputs need --output-dir, or --parse-only alone";
    if (has_several_outputs && !options->output_dir && !writes_nothing(options))
        return "several formats, targets or entry points need --output-dir";
    return find_naming_conflict(options);
}

const char *find_target_conflict(const Options *options) {
    size_t types_count = 0;
    size_t header_count = 0;
    for (size_t i = 0; i < options->target_count; i++) {
        types_count += options->targets[i].is_types;
        header_count += options->targets[i].format == FORMAT_C;
    }
    if (types_count == options->target_count &&
        (options->validate || options->reflection.is_wanted || options->wgsl.minify))
        return "host types are no module: leave out --validate, --reflect and --minify";
    if (types_count && options->spirv.remaps && options->input_count > 1)
        return "host types take --remap with one input";
    if (options->c_name && header_count > 1)
        return "--c-name takes one target";
    return NULL;
}

static bool writes_language(const Options *options, Language language) {
    for (size_t i = 0; i < options->target_count; i++)
        if (options->targets[i].language == language)
            return true;
    return false;
}

const char *find_misplaced_version(const Options *options) {
    if (options->shader_model && !writes_language(options, HLSL))
        return "--hlsl-shader-model is only for HLSL";
    if (options->msl_version && !writes_language(options, MSL))
        return "--msl-version is only for MSL";
    return NULL;
}
