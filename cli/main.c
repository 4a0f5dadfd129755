// The tinge command. It uses the library through tinge.h alone.

#include "batch.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

static Status act(const Options *options, Log *log) {
    if (options->shows_help)
        return deliver(log, "-", help_text, strlen(help_text));
    if (!options->shows_version)
        return compile_inputs(options, log);
    char *text =
        new_text("tinge %s (output version %u)\n", tinge_version(), (unsigned)tinge_output_version());
    Status status = deliver(log, "-", text, strlen(text));
    free(text);
    return status;
}

int main(int count, char **arguments) {
    arguments = start_system(&count, arguments);
    Log log = {0};
    Options options;
    Status status = parse_options(count, arguments, &options, &log);
    if (status == STATUS_OK)
        status = act(&options, &log);
    finish_log(&log);
    release_options(&options);
    return (int)status;
}
