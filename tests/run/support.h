// Small services for all of the run-time tests.

#ifndef RUN_SUPPORT_H
#define RUN_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// The next free item of a fixed array.
#define APPEND(array, count) (&(array)[next_index(&(count), COUNT(array))])

// For faults of the machine or of the tests themselves, which say nothing about the compiler.
_Noreturn void fatal(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Says what a test leaves undone on this machine, in the line that tools/count_skips.py looks for.
void report_skip(const char *test, const char *reason);

// Whether $TINGE_TEST_GPU asks for the machine's GPU in place of lavapipe and llvmpipe.
bool uses_gpu(void);

// Call this before lavapipe or llvmpipe starts.
void configure_mesa(void);

// These give scratch memory, with a final zero. `file` may be null, if it could not be opened.
void *read_and_close(FILE *file, const char *name, size_t *size);
char *read_text_file(const char *path);

size_t next_index(size_t *count, size_t capacity);

// Zeroed memory that lasts until release_scratch().
void *scratch(size_t size);
char *scratch_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
void release_scratch(void);

#endif
