#include "memory_files.h"

#include <stdlib.h>
#include <string.h>

#include "../run/support.h"

static const char mark[] = "// file: ";

static const char *line_after(const char *at, const char *end) {
    const char *feed = memchr(at, '\n', (size_t)(end - at));
    return feed ? feed + 1 : end;
}

static const char *find_mark(const char *at, const char *end) {
    while (at < end && ((size_t)(end - at) < strlen(mark) || memcmp(at, mark, strlen(mark)) != 0))
        at = line_after(at, end);
    return at;
}

static int compare_files(const void *left, const void *right) {
    return strcmp(((const MemoryFile *)left)->path, ((const MemoryFile *)right)->path);
}

MemoryFiles *split_files(const char *text, size_t length) {
    const char *end = text + length;
    MemoryFiles *files = scratch(sizeof *files);
    files->others = scratch((length / strlen(mark) + 1) * sizeof(MemoryFile));
    const char *at = find_mark(text, end);
    files->root = (MemoryFile){"main.wesl", text, (size_t)(at - text)};
    while (at < end) {
        const char *start = line_after(at, end);
        size_t path_length = (size_t)(start - at) - strlen(mark) - (start[-1] == '\n');
        const char *path = memcpy(scratch(path_length + 1), at + strlen(mark), path_length);
        at = find_mark(start, end);
        files->others[files->count++] = (MemoryFile){path, start, (size_t)(at - start)};
    }
    qsort(files->others, files->count, sizeof(MemoryFile), compare_files);
    return files;
}

// Each answer is a copy, so that a sanitizer sees a use after its release, or past its end.
static tinge_file read_memory_file(void *user, const char *path) {
    MemoryFiles *files = user;
    files->requests++;
    const MemoryFile *file =
        bsearch(&(MemoryFile){.path = path}, files->others, files->count, sizeof(MemoryFile), compare_files);
    if (!file)
        return (tinge_file){0};
    files->answers++;
    if (file->length && *file->text == '!')
        return (tinge_file){.error = "it is locked"};
    char *copy = malloc(file->length + !file->length);
    if (!copy)
        fatal("out of memory");
    return (tinge_file){memcpy(copy, file->text, file->length), file->length, NULL};
}

static void release_memory_file(void *user, tinge_file file) {
    ((MemoryFiles *)user)->answers--;
    free((void *)file.text);
}

tinge_tree *new_memory_tree(MemoryFiles *files, const tinge_allocator *allocator) {
    return tinge_tree_new(&(tinge_tree_options){&(tinge_package){"lib", "./lib"}, 1, read_memory_file,
                                                release_memory_file, files,
                                                allocator ? *allocator : (tinge_allocator){0}});
}
