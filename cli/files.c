#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum { FIRST_STREAM_CAPACITY = 64 << 10, LONGEST_READ = 1 << 30 };

int compare_files(const FileFacts *a, const FileFacts *b) {
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static bool is_standard_output(const FileFacts *file) {
    FileFacts output;
    return !describe_descriptor(STDOUT_FILENO, &output) && compare_files(file, &output) == 0;
}

bool is_stream(const char *path) {
    FileFacts facts;
    return is_standard_stream(path) ||
           (!describe_path(path, &facts) && (facts.kind == KIND_STREAM || is_standard_output(&facts)));
}

int read_descriptor(int descriptor, size_t limit, Bytes *contents) {
    *contents = (Bytes){0};
    FileFacts facts;
    int error = describe_descriptor(descriptor, &facts);
    if (error)
        return error;
    bool is_sized = facts.kind == KIND_REGULAR;
    if (is_sized && facts.size > limit)
        return EFBIG;
    size_t capacity = is_sized ? (size_t)facts.size + 1 : FIRST_STREAM_CAPACITY;
    contents->data = reallocate(NULL, capacity);
    for (;;) {
        size_t room = capacity - contents->size;
        ssize_t count = read(descriptor, contents->data + contents->size,
                             room < LONGEST_READ ? (unsigned)room : LONGEST_READ);
        if (count <= 0)
            return count ? errno : 0;
        contents->size += (size_t)count;
        if (contents->size > limit)
            return EFBIG;
        if (contents->size == capacity) {
            capacity = capacity > limit / 2 ? limit + 1 : capacity * 2;
            contents->data = reallocate(contents->data, capacity);
        }
    }
}

// Closes the descriptor. An earlier error counts before one from closing.
static int close_after(int descriptor, int error) {
    return close(descriptor) != 0 && !error ? errno : error;
}

int read_file(const char *path, size_t limit, Bytes *contents) {
    if (is_standard_stream(path))
        return read_descriptor(STDIN_FILENO, limit, contents);
    *contents = (Bytes){0};
    int descriptor;
    int error = open_file(path, O_RDONLY, &descriptor);
    return error ? error : close_after(descriptor, read_descriptor(descriptor, limit, contents));
}

// It may be taken all the same, so make it only if it is not there, and else ask again.
static char *new_temporary_path(const char *folder) {
    static atomic_uint count;
    struct timeval now;
    gettimeofday(&now, NULL);
    return new_text("%s%s.tinge-%x-%x-%lx", folder, separator_after(folder), (unsigned)getpid(), count++,
                    (unsigned long)now.tv_usec);
}

int make_temporary_folder(char **path) {
    const char *wish = getenv("TMPDIR");
    char *parent = wish && *wish ? new_text("%s", wish) : default_temporary_folder();
    int error = EEXIST;
    for (*path = NULL; error == EEXIST; error = make_folder(*path, true)) {
        free(*path);
        *path = new_temporary_path(parent);
    }
    free(parent);
    return error;
}

static int replace_file(const char *path, const void *data, size_t size) {
    char *folder = folder_of(path);
    char *temporary = NULL;
    int descriptor = -1;
    int error = EEXIST;
    hold_interrupts(); // until the temporary file is gone
    for (; error == EEXIST; error = create_successor(temporary, path, &descriptor)) {
        free(temporary);
        temporary = new_temporary_path(folder);
    }
    if (!error) {
        error = close_after(descriptor, write_descriptor(descriptor, data, size));
        if (!error)
            error = move_file(temporary, path);
        if (error)
            remove_file(temporary);
    }
    release_interrupts();
    free(temporary);
    free(folder);
    return error;
}

static int write_in_place(const char *path, const void *data, size_t size) {
    int descriptor;
    int error = open_file(path, O_WRONLY | O_CREAT, &descriptor);
    return error ? error : close_after(descriptor, write_descriptor(descriptor, data, size));
}

int write_file(const char *path, const void *data, size_t size) {
    if (is_standard_stream(path))
        return write_descriptor(STDOUT_FILENO, data, size);
    FileFacts facts;
    bool is_there = !describe_path(path, &facts);
    if (is_there && facts.kind != KIND_REGULAR)
        return write_in_place(path, data, size);
    if (!is_link(path))
        return replace_file(path, data, size);
    // The link stays, and what it leads to is written.
    if (!is_there)
        return write_in_place(path, data, size);
    if (is_standard_output(&facts)) // as through /dev/stdout
        return write_descriptor(STDOUT_FILENO, data, size);
    char *target = real_path(path);
    int error = target ? replace_file(target, data, size) : ENOENT;
    free(target);
    return error;
}
