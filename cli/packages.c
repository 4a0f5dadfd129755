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

// A project's packages, and those of the command line.
typedef struct Shelf {
    const Project *project;
    tinge_package *packages;
    size_t count;
    char **real_folders; // with their links resolved; null for one that is not there
    tinge_tree *tree;
    struct Shelf *next;
} Shelf;

// The first of a name counts.
static void add_packages(Shelf *shelf, const tinge_package *packages, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bool is_taken = false;
        for (size_t k = 0; k < shelf->count; k++)
            is_taken |= strcmp(shelf->packages[k].name, packages[i].name) == 0;
        if (!is_taken)
            shelf->packages = append_item(shelf->packages, &shelf->count, &packages[i], sizeof *packages);
    }
}

static const Shelf *shelf_of(Packages *packages, const Project *project) {
    for (const Shelf *shelf = packages->shelves; shelf; shelf = shelf->next)
        if (shelf->project == project)
            return shelf;
    Shelf *shelf = reallocate(NULL, sizeof *shelf);
    *shelf = (Shelf){project, .next = packages->shelves};
    add_packages(shelf, packages->plan->options->packages, packages->plan->options->package_count);
    add_packages(shelf, project->packages, project->package_count);
    shelf->tree = need_memory(tinge_tree_new(
        &(tinge_tree_options){shelf->packages, shelf->count, read_import, release_import, .user = packages}));
    shelf->real_folders = reallocate(NULL, shelf->count * sizeof(char *));
    for (size_t i = 0; i < shelf->count; i++)
        shelf->real_folders[i] = real_folder(shelf->packages[i].folder);
    return packages->shelves = shelf;
}

// The library compares paths as they are spelt, so this spells the input's from the innermost package's
// folder.
static char *path_in_package(const Shelf *shelf, const Job *job) {
    char *spelt = folder_of(job->name);
    char *folder = real_folder(spelt);
    char *path = NULL;
    for (size_t i = 0, longest = 0; folder && i < shelf->count; i++) {
        size_t length = shelf->real_folders[i] ? strlen(shelf->real_folders[i]) : 0;
        if (length > longest && strncmp(folder, shelf->real_folders[i], length) == 0) {
            free(path);
            path = new_text("%s/%s%s", shelf->packages[i].folder, folder + length, file_name_of(job->name));
            longest = length;
        }
    }
    free(folder);
    free(spelt);
    return path;
}

Status place_input(Packages *packages, const Job *job, Log *log, Rule *rule, tinge_check_options *check) {
    static const Project unused = {0};
    const Options *options = packages->plan->options;
    if (!is_wesl(options, job->input))
        return STATUS_OK;
    const Project *project = only_formats(options) ? &unused : find_project(job->name);
    if (project->error)
        return log_error(log, STATUS_TROUBLE, project->manifests[0], new_text("%s", project->error));
    add_imports(rule, project->manifests, project->manifest_count);
    lock();
    const Shelf *shelf = shelf_of(packages, project);
    unlock();
    check->path = path_in_package(shelf, job);
    check->tree = shelf->tree;
    return STATUS_OK;
}

void release_packages(Packages *packages) {
    for (Shelf *shelf; (shelf = packages->shelves) != NULL; free(shelf)) {
        packages->shelves = shelf->next;
        for (size_t i = 0; i < shelf->count; i++)
            free(shelf->real_folders[i]);
        free((void *)shelf->real_folders);
        free(shelf->packages);
        tinge_tree_free(shelf->tree);
    }
}
