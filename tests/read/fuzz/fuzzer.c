// What libFuzzer calls. Most mutations change one instruction and leave the module well formed, since only
// such inputs get past the first pass.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "promises.h"

enum { HEADER_WORDS = 5, MOST_WORDS = 1 << 14 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *fault = find_broken_promise(data, size);
    if (fault) {
        fprintf(stderr, "FAULT: %s\n", fault);
        abort();
    }
    return 0;
}

typedef struct Subject {
    uint32_t words[2 * MOST_WORDS];
    uint32_t count;
    uint32_t starts[MOST_WORDS]; // of its instructions
    uint32_t start_count;
    uint64_t random;
} Subject;

static uint32_t below(Subject *subject, uint32_t limit) {
    subject->random = subject->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(subject->random >> 33) % limit;
}

static uint32_t length_of(const Subject *subject, uint32_t at) {
    return subject->words[at] >> 16;
}

static uint32_t any_instruction(Subject *subject) {
    return subject->starts[below(subject, subject->start_count)];
}

// Most often, one with the same opcode.
static uint32_t similar_instruction(Subject *subject, uint32_t at) {
    uint32_t other = any_instruction(subject);
    for (int tries = 0; tries < 64 && (uint16_t)subject->words[other] != (uint16_t)subject->words[at];
         tries++)
        other = any_instruction(subject);
    return other;
}

static void make_room(Subject *subject, uint32_t at, uint32_t removed, uint32_t added) {
    memmove(subject->words + at + added, subject->words + at + removed,
            (subject->count - at - removed) * sizeof(uint32_t));
    subject->count += added - removed;
}

static uint32_t new_operand(Subject *subject, uint32_t at, uint32_t index) {
    static const uint32_t edges[] = {0,      1,      2,          3,          4,          8,
                                     12,     16,     31,         32,         64,         255,
                                     0x7c00, 0xffff, 0x7f800000, 0x7fffffff, 0x80000000, 0xffffffff};
    uint32_t other = similar_instruction(subject, at);
    switch (below(subject, 6)) {
    case 0: return edges[below(subject, sizeof edges / sizeof *edges)];
    case 1: return subject->words[at + index] + below(subject, 9) - 4;
    case 2: return below(subject, subject->words[3] % 4096 + 64);
    default: return subject->words[other + index % length_of(subject, other)];
    }
}

static void change_instruction(Subject *subject) {
    uint32_t at = any_instruction(subject);
    uint32_t length = length_of(subject, at);
    uint32_t index = length > 1 ? 1 + below(subject, length - 1) : 0;
    uint32_t other = any_instruction(subject);
    uint32_t copy[64];
    switch (below(subject, 12)) {
    case 0: subject->words[at] += below(subject, 17) - 8; break; // related opcodes stand together
    case 1: subject->words[at] = length << 16 | below(subject, 404); break;
    case 2: make_room(subject, at, length, 0); break;
    case 3: // moves it, or copies it
        if (length > sizeof copy / sizeof *copy)
            break;
        memcpy(copy, subject->words + at, length * sizeof *copy);
        if (below(subject, 2)) {
            make_room(subject, at, length, 0);
            other -= other > at ? length : 0;
        }
        make_room(subject, other, 0, length);
        memcpy(subject->words + other, copy, length * sizeof *copy);
        break;
    case 4:
        copy[0] = new_operand(subject, at, length - 1);
        make_room(subject, at + length, 0, 1);
        subject->words[at + length] = copy[0];
        subject->words[at] += 1 << 16;
        break;
    case 5:
        make_room(subject, at + index, 1, 0);
        subject->words[at] -= index ? 1 << 16 : 0;
        break;
    default: subject->words[at + index] = new_operand(subject, at, index);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    static Subject subject;
    subject.random = seed;
    subject.count = (uint32_t)(size / 4 < MOST_WORDS ? size / 4 : 0);
    subject.start_count = 0;
    memcpy(subject.words, data, subject.count * sizeof(uint32_t));
    for (uint32_t at = HEADER_WORDS; at < subject.count && length_of(&subject, at) - 1 < subject.count - at;
         at += length_of(&subject, at))
        subject.starts[subject.start_count++] = at;
    if (!subject.start_count || !below(&subject, 16))
        return LLVMFuzzerMutate(data, size, capacity);
    change_instruction(&subject);
    size = subject.count * sizeof(uint32_t) < capacity ? subject.count * sizeof(uint32_t) : capacity;
    memcpy(data, subject.words, size);
    return size;
}
