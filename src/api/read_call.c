// Runs the reader of SPIR-V, and checks what it writes.

#include "api/read_call.h"
#include "api/call.h"

typedef struct ReadCall {
    Call call;
    SpirvReader *reader;
    const tinge_read_options *options;
} ReadCall;

static void check_read_text(void *user, Name text) {
    Call *call = user;
    const char *file_name = call->source.file_name;
    enforce_limit(&call->work, text.length, MAX_SOURCE_BYTES, NOWHERE, "bytes in the module's WGSL");
    // Only a limit, after which nothing goes on, gives a message that has a place in this text.
    call->source = (Source){(const uint8_t *)text.text, text.length, .file_name = "<the module as WGSL>"};

    check_source(call, (Requests){0});
    call->source.file_name = file_name;
}

static void run_reader(Call *call) {
    ReadCall *own = (ReadCall *)call;
    ReadRequest request = {(uint32_t *)call->source.text, call->length, own->options, check_read_text, call};
    own->reader(&call->work, &call->keeper, &request, &call->result->seen.output);
}

const tinge_output *tinge_internal_read_call(SpirvReader *reader, const void *bytes, size_t size,
                                             const tinge_read_options *options) {
    // Room for a few attempts. Past that, malloc shrinks the heap afterwards, and the next call pays.
    enum { LEAST_LIKE_LENGTH = 40 << 10 };
    tinge_check_options check_options = {options->file_name ? options->file_name : "shader.spv",
                                         options->language_features, .allocator = options->allocator};
    ReadCall own = {{bytes, size, &check_options, .step = run_reader, .is_unchecked = true,
                     .like_length = size + LEAST_LIKE_LENGTH},
                    reader,
                    .options = options};
    return &run_call(&own.call)->seen.output;
}
