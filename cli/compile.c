#include "compile.h"
#include "host_types.h"
#include "remaps.h"
#include "results.h"

#include <stdlib.h>

typedef struct Checked {
    const tinge_module *module;
    const tinge_reflection *reflection; // null if no target needs it
} Checked;

// Reflection is how one learns which overrides need values, so it must also work without them.
static bool reflects_module_alone(const Options *options, const Destination *destination,
                                  const tinge_reflection *reflection) {
    if (options->parse_only)
        return true;
    if (destination->module_path || destination->target->language == WGSL || options->validate ||
        destination->entry_point || options->spirv.override_count || options->spirv.spec_constants)
        return false;
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        for (size_t j = 0; j < reflection->entry_points[i].override_count; j++)
            if (!reflection->entry_points[i].overrides[j]->has_default)
                return true;
    return reflection->entry_point_count == 0;
}

// WGSL is written from the source's text, which a module does not keep.
static const tinge_output *write_wgsl(const Run *run, const char *entry_point) {
    tinge_wgsl_options options = run->options->wgsl;
    options.entry_point = entry_point;
    return tinge_compile_wgsl(run->source, run->length, &run->check, &options);
}

static const tinge_output *write_output(const Run *run, Checked checked, const Destination *destination) {
    const Target *target = destination->target;
    if (target->is_types)
        return write_host_types(checked.module, checked.reflection, run->options, destination);
    if (target->language == WGSL)
        return write_wgsl(run, destination->entry_point);
    Request request = {destination->entry_point, target->spirv.remaps, target->spirv.remap_count};
    if (!run->shared->matched_remaps)
        return write_request(checked.module, target, request);
    keep_matching_remaps(checked.module, target, &request, run->shared->matched_remaps);
    const tinge_output *output = write_request(checked.module, target, request);
    free((void *)request.remaps);
    return output;
}

static Status write_results(const Run *run, Checked checked, const Destination *destination) {
    const tinge_output *output = NULL;
    Status status = STATUS_OK;
    bool reflects = checked.reflection && destination->reflection_path;
    if (reflects ? !reflects_module_alone(run->options, destination, checked.reflection)
                 : destination->module_path != NULL) {
        output = write_output(run, checked, destination);
        status = save_output(run, destination, output);
    }
    if (status == STATUS_OK && reflects)
        status = save_reflection(run, destination->reflection_path, checked.reflection, output);
    tinge_output_free(output);
    return status;
}

static Status write_parts(const Run *run, Checked checked, const Target *target) {
    const Options *options = run->options;
    size_t count = count_entry_points(options, checked.reflection);
    if (!count)
        return log_error(run->log, STATUS_REFUSED, run->job.name,
                         new_text("there is no entry point to write"));
    if (count > 1 && options->c_name && target->format == FORMAT_C)
        return log_error(run->log, STATUS_TROUBLE, run->job.name, new_text("--c-name takes one entry point"));
    Destination *parts = reallocate(NULL, count * sizeof *parts);
    for (size_t i = 0; i < count; i++)
        parts[i] =
            new_destination(options, &run->job, target, entry_point_at(options, checked.reflection, i));
    Status clash = check_parts(&run->shared->plan, &run->job, parts, count, run->log);
    Status status = clash;
    for (size_t i = 0; i < count; i++) {
        if (clash == STATUS_OK)
            status = worse(status, write_results(run, checked, &parts[i]));
        release_destination(&parts[i]);
    }
    free(parts);
    return status;
}

static Status write_target(const Run *run, Checked checked, const Target *target) {
    const Options *options = run->options;
    if (checked.reflection && may_split(options, target) &&
        (always_splits(options, target) || checked.reflection->entry_point_count > 1))
        return write_parts(run, checked, target);
    Destination whole = new_destination(options, &run->job, target, NULL);
    Status status = write_results(run, checked, &whole);
    release_destination(&whole);
    return status;
}

static bool needs_reflection(const Options *options) {
    for (const Target *target = options->targets; target < options->targets + options->target_count; target++)
        if (target->reflects || target->is_types || may_split(options, target))
            return true;
    return false;
}

// One that is refused does not stop the others.
static Status write_targets(const Run *run, const tinge_module *module) {
    Checked checked = {module, needs_reflection(run->options) ? tinge_reflect(module) : NULL};
    Status status = checked.reflection
                        ? take_result(run, checked.reflection->status, &checked.reflection->messages)
                        : STATUS_OK;
    size_t count = status == STATUS_OK ? run->options->target_count : 0;
    for (size_t i = 0; i < count; i++)
        status = worse(status, write_target(run, checked, &run->options->targets[i]));
    tinge_reflection_free(checked.reflection);
    return status;
}

static Status dump_ir(const Run *run, const tinge_module *module) {
    const Target *target = run->options->targets;
    bool lowers = !run->options->parse_only;
    const tinge_output *listing = tinge_list_ir(module, lowers ? &target->spirv : NULL,
                                                lowers && is_text(target->language) ? &target->text : NULL);
    Status status = take_result(run, listing->status, &listing->messages);
    if (status == STATUS_OK)
        status = deliver(run->log, "-", listing->text, listing->text_length);
    tinge_output_free(listing);
    return status;
}

static Status take_verdict(const Run *run, const tinge_output *output) {
    Status status = take_result(run, output->status, &output->messages);
    tinge_output_free(output);
    return status;
}

static Status check_limits(const Run *run, const tinge_module *module) {
    const Options *options = run->options;
    tinge_pipeline_options pipeline = options->pipeline;
    Status status = STATUS_OK;
    for (size_t i = 0; pipeline.limits && (i == 0 || i < options->entry_point_count); i++) {
        pipeline.entry_point = options->entry_point_count ? options->entry_points[i] : NULL;
        status = worse(status, take_verdict(run, tinge_check_pipelines(module, &pipeline)));
    }
    return status;
}

// Keeps the first input's module for the last.
static Status check_stages(const Run *run, const tinge_module *module) {
    const StageNames *stages = &run->options->stages;
    if (stages->are_checked && run->index == 0)
        run->shared->vertex_module = module;
    if (!run->shared->vertex_module || run->index + 1 < run->options->input_count)
        return STATUS_OK;
    return take_verdict(
        run, tinge_check_stages(run->shared->vertex_module, stages->vertex, module, stages->fragment));
}

static Status compile_in_steps(const Run *run) {
    const tinge_module *module = tinge_check(run->source, run->length, &run->check);
    Status status = take_result(run, module->status, &module->messages);
    add_imports(run->rule, module->files, module->file_count);
    if (status == STATUS_OK) {
        status = check_limits(run, module);
        status = worse(status, check_stages(run, module));
    }
    if (status == STATUS_OK)
        status = run->options->dumps_ir ? dump_ir(run, module) : write_targets(run, module);
    if (module != run->shared->vertex_module)
        tinge_module_free(module);
    return status;
}

// For one output, one call is faster than two.
static Status compile_at_once(const Run *run, const Target *target) {
    Destination whole = new_destination(run->options, &run->job, target, NULL);
    const tinge_output *output =
        target->language == SPIRV  ? tinge_compile(run->source, run->length, &run->check, &target->spirv)
        : target->language == WGSL ? write_wgsl(run, whole.entry_point)
                                   : tinge_compile_text(run->source, run->length, &run->check, &target->text);
    add_imports(run->rule, output->files, output->file_count);
    Status status = save_output(run, &whole, output);
    tinge_output_free(output);
    release_destination(&whole);
    return status;
}

Status compile_source(const Run *run) {
    const Options *options = run->options;
    bool needs_module = options->target_count > 1 || options->parse_only || options->dumps_ir ||
                        options->pipeline.limits || options->stages.are_checked ||
                        run->shared->matched_remaps || needs_reflection(options);
    return needs_module ? compile_in_steps(run) : compile_at_once(run, options->targets);
}
