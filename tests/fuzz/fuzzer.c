// What libFuzzer calls.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../link/memory_files.h"
#include "../run/support.h"
#include "exercise.h"
#include "mutate.h"
#include "options.h"

enum {
    RAW_ONE_IN = 8,
    UNFILTERED_ONE_IN = 5,
    MAX_ATTEMPTS = 8,
    NEW_DONOR_ONE_IN = 16,
    MAX_DONOR_BYTES = 16384
};

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *fault = exercise((const char *)data, size, false);
    if (fault) {
        fprintf(stderr, "FAULT: %s\n", fault);
        abort();
    }
    release_scratch();
    return 0;
}

// libFuzzer does not save an input that crashes inside a mutator, so this one is written down first.
static bool is_valid(Text text) {
    static FILE *record;
    if (!record)
        record = fopen("last-candidate.wgsl", "wb");
    if (!record)
        fatal("cannot write last-candidate.wgsl");
    rewind(record);
    fwrite(text.bytes, 1, text.length, record);
    fputc(0, record); // the rest is left over from longer ones
    fflush(record);

    Options options;
    read_options(&options, text.bytes, text.length, NULL);
    if (options.is_wesl) {
        MemoryFiles *files = split_files(text.bytes, text.length);
        options.check.tree = new_memory_tree(files, NULL);
        text.length = files->root.length;
    }
    const tinge_module *module = tinge_check(text.bytes, text.length, &options.check);
    bool valid = module->status == TINGE_OK;
    tinge_module_free(module);
    tinge_tree_free(options.check.tree);
    return valid;
}

// Mostly tries again until a valid program stays valid, since only those reach the back end.
static size_t write_mutation(Text text, Text donor, uint8_t *out, size_t capacity) {
    int attempts = choose(UNFILTERED_ONE_IN) && is_valid(text) ? MAX_ATTEMPTS : 1;
    Text mutated = mutate(text, donor);
    while (--attempts && !is_valid(mutated))
        mutated = mutate(text, donor);
    size_t size = mutated.length < capacity ? mutated.length : capacity;
    memmove(out, mutated.bytes, size);
    release_scratch();
    return size;
}

// An earlier input, to borrow pieces from.
static Text recall_donor(Text text) {
    static char bytes[MAX_DONOR_BYTES];
    static size_t length;
    if (text.length && text.length <= sizeof bytes && !choose(NEW_DONOR_ONE_IN)) {
        length = text.length;
        memcpy(bytes, text.bytes, length);
    }
    return (Text){bytes, length};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    seed_choices(seed);
    Text text = {(const char *)data, size};
    size = choose(RAW_ONE_IN) ? write_mutation(text, recall_donor(text), data, capacity) : 0;
    return size ? size : LLVMFuzzerMutate(data, text.length, capacity);
}
