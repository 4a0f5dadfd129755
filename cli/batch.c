#include "batch.h"
#include "input.h"
#include "paths.h"
#include "remaps.h"

#include <stdlib.h>

// What a job leaves, until those before it are done.
typedef struct Outcome {
    Log log;
    Rule rule;
    Status status;
    bool is_done;
} Outcome;

typedef struct Batch {
    Shared shared;
    Outcome *outcomes;
    atomic_size_t started_count;
    // The lock guards the rest.
    size_t shown_count;
    Log *log;
    Depfile depfile;
    Status status;
} Batch;

static void show_outcomes(Batch *batch) {
    const Options *options = batch->shared.plan.options;
    for (; batch->shown_count < options->input_count && batch->outcomes[batch->shown_count].is_done;
         batch->shown_count++) {
        Outcome *outcome = &batch->outcomes[batch->shown_count];
        batch->status = worse(batch->status, worse(outcome->status, pass_on(&outcome->log, batch->log)));
        add_rule(&batch->depfile, &outcome->rule, options->inputs[batch->shown_count]);
    }
}

static void take_jobs(void *argument) {
    Batch *batch = argument;
    const Options *options = batch->shared.plan.options;
    for (size_t i; (i = batch->started_count++) < options->input_count;) {
        Outcome *outcome = &batch->outcomes[i];
        outcome->log = (Log){options->color, options->logs_json, .is_held = true};
        outcome->status = run_job(&batch->shared, i, options->input_count > 1 ? &outcome->log : batch->log,
                                  options->depfile ? &outcome->rule : NULL);
        lock();
        outcome->is_done = true;
        show_outcomes(batch);
        unlock();
    }
}

static size_t count_threads(const Options *options) {
    size_t stream_count = 0;
    for (size_t i = 0; i < options->input_count; i++)
        stream_count += is_standard_stream(options->inputs[i]);
    // In these cases a job depends on the one before it.
    if (options->input_count == 1 || options->stages.are_checked || stream_count > 1)
        return 1;
    size_t count = options->thread_count ? options->thread_count : count_cores();
    return count < options->input_count ? count : options->input_count;
}

static Status run_batch(Batch *batch, const Options *options) {
    Shared *shared = &batch->shared;
    if (options->spirv.remap_count && options->input_count > 1 && !options->parse_only)
        shared->matched_remaps = need_memory(calloc(options->spirv.remap_count, sizeof(atomic_bool)));
    batch->outcomes = need_memory(calloc(options->input_count, sizeof(Outcome)));
    shared->packages.plan = &shared->plan;
    if (options->output_dir)
        (void)make_folder(options->output_dir, false); // if it is still missing, writing says so

    run_on_threads(count_threads(options), (Work){take_jobs, batch});

    Status status = shared->packages.has_trouble ? STATUS_TROUBLE : batch->status;
    if (shared->matched_remaps && status == STATUS_OK) // an input that failed may have had the match
        status = refuse_unmatched_remaps(batch->log, &options->spirv, shared->matched_remaps);
    if (options->depfile && status == STATUS_OK)
        status = write_depfile(&batch->depfile, options->depfile, batch->log);
    free(batch->depfile.text.data);
    free(batch->outcomes);
    free(shared->matched_remaps);
    tinge_module_free(shared->vertex_module);
    release_packages(&shared->packages);
    return status;
}

Status compile_inputs(const Options *options, Log *log) {
    Batch batch = {.log = log};
    Status status = make_plan(&batch.shared.plan, options, log);
    if (status == STATUS_OK)
        status = run_batch(&batch, options);
    release_plan(&batch.shared.plan);
    return status;
}
