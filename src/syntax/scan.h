// Finds where a run of bytes ends: sixteen at a time with SSE2, else one at a time. The source's padding
// makes it safe to read past the end.

#ifndef TINGE_SYNTAX_SCAN_H
#define TINGE_SYNTAX_SCAN_H

#include "base/portable.h"

static inline bool is_digit(uint8_t byte) {
    return (uint8_t)(byte - '0') < 10;
}

static inline bool is_ascii_name_byte(uint8_t byte) {
    return ((uint8_t)((byte | 0x20) - 'a') < 26) | is_digit(byte) | (byte == '_');
}

enum { BLOCK_BYTES = 64 };

// A bit for each byte of a block.
typedef struct BlockMasks {
    uint64_t words;
    uint64_t blanks;
} BlockMasks;

static inline bool is_ascii_blank(uint8_t byte) {
    return (byte == ' ') | ((uint8_t)(byte - '\t') <= '\r' - '\t');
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

static ALWAYS_INLINE void classify_quarter(const uint8_t *block, uint32_t at, BlockMasks *masks) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)(block + at));
    masks->words |= (uint64_t)(uint32_t)_mm_movemask_epi8(name_bytes(bytes)) << at;
    masks->blanks |= (uint64_t)(uint32_t)_mm_movemask_epi8(blank_bytes(bytes)) << at;
}

static ALWAYS_INLINE BlockMasks classify_block(const uint8_t *block) {
    BlockMasks masks = {0};
    classify_quarter(block, 0, &masks);
    classify_quarter(block, 16, &masks);
    classify_quarter(block, 32, &masks);
    classify_quarter(block, 48, &masks);
    return masks;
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

// Eight bytes are a vector too. These leave the top bit of each that is within the range, for ASCII.
static inline uint64_t lanes_within(uint64_t bytes, uint32_t first, uint32_t last) {
    const uint64_t ones = 0x0101010101010101U;
    return (bytes + ones * (128 - first)) & ~(bytes + ones * (127 - last));
}

static inline uint64_t top_bits(uint64_t lanes) {
    return (lanes & 0x8080808080808080U) * 0x0002040810204081U >> 56;
}

static inline BlockMasks classify_block(const uint8_t *block) {
    BlockMasks masks = {0};
    for (uint32_t at = 0; at < BLOCK_BYTES; at += 8) {
        uint64_t bytes = load_little_endian(block + at);
        uint64_t low = bytes & 0x7f7f7f7f7f7f7f7fU;
        uint64_t letters = lanes_within(low | 0x2020202020202020U, 'a', 'z');
        masks.words |=
            top_bits(~bytes & (letters | lanes_within(low, '0', '9') | lanes_within(low, '_', '_'))) << at;
        masks.blanks |= top_bits(~bytes & (lanes_within(low, ' ', ' ') | lanes_within(low, '\t', '\r')))
                        << at;
    }
    return masks;
}

#define DEFINE_SKIP(name, vector_test, byte_test)          \
    static inline const uint8_t *name(const uint8_t *at) { \
        while (byte_test)                                  \
            at++;                                          \
        return at;                                         \
    }

#endif

DEFINE_SKIP(skip_ascii_name, name_bytes, is_ascii_name_byte(*at))
DEFINE_SKIP(skip_ascii_blanks, blank_bytes, is_ascii_blank(*at))
// These two stop at all that needs a closer look, which includes every byte beyond ASCII.
DEFINE_SKIP(skip_plain_line_comment, line_comment_bytes, *at > '\r' && *at < 0x80)
DEFINE_SKIP(skip_plain_block_comment, block_comment_bytes, *at &&*at < 0x80 && *at != '*' && *at != '/')

#endif
