// What WebGPU checks when it makes a pipeline, beyond the rules of WGSL.

#ifndef TINGE_PIPELINE_PIPELINE_H
#define TINGE_PIPELINE_PIPELINE_H

#include "lower/lower.h"

// An entry point as it was checked, which has the places, and as it is reflected.
typedef struct Stage {
    const Module *module;
    const EntryPoint *source;
    const tinge_entry_point *reflected;
} Stage;

static inline Span span_of_stage(const Stage *stage) {
    return name_span(stage->module, function_name(stage->module, stage->source->function));
}

static inline Span span_of_stage_value(const Stage *stage, const StageValue *value) {
    return value->name.length ? name_span(stage->module, value->name) : span_at(value->io.offset);
}

// ---- stages.c ----

INTERNAL Span span_of_resource(Context *context, const Stage *stage, const tinge_resource *resource);
// A null name stands for the module's only entry point of that stage. Messages are about `fragment`'s source,
// unless they name another.
INTERNAL COLD void check_stages(Context *context, const Module *vertex, const char *vertex_name,
                                const Module *fragment, const char *fragment_name);

// ---- device_limits.c ----

// `limits` is as in tinge_pipeline_options.
INTERNAL COLD void check_device_limits(Context *context, const Program *program, Lowerer *lowerer,
                                       const char *limits);

#endif
