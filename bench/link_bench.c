// tinge-link-bench [--shared] [--package NAME=DIR | -D FLAG | --constant NAME=VALUE | --wgpu]... RUNS FILE
//
// Links and compiles one variant of a WESL shader from files in memory, and prints a row as tinge-bench does.
// Each run has a new tree, and so lexes and parses every file again, unless all share one.

#include "files.h"
#include "timing.h"
#include "tinge.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ITEMS = 1024 };

// The files that were asked for, in that order, which is the same in each run.
static struct {
    char *path;
    Bytes bytes; // null if it is missing
} files[MOST_ITEMS];
static size_t next_file;

static tinge_file read_from_memory(void *user, const char *path) {
    (void)user;
    size_t index = next_file++;
    if (index == MOST_ITEMS || (files[index].path && strcmp(files[index].path, path) != 0))
        abort();
    if (!files[index].path) {
        files[index].path = new_text("%s", path);
        (void)read_file(path, MAX_SOURCE_FILE_BYTES, &files[index].bytes);
    }
    return (tinge_file){files[index].bytes.data, files[index].bytes.size, NULL};
}

// Returns the words, or 0.
MEASURED static size_t measured_compile(const tinge_tree_options *tree_options, tinge_check_options options) {
    tinge_tree *own_tree = options.tree ? NULL : tinge_tree_new(tree_options);
    options.tree = options.tree ? options.tree : own_tree;
    const tinge_output *output =
        tinge_compile(NULL, 0, &options, &(tinge_spirv_options){.strip_names = true});
    size_t word_count = output->word_count;
    tinge_output_free(output);
    tinge_tree_free(own_tree);
    return word_count;
}

// Cuts NAME=VALUE in two, and returns the value.
static const char *value_of(char *definition) {
    char *equals = definition + strcspn(definition, "=");
    return *equals ? (*equals = '\0', equals + 1) : "";
}

int main(int count, char **arguments) {
    static tinge_package packages[MOST_ITEMS];
    static const char *flags[MOST_ITEMS];
    static tinge_constant constants[MOST_ITEMS];
    tinge_tree_options tree = {packages, .read = read_from_memory};
    tinge_check_options options = {arguments[count - 1], .flags = flags, .constants = constants};
    long runs = count > 2 && count < MOST_ITEMS ? strtol(arguments[count - 2], NULL, 10) : 0;
    bool is_shared = false;
    for (int i = 1; i < count - 2 && runs > 0; i++) {
        char *value = arguments[i + 1];
        if (strcmp(arguments[i], "--shared") == 0)
            is_shared = true;
        else if (strcmp(arguments[i], "--wgpu") == 0)
            options.wgpu = true;
        else if (strcmp(arguments[i++], "-D") == 0)
            flags[options.flag_count++] = value;
        else if (strcmp(arguments[i - 1], "--package") == 0)
            packages[tree.package_count++] = (tinge_package){value, value_of(value)};
        else if (strcmp(arguments[i - 1], "--constant") == 0)
            constants[options.constant_count++] = (tinge_constant){value, value_of(value)};
        else
            runs = 0;
    }
    if (runs <= 0) {
        (void)fputs(
            "usage: tinge-link-bench [--shared] [--package NAME=DIR | -D FLAG | --constant NAME=VALUE | "
            "--wgpu]... RUNS FILE\n",
            stderr);
        return STATUS_TROUBLE;
    }
    options.tree = is_shared ? tinge_tree_new(&tree) : NULL;
    size_t word_count = measured_compile(&tree, options); // brings the files into memory
    long long best = LLONG_MAX;
    for (long run = 0; run < runs; run++) {
        next_file = 0;
        long long start = nanoseconds();
        word_count = measured_compile(&tree, options);
        long long taken = nanoseconds() - start;
        best = taken < best ? taken : best;
    }
    tinge_tree_free(options.tree);
    printf("%s\t%s\t%lld\t%zu\n", options.file_name, word_count ? "ok" : "fail", best, word_count);
    return STATUS_OK;
}
