#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Allocation {
    struct Allocation *previous;
    max_align_t data[];
} Allocation;

static Allocation *newest;

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    quick_exit(2);
}

void report_skip(const char *test, const char *reason) {
    printf("skipped: %s: %s\n", reason, test);
    fflush(stdout);
}

// AddressSanitizer asks for this. Up to gcc 13, it takes a driver's thread-local block that lies 16 bytes
// into a page for one of glibc 2.19, reads a size that is not there, and crashes in its search for leaks.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}

bool uses_gpu(void) {
    const char *value = getenv("TINGE_TEST_GPU");
    return value && *value && strcmp(value, "0") != 0;
}

void configure_mesa(void) {
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    // With one thread, each workgroup finds the workgroup memory as the one before left it.
    setenv("LP_NUM_THREADS", "1", 0);
    // This makes the subgroup size 8 on every CPU.
    setenv("LP_NATIVE_VECTOR_WIDTH", "256", 0);
    // The shaders run once, so LLVM's optimiser would only cost time.
    setenv("GALLIVM_PERF", "nopt", 0);
}

void *read_and_close(FILE *file, const char *name, size_t *size) {
    if (!file || fseek(file, 0, SEEK_END) != 0)
        fatal("cannot read %s", name);
    *size = (size_t)ftell(file);
    void *bytes = scratch(*size + 1);
    if (fseek(file, 0, SEEK_SET) != 0 || fread(bytes, 1, *size, file) != *size)
        fatal("cannot read %s", name);
    fclose(file);
    return bytes;
}

char *read_text_file(const char *path) {
    size_t size;
    return read_and_close(fopen(path, "rb"), path, &size);
}

size_t next_index(size_t *count, size_t capacity) {
    if (*count == capacity)
        fatal("a list with room for %zu items is full", capacity);
    return (*count)++;
}

void *scratch(size_t size) {
    Allocation *allocation = calloc(1, sizeof(Allocation) + size);
    if (!allocation)
        fatal("out of memory");
    allocation->previous = newest;
    newest = allocation;
    return allocation->data;
}

char *scratch_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = scratch(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void release_scratch(void) {
    while (newest) {
        Allocation *previous = newest->previous;
        free(newest);
        newest = previous;
    }
}
