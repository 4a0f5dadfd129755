// tinge-bench [--MODE] [--from wgsl|spirv] [--format spirv|hlsl|msl|glsl|wgsl|minified] RUNS FILE...
//
// Prints a row a file: path, ok or fail, best nanoseconds, and SPIR-V words or bytes of text. Without a mode
// it measures source to output, as nagabench does. Each mode's work is one function named measured_*, for
// callgrind's --toggle-collect.

#include "files.h"
#include "timing.h"
#include "tinge.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WRITES_IN_BATCH = 32, MOST_THREADS = 2 };

typedef struct Language {
    const char *format;
    bool is_text;
    tinge_text_target target; // the one that nagabench writes for
    const tinge_wgsl_options *wgsl;
    bool is_from_spirv;
} Language;

static const Language languages[] = {{"spirv", .is_text = false},
                                     {"hlsl", true, .target = TINGE_D3D12},
                                     {"msl", true, .target = TINGE_METAL},
                                     {"glsl", true, .target = TINGE_GL_4_3},
                                     {"wgsl", .wgsl = &(const tinge_wgsl_options){0}},
                                     {"minified", .wgsl = &(const tinge_wgsl_options){.minify = true}}};
static const Language wgsl_from_spirv = {"wgsl", .is_from_spirv = true};
enum { LANGUAGE_COUNT = sizeof languages / sizeof languages[0] };

typedef struct Subject {
    Bytes source;
    const Language *language;
    const tinge_module *module;         // for the modes that start from one
    const tinge_reflection *reflection; // for the names of the entry points
} Subject;

typedef struct Outcome {
    bool ok;
    size_t amount; // the last column
} Outcome;

static Outcome outcome_of(const tinge_output *output) {
    Outcome outcome = {output->status == TINGE_OK, output->word_count + output->text_length};
    tinge_output_free(output);
    return outcome;
}

static Outcome write_entry_point(const Subject *subject, const tinge_module *module, size_t index) {
    const tinge_reflection *reflection = subject->reflection;
    const char *name = index < reflection->entry_point_count ? reflection->entry_points[index].name : NULL;
    if (subject->language->is_text)
        return outcome_of(
            tinge_write_text(module, &(tinge_text_options){subject->language->target, .entry_point = name}));
    return outcome_of(tinge_write_spirv(module, &(tinge_spirv_options){name, .strip_names = true}));
}

// A text holds one entry point, so all of them take a text each.
static Outcome compile_to_texts(const Subject *subject, const tinge_check_options *options) {
    Bytes source = subject->source;
    if (subject->reflection->entry_point_count < 2)
        return outcome_of(tinge_compile_text(source.data, source.size, options,
                                             &(tinge_text_options){.target = subject->language->target}));
    const tinge_module *module = tinge_check(source.data, source.size, options);
    Outcome all = {true, 0};
    for (size_t i = 0; i < subject->reflection->entry_point_count; i++) {
        Outcome one = write_entry_point(subject, module, i);
        all = (Outcome){all.ok && one.ok, all.amount + one.amount};
    }
    tinge_module_free(module);
    return all;
}

static Outcome compile_with(const Subject *subject, const tinge_check_options *options) {
    if (subject->language->is_from_spirv)
        return outcome_of(
            tinge_read_spirv(subject->source.data, subject->source.size,
                             options ? &(tinge_read_options){.allocator = options->allocator} : NULL));
    if (subject->language->is_text)
        return compile_to_texts(subject, options);
    if (subject->language->wgsl)
        return outcome_of(
            tinge_compile_wgsl(subject->source.data, subject->source.size, options, subject->language->wgsl));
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
    return write_entry_point(subject, subject->module, 0);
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

typedef struct Row {
    const char *path;
    Subject subject;
    Outcome outcome;
    long long best;
} Row;

static bool start_row(Row *row, const char *path, const Mode *mode, const Language *language) {
    *row = (Row){path, {.language = language}, .best = LLONG_MAX};
    Subject *subject = &row->subject;
    int error = read_file(path, SIZE_MAX / 2, &subject->source);
    if (error) {
        (void)fprintf(stderr, "%s: %s\n", path, strerror(error));
        return false;
    }
    if (subject->source.size >= 3 && memcmp(subject->source.data, "\xef\xbb\xbf", 3) == 0)
        memset(subject->source.data, ' ', 3); // the library takes no byte order mark
    if (mode->needs_module || language->is_text) {
        subject->module = tinge_check(subject->source.data, subject->source.size, NULL);
        subject->reflection = tinge_reflect(subject->module);
    }
    if (!mode->needs_module) {
        tinge_module_free(subject->module);
        subject->module = NULL;
    }
    return true;
}

// Each run takes the files in turn, as users do: repeating one file would keep the branch predictor warm.
static void measure_rows(Row *rows, size_t count, const Mode *mode, long runs) {
    for (long run = 0; run < runs; run++)
        for (Row *row = rows; row < rows + count; row++) {
            long long start = nanoseconds();
            row->outcome = mode->run(&row->subject);
            long long taken = nanoseconds() - start;
            row->best = taken < row->best ? taken : row->best;
        }
    for (const Row *row = rows; row < rows + count; row++)
        printf("%s\t%s\t%lld\t%zu\n", row->path, row->outcome.ok ? "ok" : "fail", row->best,
               row->outcome.amount);
}

static int print_usage(void) {
    (void)fputs(
        "usage: tinge-bench [MODE] [--from wgsl|spirv] [--format spirv|hlsl|msl|glsl|wgsl|minified] RUNS "
        "FILE...\nmodes:",
        stderr);
    for (int i = 0; i < MODE_COUNT; i++)
        (void)fprintf(stderr, " %s", modes[i].flag);
    (void)fputs("\n", stderr);
    return STATUS_TROUBLE;
}

// Returns how many arguments the flag at `arguments` takes up, or 0 if it is wrong.
static int read_flag(char **arguments, const Mode **mode, const Language **language, bool *is_from_spirv) {
    for (int i = 0; i < MODE_COUNT; i++)
        if (strcmp(arguments[0], modes[i].flag) == 0) {
            *mode = &modes[i];
            return 1;
        }
    const char *value = arguments[1] ? arguments[1] : "";
    for (int i = 0; i < LANGUAGE_COUNT && strcmp(arguments[0], "--format") == 0; i++)
        if (strcmp(value, languages[i].format) == 0) {
            *language = &languages[i];
            return 2;
        }
    *is_from_spirv = strcmp(value, "spirv") == 0;
    return strcmp(arguments[0], "--from") == 0 && (*is_from_spirv || strcmp(value, "wgsl") == 0) ? 2 : 0;
}

int main(int count, char **arguments) {
    const Mode *mode = &modes[0];
    const Language *language = &languages[0];
    bool is_from_spirv = false;
    int next = 1;
    while (next < count && arguments[next][0] == '-') {
        int taken = read_flag(arguments + next, &mode, &language, &is_from_spirv);
        if (!taken)
            return print_usage();
        next += taken;
    }
    long runs = next < count ? strtol(arguments[next++], NULL, 10) : 0;
    if (runs <= 0 || (is_from_spirv && strcmp(language->format, wgsl_from_spirv.format) != 0))
        return print_usage();
    language = is_from_spirv ? &wgsl_from_spirv : language;
    Row *rows = reallocate(NULL, (size_t)count * sizeof *rows);
    size_t row_count = 0;
    bool has_all = true;
    while (has_all && next < count)
        has_all = start_row(&rows[row_count++], arguments[next++], mode, language);
    if (has_all)
        measure_rows(rows, row_count, mode, runs);
    for (size_t i = 0; i < row_count; i++) {
        tinge_reflection_free(rows[i].subject.reflection);
        tinge_module_free(rows[i].subject.module);
        free(rows[i].subject.source.data);
    }
    free(rows);
    return has_all ? STATUS_OK : STATUS_TROUBLE;
}
