// The tinge command. It uses the library through tinge.h alone.

#include "compile.h"
#include "remaps.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Status run_jobs(const Job *jobs, const Options *options, Log *log) {
    size_t remap_count = options->spirv.remap_count;
    bool *matched_remaps = NULL;
    if (remap_count && options->input_count > 1 && !options->parse_only)
        matched_remaps = memset(reallocate(NULL, remap_count * sizeof(bool)), 0, remap_count * sizeof(bool));
    Shared shared = {matched_remaps, .packages = {options, .jobs = jobs}, .depfile.path = options->depfile};
    Status worst = STATUS_OK;
    for (size_t i = 0; i < options->input_count; i++) {
        Status status = run_job(jobs, i, options, log, &shared);
        worst = status > worst ? status : worst;
    }
    if (matched_remaps && worst == STATUS_OK) // an input that failed may have had the match
        worst = refuse_unmatched_remaps(log, &options->spirv, matched_remaps);
    free(matched_remaps);
    tinge_module_free(shared.vertex_module);
    release_packages(&shared.packages);
    return finish_depfile(&shared.depfile, worst, log);
}

static Status compile_inputs(const Options *options, Log *log) {
    Job *jobs = plan_jobs(options);
    Status status = check_destinations(jobs, options->input_count, options->depfile, log);
    if (status == STATUS_OK) {
        if (options->output_dir)
            (void)mkdir(options->output_dir, 0777); // if it is still missing, writing says so
        status = run_jobs(jobs, options, log);
    }
    release_jobs(jobs, options->input_count);
    return status;
}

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
    // A closed pipe or a limit on file size then fails the write, which is reported.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);

    Log log = {0};
    Options options;
    Status status = parse_options(count, arguments, &options, &log);
    if (status == STATUS_OK)
        status = act(&options, &log);
    finish_log(&log);
    release_options(&options);
    return (int)status;
}
