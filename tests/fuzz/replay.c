// fuzz_replay FILE...: takes each file through the fuzzer's checks, without libFuzzer.

#include <stdio.h>
#include <stdlib.h>

#include "../run/support.h"
#include "exercise.h"

enum { MAX_FILE_BYTES = 1 << 20 };

static const char *replay(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fatal("cannot open %s", path);
    char *text = scratch(MAX_FILE_BYTES);
    size_t length = fread(text, 1, MAX_FILE_BYTES, file);
    if (!feof(file))
        fatal("cannot read all of %s", path);
    fclose(file);
    return exercise(text, length, true);
}

int main(int argc, char **argv) {
    if (argc < 2)
        fatal("usage: fuzz_replay FILE...");
    int faults = 0;
    for (int i = 1; i < argc; i++) {
        const char *fault = replay(argv[i]);
        if (fault)
            printf("%s: %s\n", argv[i], fault);
        faults += fault != NULL;
        release_scratch();
    }
    printf("%d inputs ran, and %d showed a fault\n", argc - 1, faults);
    return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
