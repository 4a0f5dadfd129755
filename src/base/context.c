// A context's allocations are blocks. The arena cuts some of them up; a large buffer has a block to itself.
//
// Blocks come from a reserve, sized by the source, for as long as they fit, and then from the allocator. With
// most memory in one piece, malloc keeps it between compiles; many pieces it hands back to the system, and
// the page faults then cost a quarter of a large compile.

#include "base/context.h"
#include "base/report.h"

#include <stdlib.h>

// For fuzzing: each allocation gets a block of its own, so that a sanitizer sees an overrun.
#ifdef TINGE_SEPARATE_ALLOCATIONS
enum { SEPARATES_ALLOCATIONS = true };
#else
enum { SEPARATES_ALLOCATIONS = false };
#endif

enum {
    RESERVE_PER_BYTE = 7,
    LEAST_SOURCE_FOR_RESERVE = 7 << 10,
    LEAST_RESERVE = 152 << 10,
    LARGEST_RESERVE = 16 << 20,
    LEAST_LATER_BLOCK = 8 << 10,
    LARGEST_ARENA_BLOCK = 1 << 20,
    LARGE_BUFFER = SEPARATES_ALLOCATIONS ? 0 : 1 << LARGEST_SMALL_BUFFER_BITS,
};

static void *reallocate_with_libc(void *user, void *memory, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    return realloc(memory, new_size);
}

static void release_with_libc(void *user, void *memory, size_t size) {
    (void)user;
    (void)size;
    free(memory);
}

tinge_allocator choose_allocator(const tinge_allocator *allocator) {
    return allocator && allocator->reallocate && allocator->release
               ? *allocator
               : (tinge_allocator){reallocate_with_libc, release_with_libc, NULL};
}

// glibc keeps 128 KiB, or else twice the largest block above that size that it has seen freed.
static size_t choose_reserve_size(size_t first_block, size_t source_length) {
    if (source_length >= LARGEST_RESERVE / RESERVE_PER_BYTE)
        return LARGEST_RESERVE;
    size_t wanted = (size_t)round_up(first_block + source_length * RESERVE_PER_BYTE, sizeof(Block));
    return wanted < LEAST_RESERVE ? LEAST_RESERVE : wanted;
}

void renew_reserve(Context *context, size_t source_length) {
    if (!SEPARATES_ALLOCATIONS && source_length >= LEAST_SOURCE_FOR_RESERVE)
        context->reserve_size = choose_reserve_size(context->first_block, source_length);
}

void start_context(Context *context, const tinge_allocator *allocator, size_t first_block,
                   size_t source_length) {
    *context = (Context){.allocator = choose_allocator(allocator), .first_block = first_block};
    renew_reserve(context, source_length);
    context->work_left = WORK_BUDGET + WORK_BUDGET_PER_BYTE * (int64_t)source_length;
    context->memory_left = MEMORY_BUDGET + MEMORY_BUDGET_PER_BYTE * (int64_t)source_length;
    // The stack's address is random on most systems, which keeps an author from aiming names at one slot.
    // Output never depends on the order of a table.
    context->hash_seed = (uint64_t)(uintptr_t)&allocator * 0x9e3779b97f4a7c15U;
}

void release_context(Context *context) {
    tinge_allocator allocator = context->allocator; // the context may lie in one of its own blocks
    for (Block *block = context->blocks, *next; block; block = next) {
        next = block->next;
        allocator.release(allocator.user, block, block->size);
    }
}

void leave(Context *context, tinge_status status) {
    longjmp(*context->escape, (int)status);
}

static void link_block(Context *context, Block *block) {
    if (block->next)
        block->next->previous = block;
    *(block->previous ? &block->previous->next : &context->blocks) = block;
}

void spend_memory(Context *context, int64_t bytes) {
    Context *payer = context->payer ? context->payer : context;
    payer->memory_left -= bytes;
    if (payer->memory_left >= 0)
        return;
    payer->memory_left = INT64_MAX / 2; // the message needs some
    refuse(payer, NO_SPAN,
           "the shader needs too much memory: it is past the limit of %d MiB plus %d bytes a byte",
           MEMORY_BUDGET >> 20, MEMORY_BUDGET_PER_BYTE);
}

// A null `block` asks for a new one. `size` includes the header.
static Block *reallocate_block(Context *context, Block *block, size_t size) {
    spend_memory(context, (int64_t)size - (int64_t)(block ? block->size : 0));
    tinge_allocator *allocator = &context->allocator;
    Block *resized = allocator->reallocate(allocator->user, block, block ? block->size : 0, size);
    if (!resized)
        leave(context, TINGE_OUT_OF_MEMORY);
    if (!block)
        *resized = (Block){.next = context->blocks};
    resized->size = size;
    link_block(context, resized);
    return resized;
}

// Takes the start of the first free part that is large enough; null if none is.
static Block *carve_block(Context *context, size_t size) {
    if (context->reserve_size) {
        context->reserve = reallocate_block(context, NULL, context->reserve_size + sizeof(Block)) + 1;
        *context->reserve = (Block){.size = context->reserve_size};
        context->reserve_size = 0;
    }
    Block **link = &context->reserve;
    while (*link && (*link)->size < size)
        link = &(*link)->next;
    Block *block = *link;
    if (!block)
        return NULL;
    *link = block->next;
    if (block->size > size) {
        Block *rest = block + size / sizeof(Block);
        *rest = (Block){.next = block->next, .size = block->size - size};
        *link = rest;
    }
    *block = (Block){.size = size, .is_carved = true};
    return block;
}

static void merge_with_next(Block *part) {
    if (part->next == part + part->size / sizeof(Block)) {
        part->size += part->next->size;
        part->next = part->next->next;
    }
}

static void release_block(Context *context, Block *block) {
    if (!block->is_carved) {
        spend_memory(context, -(int64_t)block->size);
        if (block->next)
            block->next->previous = block->previous;
        *(block->previous ? &block->previous->next : &context->blocks) = block->next;
        context->allocator.release(context->allocator.user, block, block->size);
        return;
    }
    Block *before = NULL;
    for (block->next = context->reserve; block->next && block->next < block; block->next = before->next)
        before = block->next;
    *(before ? &before->next : &context->reserve) = block;
    merge_with_next(block);
    if (before)
        merge_with_next(before);
}

// A null `block` asks for a new one.
static void *resize_block(Context *context, Block *block, size_t size) {
    if (size > SIZE_MAX / 2)
        leave(context, TINGE_OUT_OF_MEMORY);
    size = (SEPARATES_ALLOCATIONS ? size : (size_t)round_up(size, sizeof(Block))) + sizeof(Block);
    if (block && !block->is_carved)
        return reallocate_block(context, block, size) + 1;
    Block *resized = carve_block(context, size);
    if (!resized)
        resized = reallocate_block(context, NULL, size);
    if (block) {
        memcpy(resized + 1, block + 1, block->size - sizeof(Block));
        release_block(context, block);
    }
    return resized + 1;
}

NOINLINE void *allocate_from_new_block(Context *context, size_t size) {
    size_t block_size =
        context->arena_size ? LEAST_LATER_BLOCK + context->arena_size / 8 : context->first_block;
    if (block_size > LARGEST_ARENA_BLOCK)
        block_size = LARGEST_ARENA_BLOCK;
    if (SEPARATES_ALLOCATIONS || size > block_size / 2)
        return resize_block(context, NULL, size);
    char *memory = resize_block(context, NULL, block_size);
    context->arena_size += block_size;
    context->free_start = memory + size;
    context->free_end = memory + block_size;
    return memory;
}

// `size` is a power of two.
static inline void **spares_of_size(Context *context, size_t size) {
    return &context->spare_buffers[trailing_zeros((uint32_t)size)];
}

static inline void *take_small_buffer(Context *context, size_t size) {
    void **spares = spares_of_size(context, size);
    void *buffer = *spares;
    if (!buffer)
        return allocate(context, size);
    *spares = *(void **)buffer;
    return buffer;
}

INTERNAL_INLINE void *resize_buffer(Context *context, void *buffer, size_t old_size, size_t new_size) {
    if (old_size > LARGE_BUFFER)
        return resize_block(context, (Block *)buffer - 1, new_size);
    void *resized = new_size > LARGE_BUFFER ? resize_block(context, NULL, new_size)
                                            : take_small_buffer(context, new_size);
    if (old_size) {
        memcpy(resized, buffer, old_size);
        release_buffer(context, buffer, old_size);
    }
    return resized;
}

void release_buffer(Context *context, void *buffer, size_t size) {
    if (!size)
        return;
    if (size <= LARGE_BUFFER) {
        void **spares = spares_of_size(context, buffer_size(size));
        *(void **)buffer = *spares;
        *spares = buffer;
        return;
    }
    release_block(context, (Block *)buffer - 1);
}

void refuse_as_too_complex(Context *context, const char *activity) {
    refuse(context, NO_SPAN,
           "the shader is too complex for %s: it is past the limit of %d steps plus %d a byte", activity,
           WORK_BUDGET, WORK_BUDGET_PER_BYTE);
}
