// Many threads at once, on one module and on their own. Each thread's stack also seeds its hash tables in
// another way, so this shows that no order in the output comes from them.

#include <pthread.h>

#include "samples.h"

enum { THREADS = 8, ROUNDS = 40, JSON_BYTES = 1 << 15 };

static const tinge_override_value brighter = {"exposure", 3};
static const tinge_spirv_options pipelines[] = {
    {.entry_point = "place", .flip_y = true},
    {.entry_point = "shade", .overrides = &brighter, .override_count = 1},
    {.target = TINGE_VULKAN_1_3, .debug_info = true},
    {.combine_samplers = true, .clamp_frag_depth = true},
    {.entry_point = "shady"},
};

static const tinge_text_options texts[] = {
    {TINGE_D3D12, .entry_point = "shade"},
    {TINGE_D3D11, .entry_point = "shade", .strip_names = true},
    {TINGE_METAL, .entry_point = "shade", .debug_info = true},
    {TINGE_GL_4_3, .entry_point = "shade"},
    {TINGE_WEBGL2, .entry_point = "place"},
    {.target = TINGE_METAL},
};

typedef struct Shared {
    const char *source;
    const tinge_module *module;
    const tinge_output *outputs[COUNT(pipelines)];
    const tinge_output *texts[COUNT(texts)];
    const char *json;
} Shared;

typedef struct Worker {
    pthread_t thread;
    const Shared *shared;
    size_t first_pipeline;
    size_t agreements;
    char json[JSON_BYTES];
} Worker;

static bool agrees(const tinge_output *output, const tinge_output *wanted) {
    bool is_same =
        have_same_words(output, wanted) && strcmp(output->messages.text, wanted->messages.text) == 0;
    tinge_output_free(output);
    return is_same;
}

static void *work(void *argument) {
    Worker *worker = argument;
    const Shared *shared = worker->shared;
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t i = (worker->first_pipeline + round) % COUNT(pipelines);
        worker->agreements += agrees(tinge_write_spirv(shared->module, &pipelines[i]), shared->outputs[i]);
        worker->agreements += agrees(
            tinge_compile(shared->source, strlen(shared->source), NULL, &pipelines[i]), shared->outputs[i]);
        i = (worker->first_pipeline + round) % COUNT(texts);
        worker->agreements += agrees(tinge_write_text(shared->module, &texts[i]), shared->texts[i]);
        worker->agreements += agrees(
            tinge_compile_text(shared->source, strlen(shared->source), NULL, &texts[i]), shared->texts[i]);
        const tinge_reflection *reflection = tinge_reflect(shared->module);
        tinge_format_reflection(reflection, NULL, worker->json, sizeof worker->json);
        worker->agreements += strcmp(worker->json, shared->json) == 0;
        tinge_reflection_free(reflection);
    }
    return NULL;
}

static void threads_get_what_one_thread_gets(void **state) {
    (void)state;
    Shared shared = {.source = sample("scene")};
    shared.module = tinge_check(shared.source, strlen(shared.source), NULL);
    for (size_t i = 0; i < COUNT(pipelines); i++) {
        shared.outputs[i] = tinge_write_spirv(shared.module, &pipelines[i]);
        assert_int_equal(shared.outputs[i]->status, i + 1 < COUNT(pipelines) ? TINGE_OK : TINGE_REFUSED);
    }
    for (size_t i = 0; i < COUNT(texts); i++) {
        shared.texts[i] = tinge_write_text(shared.module, &texts[i]);
        assert_int_equal(shared.texts[i]->status, texts[i].entry_point ? TINGE_OK : TINGE_REFUSED);
    }
    const tinge_reflection *reflection = tinge_reflect(shared.module);
    shared.json = reflection_json(reflection, NULL);
    tinge_reflection_free(reflection);

    Worker *workers = scratch(THREADS * sizeof(Worker));
    for (size_t i = 0; i < THREADS; i++) {
        workers[i].shared = &shared;
        workers[i].first_pipeline = i;
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(workers[i].agreements, 5 * ROUNDS);

    for (size_t i = 0; i < COUNT(pipelines); i++)
        tinge_output_free(shared.outputs[i]);
    for (size_t i = 0; i < COUNT(texts); i++)
        tinge_output_free(shared.texts[i]);
    tinge_module_free(shared.module);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(threads_get_what_one_thread_gets)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
