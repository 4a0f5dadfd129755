// The table of address spaces, and access modes.

#ifndef TINGE_IR_SPACE_H
#define TINGE_IR_SPACE_H

#include "base/vocabulary.h"
#include "ir/set.h"

#define SPACE_ENUMERATOR(name, text) SPACE_##name,
#define ACCESS_ENUMERATOR(name, text) ACCESS_##name,

// No shader can name SPACE_HANDLE.
typedef enum Space { SPACE_NAMES(SPACE_ENUMERATOR) SPACE_HANDLE, SPACE_COUNT } Space;
// ACCESS_ATOMIC is for storage textures, which it also lets be read and written.
typedef enum Access { ACCESS_NAMES(ACCESS_ENUMERATOR) ACCESS_ATOMIC, ACCESS_COUNT } Access;

static inline bool reads_and_writes(uint32_t access) {
    return access == ACCESS_READ_WRITE || access == ACCESS_ATOMIC;
}

typedef enum SpaceTrait {
    PER_INVOCATION = 1 << 0, // no other invocation sees it
    SHARED_WRITES = 1 << 1,  // other invocations may write to it
    HOST_LAYOUT = 1 << 2,    // the host sees its layout
    HAS_BINDINGS = 1 << 3,
    READ_BY_DEFAULT = 1 << 4,
    HOLDS_BUFFERS = 1 << 5,
} SpaceTrait;

// clang-format off
#define SPACES(X, c) \
    X(c, FUNCTION,  PER_INVOCATION) \
    X(c, PRIVATE,   PER_INVOCATION) \
    X(c, WORKGROUP, SHARED_WRITES | HOLDS_BUFFERS) \
    X(c, UNIFORM,   HOST_LAYOUT | HAS_BINDINGS | READ_BY_DEFAULT | HOLDS_BUFFERS) \
    X(c, STORAGE,   SHARED_WRITES | HOST_LAYOUT | HAS_BINDINGS | READ_BY_DEFAULT | HOLDS_BUFFERS) \
    X(c, IMMEDIATE, HOST_LAYOUT | READ_BY_DEFAULT) \
    X(c, HANDLE,    HAS_BINDINGS | READ_BY_DEFAULT)
// clang-format on

#define SPACE_IF(wanted, name, traits) MEMBER_IF(wanted, SPACE_##name, traits)
#define SPACES_WITH(traits) (0 SPACES(SPACE_IF, traits))

_Static_assert(SPACES_WITH(0) == (1U << SPACE_COUNT) - 1, "each space needs a row");

static inline bool is_own_space(uint32_t space) {
    return is_among(space, SPACES_WITH(PER_INVOCATION));
}

static inline bool is_shared_space(uint32_t space) {
    return is_among(space, SPACES_WITH(SHARED_WRITES));
}

static inline bool is_host_space(uint32_t space) {
    return is_among(space, SPACES_WITH(HOST_LAYOUT));
}

static inline bool is_resource_space(uint32_t space) {
    return is_among(space, SPACES_WITH(HAS_BINDINGS));
}

static inline bool is_buffer_space(uint32_t space) {
    return is_among(space, SPACES_WITH(HOLDS_BUFFERS));
}

static inline Access default_access(uint32_t space) {
    return is_among(space, SPACES_WITH(READ_BY_DEFAULT)) ? ACCESS_READ : ACCESS_READ_WRITE;
}

#endif
