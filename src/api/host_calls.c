// The API's call that writes host types.

#include "api/call.h"
#include "base/report.h"
#include "host/host.h"

static COLD void write_host_types(Call *call) {
    const tinge_host_options *options = call->arguments;
    call->source.file_name = call->given->file_name;
    Sheet sheet = {&call->work, .reflection = &call->given->seen.reflection};
    take_outputs(&sheet, options->outputs, options->output_count);
    if (options->language == TINGE_HOST_C)
        write_c_types(&sheet, options->prefix ? options->prefix : "shader");
    else if (options->language == TINGE_HOST_TYPESCRIPT)
        write_typescript_types(&sheet);
    else
        refuse(&call->work, NO_SPAN, "the language must be one of tinge_host_language");
    tinge_output *output = &call->result->seen.output;
    output->text = copy_text(&call->keeper, sheet.text.items, sheet.text.count);
    output->text_length = sheet.text.count;
}

const tinge_output *tinge_write_host_types(const tinge_reflection *reflection,
                                           const tinge_host_options *options) {
    static const tinge_host_options defaults = {0};
    return &run_call(&(Call){.arguments = options ? options : &defaults,
                             .step = write_host_types,
                             .given = (const Result *)reflection})
                ->seen.output;
}
