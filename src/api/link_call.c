// The API's call that writes linked WESL as it is.

#include "api/call.h"
#include "base/text.h"

static void keep_linked_text(Call *call) {
    if ((call->check_options->tree && !link_to_text(call)) || !check_source(call, (Requests){0}))
        return;
    tinge_output *output = &call->result->seen.output;
    output->text = copy_text(&call->keeper, (const char *)call->source.text, call->source.length);
    output->text_length = call->source.length;
}

const tinge_output *tinge_link(const char *source, size_t length, const tinge_check_options *options) {
    return &run_call(&(Call){source, length, options, .step = keep_linked_text, .is_unchecked = true})
                ->seen.output;
}
