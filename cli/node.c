// system.h for Node, and the calls of libc that reach the system. What is not here, the wasm imports from
// packaging/npm/src/system.ts.

#include "packages.h"
#include "programs.h"
#include "system.h"

#ifdef __EMSCRIPTEN__

#include <emscripten/em_macros.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

// JavaScript fills these itself.
_Static_assert(sizeof(FileFacts) == 4 * sizeof(uint64_t), "a long word for each field");
_Static_assert(sizeof(Project) == 5 * sizeof(char *) && sizeof(Bytes) == 2 * sizeof(char *),
               "a word for each field");
_Static_assert(sizeof(Ending) == 2 * sizeof(uint32_t), "a word for each field");

int read_some(int descriptor, void *buffer, size_t capacity, size_t *count);
int close_descriptor(int descriptor);
char *find_variable(const char *name);
int process_number(void);
double milliseconds_now(void);
int run_child(const char *const *arguments, const char *folder, const void *input, size_t size, Bytes *answer,
              Ending *ending);

// clang-format off
#define ERRORS(X) \
    X(EACCES) X(EBADF) X(EBUSY) X(EDQUOT) X(EEXIST) X(EFBIG) X(EINVAL) X(EISDIR) X(ELOOP) X(EMFILE) \
    X(ENAMETOOLONG) X(ENFILE) X(ENOENT) X(ENOEXEC) X(ENOMEM) X(ENOSPC) X(ENOTDIR) X(ENXIO) X(EPERM) X(EPIPE) \
    X(EROFS) X(ETXTBSY) X(EXDEV)
// clang-format on
#define ERROR_ROW(name) {#name, name},

// Node has names for errors, since their numbers differ between systems.
EMSCRIPTEN_KEEPALIVE int error_named(const char *name) {
    static const struct {
        const char *name;
        int number;
    } errors[] = {ERRORS(ERROR_ROW)};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        if (strcmp(name, errors[i].name) == 0)
            return errors[i].number;
    return EIO;
}

EMSCRIPTEN_KEEPALIVE void *allocate(size_t size) {
    return reallocate(NULL, size);
}

int main(int count, char **arguments);

// start_system() gets the arguments.
EMSCRIPTEN_KEEPALIVE int run_command(void) {
    return main(0, NULL);
}

// ---- libc ----

ssize_t read(int descriptor, void *buffer, size_t capacity) {
    size_t count;
    errno = read_some(descriptor, buffer, capacity, &count);
    return errno ? -1 : (ssize_t)count;
}

int close(int descriptor) {
    errno = close_descriptor(descriptor);
    return errno ? -1 : 0;
}

char *getenv(const char *name) {
    return find_variable(name);
}

pid_t getpid(void) {
    return process_number();
}

int gettimeofday(struct timeval *now, void *zone) {
    (void)zone;
    int64_t microseconds = (int64_t)(milliseconds_now() * 1000);
    *now = (struct timeval){microseconds / 1000000, microseconds % 1000000};
    return 0;
}

// ---- The system ----

const char null_device[] = "/dev/null";

// The wasm has one thread.
size_t count_cores(void) {
    return 1;
}

void run_on_threads(size_t count, Work work) {
    (void)count;
    work.run(work.argument);
}

void lock(void) {
}

void unlock(void) {
}

int pipe_through(const Program *program, Bytes *answer, Ending *ending) {
    return run_child(program->arguments, program->folder, program->input, program->input_size, answer,
                     ending);
}

#endif
