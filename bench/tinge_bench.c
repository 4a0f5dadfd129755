// tinge-bench [--MODE] RUNS FILE...
//
// Prints a row a file: path, ok or fail, best nanoseconds, SPIR-V words. Without a mode it measures source
// text to words, as nagabench does. Each mode's work is one function named measured_*, for callgrind's
// --toggle-collect.

#include "files.h"
#include "tinge.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MEASURED __attribute__((noinline, used))

enum { WRITES_IN_BATCH = 32, MOST_THREADS = 2 };

typedef struct Subject {
    Bytes source;
    const tinge_module *module;         // for the modes that start from one
    const tinge_reflection *reflection; // likewise
} Subject;

typedef struct Outcome {
    bool ok;
    size_t amount; // the last column
} Outcome;

static Outcome outcome_of(const tinge_output *output) {
    Outcome outcome = {output->status == TINGE_OK, output->word_count};
    tinge_output_free(output);
    return outcome;
}

static Outcome compile_with(const Subject *subject, const tinge_check_options *options) {
    const tinge_spirv_options spirv = {.strip_names = true};
    return outcome_of(tinge_compile(subject->source.data, subject->source.size, options, &spirv));
}

MEASURED static Outcome measured_compile(const Subject *subject) {
    return compile_with(subject, NULL);
}

MEASURED static Outcome measured_check(const Subject *subject) {
    const tinge_module *module = tinge_check(subject->source.data, subject->source.size, NULL);
    Outcome outcome = {module->status == TINGE_OK, 0};
    tinge_module_free(module);
    return outcome;
}

MEASURED static Outcome measured_write(const Subject *subject) {
    tinge_spirv_options spirv = {.strip_names = true};
    if (subject->reflection->entry_point_count)
        spirv.entry_point = subject->reflection->entry_points[0].name;
    return outcome_of(tinge_write_spirv(subject->module, &spirv));
}

MEASURED static Outcome measured_reflect(const Subject *subject) {
    const tinge_reflection *reflection = tinge_reflect(subject->module);
    Outcome outcome = {reflection->status == TINGE_OK, 0};
    tinge_reflection_free(reflection);
    return outcome;
}

// ---- Threads: the same batch of writes from one module, on one thread or shared between two ----

typedef struct Worker {
    pthread_t thread;
    const Subject *subject;
    int writes;
    Outcome outcome;
} Worker;

static void *work(void *argument) {
    Worker *worker = argument;
    for (int i = 0; i < worker->writes; i++)
        worker->outcome = measured_write(worker->subject);
    return NULL;
}

static Outcome write_batch(const Subject *subject, int thread_count) {
    Worker workers[MOST_THREADS];
    for (int i = 0; i < thread_count; i++) {
        workers[i] = (Worker){.subject = subject, .writes = WRITES_IN_BATCH / thread_count};
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i]) != 0)
            abort();
    }
    for (int i = 0; i < thread_count; i++)
        pthread_join(workers[i].thread, NULL);
    return workers[0].outcome;
}

MEASURED static Outcome measured_one_thread(const Subject *subject) {
    return write_batch(subject, 1);
}

MEASURED static Outcome measured_two_threads(const Subject *subject) {
    return write_batch(subject, 2);
}

// ---- Memory: the last column is the most bytes held at once ----

typedef struct Usage {
    size_t held;
    size_t peak;
} Usage;

static void *reallocate_counted(void *user, void *memory, size_t old_size, size_t new_size) {
    Usage *usage = user;
    usage->held += new_size - old_size;
    if (usage->held > usage->peak)
        usage->peak = usage->held;
    return reallocate(memory, new_size);
}

static void release_counted(void *user, void *memory, size_t size) {
    ((Usage *)user)->held -= size;
    free(memory);
}

MEASURED static Outcome measured_memory(const Subject *subject) {
    Usage usage = {0};
    const tinge_check_options options = {.allocator = {reallocate_counted, release_counted, &usage}};
    bool ok = compile_with(subject, &options).ok;
    return (Outcome){ok, usage.peak};
}

// ---- The driver ----

typedef struct Mode {
    const char *flag;
    Outcome (*run)(const Subject *subject);
    bool needs_module;
} Mode;

static const Mode modes[] = {
    {"--compile", measured_compile, false},      {"--check", measured_check, false},
    {"--write", measured_write, true},           {"--reflect", measured_reflect, true},
    {"--one-thread", measured_one_thread, true}, {"--two-threads", measured_two_threads, true},
    {"--memory", measured_memory, false},
};
enum { MODE_COUNT = sizeof modes / sizeof modes[0] };

static long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void print_row(const Mode *mode, long runs, const char *path, Bytes source) {
    Subject subject = {.source = source};
    if (mode->needs_module) {
        subject.module = tinge_check(source.data, source.size, NULL);
        subject.reflection = tinge_reflect(subject.module);
    }
    Outcome outcome = {0};
    long long best = 0;
    for (long run = 0; run < runs; run++) {
        long long start = nanoseconds();
        outcome = mode->run(&subject);
        long long taken = nanoseconds() - start;
        best = run == 0 || taken < best ? taken : best;
    }
    printf("%s\t%s\t%lld\t%zu\n", path, outcome.ok ? "ok" : "fail", best, outcome.amount);
    if (mode->needs_module) {
        tinge_reflection_free(subject.reflection);
        tinge_module_free(subject.module);
    }
}

static int print_usage(void) {
    (void)fputs("usage: tinge-bench [MODE] RUNS FILE...\nmodes:", stderr);
    for (int i = 0; i < MODE_COUNT; i++)
        (void)fprintf(stderr, " %s", modes[i].flag);
    (void)fputs("\n", stderr);
    return STATUS_TROUBLE;
}

int main(int count, char **arguments) {
    const Mode *mode = &modes[0];
    int next = 1;
    for (int i = 0; i < MODE_COUNT && count > 1; i++)
        if (strcmp(arguments[1], modes[i].flag) == 0) {
            mode = &modes[i];
            next++;
        }
    long runs = next < count ? strtol(arguments[next++], NULL, 10) : 0;
    if (runs <= 0)
        return print_usage();
    for (; next < count; next++) {
        Bytes source;
        int error = read_file(arguments[next], SIZE_MAX / 2, &source);
        if (error)
            (void)fprintf(stderr, "%s: %s\n", arguments[next], strerror(error));
        else
            print_row(mode, runs, arguments[next], source);
        free(source.data);
        if (error)
            return STATUS_TROUBLE;
    }
    return STATUS_OK;
}
