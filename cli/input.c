#include "input.h"
#include "compile.h"
#include "files.h"
#include "rewrite.h"

#include <errno.h>
#include <stdlib.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";
enum { BYTE_ORDER_MARK_SIZE = sizeof byte_order_mark - 1 };

// A later message has its place in the WGSL, so it names the file as that.
static Status take_spirv(Run run, Bytes file) {
    if (only_formats(run.options))
        return log_error(run.log, STATUS_TROUBLE, run.job.name, new_text("SPIR-V cannot be formatted"));
    tinge_read_options options = run.options->read;
    options.file_name = run.job.name;
    options.language_features = run.check.language_features;
    run.read = tinge_read_spirv(file.data, file.size, &options);
    Status status = take_result(&run, run.read->status, &run.read->messages);
    if (status == STATUS_OK) {
        char *name = new_text("%s (as WGSL)", run.job.name);
        run.check = (tinge_check_options){name, .language_features = options.language_features};
        run.source = run.read->text;
        run.length = run.read->text_length;
        status = compile_source(&run);
        free(name);
    }
    tinge_output_free(run.read);
    return status;
}

// The run's source is the end of `file`.
static Status format_file(const Run *run, Bytes file) {
    const tinge_output *output = tinge_format_wgsl(run->source, run->length, &run->check);
    Status status = take_result(run, output->status, &output->messages);
    if (status == STATUS_OK)
        status = rewrite_file(&run->job, file, file.size - run->length, output, run->options, run->log);
    tinge_output_free(output);
    return status;
}

static Status take_text(Run run, Bytes file) {
    bool has_mark =
        file.size >= BYTE_ORDER_MARK_SIZE && memcmp(file.data, byte_order_mark, BYTE_ORDER_MARK_SIZE) == 0;
    run.length = file.size - (has_mark ? BYTE_ORDER_MARK_SIZE : 0);
    run.source = file.data + (file.size - run.length);
    run.check.file_name = run.job.name;
    Status status = place_input(&run.shared->packages, &run.job, run.log, run.rule, &run.check);
    if (status == STATUS_OK)
        status = only_formats(run.options) ? format_file(&run, file) : compile_source(&run);
    free((void *)run.check.path);
    return status;
}

static bool is_spirv(const Options *options, const char *input) {
    return options->input_format ? options->input_format == INPUT_SPIRV
                                 : compare_names(ending_of(input), ".spv") == 0;
}

Status run_job(Shared *shared, size_t index, Log *log, Rule *rule) {
    const Options *options = shared->plan.options;
    Run run = {shared, options, index, job_at(options, index), log, rule, .check = options->check};
    Bytes file;
    int error = read_file(run.job.input, MAX_SOURCE_FILE_BYTES, &file);
    Status status;
    if (error == EFBIG)
        status = log_error(log, STATUS_REFUSED, run.job.name,
                           new_text("the source is too large: the limit is %d MiB", MAX_SOURCE_MEBIBYTES));
    else if (error)
        status = log_error(log, STATUS_TROUBLE, run.job.name, new_text("cannot read: %s", strerror(error)));
    else
        status = is_spirv(options, run.job.input) ? take_spirv(run, file) : take_text(run, file);
    free(file.data);
    return status;
}
