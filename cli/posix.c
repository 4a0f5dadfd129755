// system.h for POSIX.

#ifdef __linux__
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl*): for sched_getaffinity
#elif defined(__APPLE__)
#define _DARWIN_C_SOURCE // for the count of processors
#endif

#include "system.h"

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int error_of(int result) {
    return result < 0 ? errno : 0;
}

// ---- Interrupts ----

static atomic_int holder_count;
static atomic_int waiting_signal;

static void obey_waiting_signal(void) {
    if (waiting_signal && !holder_count) {
        (void)signal(waiting_signal, SIG_DFL);
        kill(getpid(), waiting_signal);
    }
}

static void take_signal(int number) {
    waiting_signal = number;
    obey_waiting_signal();
}

void hold_interrupts(void) {
    holder_count++;
    if (waiting_signal) {
        release_interrupts();
        for (;;)
            pause();
    }
}

void release_interrupts(void) {
    holder_count--;
    obey_waiting_signal();
}

char **start_system(int *count, char **arguments) { // NOLINT(readability-non-const-parameter)
    (void)count;
    // A closed pipe or a limit on file size then fails the write, which is reported.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    static const int interrupts[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        struct sigaction action = {.sa_handler = take_signal, .sa_flags = SA_RESTART};
        struct sigaction before;
        if (sigaction(interrupts[i], &action, &before) == 0 && before.sa_handler == SIG_IGN)
            sigaction(interrupts[i], &before, NULL);
    }
    return arguments;
}

// ---- Paths ----

const char null_device[] = "/dev/null";

bool is_separator(char character) {
    return character == '/';
}

size_t drive_length(const char *path) {
    (void)path;
    return 0;
}

int compare_names(const char *left, const char *right) {
    return strcmp(left, right);
}

char *real_path(const char *path) {
    return realpath(path, NULL);
}

// ---- Files ----

static int take_facts(int result, const struct stat *file, FileFacts *facts) {
    if (result != 0)
        return errno;
    bool is_stream = S_ISCHR(file->st_mode) || S_ISFIFO(file->st_mode);
    *facts = (FileFacts){is_stream ? KIND_STREAM : KIND_OTHER, (uint64_t)file->st_size, file->st_dev,
                         file->st_ino};
    if (S_ISREG(file->st_mode))
        facts->kind = KIND_REGULAR;
    return 0;
}

int describe_path(const char *path, FileFacts *facts) {
    struct stat file;
    return take_facts(stat(path, &file), &file, facts);
}

int describe_descriptor(int descriptor, FileFacts *facts) {
    struct stat file;
    return take_facts(fstat(descriptor, &file), &file, facts);
}

bool is_link(const char *path) {
    struct stat file;
    return lstat(path, &file) == 0 && S_ISLNK(file.st_mode);
}

int check_writable(const char *path) {
    return error_of(access(path, W_OK));
}

int open_file(const char *path, int flags, int *descriptor) {
    *descriptor = open(path, flags | O_CLOEXEC, 0666);
    return error_of(*descriptor);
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

int create_successor(const char *temporary, const char *path, int *descriptor) {
    struct stat old;
    bool has_old = stat(path, &old) == 0;
    *descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_old ? 0600 : 0666);
    if (*descriptor < 0 || !has_old)
        return error_of(*descriptor);
    // Only the superuser can keep another's ownership, and some file systems have no modes.
    if (fchown(*descriptor, old.st_uid, old.st_gid) != 0)
        (void)!fchown(*descriptor, (uid_t)-1, old.st_gid);
    (void)fchmod(*descriptor, old.st_mode & 0777);
    return 0;
}

int move_file(const char *from, const char *to) {
    return error_of(rename(from, to));
}

void remove_file(const char *path) {
    unlink(path);
}

int make_folder(const char *path, bool is_private) {
    return error_of(mkdir(path, is_private ? 0700 : 0777));
}

void remove_folder(const char *path) {
    rmdir(path);
}

char *default_temporary_folder(void) {
    return new_text("/tmp");
}

// ---- Terminals ----

bool is_terminal(int descriptor) {
    return isatty(descriptor);
}

bool enable_color(int descriptor) {
    return is_terminal(descriptor);
}

// ---- Threads ----

size_t count_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    if (count > 0)
        return (size_t)count;
#endif
    return 1;
}

static void *start_work(void *work) {
    ((Work *)work)->run(((Work *)work)->argument);
    return NULL;
}

void run_on_threads(size_t count, Work work) {
    pthread_t *threads = reallocate(NULL, count * sizeof *threads);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    size_t started = 0;
    while (started + 1 < count && pthread_create(&threads[started], &attributes, start_work, &work) == 0)
        started++;
    start_work(&work);
    while (started)
        pthread_join(threads[--started], NULL);
    pthread_attr_destroy(&attributes);
    free(threads);
}

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

void lock(void) {
    pthread_mutex_lock(&mutex);
}

void unlock(void) {
    pthread_mutex_unlock(&mutex);
}

// ---- Programs ----

enum { READ_END, WRITE_END };
enum { EXIT_NOT_ALLOWED = 126, EXIT_NOT_FOUND = 127 }; // as a shell's

static int open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return 0;
}

static void become_program(const char *const *arguments, const char *folder, int input, int output) {
    holder_count = 0;
    if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0 && (!folder || chdir(folder) == 0))
        execvp(arguments[0], (char *const *)arguments);
    _exit(errno == EACCES ? EXIT_NOT_ALLOWED : EXIT_NOT_FOUND);
}

int start_child(const char *const *arguments, const char *folder, Child *child) {
    int to_child[2] = {-1, -1};
    int from_child[2] = {-1, -1};
    lock(); // or another thread's child could inherit the pipes, and keep them open
    int error = open_pipe(to_child);
    if (!error)
        error = open_pipe(from_child);
    pid_t process = error ? -1 : fork();
    if (process == 0)
        become_program(arguments, folder, to_child[READ_END], from_child[WRITE_END]);
    if (!error)
        error = error_of(process);
    unlock();
    close(to_child[READ_END]);
    close(from_child[WRITE_END]);
    *child = (Child){process, to_child[WRITE_END], from_child[READ_END]};
    if (error) {
        close(child->input);
        close(child->output);
    }
    return error;
}

int wait_for_child(Child child, Ending *ending) {
    int report = 0;
    if (waitpid((pid_t)child.process, &report, 0) < 0)
        return errno;
    int status = WIFEXITED(report) ? WEXITSTATUS(report) : -1;
    *ending = (Ending){status != 0, WIFSIGNALED(report) ? (uint32_t)WTERMSIG(report) : 0};
    return status == EXIT_NOT_FOUND ? ENOENT : status == EXIT_NOT_ALLOWED ? EACCES : 0;
}

#endif
