#include "plan.h"
#include "files.h"

#include <stdlib.h>
#include <unistd.h>

// Stands for the entry points' names while they are not known.
#define ANY_PART "*"

static int compare_inputs(const void *left, const void *right) {
    return compare_files(left, right);
}

static int compare_paths(const void *left, const void *right) {
    return compare_names(*(char *const *)left, *(char *const *)right);
}

static bool is_regular_file(const char *path, int standard_stream, FileFacts *facts) {
    int error =
        is_standard_stream(path) ? describe_descriptor(standard_stream, facts) : describe_path(path, facts);
    return !error && facts->kind == KIND_REGULAR;
}

static void list_inputs(Plan *plan) {
    const Options *options = plan->options;
    plan->inputs = reallocate(NULL, options->input_count * sizeof *plan->inputs);
    for (size_t i = 0; plan->path_count && i < options->input_count; i++)
        plan->input_count +=
            is_regular_file(options->inputs[i], STDIN_FILENO, &plan->inputs[plan->input_count]);
    qsort(plan->inputs, plan->input_count, sizeof *plan->inputs, compare_inputs);
}

// Returns how many it has put at `paths`.
static size_t take_paths(const Destination *destination, char **paths) {
    size_t count = 0;
    if (destination->module_path)
        paths[count++] = destination->module_path;
    if (destination->reflection_path)
        paths[count++] = destination->reflection_path;
    return count;
}

// Returns null, or from malloc, what is wrong with the only module of a run.
static char *find_fault(const Destination *destination) {
    const char *path = destination->module_path;
    if (path && destination->target->format == FORMAT_UNSET)
        return new_text("the ending of '%s' names no format: add --format, or end it in .spv, .spvasm, "
                        ".hlsl, .metal, .glsl, .wgsl or .h",
                        path);
    if (path && destination->target->format == FORMAT_SPIRV && is_standard_stream(path) &&
        is_terminal(STDOUT_FILENO))
        return new_text("binary SPIR-V is not for a terminal: use -o FILE, or --format spvasm");
    return NULL;
}

// Sorts the paths. Returns null, or from malloc, how they clash with an input, each other or `taken`.
static char *find_clash(const Plan *plan, char **paths, size_t count, size_t taken_count) {
    for (size_t i = 0; i < count; i++) {
        FileFacts output;
        if (is_regular_file(paths[i], STDOUT_FILENO, &output) &&
            bsearch(&output, plan->inputs, plan->input_count, sizeof output, compare_inputs))
            return new_text("the output '%s' is also an input", paths[i]);
    }
    qsort((void *)paths, count, sizeof *paths, compare_paths);
    for (size_t i = 0; i < count; i++) {
        bool is_repeated =
            i && compare_names(paths[i - 1], paths[i]) == 0 && compare_names(paths[i], null_device) != 0;
        if (is_repeated ||
            bsearch((void *)&paths[i], (void *)plan->paths, taken_count, sizeof *paths, compare_paths))
            return new_text("two results would be written to '%s'", paths[i]);
    }
    return NULL;
}

Status make_plan(Plan *plan, const Options *options, Log *log) {
    size_t most_paths = 2 * options->input_count * options->target_count + 1;
    *plan = (Plan){options, .paths = reallocate(NULL, most_paths * sizeof(char *))};
    char *fault = NULL;
    for (size_t i = 0; i < options->input_count; i++) {
        Job job = job_at(options, i);
        for (const Target *target = options->targets; target < options->targets + options->target_count;
             target++) {
            Destination destination =
                new_destination(options, &job, target, always_splits(options, target) ? ANY_PART : NULL);
            fault = fault ? fault : find_fault(&destination);
            plan->path_count += take_paths(&destination, plan->paths + plan->path_count);
            free(destination.stem);
        }
    }
    bool writes_file = false;
    for (size_t i = 0; i < plan->path_count; i++)
        writes_file |= !is_standard_stream(plan->paths[i]);
    if (options->depfile)
        plan->paths[plan->path_count++] = new_text("%s", options->depfile);
    list_inputs(plan);
    char *error =
        options->depfile && !writes_file
            ? new_text("--depfile needs an output file to make a rule for: add -o FILE or --output-dir")
            : find_clash(plan, plan->paths, plan->path_count, 0);
    if (error)
        free(fault);
    else
        error = fault;
    return error ? log_error(log, STATUS_TROUBLE, "tinge", error) : STATUS_OK;
}

void release_plan(Plan *plan) {
    for (size_t i = 0; i < plan->path_count; i++)
        free(plan->paths[i]);
    free((void *)plan->paths);
    free(plan->inputs);
}

// An entry point's name has no dot, so the parts of two jobs cannot clash unless their plans do.
Status check_parts(const Plan *plan, const Job *job, const Destination *parts, size_t count, Log *log) {
    char **paths = reallocate(NULL, 2 * count * sizeof *paths);
    size_t path_count = 0;
    for (size_t i = 0; i < count; i++)
        path_count += take_paths(&parts[i], paths + path_count);
    char *error = find_clash(plan, paths, path_count, plan->path_count);
    free((void *)paths);
    return error ? log_error(log, STATUS_TROUBLE, job->name, error) : STATUS_OK;
}

bool is_output(const Plan *plan, const FileFacts *file) {
    const Options *options = plan->options;
    for (size_t i = 0; i < plan->path_count; i++) {
        // In a folder, only WGSL has an ending that an import looks for.
        const char *path = plan->paths[i];
        bool may_be = !options->output_dir || strcmp(ending_of(path), ".wgsl") == 0 ||
                      (options->depfile && strcmp(path, options->depfile) == 0);
        FileFacts output;
        if (may_be && !describe_path(path, &output) && compare_files(file, &output) == 0)
            return true;
    }
    return false;
}
