// The API's call for editors.

#include "api/call.h"

static void answer_question(Call *call) {
    report_error(&call->work, NO_SPAN, "this build answers no questions");
}

const tinge_output *tinge_ask(const char *source, size_t length, const tinge_check_options *options,
                              const tinge_question *question) {
    return &run_call(&(Call){source, length, options, .arguments = question, .step = answer_question,
                             .is_unchecked = true})
                ->seen.output;
}
