#include "packages.h"
#include "files.h"
#include "formats.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const struct stat *file, const char *path) {
    struct stat other;
    return path && stat(path, &other) == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

static bool is_output(const Packages *packages, const struct stat *file) {
    const Options *options = packages->options;
    for (const Job *job = packages->jobs; job < packages->jobs + options->input_count; job++) {
        // In a folder, only WGSL has an ending that an import looks for.
        if (options->output_dir && job->format != FORMAT_WGSL)
            break;
        if (is_same_file(file, job->module_path) || is_same_file(file, job->reflection_path))
            return true;
    }
    return is_same_file(file, options->depfile);
}

static tinge_file read_import(void *user, const char *path) {
    Packages *packages = user;
    struct stat facts;
    int error = stat(path, &facts) == 0 ? 0 : errno;
    if (error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG)
        return (tinge_file){0};
    const char *obstacle = error                         ? strerror(error)
                           : !S_ISREG(facts.st_mode)     ? "it is not a regular file"
                           : is_output(packages, &facts) ? "it is also an output"
                                                         : NULL;
    Bytes file = {0};
    error = obstacle ? 0 : read_file(path, MAX_SOURCE_FILE_BYTES, &file);
    if (!obstacle && !error)
        return (tinge_file){file.data, file.size, NULL};
    free(file.data);
    packages->has_trouble |= obstacle || error != EFBIG;
    return (tinge_file){.error = obstacle ? obstacle : strerror(error)};
}

static void release_import(void *user, tinge_file file) {
    (void)user;
    free((void *)file.text);
}

// With a final '/'. Null if there is no such folder.
static char *real_folder(const char *path) {
    char *real = realpath(*path ? path : ".", NULL);
    char *folder = real ? new_text("%s%s", real, real[1] ? "/" : "") : NULL;
    free(real);
    return folder;
}

static void open_packages(Packages *packages) {
    const Options *options = packages->options;
    packages->tree = need_memory(tinge_tree_new(&(tinge_tree_options){
        options->packages, options->package_count, read_import, release_import, .user = packages}));
    packages->real_folders = reallocate(NULL, (options->package_count + 1) * sizeof(char *));
    for (size_t i = 0; i < options->package_count; i++)
        packages->real_folders[i] = real_folder(options->packages[i].folder);
}

// The library compares paths as they are spelt, so this spells the input's from the innermost package's
// folder.
static char *path_in_package(const Packages *packages, const Job *job) {
    const char *name = file_name_of(job->name);
    char *spelt = new_text("%.*s", (int)(name - job->name), job->name);
    char *folder = real_folder(spelt);
    char *path = NULL;
    for (size_t i = 0, longest = 0; folder && i < packages->options->package_count; i++) {
        size_t length = packages->real_folders[i] ? strlen(packages->real_folders[i]) : 0;
        if (length > longest && strncmp(folder, packages->real_folders[i], length) == 0) {
            free(path);
            path = new_text("%s/%s%s", packages->options->packages[i].folder, folder + length, name);
            longest = length;
        }
    }
    free(folder);
    free(spelt);
    return path;
}

void place_input(Packages *packages, const Job *job, tinge_check_options *check) {
    if (!packages->options->is_wesl && strcmp(ending_of(job->input), ".wesl") != 0)
        return;
    if (!packages->tree)
        open_packages(packages);
    free(packages->input_path);
    check->path = packages->input_path = path_in_package(packages, job);
    check->tree = packages->tree;
}

void release_packages(Packages *packages) {
    for (size_t i = 0; packages->tree && i < packages->options->package_count; i++)
        free(packages->real_folders[i]);
    free((void *)packages->real_folders);
    free(packages->input_path);
    tinge_tree_free(packages->tree);
}
