// The API's calls that check a pipeline, and write nothing.

#include "api/call.h"
#include "bind/bindings.h"
#include "pipeline/pipeline.h"

static void check_pipelines(Call *call) {
    const tinge_pipeline_options *options = call->arguments;
    Program program = start_program(call);
    program.options = (LowerOptions){options->entry_point, options->overrides, options->override_count,
                                     .only_settles = true};
    Lowerer *lowerer = start_lowering(&call->work, &program);
    if (!lowerer)
        return;
    if (options->limits)
        check_device_limits(&call->work, &program, lowerer, options->limits);
    tinge_pipeline *pipelines = NEW_ARRAY(&call->keeper, tinge_pipeline, program.entries.count);
    for (uint32_t i = 0; i < program.entries.count; i++)
        pipelines[i] = describe_entry(&call->keeper, &program, &program.entries.items[i]);
    call->result->seen.output.pipelines = pipelines;
    call->result->seen.output.pipeline_count = program.entries.count;
}

const tinge_output *tinge_check_pipelines(const tinge_module *module, const tinge_pipeline_options *options) {
    static const tinge_pipeline_options defaults = {0};
    return &run_call(&(Call){.arguments = options ? options : &defaults,
                             .step = check_pipelines,
                             .given = (const Result *)module})
                ->seen.output;
}

typedef struct StagePair {
    const Result *vertex;
    const char *vertex_name;
    const char *fragment_name;
} StagePair;

static void check_stage_pair(Call *call) {
    const StagePair *pair = call->arguments;
    call->work.work_left += WORK_BUDGET + WORK_BUDGET_PER_BYTE * (int64_t)pair->vertex->source_length;
    call->work.memory_left += MEMORY_BUDGET_PER_BYTE * (int64_t)pair->vertex->source_length;
    check_stages(&call->work, pair->vertex->checked, pair->vertex_name, call->checked, pair->fragment_name);
}

const tinge_output *tinge_check_stages(const tinge_module *vertex, const char *vertex_entry_point,
                                       const tinge_module *fragment, const char *fragment_entry_point) {
    StagePair pair = {(const Result *)vertex, vertex_entry_point, fragment_entry_point};
    // A module that has failed ends the call before its step.
    return &run_call(&(Call){.arguments = &pair,
                             .step = check_stage_pair,
                             .given = (const Result *)(vertex->status == TINGE_OK ? fragment : vertex)})
                ->seen.output;
}
