// The API's calls that write WGSL.

#include "api/call.h"
#include "base/report.h"
#include "format/format.h"
#include "minify/minify.h"

static void keep_formatted(Call *call, TokenReader *formatter) {
    tinge_output *output = &call->result->seen.output;
    output->text = finish_formatting(formatter, &call->keeper, &output->text_length);
}

static void format_source(Call *call) {
    if (call->check_options->preprocessed && call->source.line_map_count)
        refuse(&call->work, NO_SPAN, "formatting would drop the line markers: format the original files");
    TokenReader *formatter = start_formatting(&call->work, &call->source);
    Tree tree;
    if (call->check_options->tree)
        parse_wesl(&call->work, &call->source, formatter);
    else
        parse(&call->work, &call->source, formatter, &tree);
    if (!call->work.error_count)
        keep_formatted(call, formatter);
}

static void rewrite_source(Call *call) {
    const tinge_wgsl_options *options = call->wgsl_options;
    Notes notes;
    TokenReader *formatter = options->minify ? NULL : start_formatting(&call->work, &call->source);
    if (!check_source(call, (Requests){formatter, .notes = options->minify ? &notes : NULL}))
        return;
    if (formatter)
        keep_formatted(call, formatter);
    else
        minify(&call->work, &call->keeper, call->checked, &notes, options->keep_names,
               &call->result->seen.output);
}

// Given values may break a rule for constants, so the edited text is checked too. Only its messages stay,
// moved to where they are in the source.
static void rewrite_pipeline(Call *call) {
    Context *work = &call->work;
    Source source = call->source;
    Specialized specialized = {0};
    if (!check_source(call, (Requests){0}) ||
        !specialize(work, call->checked, call->wgsl_options, &specialized))
        return;
    work->first_message = work->last_message = NULL;
    work->message_count = 0;
    call->source = specialized.source;
    rewrite_source(call);
    call->source = source;
    for (Message *message = work->first_message; message; message = message->next)
        if (message->span.offset != NOWHERE)
            message->span.offset = original_offset(&specialized, message->span.offset);
}

static void write_wgsl(Call *call) {
    if (call->check_options->tree && !link_to_text(call))
        return;
    if (call->wgsl_options->entry_point || call->wgsl_options->override_count)
        rewrite_pipeline(call);
    else
        rewrite_source(call);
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
                             .like_length = wgsl_options && wgsl_options->minify ? 2 * length : 0,
                             .is_unchecked = true})
                ->seen.output;
}
