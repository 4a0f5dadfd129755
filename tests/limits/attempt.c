#include "attempt.h"

#include <ctype.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

#include "../api/ledger.h"
#include "../run/support.h"
#include "../run/vulkan/validator.h"

enum { LEDGER_CAP = 1 << 30 };

typedef struct Job {
    const char *source;
    const tinge_spirv_options *options;
    tinge_check_options check_options;
    Attempt attempt;
    uint32_t *words;
    size_t word_count;
    tinge_topic topic;
} Job;

static void note_result(Attempt *attempt, tinge_status status, const tinge_messages *messages,
                        clock_t start) {
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    attempt->seconds = seconds > attempt->seconds ? seconds : attempt->seconds;
    if (attempt->status != TINGE_OK)
        return;
    attempt->status = status;
    for (size_t i = messages->count; i--;) {
        attempt->warnings += messages->items[i].severity == TINGE_WARNING;
        if (messages->items[i].severity != TINGE_ERROR)
            continue;
        attempt->error = scratch_text("%s", messages->items[i].text);
        if (!attempt->errors++)
            attempt->last_error = attempt->error;
    }
}

static void *compile_and_reflect(void *argument) {
    Job *job = argument;
    size_t length = strlen(job->source);
    clock_t start = clock();
    const tinge_output *output = tinge_compile(job->source, length, &job->check_options, job->options);
    note_result(&job->attempt, output->status, &output->messages, start);
    job->word_count = output->word_count;
    if (output->word_count)
        job->words = memcpy(scratch(output->word_count * 4), output->words, output->word_count * 4);
    tinge_output_free(output);

    start = clock();
    const tinge_module *module = tinge_check(job->source, length, &job->check_options);
    const tinge_reflection *reflection = tinge_reflect(module);
    tinge_format_reflection(reflection, NULL, NULL, 0);
    note_result(&job->attempt, reflection->status, &reflection->messages, start);
    // These may be refused where SPIR-V is not, so only their cost counts.
    for (tinge_host_language language = TINGE_HOST_C; language <= TINGE_HOST_TYPESCRIPT; language++) {
        start = clock();
        tinge_output_free(tinge_write_host_types(reflection, &(tinge_host_options){.language = language}));
        note_result(&job->attempt, TINGE_OK, &(tinge_messages){0}, start);
    }
    tinge_reflection_free(reflection);
    start = clock();
    tinge_output_free(tinge_check_pipelines(module, &(tinge_pipeline_options){.limits = "webgpu"}));
    tinge_output_free(tinge_check_stages(module, NULL, module, NULL));
    note_result(&job->attempt, TINGE_OK, &(tinge_messages){0}, start);
    tinge_module_free(module);
    return NULL;
}

static void run_on_small_stack(void *(*task)(void *), void *job, const Ledger *ledger) {
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, STACK_BYTES) ||
        pthread_create(&thread, &attributes, task, job) || pthread_join(thread, NULL))
        fatal("cannot run a thread");
    pthread_attr_destroy(&attributes);
    if (ledger->bytes)
        fatal("%zu bytes have leaked", ledger->bytes);
}

Attempt attempt(const char *source, const tinge_spirv_options *options, bool validates) {
    Ledger ledger = {.cap = LEDGER_CAP};
    Job job = {source,
               options,
               {.allocator = ledger_allocator(&ledger)},
               .attempt = {.error = "", .last_error = ""}};
    run_on_small_stack(compile_and_reflect, &job, &ledger);
    job.attempt.peak_bytes = ledger.peak;
    if (validates && job.words)
        job.attempt.complaint = validate_spirv((Words){job.words, job.word_count}, options->target);
    return job.attempt;
}

typedef struct TextJob {
    const char *source;
    const tinge_text_options *options;
    size_t count;
    Attempt *attempts;
    Ledger ledger;
} TextJob;

static void *check_and_write_texts(void *argument) {
    TextJob *job = argument;
    Attempt checked = {.error = "", .last_error = ""};
    clock_t start = clock();
    const tinge_module *module =
        tinge_check(job->source, strlen(job->source),
                    &(tinge_check_options){.allocator = ledger_allocator(&job->ledger)});
    note_result(&checked, module->status, &module->messages, start);
    clock_t checking = clock() - start;
    size_t peak_of_checking = job->ledger.peak;
    for (size_t i = 0; i < job->count; i++) {
        job->ledger.peak = peak_of_checking;
        job->attempts[i] = checked;
        start = clock() - checking;
        const tinge_output *output = tinge_write_text(module, &job->options[i]);
        note_result(&job->attempts[i], output->status, &output->messages, start);
        job->attempts[i].peak_bytes = job->ledger.peak;
        job->attempts[i].text_length = output->text_length;
        tinge_output_free(output);
    }
    tinge_module_free(module);
    return NULL;
}

void attempt_texts(const char *source, const tinge_text_options *options, size_t count, Attempt *attempts) {
    TextJob job = {source, options, count, attempts, {.cap = LEDGER_CAP}};
    run_on_small_stack(check_and_write_texts, &job, &job.ledger);
}

static void *format_source(void *argument) {
    Job *job = argument;
    clock_t start = clock();
    const tinge_output *output = tinge_format_wgsl(job->source, strlen(job->source), &job->check_options);
    note_result(&job->attempt, output->status, &output->messages, start);
    tinge_output_free(output);
    return NULL;
}

static void *minify_source(void *argument) {
    Job *job = argument;
    clock_t start = clock();
    const tinge_output *output = tinge_compile_wgsl(job->source, strlen(job->source), &job->check_options,
                                                    &(tinge_wgsl_options){.minify = true});
    note_result(&job->attempt, output->status, &output->messages, start);
    const tinge_module *module = tinge_check(output->text, output->text_length, NULL);
    if (module->status != TINGE_OK || module->messages.count > job->attempt.warnings)
        job->attempt.complaint = scratch_text("%s", module->messages.items[0].text);
    tinge_module_free(module);
    tinge_output_free(output);
    return NULL;
}

static void *ask_about_source(void *argument) {
    Job *job = argument;
    size_t length = strlen(job->source);
    tinge_question question = {job->topic, .offset = (uint32_t)length};
    while (question.offset && !isalpha((unsigned char)job->source[question.offset]))
        question.offset--;
    clock_t start = clock();
    const tinge_output *output = tinge_ask(job->source, length, &job->check_options, &question);
    note_result(&job->attempt, output->status, &output->messages, start);
    tinge_output_free(output);
    return NULL;
}

static Attempt attempt_task(void *(*task)(void *), const char *source, tinge_topic topic) {
    Ledger ledger = {.cap = LEDGER_CAP};
    Job job = {source,
               NULL,
               {.allocator = ledger_allocator(&ledger)},
               .attempt = {.error = "", .last_error = ""},
               .topic = topic};
    run_on_small_stack(task, &job, &ledger);
    job.attempt.peak_bytes = ledger.peak;
    return job.attempt;
}

Attempt attempt_formatting(const char *source) {
    return attempt_task(format_source, source, 0);
}

Attempt attempt_minifying(const char *source) {
    return attempt_task(minify_source, source, 0);
}

Attempt attempt_asking(const char *source, tinge_topic topic) {
    return attempt_task(ask_about_source, source, topic);
}
