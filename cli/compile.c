#include "compile.h"
#include "c_header.h"
#include "files.h"
#include "formats.h"
#include "host_types.h"
#include "remaps.h"
#include "rewrite.h"
#include "spirv_tools.h"
#include "text_compilers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";
enum { BYTE_ORDER_MARK_SIZE = sizeof byte_order_mark - 1 };

typedef struct Run {
    const Job *jobs;
    const Job *job;
    const Options *options;
    Log *log;
    bool *matched_remaps;
    tinge_check_options check_options;
    const char *source;
    size_t length;
    Depfile *depfile;
    const tinge_output *read; // null unless the source is what was read from SPIR-V
    const tinge_module **vertex_module;
} Run;

// Comments and the names of files may hold anything.
static void mask_control_characters(Bytes text) {
    unsigned char *bytes = (unsigned char *)text.data;
    for (size_t i = 0; i < text.size; i++) {
        bool is_c1_control = i && bytes[i - 1] == 0xc2 && bytes[i] >= 0x80 && bytes[i] < 0xa0;
        bool is_blank = bytes[i] == '\n' || bytes[i] == '\t' ||
                        (bytes[i] == '\r' && i + 1 < text.size && bytes[i + 1] == '\n');
        if (is_c1_control)
            bytes[i - 1] = '?';
        if (is_c1_control || bytes[i] == 0x7f || (bytes[i] < ' ' && !is_blank))
            bytes[i] = '?';
    }
}

Status deliver(Log *log, const char *path, const void *data, size_t size) {
    Bytes masked = {0};
    if (size && is_standard_stream(path) && isatty(STDOUT_FILENO)) {
        masked = (Bytes){memcpy(reallocate(NULL, size), data, size), size};
        mask_control_characters(masked);
    }
    int error = write_file(path, masked.data ? masked.data : data, size);
    free(masked.data);
    if (!error)
        return STATUS_OK;
    return log_error(log, STATUS_TROUBLE, is_standard_stream(path) ? "<stdout>" : path,
                     new_text("cannot write: %s", strerror(error)));
}

static Status take_result(const Run *run, tinge_status status, const tinge_messages *messages) {
    if (status == TINGE_OUT_OF_MEMORY)
        return log_error(run->log, STATUS_TROUBLE, run->job->name, new_text("out of memory"));
    log_messages(run->log, messages);
    return status == TINGE_OK ? STATUS_OK : STATUS_REFUSED;
}

static Status write_module(const Run *run, const tinge_output *output) {
    const Job *job = run->job;
    if (job->format == FORMAT_SPIRV)
        return deliver(run->log, job->module_path, output->words, output->word_count * sizeof(uint32_t));
    if (output->text && job->format != FORMAT_C)
        return deliver(run->log, job->module_path, output->text, output->text_length);
    Bytes text;
    Status status = STATUS_OK;
    if (job->format == FORMAT_C) {
        char *default_name = c_name_from_stem(job->stem, language_suffix(run->options));
        const char *name = run->options->c_name ? run->options->c_name : default_name;
        text = format_c_header(name, language_name(run->options), output);
        free(default_name);
    } else {
        status = disassemble(run->log, job->name, output, &text);
    }
    if (status == STATUS_OK)
        status = deliver(run->log, job->module_path, text.data, text.size);
    free(text.data);
    return status;
}

static Status validate(const Run *run, const tinge_output *output) {
    const Options *options = run->options;
    if (options->writes_spirv)
        return validate_spirv(run->log, run->job->name, output, &options->spirv);
    if (options->writes_text)
        return validate_text(run->log, run->job->name, output, options->text.target);
    const tinge_module *module =
        tinge_check(output->text, output->text_length,
                    &(tinge_check_options){"<output>", options->check.language_features,
                                           options->check.experimental, .wgpu = options->check.wgpu});
    Status status =
        module->status == TINGE_OK ? STATUS_OK : take_result(run, module->status, &module->messages);
    tinge_module_free(module);
    return status;
}

static Status take_output(const Run *run, const tinge_output *output) {
    Status status = take_result(run, output->status, &output->messages);
    if (status == STATUS_OK && run->options->validate)
        status = validate(run, output);
    if (status == STATUS_OK && run->job->module_path)
        status = write_module(run, output);
    if (run->job->module_path)
        add_target(run->depfile, run->job->module_path);
    add_imports(run->depfile, output->files, output->file_count);
    return status;
}

// Reflection is how one learns which overrides need values, so it must also work without them.
static bool reflects_module_alone(const Run *run, const tinge_reflection *reflection) {
    const Options *options = run->options;
    if (options->parse_only)
        return true;
    if (run->job->module_path || options->validate || options->spirv.entry_point ||
        options->spirv.override_count || options->spirv.spec_constants)
        return false;
    for (size_t i = 0; i < reflection->entry_point_count; i++)
        for (size_t j = 0; j < reflection->entry_points[i].override_count; j++)
            if (!reflection->entry_points[i].overrides[j]->has_default)
                return true;
    return reflection->entry_point_count == 0;
}

static Status write_reflection(const Run *run, const tinge_reflection *reflection,
                               const tinge_output *output) {
    tinge_reflection with_origins = *reflection;
    with_origins.spirv_input = run->read;
    reflection = &with_origins;
    size_t length = tinge_format_reflection(reflection, output, NULL, 0);
    char *json = reallocate(NULL, length + 1);
    tinge_format_reflection(reflection, output, json, length + 1);
    Status status = deliver(run->log, run->job->reflection_path, json, length);
    add_target(run->depfile, run->job->reflection_path);
    free(json);
    return status;
}

static const tinge_output *write_output(const Run *run, const tinge_module *module) {
    Request request = {run->job->entry_point, run->options->spirv.remaps, run->options->spirv.remap_count};
    if (!run->matched_remaps)
        return write_request(module, run->options, request);
    keep_matching_remaps(module, run->options, &request, run->matched_remaps);
    const tinge_output *output = write_request(module, run->options, request);
    free((void *)request.remaps);
    return output;
}

// `reflection` is null if the job has no use for it.
static Status write_results(const Run *run, const tinge_module *module, const tinge_reflection *reflection) {
    const tinge_output *output = NULL;
    Status status = STATUS_OK;
    bool reflects = reflection && run->job->reflection_path;
    if (reflects ? !reflects_module_alone(run, reflection) : run->job->module_path != NULL) {
        output = run->options->writes_types ? write_host_types(module, reflection, run->options, run->job)
                                            : write_output(run, module);
        status = take_output(run, output);
    }
    if (status == STATUS_OK && reflects)
        status = write_reflection(run, reflection, output);
    tinge_output_free(output);
    return status;
}

// A text holds one entry point, as does a module for SDL3, so a folder gets files for each.
static bool splits_entry_points(const Options *options) {
    return (options->writes_text || options->spirv.bindings) && options->output_dir &&
           !options->writes_types && !options->spirv.entry_point && !options->parse_only;
}

static Status write_each_entry_point(Run run, const tinge_module *module,
                                     const tinge_reflection *reflection) {
    const Job *whole = run.job;
    if (run.options->c_name)
        return log_error(run.log, STATUS_TROUBLE, whole->name, new_text("--c-name takes one entry point"));
    Status worst = STATUS_OK;
    for (size_t i = 0; i < reflection->entry_point_count; i++) {
        Job part;
        run.job = &part;
        Status status =
            plan_entry_point(run.jobs, whole, run.options, reflection->entry_points[i].name, &part, run.log);
        if (status == STATUS_OK)
            status = write_results(&run, module, reflection);
        worst = status > worst ? status : worst;
        release_job(&part);
    }
    return worst;
}

static Status compile_in_steps(const Run *run) {
    const tinge_module *module = tinge_check(run->source, run->length, &run->check_options);
    const tinge_reflection *reflection = NULL;
    Status status = take_result(run, module->status, &module->messages);
    add_imports(run->depfile, module->files, module->file_count);
    bool may_split = splits_entry_points(run->options);
    if (status == STATUS_OK && (run->job->reflection_path || may_split || run->options->writes_types)) {
        reflection = tinge_reflect(module);
        status = take_result(run, reflection->status, &reflection->messages);
    }
    if (status == STATUS_OK)
        status = may_split && reflection->entry_point_count > 1
                     ? write_each_entry_point(*run, module, reflection)
                     : write_results(run, module, reflection);
    tinge_reflection_free(reflection);
    tinge_module_free(module);
    return status;
}

static Status dump_ir(const Run *run) {
    const Options *options = run->options;
    const tinge_module *module = tinge_check(run->source, run->length, &run->check_options);
    Status status = take_result(run, module->status, &module->messages);
    if (status == STATUS_OK) {
        bool lowers = !options->parse_only;
        const tinge_output *listing = tinge_list_ir(module, lowers ? &options->spirv : NULL,
                                                    lowers && options->writes_text ? &options->text : NULL);
        status = take_result(run, listing->status, &listing->messages);
        if (status == STATUS_OK)
            status = deliver(run->log, "-", listing->text, listing->text_length);
        tinge_output_free(listing);
    }
    tinge_module_free(module);
    return status;
}

// The reflection is the source's, with the new names beside it.
static Status compile_to_wgsl(const Run *run) {
    const tinge_output *output =
        tinge_compile_wgsl(run->source, run->length, &run->check_options, &run->options->wgsl);
    Status status = take_output(run, output);
    if (status == STATUS_OK && run->job->reflection_path) {
        const tinge_module *module = tinge_check(run->source, run->length, &run->check_options);
        const tinge_reflection *reflection = tinge_reflect(module);
        status = take_result(run, reflection->status, &reflection->messages);
        if (status == STATUS_OK)
            status = write_reflection(run, reflection, output);
        tinge_reflection_free(reflection);
        tinge_module_free(module);
    }
    tinge_output_free(output);
    return status;
}

// The run's source is the end of `file`.
static Status format_file(const Run *run, Bytes file) {
    const tinge_output *output = tinge_format_wgsl(run->source, run->length, &run->check_options);
    Status status = take_result(run, output->status, &output->messages);
    if (status == STATUS_OK)
        status = rewrite_file(run->job, file, file.size - run->length, output, run->options, run->log);
    tinge_output_free(output);
    return status;
}

static Status compile_at_once(const Run *run) {
    const tinge_output *output =
        run->options->writes_text
            ? tinge_compile_text(run->source, run->length, &run->check_options, &run->options->text)
            : tinge_compile(run->source, run->length, &run->check_options, &run->options->spirv);
    Status status = take_output(run, output);
    tinge_output_free(output);
    return status;
}

static Status take_verdict(const Run *run, const tinge_output *output) {
    Status status = take_result(run, output->status, &output->messages);
    tinge_output_free(output);
    return status;
}

// This comes before all else, and leaves the module's warnings to what follows.
static Status check_pipeline(const Run *run) {
    const Options *options = run->options;
    const tinge_module *module = tinge_check(run->source, run->length, &run->check_options);
    if (module->status != TINGE_OK) {
        Status status = take_result(run, module->status, &module->messages);
        tinge_module_free(module);
        return status;
    }
    Status limits = options->pipeline.limits
                        ? take_verdict(run, tinge_check_pipelines(module, &options->pipeline))
                        : STATUS_OK;
    Status fit = STATUS_OK;
    if (options->stages.are_checked && run->job == run->jobs)
        *run->vertex_module = module;
    if (*run->vertex_module && run->job == &run->jobs[options->input_count - 1])
        fit = take_verdict(run, tinge_check_stages(*run->vertex_module, options->stages.vertex, module,
                                                   options->stages.fragment));
    if (module != *run->vertex_module)
        tinge_module_free(module);
    return limits > fit ? limits : fit;
}

static Status compile_source(const Run *run) {
    const Options *options = run->options;
    Status status = options->pipeline.limits || options->stages.are_checked ? check_pipeline(run) : STATUS_OK;
    if (status != STATUS_OK)
        return status;
    bool needs_module = options->parse_only || options->reflection.is_wanted || run->matched_remaps ||
                        options->writes_types || splits_entry_points(options);
    return options->dumps_ir                                                        ? dump_ir(run)
           : options->writes_wgsl && !options->parse_only && !options->writes_types ? compile_to_wgsl(run)
           : needs_module                                                           ? compile_in_steps(run)
                                                                                    : compile_at_once(run);
}

// A later message has its place in the WGSL, so it names the file as that.
static Status compile_spirv(Run run, Bytes file) {
    tinge_read_options options = run.options->read;
    options.file_name = run.job->name;
    options.language_features = run.check_options.language_features;
    run.read = tinge_read_spirv(file.data, file.size, &options);
    Status status = take_result(&run, run.read->status, &run.read->messages);
    if (status == STATUS_OK) {
        char *name = new_text("%s (as WGSL)", run.job->name);
        run.check_options = (tinge_check_options){name, .language_features = options.language_features};
        run.source = run.read->text;
        run.length = run.read->text_length;
        status = compile_source(&run);
        free(name);
    }
    tinge_output_free(run.read);
    return status;
}

static Status compile_file(Run run, Bytes file, Packages *packages) {
    const Options *options = run.options;
    bool formats = options->formats_in_place || options->checks_format;
    if (options->input_format ? options->input_format == INPUT_SPIRV
                              : !strcmp(ending_of(run.job->input), ".spv"))
        return formats
                   ? log_error(run.log, STATUS_TROUBLE, run.job->name, new_text("SPIR-V cannot be formatted"))
                   : compile_spirv(run, file);
    place_input(packages, run.job, &run.check_options);
    if (file.size >= BYTE_ORDER_MARK_SIZE && memcmp(file.data, byte_order_mark, BYTE_ORDER_MARK_SIZE) == 0) {
        run.source += BYTE_ORDER_MARK_SIZE;
        run.length -= BYTE_ORDER_MARK_SIZE;
    }
    return formats ? format_file(&run, file) : compile_source(&run);
}

Status run_job(const Job *jobs, size_t index, const Options *options, Log *log, Shared *shared) {
    bool *matched_remaps = shared->matched_remaps;
    const Job *job = &jobs[index];
    Bytes file;
    int error = read_file(job->input, MAX_SOURCE_FILE_BYTES, &file);
    Status status;
    if (error == EFBIG) {
        status = log_error(log, STATUS_REFUSED, job->name,
                           new_text("the source is too large: the limit is %d MiB", MAX_SOURCE_MEBIBYTES));
    } else if (error) {
        status = log_error(log, STATUS_TROUBLE, job->name, new_text("cannot read: %s", strerror(error)));
    } else {
        Run run = {jobs,
                   job,
                   options,
                   log,
                   matched_remaps,
                   options->check,
                   file.data,
                   file.size,
                   &shared->depfile,
                   .vertex_module = &shared->vertex_module};
        run.check_options.file_name = job->name;
        status = compile_file(run, file, &shared->packages);
        end_rule(&shared->depfile, job->input);
    }
    free(file.data);
    return shared->packages.has_trouble ? STATUS_TROUBLE : status;
}
