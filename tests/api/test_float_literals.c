// A float in HLSL, MSL or GLSL reads back as the same number. The languages share the digits, so MSL stands
// for all.

#include <math.h>
#include <stdio.h>

#include "samples.h"

enum { BATCH = 4096, LONGEST_LINE = 40 };

typedef struct Format {
    const char *type;
    char suffix;
    int fraction_bits;
    int bias;
} Format;

static const Format F16 = {"f16", 'h', 10, 15};
static const Format F32 = {"f32", 'f', 23, 127};

// Past the greatest, it gives the next power of two.
static double number_of(const Format *format, uint32_t bits) {
    uint32_t one = 1U << format->fraction_bits;
    int exponent = (int)(bits / one);
    return ldexp(bits % one + (exponent ? one : 0),
                 (exponent ? exponent : 1) - format->bias - format->fraction_bits);
}

static const char *source_with(const Format *format, const uint32_t *bits, size_t count) {
    char *stores = scratch(count * LONGEST_LINE + 1);
    for (size_t i = 0, length = 0; i < count; i++)
        length += (size_t)snprintf(stores + length, LONGEST_LINE, "o = %a%c;", number_of(format, bits[i]),
                                   format->suffix);
    return scratch_text("enable f16; @group(0) @binding(0) var<storage, read_write> o: %s;"
                        "@compute @workgroup_size(1) fn main() { %s }",
                        format->type, stores);
}

// Strictly between the midpoints, a literal is safe from ties and from rounding twice.
static void check_batch(const Format *format, const uint32_t *bits, size_t count) {
    const char *next = written(source_with(format, bits, count), TEXT_OPTIONS(.target = TINGE_METAL))->text;
    for (size_t i = 0; i < count; i++) {
        next = strchr(next, '=');
        assert_non_null(next);
        char *end;
        double found = strtod(++next, &end);
        double wanted = number_of(format, bits[i]);
        double below = bits[i] ? number_of(format, bits[i] - 1) : -number_of(format, 1);
        if (!(found > (below + wanted) / 2 && found < (wanted + number_of(format, bits[i] + 1)) / 2))
            fail_msg("%a is written as%.*s", wanted, (int)(end - next), next);
        assert_true(next + strcspn(next, ".e") < end); // not an integer
    }
    clean_up(NULL);
}

static void every_f16_reads_back(void **state) {
    (void)state;
    enum { INFINITE = 0x7c00, STEP = 0x400 };
    uint32_t bits[STEP];
    for (uint32_t first = 0; first < INFINITE; first += STEP) {
        for (uint32_t i = 0; i < STEP; i++)
            bits[i] = first + i;
        check_batch(&F16, bits, STEP);
    }
}

// With zero, the least subnormals and the greatest numbers.
static void f32_reads_back_around_powers_of_two(void **state) {
    (void)state;
    enum { EXPONENTS = 255, REACH = 8 };
    uint32_t bits[EXPONENTS * 2 * REACH];
    for (uint32_t i = 0; i < COUNT(bits); i++)
        bits[i] = i / (2 * REACH) << 23 | ((i % (2 * REACH) - REACH) & 0x7fffff);
    check_batch(&F32, bits, COUNT(bits));
}

static void f32_reads_back_around_powers_of_ten(void **state) {
    (void)state;
    enum { LEAST = -44, GREATEST = 38 };
    uint32_t bits[(GREATEST - LEAST + 1) * 3];
    for (uint32_t i = 0; i < COUNT(bits); i++) {
        float power = (float)pow(10, LEAST + (int)(i / 3));
        memcpy(&bits[i], &power, sizeof power);
        bits[i] += i % 3 - 1;
    }
    check_batch(&F32, bits, COUNT(bits));
}

static void two_million_f32_read_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    uint32_t bits[BATCH];
    for (uint32_t batch = 0; batch < 512; batch++) {
        for (uint32_t i = 0; i < BATCH; i++) {
            seed = seed * 6364136223846793005U + 1442695040888963407U;
            bits[i] = (uint32_t)(seed >> 32) % 0x7f800000U;
        }
        check_batch(&F32, bits, BATCH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_f16_reads_back), TEST(f32_reads_back_around_powers_of_two),
                                       TEST(f32_reads_back_around_powers_of_ten),
                                       TEST(two_million_f32_read_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
