// The API's calls that write WGSL.

#include "api/call.h"

static void copy_wgsl(Call *call) {
    tinge_output *output = &call->result->seen.output;
    output->text = copy_text(&call->keeper, (const char *)call->source.text, call->source.length);
    output->text_length = call->source.length;
}

static void format_source(Call *call) {
    Tree tree;
    if (call->check_options->tree)
        parse_wesl(&call->work, &call->source, NULL);
    else
        parse(&call->work, &call->source, NULL, &tree);
    copy_wgsl(call);
}

static void write_wgsl(Call *call) {
    if (check_source(call, (Requests){0}))
        copy_wgsl(call);
}

const tinge_output *tinge_format_wgsl(const char *source, size_t length, const tinge_check_options *options) {
    return &run_call(&(Call){source, length, options, .step = format_source, .is_unchecked = true})
                ->seen.output;
}

const tinge_output *tinge_compile_wgsl(const char *source, size_t length,
                                       const tinge_check_options *check_options,
                                       const tinge_wgsl_options *wgsl_options) {
    static const tinge_wgsl_options defaults = {0};
    return &run_call(&(Call){source, length, check_options,
                             .wgsl_options = wgsl_options ? wgsl_options : &defaults, .step = write_wgsl,
                             .is_unchecked = true})
                ->seen.output;
}
