// Threads that race to fill one tree get what one thread gets.

#include <pthread.h>

#include "../api/samples.h"
#include "../limits/pattern.h"
#include "memory_files.h"

enum { THREADS = 8, ROUNDS = 12 };

static const char *const flags[] = {"A", "B", "C"};

typedef struct Worker {
    pthread_t thread;
    const MemoryFiles *files;
    tinge_tree *tree;
    size_t flag_count;
    const tinge_output *output;
} Worker;

static void *compile_variant(void *argument) {
    Worker *worker = argument;
    tinge_check_options options = {.tree = worker->tree, .flags = flags, .flag_count = worker->flag_count};
    worker->output = tinge_compile(worker->files->root.text, worker->files->root.length, &options, NULL);
    return NULL;
}

static void threads_share_a_tree(void **state) {
    (void)state;
    const char *text =
        expand(KERNEL("`N:o += package::m#::f();'") "`N:\n// file: m#.wgsl\n"
                                                    "fn f() -> u32 { var n = #u; @if(A) n++; @if(B) n *= 3; "
                                                    "@if(C) n ^= 5; return n; }'",
               200);
    MemoryFiles *files = split_files(text, strlen(text));
    Worker alone[COUNT(flags) + 1];
    for (size_t i = 0; i < COUNT(alone); i++) {
        alone[i] = (Worker){.files = files, .tree = new_memory_tree(files, NULL), .flag_count = i};
        compile_variant(&alone[i]);
        tinge_tree_free(alone[i].tree);
        assert_int_equal(alone[i].output->status, TINGE_OK);
        assert_true(!i || !have_same_words(alone[i].output, alone[i - 1].output));
    }
    for (int round = 0; round < ROUNDS; round++) {
        tinge_tree *tree = new_memory_tree(files, NULL);
        Worker workers[THREADS];
        for (size_t i = 0; i < THREADS; i++) {
            workers[i] = (Worker){.files = files, .tree = tree, .flag_count = i % COUNT(alone)};
            assert_int_equal(pthread_create(&workers[i].thread, NULL, compile_variant, &workers[i]), 0);
        }
        for (size_t i = 0; i < THREADS; i++)
            assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
        for (size_t i = 0; i < THREADS; i++) {
            assert_true(have_same_words(workers[i].output, alone[workers[i].flag_count].output));
            tinge_output_free(workers[i].output);
        }
        size_t requests = files->requests;
        compile_variant(&workers[0]);
        tinge_output_free(workers[0].output);
        assert_int_equal(files->requests, requests);
        assert_int_equal(files->answers, 0);
        tinge_tree_free(tree);
    }
    for (size_t i = 0; i < COUNT(alone); i++)
        tinge_output_free(alone[i].output);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(threads_share_a_tree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
