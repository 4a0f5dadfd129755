#include "values.h"

#include <math.h>
#include <string.h>

#include "../support.h"

// For `~`: lavapipe filters with 8 bits, and interpolates with some rounding.
static const double tolerance = 1.0 / 128;

static const struct {
    const char *name;
    size_t size;
} number_types[] = {[NUMBER_U32] = {"u32", 4}, [NUMBER_I32] = {"i32", 4}, [NUMBER_F32] = {"f32", 4},
                    [NUMBER_F16] = {"f16", 2}, [NUMBER_U16] = {"u16", 2}, [NUMBER_U8] = {"u8", 1}};

static bool switch_type(ValueReader *reader, const char *word) {
    for (size_t i = 0; i < COUNT(number_types); i++) {
        if (strcmp(number_types[i].name, word) == 0) {
            reader->type = (NumberType)i;
            return true;
        }
    }
    return false;
}

bool next_value(ValueReader *reader) {
    while (reader->repeats_left == 0) {
        const char *word = take_optional_word(reader->directive);
        if (!word)
            return false;
        if (switch_type(reader, word))
            continue;
        int length = (int)strcspn(word, "*");
        reader->value = scratch_text("%.*s", length, word);
        reader->repeats_left = word[length] ? (uint32_t)to_number(reader->directive, word + length + 1) : 1;
    }
    reader->repeats_left--;
    return true;
}

static double decode_f16(uint32_t bits) {
    int exponent = (int)(bits >> 10 & 31);
    double fraction = bits & 1023;
    double size = exponent == 0 ? ldexp(fraction, -24) : ldexp(1024 + fraction, exponent - 25);
    if (exponent == 31)
        size = fraction == 0 ? INFINITY : NAN;
    return bits >> 15 ? -size : size;
}

double decode_number(NumberType type, const void *bytes) {
    union {
        uint32_t u32;
        int32_t i32;
        float f32;
    } number = {0};
    memcpy(&number, bytes, number_types[type].size);
    switch (type) {
    case NUMBER_I32: return number.i32;
    case NUMBER_F32: return number.f32;
    case NUMBER_F16: return decode_f16(number.u32);
    default: return number.u32;
    }
}

static uint32_t encode_number(const ValueReader *reader) {
    double number = to_number(reader->directive, reader->value);
    uint32_t bits = 0;
    if (reader->type == NUMBER_F32) {
        memcpy(&bits, &(float){(float)number}, sizeof bits);
    } else if (reader->type == NUMBER_F16) {
        while (decode_f16(bits) != number)
            if (++bits > UINT16_MAX)
                fail_at(reader->directive, "%g is not an f16", number);
    } else {
        bits = (uint32_t)(int64_t)number;
    }
    return bits;
}

// Reads one alternative: a number, `~number` or `low:high`.
static bool read_and_match(const Directive *directive, const char **text, double actual) {
    double margin = **text == '~' ? tolerance : 0;
    *text += **text == '~';
    double low = read_number(directive, text);
    double high = low;
    if (**text == ':') {
        ++*text;
        high = read_number(directive, text);
    }
    return actual >= low - margin && actual <= high + margin;
}

void check_value(const ValueReader *reader, double actual, const char *place) {
    if (strcmp(reader->value, "_") == 0)
        return;
    for (const char *text = reader->value; !read_and_match(reader->directive, &text, actual); text++)
        if (*text != '|')
            fail_at(reader->directive, "%s is %.10g, not %s", place, actual, reader->value);
}

Bytes take_bytes(Directive *directive) {
    enum { CAPACITY = 16384 };
    Bytes bytes = {scratch(CAPACITY), 0};
    for (ValueReader reader = {.directive = directive}; next_value(&reader);) {
        size_t size = number_types[reader.type].size;
        if (bytes.size + size > CAPACITY)
            fail_at(directive, "there are too many values");
        memcpy(bytes.data + bytes.size, &(uint32_t){encode_number(&reader)}, size);
        bytes.size += size;
    }
    return bytes;
}

void check_bytes(Directive *directive, Bytes actual) {
    size_t offset = 0;
    for (ValueReader reader = {.directive = directive}; next_value(&reader);) {
        size_t size = number_types[reader.type].size;
        if (offset + size <= actual.size)
            check_value(&reader, decode_number(reader.type, actual.data + offset),
                        scratch_text("the %s at byte %zu", number_types[reader.type].name, offset));
        offset += size;
    }
    if (offset != actual.size)
        fail_at(directive, "the values make %zu bytes, but the resource has %zu", offset, actual.size);
}
