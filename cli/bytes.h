// Bytes on the heap, and the statuses that the command ends with.

#ifndef TINGE_CLI_BYTES_H
#define TINGE_CLI_BYTES_H

#include <stddef.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_FORMAT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_FORMAT printf
#endif

// In rising order of gravity: a run with several inputs ends with the highest.
typedef enum Status { STATUS_OK, STATUS_REFUSED, STATUS_TROUBLE } Status;

static inline Status worse(Status a, Status b) {
    return a > b ? a : b;
}

typedef struct Bytes {
    char *data; // from malloc
    size_t size;
} Bytes;

// Ends the command if `memory` is null, and else returns it.
void *need_memory(void *memory);

// Like realloc, but ends the command if there is no memory.
void *reallocate(void *memory, size_t size);

// Like sprintf, into memory from malloc.
char *new_text(const char *format, ...) __attribute__((format(PRINTF_FORMAT, 1, 2)));

// `words` end with null. The result is from malloc.
char *join_words(const char *const *words, const char *separator);

// Adds an item to a list from malloc, and returns the list, which may have moved.
void *append_item(const void *items, size_t *count, const void *item, size_t size);
void append_bytes(Bytes *to, const void *data, size_t size);

#endif
