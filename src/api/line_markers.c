// Reads what a preprocessor leaves behind: `#line 7 "name"`, and cpp's `# 7 "name" 1 3`.

#include "api/call.h"
#include "base/report.h"
#include "syntax/lexeme.h"
#include "syntax/scan.h"

static uint8_t *skip_marker_spaces(uint8_t *at) {
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

// Reads up to the closing quote, with C's escapes for a quote, a backslash and octal bytes.
static const char *read_marked_name(Context *context, uint8_t **at) {
    uint8_t *next = *at + 1;
    ARRAY(char) name = {0};
    while (*next && *next != '"' && !line_break_length(next)) {
        uint32_t byte = *next++;
        if (byte == '\\' && (*next == '\\' || *next == '"')) {
            byte = *next++;
        } else if (byte == '\\' && next[0] >> 2 == '0' >> 2 && next[1] >> 3 == '0' >> 3 &&
                   next[2] >> 3 == '0' >> 3) {
            byte = (next[0] & 7U) << 6 | (next[1] & 7U) << 3 | (next[2] & 7U);
            next += 3;
        }
        PUSH(context, name, (char)byte);
    }
    PUSH(context, name, '\0');
    *at = next + (*next == '"');
    return *next == '"' ? name.items : NULL;
}

// Returns the end of the line, or null if it is some other directive, which the lexer then refuses.
static uint8_t *read_marker(Context *context, const Source *source, uint8_t *hash,
                            tinge_line_mapping *mapping) {
    uint8_t *at = skip_marker_spaces(hash + 1);
    bool is_spelt_out = skip_ascii_name(at) == at + 4 && !memcmp(at, "line", 4);
    at = is_spelt_out ? skip_marker_spaces(at + 4) : at;
    if (!is_spelt_out && !is_digit(*at))
        return NULL;
    const uint8_t *digits = at;
    uint64_t number = 0;
    for (; is_digit(*at) && number <= INT32_MAX; at++)
        number = number * 10 + (*at - '0');
    bool is_sound = at != digits && number <= INT32_MAX;
    mapping->original_line = (uint32_t)number;
    at = skip_marker_spaces(at);
    if (*at == '"') {
        mapping->file_name = read_marked_name(context, &at);
        while (is_digit(*(at = skip_marker_spaces(at))))
            at++;
    }
    bool ends_line =
        line_break_length(at) || at == source->text + source->length || (at[0] == '/' && at[1] == '/');
    if (!is_sound || !mapping->file_name || !ends_line)
        refuse(context, (Span){(uint32_t)(hash - source->text), (uint32_t)(at - hash)},
               "a line marker is written '#line 7' or '#line 7 \"name\"', with a number below 2147483648");
    return at;
}

// Offsets stay as they are, also in UTF-16: so characters beyond ASCII stay too, in a comment.
static void blank_out(uint8_t *start, const uint8_t *end) {
    uint8_t filler = ' ';
    for (uint8_t *at = start; at < end;) {
        uint32_t code_point;
        uint32_t length = decode_utf8(at, &code_point);
        if (length > 1)
            filler = '/';
        else
            *at = ' ';
        at += max_u32(length, 1);
    }
    start[0] = start[1] = filler;
}

void take_line_markers(Context *context, Source *source, uint8_t *text) {
    ARRAY(tinge_line_mapping) map = {0};
    tinge_line_mapping mapping = {.file_name = source->file_name};
    uint32_t line = 1;
    bool starts_line = true;
    source->line_map_count = 0;
    for (Lexeme next = lexeme_at(source, 0); next.kind != LEXEME_END; next = lexeme_at(source, next.end)) {
        const uint8_t *end = starts_line && text[next.offset] == '#'
                                 ? read_marker(context, source, text + next.offset, &mapping)
                                 : NULL;
        if (end) {
            blank_out(text + next.offset, end);
            mapping.line = line + 1;
            PUSH(context, map, mapping);
            source->line_map = map.items;
            source->line_map_count = map.count;
            next.end = (uint32_t)(end - text);
        }
        uint32_t line_before = line;
        for (uint32_t at = next.offset, length; at < next.end; at += max_u32(length, 1))
            line += (length = line_break_length(text + at)) > 0;
        starts_line = next.kind == LEXEME_BLANK && (starts_line || line != line_before);
    }
}
