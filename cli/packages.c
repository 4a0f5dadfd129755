#include "packages.h"
#include "files.h"

#include <errno.h>
#include <stdlib.h>

static tinge_file read_import(void *user, const char *path) {
    Packages *packages = user;
    FileFacts facts;
    int error = describe_path(path, &facts);
    if (error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG)
        return (tinge_file){0};
    const char *obstacle = error                               ? strerror(error)
                           : facts.kind != KIND_REGULAR        ? "it is not a regular file"
                           : is_output(packages->plan, &facts) ? "it is also an output"
                                                               : NULL;
    Bytes file = {0};
    error = obstacle ? 0 : read_file(path, MAX_SOURCE_FILE_BYTES, &file);
    if (!obstacle && !error)
        return (tinge_file){file.data, file.size, NULL};
    free(file.data);
    if (obstacle || error != EFBIG)
        packages->has_trouble = true;
    return (tinge_file){.error = obstacle ? obstacle : strerror(error)};
}

static void release_import(void *user, tinge_file file) {
    (void)user;
    free((void *)file.text);
}

// With a final '/'. Null if there is no such folder.
static char *real_folder(const char *path) {
    char *real = real_path(*path ? path : ".");
    char *folder = real ? new_text("%s%s", real, separator_after(real)) : NULL;
    free(real);
    return folder;
}

static bool is_wesl(const Options *options, const char *input) {
    return options->is_wesl || compare_names(ending_of(input), ".wesl") == 0;
}

void open_packages(Packages *packages, const Plan *plan) {
    const Options *options = plan->options;
    packages->plan = plan;
    bool is_needed = false;
    for (size_t i = 0; i < options->input_count; i++)
        is_needed |= is_wesl(options, options->inputs[i]);
    if (!is_needed)
        return;
    packages->tree = need_memory(tinge_tree_new(&(tinge_tree_options){
        options->packages, options->package_count, read_import, release_import, .user = packages}));
    packages->real_folders = reallocate(NULL, (options->package_count + 1) * sizeof(char *));
    for (size_t i = 0; i < options->package_count; i++)
        packages->real_folders[i] = real_folder(options->packages[i].folder);
}

// The library compares paths as they are spelt, so this spells the input's from the innermost package's
// folder.
static char *path_in_package(const Packages *packages, const Job *job) {
    const Options *options = packages->plan->options;
    char *spelt = folder_of(job->name);
    char *folder = real_folder(spelt);
    char *path = NULL;
    for (size_t i = 0, longest = 0; folder && i < options->package_count; i++) {
        size_t length = packages->real_folders[i] ? strlen(packages->real_folders[i]) : 0;
        if (length > longest && strncmp(folder, packages->real_folders[i], length) == 0) {
            free(path);
            path = new_text("%s/%s%s", options->packages[i].folder, folder + length, file_name_of(job->name));
            longest = length;
        }
    }
    free(folder);
    free(spelt);
    return path;
}

void place_input(const Packages *packages, const Job *job, tinge_check_options *check) {
    if (!is_wesl(packages->plan->options, job->input))
        return;
    check->path = path_in_package(packages, job);
    check->tree = packages->tree;
}

void release_packages(Packages *packages) {
    for (size_t i = 0; packages->tree && i < packages->plan->options->package_count; i++)
        free(packages->real_folders[i]);
    free((void *)packages->real_folders);
    tinge_tree_free(packages->tree);
}
