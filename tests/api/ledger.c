#include "ledger.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Header {
    size_t size;
    max_align_t alignment;
} Header;

static Header *header_of(void *memory, size_t claimed_size) {
    Header *header = memory ? (Header *)memory - 1 : NULL;
    size_t size = header ? header->size : 0;
    if (size != claimed_size) {
        fprintf(stderr, "a block of %zu bytes was said to have %zu\n", size, claimed_size);
        abort();
    }
    return header;
}

static void *reallocate(void *user, void *memory, size_t old_size, size_t new_size) {
    Ledger *ledger = user;
    Header *header = header_of(memory, old_size);
    size_t bytes = ledger->bytes - old_size + new_size;
    if (++ledger->requests == ledger->failing_request || (ledger->cap && bytes > ledger->cap))
        return NULL;
    header = realloc(header, sizeof(Header) + new_size);
    if (!header)
        return NULL;
    header->size = new_size;
    if (ledger->junk && new_size > old_size)
        memset((char *)(header + 1) + old_size, ledger->junk, new_size - old_size);
    ledger->bytes = bytes;
    if (bytes > ledger->peak)
        ledger->peak = bytes;
    return header + 1;
}

static void release(void *user, void *memory, size_t size) {
    Ledger *ledger = user;
    Header *header = header_of(memory, size);
    // Without `volatile`, a compiler drops stores that come just before free().
    void *(*volatile fill)(void *, int, size_t) = memset;
    if (ledger->junk)
        fill(memory, ~ledger->junk, size);
    free(header);
    ledger->bytes -= size;
}

tinge_allocator ledger_allocator(Ledger *ledger) {
    return (tinge_allocator){reallocate, release, ledger};
}
