#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_STREAM_CAPACITY = 64 << 10 };

bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

int read_descriptor(int descriptor, size_t limit, Bytes *contents) {
    *contents = (Bytes){0};
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return errno;
    bool is_sized = S_ISREG(facts.st_mode);
    if (is_sized && (unsigned long long)facts.st_size > limit)
        return EFBIG;
    size_t capacity = is_sized ? (size_t)facts.st_size + 1 : FIRST_STREAM_CAPACITY;
    contents->data = reallocate(NULL, capacity);
    for (;;) {
        ssize_t count = read(descriptor, contents->data + contents->size, capacity - contents->size);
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
    int descriptor = open(path, O_RDONLY);
    return descriptor < 0 ? errno : close_after(descriptor, read_descriptor(descriptor, limit, contents));
}

int write_descriptor(int descriptor, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)data + done, size - done);
        if (count < 0)
            return errno;
        done += (size_t)count;
    }
    return 0;
}

static int write_in_place(const char *path, const void *data, size_t size) {
    int descriptor = open(path, O_WRONLY | O_CREAT, 0666);
    return descriptor < 0 ? errno : close_after(descriptor, write_descriptor(descriptor, data, size));
}

static mode_t mode_of_new_file(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static int write_and_rename(char *temporary, const char *path, const struct stat *old, const void *data,
                            size_t size) {
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return errno;
    // Only the superuser can keep another's ownership, and some file systems have no modes.
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, old->st_gid);
    (void)fchmod(descriptor, old ? old->st_mode & 0777 : mode_of_new_file());
    int error = close_after(descriptor, write_descriptor(descriptor, data, size));
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

// `old` is null if there is no such file yet.
static int replace_file(const char *path, const struct stat *old, const void *data, size_t size) {
    const char *slash = strrchr(path, '/');
    char *temporary = new_text("%.*s.tinge-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
    // An interrupt waits until the temporary file is gone.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int error = write_and_rename(temporary, path, old, data, size);
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(temporary);
    return error;
}

static bool is_standard_output(const struct stat *file) {
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
}

bool is_stream(const char *path) {
    struct stat facts;
    return is_standard_stream(path) ||
           (stat(path, &facts) == 0 &&
            (S_ISCHR(facts.st_mode) || S_ISFIFO(facts.st_mode) || is_standard_output(&facts)));
}

// The link stays, and what it leads to is written.
static int write_through_link(const char *path, const void *data, size_t size) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return write_in_place(path, data, size);
    if (is_standard_output(&facts)) // as through /dev/stdout
        return write_descriptor(STDOUT_FILENO, data, size);
    char *target = realpath(path, NULL);
    int error = target ? replace_file(target, &facts, data, size) : errno;
    free(target);
    return error;
}

int write_file(const char *path, const void *data, size_t size) {
    if (is_standard_stream(path))
        return write_descriptor(STDOUT_FILENO, data, size);
    struct stat facts;
    if (lstat(path, &facts) != 0)
        return replace_file(path, NULL, data, size);
    if (S_ISLNK(facts.st_mode))
        return write_through_link(path, data, size);
    if (S_ISREG(facts.st_mode))
        return replace_file(path, &facts, data, size);
    return write_in_place(path, data, size);
}
