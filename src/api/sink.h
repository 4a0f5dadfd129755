// Text that goes into a caller's buffer as with snprintf: what does not fit is only counted.

#ifndef TINGE_API_SINK_H
#define TINGE_API_SINK_H

#include "base/portable.h"

typedef struct Sink {
    char *buffer;
    size_t capacity;
    size_t length; // of all that was put, which may be more than fits
} Sink;

INTERNAL void put_bytes(Sink *sink, const void *bytes, size_t count);
INTERNAL void put_text(Sink *sink, const char *text);
INTERNAL void put_repeated(Sink *sink, char character, size_t count);
INTERNAL void put_number(Sink *sink, uint64_t number);

// Writes the final zero, and returns the length of the whole text.
INTERNAL size_t finish_sink(Sink *sink);

// One character of text that a user wrote.
typedef struct Character {
    uint32_t code_point; // or the byte, if it is not UTF-8
    uint8_t length;      // in bytes, at least 1
    bool is_utf8;
    bool is_printable; // false if it could drive a terminal, reorder a line or hide in one
} Character;

INTERNAL Character character_at(const uint8_t *text);

// What is not printable is spelt out: <U+001B> for a code point, <FF> for a byte that is not UTF-8.
INTERNAL void put_spelt_out(Sink *sink, Character character);
INTERNAL void put_printable(Sink *sink, const char *text);

// With its quotes. What is not printable is escaped, and bytes that are not UTF-8 become U+FFFD.
INTERNAL void put_json_string(Sink *sink, const char *text);

#endif
