// Runs the reader of SPIR-V, and checks and formats what it writes.

#include "api/read_call.h"
#include "api/call.h"
#include "format/format.h"

typedef struct ReadCall {
    Call call;
    SpirvReader *reader;
    const tinge_read_options *options;
    TokenReader *formatter; // of the last text, unless that is in the canonical style already
} ReadCall;

// Only for those does the formatter do more than the writer of WGSL has done.
static bool has_long_line(Name text) {
    enum { WIDEST_LINE = 100 };
    const char *end = text.text + text.length;
    for (const char *line = text.text, *next; (next = memchr(line, '\n', (size_t)(end - line))) != NULL;
         line = next + 1)
        if (next - line > WIDEST_LINE)
            return true;
    return false;
}

static void check_read_text(void *user, Name text) {
    ReadCall *own = user;
    Call *call = &own->call;
    const char *file_name = call->source.file_name;
    enforce_limit(&call->work, text.length, MAX_SOURCE_BYTES, NOWHERE, "bytes in the module's WGSL");
    // Only a limit, after which nothing goes on, gives a message that has a place in this text.
    call->source = (Source){(const uint8_t *)text.text, text.length, .file_name = "<the module as WGSL>"};
    own->formatter = has_long_line(text) ? start_formatting(&call->work, &call->source) : NULL;
    check_source(call, (Requests){.reader = own->formatter});
    call->source.file_name = file_name;
}

static void run_reader(Call *call) {
    ReadCall *own = (ReadCall *)call;
    tinge_output *output = &call->result->seen.output;
    ReadRequest request = {(uint32_t *)call->source.text, call->length, own->options, check_read_text, own};
    own->reader(&call->work, &call->keeper, &request, output);
    if (own->formatter && !call->work.error_count)
        output->text = finish_formatting(own->formatter, &call->keeper, &output->text_length);
}

const tinge_output *tinge_internal_read_call(SpirvReader *reader, const void *bytes, size_t size,
                                             const tinge_read_options *options) {
    tinge_check_options check_options = {options->file_name ? options->file_name : "shader.spv",
                                         options->language_features, .allocator = options->allocator};
    ReadCall own = {
        {bytes, size, &check_options, .step = run_reader, .is_unchecked = true}, reader, .options = options};
    return &run_call(&own.call)->seen.output;
}
