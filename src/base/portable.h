// Everything that depends on the C compiler, each with a plain C11 fallback.

#ifndef TINGE_BASE_PORTABLE_H
#define TINGE_BASE_PORTABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// The library is built as one translation unit (src/tinge.c), so that only the API has linkage and small
// functions inline across files. Each file also compiles alone, for linters and editors.
#ifdef TINGE_UNITY
#define INTERNAL static
#define INTERNAL_TABLE static
#define INTERNAL_INLINE inline // for the definition of an INTERNAL function
#else
#define INTERNAL
#define INTERNAL_TABLE extern
#define INTERNAL_INLINE
#endif

#if defined(__GNUC__)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COLD __attribute__((cold, noinline))
#define NOINLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PRINTF_LIKE(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))
#else
#define UNLIKELY(condition) (condition)
#define COLD
#define NOINLINE
#define ALWAYS_INLINE inline
#define PRINTF_LIKE(format_at, arguments_at)
#endif

#define COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
// `(0 LIST(COUNT_ROW))` is the length of a list macro.
#define COUNT_ROW(...) +1 // NOLINT(bugprone-macro-parentheses): a term of a sum

// For these two, `bits` must not be zero.
static inline uint32_t trailing_zeros(uint32_t bits) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctz(bits);
#else
    uint32_t count = 0;
    for (; !(bits & 1); bits >>= 1)
        count++;
    return count;
#endif
}

static inline uint32_t trailing_zeros_64(uint64_t bits) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    return (uint32_t)bits ? trailing_zeros((uint32_t)bits) : 32 + trailing_zeros((uint32_t)(bits >> 32));
#endif
}

static inline uint32_t leading_zeros_64(uint64_t bits) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_clzll(bits);
#else
    uint32_t count = 0;
    for (; !(bits >> 63); bits <<= 1)
        count++;
    return count;
#endif
}

// How many bits it takes to write `bits`; 0 for 0.
static inline uint32_t bit_length(uint32_t bits) {
#if defined(__GNUC__)
    return bits ? 32 - (uint32_t)__builtin_clz(bits) : 0;
#else
    uint32_t count = 0;
    for (; bits; bits >>= 1)
        count++;
    return count;
#endif
}

static inline uint64_t load_little_endian(const uint8_t *at) {
    uint64_t word;
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = 0;
    for (int i = 7; i >= 0; i--)
        word = word << 8 | at[i];
#else
    memcpy(&word, at, sizeof word);
#endif
    return word;
}

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

// `alignment` is a power of two.
static inline uint64_t round_up(uint64_t size, uint64_t alignment) {
    return (size + alignment - 1) & ~(alignment - 1);
}

static inline bool is_power_of_two(uint64_t number) {
    return number && !(number & (number - 1));
}

#endif
