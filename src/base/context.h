// What one API call works with: its memory, its messages, and the way out.
//
// Running out of memory, or past a limit, leaves by one longjmp to the API call, which releases the context.
// Nothing between checks for failure.

#ifndef TINGE_BASE_CONTEXT_H
#define TINGE_BASE_CONTEXT_H

#include "base/limits.h"
#include "base/portable.h"
#include "tinge.h"

#include <setjmp.h>

// Bytes of the source. A span at NOWHERE has no place; one of length 0 means the word or sign at `offset`.
typedef struct Span {
    uint32_t offset;
    uint32_t length;
} Span;

#define NOWHERE UINT32_MAX
#define NO_SPAN ((Span){NOWHERE, 0})

static inline Span span_at(uint32_t offset) {
    return (Span){offset, 0};
}

// A word that a message proposes for another, as with "did you mean". Both are null if it has none.
typedef struct Correction {
    const char *wrong;
    const char *right;
} Correction;

// A TINGE_NOTE belongs to the nearest message before it that is not one.
typedef struct Message {
    tinge_severity severity;
    Span span;
    const char *text;
    struct Message *next;
    const struct Source *source; // null, unless the span lies in a call's second source
    Correction correction;
} Message;

// The header of each allocation that a context holds.
typedef struct Block {
    struct Block *previous;
    struct Block *next;
    size_t size;
    size_t is_carved; // from the reserve; as wide as a size, to keep what follows aligned
} Block;

// Small buffers come in sizes that are powers of two, so that one that is outgrown can serve another array.
enum { SMALLEST_BUFFER_BITS = 6, LARGEST_SMALL_BUFFER_BITS = 12 };

typedef struct Context {
    char *free_start; // what is left of the arena's newest block
    char *free_end;
    Block *blocks;
    size_t arena_size;
    size_t first_block;
    size_t reserve_size;                                // until it is allocated
    Block *reserve;                                     // its free parts, by address
    void *spare_buffers[LARGEST_SMALL_BUFFER_BITS + 1]; // a list for each size
    tinge_allocator allocator;

    Message *first_message;
    Message *last_message;
    uint32_t message_count; // without notes
    uint32_t error_count;
    Correction correction; // for the next message
    bool drops_notes;      // their message was dropped
    bool is_tolerant;      // for an editor: messages are only counted, and each stage goes on after errors
    uint32_t span_base;    // is added to each message's offset, while one file of several is parsed alone

    int64_t work_left;
    int64_t memory_left;
    struct Context *payer; // whose memory budget this one draws on; null for its own
    uint64_t hash_seed;
    jmp_buf *escape; // longjmp passes the tinge_status
} Context;

// A null `allocator`, or a zeroed one, means malloc.
INTERNAL tinge_allocator choose_allocator(const tinge_allocator *allocator);
// Allocates nothing.
INTERNAL void start_context(Context *context, const tinge_allocator *allocator, size_t first_block,
                            size_t source_length);
// For a call whose source turns out to be about this long after all.
INTERNAL void renew_reserve(Context *context, size_t source_length);
INTERNAL void release_context(Context *context);
INTERNAL _Noreturn void leave(Context *context, tinge_status status);

// ---- Arena: freed only with the context ----

INTERNAL void *allocate_from_new_block(Context *context, size_t size);

static inline void *allocate(Context *context, size_t size) {
    size = (size + 7) & ~(size_t)7;
    if (UNLIKELY(size >= (size_t)(context->free_end - context->free_start)))
        return allocate_from_new_block(context, size);
    void *memory = context->free_start;
    context->free_start += size;
    return memory;
}

static inline void *allocate_zeroed(Context *context, size_t size) {
    return memset(allocate(context, size), 0, size);
}

#define NEW_ARRAY(context, Type, count) ((Type *)allocate(context, sizeof(Type) * (size_t)(count)))
#define NEW_ZEROED(context, Type, count) ((Type *)allocate_zeroed(context, sizeof(Type) * (size_t)(count)))

// ---- Buffers: small ones live in the arena, and large ones can be resized and released on their own ----

// The size that a buffer really has.
static inline size_t buffer_size(size_t size) {
    return size > 1 << LARGEST_SMALL_BUFFER_BITS
               ? size
               : (size_t)1 << bit_length(((uint32_t)size - 1) | ((1 << SMALLEST_BUFFER_BITS) - 1));
}

// `new_size` is one that buffer_size() gives.
INTERNAL void *resize_buffer(Context *context, void *buffer, size_t old_size, size_t new_size);
INTERNAL void release_buffer(Context *context, void *buffer, size_t size);

// For memory that is held on the call's behalf, but not by its context.
INTERNAL void spend_memory(Context *context, int64_t bytes);

// ---- Work ----

INTERNAL _Noreturn void refuse_as_too_complex(Context *context, const char *activity);

// `activity` ends the sentence "the shader is too complex for ...".
static inline void spend_work(Context *context, uint64_t steps, const char *activity) {
    context->work_left -= (int64_t)steps;
    if (UNLIKELY(context->work_left < 0))
        refuse_as_too_complex(context, activity);
}

#endif
