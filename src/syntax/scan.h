// Finds where a run of bytes ends: sixteen at a time with SSE2, else one at a time. The source's padding
// makes it safe to read past the end.

#ifndef TINGE_SYNTAX_SCAN_H
#define TINGE_SYNTAX_SCAN_H

#include "base/portable.h"

static inline bool is_digit(uint8_t byte) {
    return (uint8_t)(byte - '0') < 10;
}

static inline bool is_ascii_name_byte(uint8_t byte) {
    return (uint8_t)((byte | 0x20) - 'a') < 26 || is_digit(byte) || byte == '_';
}

#if defined(__SSE2__) || defined(_M_X64)

#include <emmintrin.h>

static inline __m128i bytes_equal(__m128i bytes, char wanted) {
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}

// Shifts the range to the bottom of the signed bytes, so that one comparison tests both ends.
static inline __m128i bytes_within(__m128i bytes, int first, int count) {
    __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8((char)(128 - first)));
    return _mm_cmpgt_epi8(_mm_set1_epi8((char)(count - 128)), shifted);
}

static inline __m128i name_bytes(__m128i bytes) {
    __m128i letters = bytes_within(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 26);
    return _mm_or_si128(_mm_or_si128(letters, bytes_within(bytes, '0', 10)), bytes_equal(bytes, '_'));
}

static inline __m128i blank_bytes(__m128i bytes) {
    return _mm_or_si128(bytes_equal(bytes, ' '), bytes_within(bytes, '\t', 5));
}

static inline __m128i line_comment_bytes(__m128i bytes) {
    return _mm_cmpgt_epi8(bytes, _mm_set1_epi8('\r'));
}

static inline __m128i block_comment_bytes(__m128i bytes) {
    __m128i signs = _mm_or_si128(bytes_equal(bytes, '*'), bytes_equal(bytes, '/'));
    return _mm_andnot_si128(signs, _mm_cmpgt_epi8(bytes, _mm_setzero_si128()));
}

#define DEFINE_SKIP(name, vector_test, byte_test)                                          \
    static inline const uint8_t *name(const uint8_t *at) {                                 \
        for (;; at += 16) {                                                                \
            __m128i run = vector_test(_mm_loadu_si128((const __m128i *)(const void *)at)); \
            uint32_t others = (uint32_t)_mm_movemask_epi8(run) ^ 0xffff;                   \
            if (others)                                                                    \
                return at + trailing_zeros(others);                                        \
        }                                                                                  \
    }

#else

#define DEFINE_SKIP(name, vector_test, byte_test)          \
    static inline const uint8_t *name(const uint8_t *at) { \
        while (byte_test)                                  \
            at++;                                          \
        return at;                                         \
    }

#endif

DEFINE_SKIP(skip_ascii_name, name_bytes, is_ascii_name_byte(*at))
DEFINE_SKIP(skip_ascii_blanks, blank_bytes, *at == ' ' || (*at >= '\t' && *at <= '\r'))
// These two stop at all that needs a closer look, which includes every byte beyond ASCII.
DEFINE_SKIP(skip_plain_line_comment, line_comment_bytes, *at > '\r' && *at < 0x80)
DEFINE_SKIP(skip_plain_block_comment, block_comment_bytes, *at &&*at < 0x80 && *at != '*' && *at != '/')

#endif
