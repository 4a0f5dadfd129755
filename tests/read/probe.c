// read_probe [--spoil] FILE...: reads each module on a small stack, and prints a row: the most bytes held,
// the seconds taken, and the first error. With --spoil, it also cuts each short at every byte and makes each
// allocation fail in turn.

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../api/ledger.h"
#include "../run/support.h"
#include "fuzz/promises.h"

enum { LARGEST_MODULE = 8 << 20 };

typedef struct Subject {
    const char *path;
    const char *bytes;
    size_t size;
    bool spoils;
} Subject;

static const tinge_output *read_with(const Subject *subject, Ledger *ledger) {
    return tinge_read_spirv(subject->bytes, subject->size,
                            &(tinge_read_options){.allocator = ledger_allocator(ledger)});
}

static void spoil(const Subject *subject, size_t requests) {
    for (size_t size = 0; size <= subject->size; size++) {
        const char *fault = find_broken_promise(subject->bytes, size);
        if (fault)
            fatal("%s, cut to %zu bytes: %s", subject->path, size, fault);
    }
    for (size_t failing = 1; failing <= requests; failing++) {
        Ledger ledger = {.failing_request = failing};
        const tinge_output *output = read_with(subject, &ledger);
        tinge_status status = output->status;
        tinge_output_free(output);
        if (status != TINGE_OUT_OF_MEMORY || ledger.bytes)
            fatal("%s: request %zu fails, but the status is %d, and %zu bytes leak", subject->path, failing,
                  status, ledger.bytes);
    }
}

static void *probe(void *argument) {
    const Subject *subject = argument;
    Ledger ledger = {0};
    clock_t start = clock();
    const tinge_output *output = read_with(subject, &ledger);
    const tinge_diagnostic *first = output->messages.items;
    while (output->status != TINGE_OK && first->severity != TINGE_ERROR)
        first++;
    printf("%zu\t%.3f\t%s\n", ledger.peak, (double)(clock() - start) / CLOCKS_PER_SEC,
           output->status == TINGE_OK ? "ok" : first->text);
    tinge_output_free(output);
    if (subject->spoils)
        spoil(subject, ledger.requests);
    return NULL;
}

int main(int count, char **arguments) {
    bool spoils = count > 1 && !strcmp(arguments[1], "--spoil");
    char *bytes = (char *)scratch(LARGEST_MODULE + 1) + 1; // not aligned
    for (int i = 1 + spoils; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");
        if (!file)
            fatal("cannot open %s", arguments[i]);
        Subject subject = {arguments[i], bytes, fread(bytes, 1, LARGEST_MODULE, file), spoils};
        fclose(file);
        pthread_attr_t attributes;
        pthread_t thread;
        if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, STACK_BYTES) ||
            pthread_create(&thread, &attributes, probe, &subject) || pthread_join(thread, NULL))
            fatal("cannot run a thread");
        pthread_attr_destroy(&attributes);
    }
    release_scratch();
    return EXIT_SUCCESS;
}
