// The API's calls that write WGSL.

#include "api/call.h"
#include "format/format.h"

static void keep_formatted(Call *call, TokenReader *formatter) {
    tinge_output *output = &call->result->seen.output;
    output->text = finish_formatting(formatter, &call->keeper, &output->text_length);
}

static void format_source(Call *call) {
    TokenReader *formatter = start_formatting(&call->work, &call->source);
    Tree tree;
    if (call->check_options->tree)
        parse_wesl(&call->work, &call->source, formatter);
    else
        parse(&call->work, &call->source, formatter, &tree);
    if (!call->work.error_count)
        keep_formatted(call, formatter);
}

static void write_wgsl(Call *call) {
    TokenReader *formatter = start_formatting(&call->work, &call->source);
    if (check_source(call, (Requests){.reader = formatter}))
        keep_formatted(call, formatter);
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
