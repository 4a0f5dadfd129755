#include "jobs.h"
#include "files.h"
#include "formats.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void name_outputs(const Options *options, Job *job) {
    const char *module = options->output;
    const char *reflection = options->reflection.path;
    if (options->reflection.is_wanted && !reflection && module && strcmp(ending_of(module), ".json") == 0) {
        reflection = module;
        module = NULL;
    }
    if (options->reflection.is_wanted)
        job->reflection_path = options->output_dir ? new_text("%s/%s.json", options->output_dir, job->stem)
                                                   : new_text("%s", reflection ? reflection : "-");
    if (options->parse_only || options->dumps_ir || options->formats_in_place || options->checks_format)
        return;
    if (options->output_dir)
        job->module_path = new_text("%s/%s%s", options->output_dir, job->stem, format_ending(job->format));
    else if (module || !options->reflection.is_wanted)
        job->module_path = new_text("%s", module ? module : "-");
}

Job *plan_jobs(const Options *options) {
    Job *jobs = reallocate(NULL, options->input_count * sizeof *jobs);
    for (size_t i = 0; i < options->input_count; i++) {
        const char *input = options->inputs[i];
        const char *file_name = is_standard_stream(input) ? "stdin" : file_name_of(input);
        jobs[i] = (Job){
            .input = input,
            .name = is_standard_stream(input) ? "<stdin>" : input,
            .stem = new_text("%.*s", (int)(ending_of(file_name) - file_name), file_name),
            .format = options->format,
            .entry_point = options->spirv.entry_point,
        };
        name_outputs(options, &jobs[i]);
    }
    return jobs;
}

Status plan_entry_point(const Job *jobs, const Job *whole, const Options *options, const char *entry_point,
                        Job *part, Log *log) {
    *part = (Job){whole->input, whole->name, new_text("%s.%s", whole->stem, entry_point), whole->format,
                  .entry_point = entry_point};
    name_outputs(options, part);
    for (size_t i = 0; i < options->input_count; i++)
        if (strcmp(jobs[i].stem, part->stem) == 0)
            return log_error(log, STATUS_TROUBLE, whole->name,
                             new_text("two results would be written to '%s'", part->module_path));
    return STATUS_OK;
}

void release_job(Job *job) {
    free(job->stem);
    free(job->module_path);
    free(job->reflection_path);
}

void release_jobs(Job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++)
        release_job(&jobs[i]);
    free(jobs);
}

// ---- Destinations ----

// Links and other spellings of a path have the same identity.
typedef struct FileIdentity {
    dev_t device;
    ino_t inode;
} FileIdentity;

static bool identify_regular_file(const char *path, int standard_stream, FileIdentity *identity) {
    struct stat facts;
    if ((is_standard_stream(path) ? fstat(standard_stream, &facts) : stat(path, &facts)) != 0)
        return false;
    *identity = (FileIdentity){facts.st_dev, facts.st_ino};
    return S_ISREG(facts.st_mode);
}

static int compare_identities(const void *left, const void *right) {
    const FileIdentity *a = left;
    const FileIdentity *b = right;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static const char *find_overwritten_input(const Job *jobs, size_t count, const char **paths,
                                          size_t path_count) {
    FileIdentity *inputs = reallocate(NULL, count * sizeof *inputs);
    size_t input_count = 0;
    for (size_t i = 0; i < count; i++)
        input_count += identify_regular_file(jobs[i].input, STDIN_FILENO, &inputs[input_count]);
    qsort(inputs, input_count, sizeof *inputs, compare_identities);
    const char *found = NULL;
    for (size_t i = 0; i < path_count && !found; i++) {
        FileIdentity output;
        if (identify_regular_file(paths[i], STDOUT_FILENO, &output) &&
            bsearch(&output, inputs, input_count, sizeof *inputs, compare_identities))
            found = paths[i];
    }
    free(inputs);
    return found;
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static const char *find_repeated_path(const char **paths, size_t count) {
    qsort((void *)paths, count, sizeof *paths, compare_paths);
    for (size_t i = 1; i < count; i++)
        if (strcmp(paths[i - 1], paths[i]) == 0 && strcmp(paths[i], "/dev/null") != 0)
            return paths[i];
    return NULL;
}

static bool writes_binary_to_terminal(const Job *job) {
    return job->format == FORMAT_SPIRV && job->module_path && is_standard_stream(job->module_path) &&
           isatty(STDOUT_FILENO);
}

Status check_destinations(const Job *jobs, size_t count, const char *depfile, Log *log) {
    const char **paths = reallocate(NULL, (2 * count + 1) * sizeof *paths);
    size_t path_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (jobs[i].module_path)
            paths[path_count++] = jobs[i].module_path;
        if (jobs[i].reflection_path)
            paths[path_count++] = jobs[i].reflection_path;
    }
    bool has_target =
        (path_count && !is_standard_stream(paths[0])) || (path_count > 1 && !is_standard_stream(paths[1]));
    if (depfile)
        paths[path_count++] = depfile;
    const char *overwritten = path_count ? find_overwritten_input(jobs, count, paths, path_count) : NULL;
    const char *repeated = find_repeated_path(paths, path_count);
    free((void *)paths);

    char *error = NULL;
    if (depfile && !has_target)
        error = new_text("--depfile needs an output file to make a rule for: add -o FILE or --output-dir");
    else if (overwritten)
        error = new_text("the output '%s' is also an input", overwritten);
    else if (repeated)
        error = new_text("two results would be written to '%s'", repeated);
    else if (jobs[0].module_path && jobs[0].format == FORMAT_UNSET)
        error = new_text("the ending of '%s' names no format: add --format, or end it in .spv, .spvasm, "
                         ".hlsl, .metal, .glsl, .wgsl or .h",
                         jobs[0].module_path);
    else if (writes_binary_to_terminal(&jobs[0]))
        error = new_text("binary SPIR-V is not for a terminal: use -o FILE, or --format spvasm");
    return error ? log_error(log, STATUS_TROUBLE, "tinge", error) : STATUS_OK;
}
