#include "api/sink.h"
#include "base/text.h"

static size_t room_for(const Sink *sink, size_t count) {
    size_t room = sink->length < sink->capacity ? sink->capacity - sink->length - 1 : 0;
    return count < room ? count : room;
}

void put_bytes(Sink *sink, const void *bytes, size_t count) {
    size_t fitting = room_for(sink, count);
    if (fitting)
        memcpy(sink->buffer + sink->length, bytes, fitting);
    sink->length += count;
}

void put_text(Sink *sink, const char *text) {
    put_bytes(sink, text, strlen(text));
}

void put_repeated(Sink *sink, char character, size_t count) {
    size_t fitting = room_for(sink, count);
    if (fitting)
        memset(sink->buffer + sink->length, character, fitting);
    sink->length += count;
}

static void put_digits(Sink *sink, uint64_t number, uint32_t base, uint32_t least_digits) {
    char digits[20];
    uint32_t count = 0;
    for (; number || count < least_digits; number /= base)
        digits[sizeof digits - ++count] = "0123456789ABCDEF"[number % base];
    put_bytes(sink, digits + sizeof digits - count, count);
}

void put_number(Sink *sink, uint64_t number) {
    put_digits(sink, number, 10, 1);
}

size_t finish_sink(Sink *sink) {
    if (sink->capacity)
        sink->buffer[sink->length < sink->capacity ? sink->length : sink->capacity - 1] = '\0';
    return sink->length;
}

static bool is_printable_code_point(uint32_t code_point) {
    static const uint16_t unprintable[][2] = {
        {0x0000, 0x001f}, {0x007f, 0x009f}, // control characters
        {0x061c, 0x061c}, {0x200e, 0x200f}, // direction marks
        {0x200b, 0x200b}, {0xfeff, 0xfeff}, // spaces without width
        {0x2028, 0x202e}, {0x2060, 0x206f}, // line breaks, direction overrides and invisible operators
    };
    for (uint32_t i = 0; i < COUNT_OF(unprintable); i++)
        if (code_point >= unprintable[i][0] && code_point <= unprintable[i][1])
            return false;
    return true;
}

static bool is_printable_ascii(uint8_t byte) {
    return byte >= ' ' && byte <= '~';
}

Character character_at(const uint8_t *text) {
    if (is_printable_ascii(text[0]))
        return (Character){text[0], 1, true, true};
    uint32_t code_point;
    uint32_t length = decode_utf8(text, &code_point);
    if (!length)
        return (Character){text[0], 1, false, false};
    return (Character){code_point, (uint8_t)length, true, is_printable_code_point(code_point)};
}

void put_spelt_out(Sink *sink, Character character) {
    put_text(sink, character.is_utf8 ? "<U+" : "<");
    put_digits(sink, character.code_point, 16, character.is_utf8 ? 4 : 2);
    put_text(sink, ">");
}

static void put_json_escape(Sink *sink, Character character) {
    if (character.is_printable) {
        put_text(sink, character.code_point == '"' ? "\\\"" : "\\\\");
    } else {
        put_text(sink, "\\u");
        put_digits(sink, character.is_utf8 ? character.code_point : 0xfffd, 16, 4);
    }
}

static void put_escaped(Sink *sink, const char *text, bool for_json) {
    const uint8_t *run = (const uint8_t *)text;
    const uint8_t *at = run;
    while (*at) {
        Character character = character_at(at);
        if (!character.is_printable || (for_json && (*at == '"' || *at == '\\'))) {
            put_bytes(sink, run, (size_t)(at - run));
            (for_json ? put_json_escape : put_spelt_out)(sink, character);
            run = at + character.length;
        }
        at += character.length;
    }
    put_bytes(sink, run, (size_t)(at - run));
}

void put_printable(Sink *sink, const char *text) {
    put_escaped(sink, text, false);
}

void put_json_string(Sink *sink, const char *text) {
    put_text(sink, "\"");
    put_escaped(sink, text, true);
    put_text(sink, "\"");
}
