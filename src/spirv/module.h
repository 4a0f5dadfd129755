// The module as a whole: its header, and its sections in order.

#ifndef TINGE_SPIRV_MODULE_H
#define TINGE_SPIRV_MODULE_H

#include "spirv/spirv.h"

typedef uint32_t Id;

// Each grows on its own.
typedef struct Sections {
    Words head; // the header, capabilities, imports and memory model, which are known last
    Words entries;
    Words modes;
    Words names;
    Words decorations;
    Words declarations;
    Words body;
} Sections;

// An instruction whose operands are `before`, a string, and room for `after` more words, which it returns.
INTERNAL uint32_t *put_with_string(Writer *writer, Words *section, uint32_t opcode, const uint32_t *before,
                                   uint32_t count, Name text, uint32_t after);
INTERNAL void put_name(Writer *writer, Id id, Name name);

// The targets are not in order, so compare these instead.
static inline uint32_t vulkan_minor_version(tinge_target target) {
    return target == TINGE_VULKAN_1_0 ? 0 : (uint32_t)target - TINGE_VULKAN_1_1 + 1;
}

#endif
