// Bytes on the heap, and the statuses that the command ends with.

#ifndef TINGE_CLI_BYTES_H
#define TINGE_CLI_BYTES_H

#include <stddef.h>

// In rising order of gravity: a run with several inputs ends with the highest.
typedef enum Status { STATUS_OK, STATUS_REFUSED, STATUS_TROUBLE } Status;

typedef struct Bytes {
    char *data; // from malloc
    size_t size;
} Bytes;

// Ends the command if `memory` is null, and else returns it.
void *need_memory(void *memory);

// Like realloc, but ends the command if there is no memory.
void *reallocate(void *memory, size_t size);

// Like sprintf, into memory from malloc.
char *new_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
