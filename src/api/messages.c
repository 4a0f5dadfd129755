// Messages arrive as spans and texts. One pass over the source gives every span its line, column and UTF-16
// offset, and an excerpt never looks at more than a screenful, so many messages cost little more than one.

#include "api/messages.h"
#include "api/sink.h"
#include "syntax/lexer.h"

#include <stdlib.h>

// ---- Spans ----

static bool continues_marked_word(const uint8_t *text) {
    uint8_t letter = text[0] | 0x20;
    if (text[0] < 0x80)
        return (letter >= 'a' && letter <= 'z') || (text[0] >= '0' && text[0] <= '9') || text[0] == '_';
    uint32_t code_point;
    return decode_utf8(text, &code_point) && name_class(code_point) != NOT_IN_NAMES;
}

static uint32_t marked_number_length(const uint8_t *text) {
    uint8_t exponent = text[0] == '0' && (text[1] | 0x20) == 'x' ? 'p' : 'e';
    uint32_t length = 1;
    while ((text[length] < 0x80 && continues_marked_word(text + length)) || text[length] == '.' ||
           ((text[length] == '+' || text[length] == '-') && (text[length - 1] | 0x20) == exponent))
        length++;
    return length;
}

static uint32_t marked_sign_length(const uint8_t *text) {
    bool is_doubled = text[0] && text[1] == text[0] && strchr("<>&|+-", text[0]);
    if (is_doubled)
        return (text[0] == '<' || text[0] == '>') && text[2] == '=' ? 3 : 2;
    if ((text[0] == '-' && text[1] == '>') || (text[0] && text[1] == '=' && strchr("<>&|+-*/%^=!", text[0])))
        return 2;
    return line_break_length(text) ? 0 : character_at(text).length;
}

// The length of the identifier, number or operator at `text`.
static uint32_t marked_token_length(const uint8_t *text) {
    uint8_t first_digit = text[text[0] == '.'];
    if (first_digit >= '0' && first_digit <= '9')
        return marked_number_length(text);
    uint32_t length = 0;
    while (continues_marked_word(text + length))
        length += character_at(text + length).length;
    return length ? length : marked_sign_length(text);
}

static Span complete_span(const Source *source, Span span) {
    uint32_t offset = min_u32(span.offset, source->length);
    uint32_t length = span.length ? span.length : marked_token_length(source->text + offset);
    return (Span){offset, min_u32(length, source->length - offset)};
}

// ---- Places ----

typedef struct TextPlace {
    uint32_t offset;
    uint32_t line;
    uint32_t line_start;
    uint32_t column;
    uint32_t utf16_offset;
} TextPlace;

// Whether eight bytes are all ASCII, and above the line breaks.
static bool is_plain_ascii(uint64_t bytes) {
    return !(((bytes - 0x0e0e0e0e0e0e0e0eU) | bytes) & 0x8080808080808080U);
}

static void step_over_character(const uint8_t *text, TextPlace *place) {
    const uint8_t *at = text + place->offset;
    uint32_t break_length = line_break_length(at);
    uint32_t length = break_length ? break_length : character_at(at).length;
    place->offset += length;
    place->utf16_offset += length == 4 || (at[0] == '\r' && length == 2) ? 2 : 1;
    place->column++;
    if (break_length) {
        place->line++;
        place->line_start = place->offset;
        place->column = 1;
    }
}

static void advance_place(const uint8_t *text, TextPlace *place, uint32_t offset) {
    while (place->offset < offset) {
        uint32_t end = place->offset;
        while (end + 8 <= offset && is_plain_ascii(load_little_endian(text + end)))
            end += 8;
        while (end < offset && text[end] > '\r' && text[end] < 0x80)
            end++;
        place->column += end - place->offset;
        place->utf16_offset += end - place->offset;
        place->offset = end;
        if (end < offset)
            step_over_character(text, place);
    }
}

static int compare_place_offsets(const void *left, const void *right) {
    uint32_t a = (*(TextPlace *const *)left)->offset;
    uint32_t b = (*(TextPlace *const *)right)->offset;
    return (a > b) - (a < b);
}

// Fills in places of which only the offset is known.
static void find_places(const Source *source, TextPlace **places, size_t count) {
    qsort((void *)places, count, sizeof(TextPlace *), compare_place_offsets);
    TextPlace place = {.line = 1, .column = 1};
    for (size_t i = 0; i < count; i++) {
        advance_place(source->text, &place, places[i]->offset);
        *places[i] = place;
    }
}

// The last mapping that starts at or before `line`, or null.
static const tinge_line_mapping *mapping_of_line(const Source *source, uint32_t line) {
    size_t low = 0;
    for (size_t high = source->line_map_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (source->line_map[middle].line <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &source->line_map[low - 1] : NULL;
}

// ---- Excerpts ----

// Each entry is a code point times 4, plus the terminal cells that it and those up to the next entry take.
// Written by tools/update_cell_widths.py from the Unicode Character Database (c) Unicode, Inc.
// clang-format off
static const uint32_t cell_width_changes[] = {
    0xc00, 0xdc1, 0x120c, 0x1229, 0x1644, 0x16f9, 0x16fc, 0x1701, 0x1704, 0x170d, 0x1710, 0x1719, 0x171c,
    0x1741, 0x1800, 0x1819, 0x1840, 0x186d, 0x1870, 0x1875, 0x192c, 0x1981, 0x19c0, 0x19c5, 0x1b58, 0x1b79,
    0x1b7c, 0x1b95, 0x1b9c, 0x1ba5, 0x1ba8, 0x1bb9, 0x1c3c, 0x1c41, 0x1c44, 0x1c49, 0x1cc0, 0x1d35, 0x1e98,
    0x1ec5, 0x1fac, 0x1fd1, 0x1ff4, 0x1ff9, 0x2058, 0x2069, 0x206c, 0x2091, 0x2094, 0x20a1, 0x20a4, 0x20c1,
    0x2164, 0x2179, 0x2240, 0x2281, 0x2328, 0x240d, 0x24e8, 0x24ed, 0x24f0, 0x24f5, 0x2504, 0x2525, 0x2534,
    0x2539, 0x2544, 0x2561, 0x2588, 0x2591, 0x2604, 0x2609, 0x26f0, 0x26f5, 0x2704, 0x271d, 0x2734, 0x2739,
    0x2788, 0x2799, 0x27f8, 0x280d, 0x28f0, 0x28f9, 0x2904, 0x2965, 0x29c0, 0x29c9, 0x29d4, 0x29d9, 0x2a04,
    0x2a0d, 0x2af0, 0x2af5, 0x2b04, 0x2b25, 0x2b34, 0x2b41, 0x2b88, 0x2b99, 0x2be8, 0x2c09, 0x2cf0, 0x2cf5,
    0x2cfc, 0x2d01, 0x2d04, 0x2d1d, 0x2d34, 0x2d5d, 0x2d88, 0x2d99, 0x2e08, 0x2e0d, 0x2f00, 0x2f05, 0x2f34,
    0x2f41, 0x3000, 0x3005, 0x3010, 0x3015, 0x30f0, 0x30f5, 0x30f8, 0x3105, 0x3118, 0x3161, 0x3188, 0x3199,
    0x3204, 0x3209, 0x32f0, 0x32f5, 0x32fc, 0x3301, 0x3318, 0x331d, 0x3330, 0x3355, 0x3388, 0x3399, 0x3400,
    0x3409, 0x34ec, 0x34f5, 0x3504, 0x3519, 0x3534, 0x3539, 0x3588, 0x3599, 0x3604, 0x3609, 0x3728, 0x373d,
    0x3748, 0x3761, 0x38c4, 0x38c9, 0x38d0, 0x38fd, 0x391c, 0x393d, 0x3ac4, 0x3ac9, 0x3ad0, 0x3af5, 0x3b20,
    0x3b41, 0x3c60, 0x3c69, 0x3cd4, 0x3cd9, 0x3cdc, 0x3ce1, 0x3ce4, 0x3ce9, 0x3dc4, 0x3dfd, 0x3e00, 0x3e15,
    0x3e18, 0x3e21, 0x3e34, 0x3ef9, 0x3f18, 0x3f1d, 0x40b4, 0x40c5, 0x40c8, 0x40e1, 0x40e4, 0x40ed, 0x40f4,
    0x40fd, 0x4160, 0x4169, 0x4178, 0x4185, 0x41c4, 0x41d5, 0x4208, 0x420d, 0x4214, 0x421d, 0x4234, 0x4239,
    0x4274, 0x4279, 0x4402, 0x4580, 0x4801, 0x4d74, 0x4d81, 0x5c48, 0x5c55, 0x5cc8, 0x5cd1, 0x5d48, 0x5d81,
    0x5dc8, 0x5e01, 0x5ed0, 0x5ed9, 0x5edc, 0x5ef9, 0x5f18, 0x5f1d, 0x5f24, 0x5f51, 0x5f74, 0x5f81, 0x602c,
    0x6041, 0x6214, 0x621d, 0x62a4, 0x62a9, 0x6480, 0x648d, 0x649c, 0x64a5, 0x64c8, 0x64cd, 0x64e4, 0x6501,
    0x685c, 0x6865, 0x686c, 0x6879, 0x6958, 0x695d, 0x6960, 0x6985, 0x6988, 0x698d, 0x6994, 0x69b5, 0x69cc,
    0x6a01, 0x6ac0, 0x6c11, 0x6cd0, 0x6cd5, 0x6cd8, 0x6ced, 0x6cf0, 0x6cf5, 0x6d08, 0x6d0d, 0x6dac, 0x6dd1,
    0x6e00, 0x6e09, 0x6e88, 0x6e99, 0x6ea0, 0x6ea9, 0x6eac, 0x6eb9, 0x6f98, 0x6f9d, 0x6fa0, 0x6fa9, 0x6fb4,
    0x6fb9, 0x6fbc, 0x6fc9, 0x70b0, 0x70d1, 0x70d8, 0x70ed, 0x7340, 0x734d, 0x7350, 0x7385, 0x7388, 0x73a5,
    0x73b4, 0x73b9, 0x73d0, 0x73d5, 0x73e0, 0x73e9, 0x7700, 0x7801, 0x802c, 0x8041, 0x80a8, 0x80bd, 0x8180,
    0x81c1, 0x8340, 0x8401, 0x8c6a, 0x8c71, 0x8ca6, 0x8cad, 0x8fa6, 0x8fb5, 0x8fc2, 0x8fc5, 0x8fce, 0x8fd1,
    0x97f6, 0x97fd, 0x9852, 0x9859, 0x9922, 0x9951, 0x99fe, 0x9a01, 0x9a4e, 0x9a51, 0x9a86, 0x9a89, 0x9aaa,
    0x9ab1, 0x9af6, 0x9afd, 0x9b12, 0x9b19, 0x9b3a, 0x9b3d, 0x9b52, 0x9b55, 0x9baa, 0x9bad, 0x9bca, 0x9bd1,
    0x9bd6, 0x9bd9, 0x9bea, 0x9bed, 0x9bf6, 0x9bf9, 0x9c16, 0x9c19, 0x9c2a, 0x9c31, 0x9ca2, 0x9ca5, 0x9d32,
    0x9d35, 0x9d3a, 0x9d3d, 0x9d4e, 0x9d59, 0x9d5e, 0x9d61, 0x9e56, 0x9e61, 0x9ec2, 0x9ec5, 0x9efe, 0x9f01,
    0xac6e, 0xac75, 0xad42, 0xad45, 0xad56, 0xad59, 0xb3bc, 0xb3c9, 0xb5fc, 0xb601, 0xb780, 0xb801, 0xba02,
    0xc0a8, 0xc0ba, 0xc0fd, 0xc106, 0xc264, 0xc26e, 0xc921, 0xc942, 0x13701, 0x13802, 0x29341, 0x299bc,
    0x299cd, 0x299d0, 0x299f9, 0x29a78, 0x29a81, 0x29bc0, 0x29bc9, 0x2a008, 0x2a00d, 0x2a018, 0x2a01d,
    0x2a02c, 0x2a031, 0x2a094, 0x2a09d, 0x2a0b0, 0x2a0c1, 0x2a310, 0x2a339, 0x2a380, 0x2a3c9, 0x2a3fc,
    0x2a401, 0x2a498, 0x2a4b9, 0x2a51c, 0x2a549, 0x2a582, 0x2a600, 0x2a60d, 0x2a6cc, 0x2a6d1, 0x2a6d8,
    0x2a6e9, 0x2a6f0, 0x2a6f9, 0x2a794, 0x2a799, 0x2a8a4, 0x2a8bd, 0x2a8c4, 0x2a8cd, 0x2a8d4, 0x2a901,
    0x2a90c, 0x2a911, 0x2a930, 0x2a935, 0x2a9f0, 0x2a9f5, 0x2aac0, 0x2aac5, 0x2aac8, 0x2aad5, 0x2aadc,
    0x2aae5, 0x2aaf8, 0x2ab01, 0x2ab04, 0x2ab09, 0x2abb0, 0x2abb9, 0x2abd8, 0x2ac05, 0x2af94, 0x2af99,
    0x2afa0, 0x2afa5, 0x2afb4, 0x2afc1, 0x2b002, 0x35ec0, 0x36001, 0x3e402, 0x3ec01, 0x3ec78, 0x3ec7d,
    0x3f800, 0x3f842, 0x3f880, 0x3f8c2, 0x3f9c1, 0x3fbfc, 0x3fc06, 0x3fd85, 0x3ff82, 0x3ffa1, 0x3ffe4,
    0x3fff1, 0x407f4, 0x40a01, 0x40b80, 0x40b85, 0x40dd8, 0x40e01, 0x42804, 0x42841, 0x428e0, 0x42901,
    0x42b94, 0x42bad, 0x43490, 0x434c1, 0x43aac, 0x43ab5, 0x43bf4, 0x43c01, 0x43d18, 0x43d45, 0x43e08,
    0x43e19, 0x44004, 0x44009, 0x440e0, 0x4411d, 0x441c0, 0x441c5, 0x441cc, 0x441d5, 0x441fc, 0x44209,
    0x442cc, 0x442dd, 0x442e4, 0x442ed, 0x442f4, 0x442f9, 0x44308, 0x44341, 0x44400, 0x4440d, 0x4449c,
    0x444b1, 0x444b4, 0x444d9, 0x445cc, 0x445d1, 0x44600, 0x44609, 0x446d8, 0x446fd, 0x44724, 0x44735,
    0x4473c, 0x44741, 0x448bc, 0x448c9, 0x448d0, 0x448d5, 0x448d8, 0x448e1, 0x448f8, 0x448fd, 0x44904,
    0x44a01, 0x44b7c, 0x44b81, 0x44b8c, 0x44bc1, 0x44c00, 0x44c09, 0x44cec, 0x44cf5, 0x44d00, 0x44d05,
    0x44d98, 0x45001, 0x450e0, 0x45101, 0x45108, 0x45115, 0x45118, 0x4511d, 0x45178, 0x4517d, 0x452cc,
    0x452e5, 0x452e8, 0x452ed, 0x452fc, 0x45305, 0x45308, 0x45311, 0x456c8, 0x456e1, 0x456f0, 0x456f9,
    0x456fc, 0x45705, 0x45770, 0x45801, 0x458cc, 0x458ed, 0x458f4, 0x458f9, 0x458fc, 0x45905, 0x45aac,
    0x45ab1, 0x45ab4, 0x45ab9, 0x45ac0, 0x45ad9, 0x45adc, 0x45ae1, 0x45c74, 0x45c81, 0x45c88, 0x45c99,
    0x45c9c, 0x45cc1, 0x460bc, 0x460e1, 0x460e4, 0x460ed, 0x464ec, 0x464f5, 0x464f8, 0x464fd, 0x4650c,
    0x46511, 0x46750, 0x46771, 0x46780, 0x46785, 0x46804, 0x4682d, 0x468cc, 0x468e5, 0x468ec, 0x468fd,
    0x4691c, 0x46941, 0x46944, 0x4695d, 0x46964, 0x46971, 0x46a28, 0x46a5d, 0x46a60, 0x46a69, 0x470c0,
    0x470f9, 0x470fc, 0x47101, 0x47248, 0x472a5, 0x472a8, 0x472c5, 0x472c8, 0x472d1, 0x472d4, 0x47401,
    0x474c4, 0x47519, 0x4751c, 0x47541, 0x47640, 0x4764d, 0x47654, 0x47659, 0x4765c, 0x47661, 0x47bcc,
    0x47bd5, 0x47c00, 0x47c09, 0x47cd8, 0x47cf9, 0x47d00, 0x47d05, 0x47d08, 0x47d0d, 0x4d0c0, 0x4d105,
    0x4d11c, 0x51001, 0x5abc0, 0x5abd5, 0x5acc0, 0x5acdd, 0x5bd3c, 0x5bd41, 0x5be3c, 0x5be4d, 0x5bf82,
    0x5bf90, 0x5bfc2, 0x6f001, 0x6f274, 0x6f27d, 0x6f280, 0x73d41, 0x7459c, 0x745a9, 0x745cc, 0x7460d,
    0x74614, 0x74631, 0x746a8, 0x746b9, 0x74908, 0x74915, 0x76800, 0x768dd, 0x768ec, 0x769b5, 0x769d4,
    0x769d9, 0x76a10, 0x76a15, 0x76a6c, 0x77c01, 0x78000, 0x780c1, 0x7823c, 0x78401, 0x784c0, 0x784dd,
    0x78ab8, 0x78b01, 0x78bb0, 0x78bc1, 0x793b0, 0x793c1, 0x7a340, 0x7a401, 0x7a510, 0x7a52d, 0x7c012,
    0x7c015, 0x7c33e, 0x7c345, 0x7c63a, 0x7c63d, 0x7c646, 0x7c66d, 0x7c802, 0x7cc85, 0x7ccb6, 0x7ccd9,
    0x7ccde, 0x7cdf5, 0x7cdfa, 0x7ce51, 0x7ce82, 0x7cf2d, 0x7cf3e, 0x7cf51, 0x7cf82, 0x7cfc5, 0x7cfd2,
    0x7cfd5, 0x7cfe2, 0x7d0fd, 0x7d102, 0x7d105, 0x7d10a, 0x7d3f5, 0x7d3fe, 0x7d4f9, 0x7d52e, 0x7d53d,
    0x7d542, 0x7d5a1, 0x7d5ea, 0x7d5ed, 0x7d656, 0x7d65d, 0x7d692, 0x7d695, 0x7d7ee, 0x7d941, 0x7da02,
    0x7db19, 0x7db32, 0x7db35, 0x7db42, 0x7db4d, 0x7db56, 0x7db81, 0x7dbae, 0x7dbc1, 0x7dbd2, 0x7dc01,
    0x7df82, 0x7e001, 0x7e432, 0x7e4ed, 0x7e4f2, 0x7e519, 0x7e51e, 0x7e801, 0x7e9c2, 0x7ec01, 0x80002,
    0x380004, 0x3c0001,
};
// clang-format on

static uint32_t cells_of(uint32_t code_point) {
    if (code_point < cell_width_changes[0] / 4)
        return 1;
    uint32_t low = 0;
    for (uint32_t high = COUNT_OF(cell_width_changes); low + 1 < high;) {
        uint32_t middle = (low + high) / 2;
        *(cell_width_changes[middle] / 4 <= code_point ? &low : &high) = middle;
    }
    return cell_width_changes[low] % 4;
}

enum {
    TAB_CELLS = 4,
    EXCERPT_CHARACTERS = 200,
    LAST_UNCUT_COLUMN = 140, // a span further right loses the start of its line, but for:
    CHARACTERS_BEFORE_SPAN = 60,
    LONGEST_SHOWN_CHARACTER = sizeof "<U+0000>" - 1,
};

static uint32_t excerpt_start(const Source *source, const TextPlace *place) {
    if (place->column <= LAST_UNCUT_COLUMN)
        return place->line_start;
    uint32_t start = place->offset;
    for (uint32_t i = 0; i < CHARACTERS_BEFORE_SPAN; i++) {
        uint32_t length = 4;
        while (length > 1 && character_at(source->text + start - length).length != length)
            length--;
        start -= length;
    }
    return start;
}

// Returns the cells that it takes, when it stands at `cell`.
static uint32_t put_source_character(Sink *sink, const uint8_t *at, Character character, uint32_t cell) {
    if (character.is_printable) {
        put_bytes(sink, at, character.length);
        return cells_of(character.code_point);
    }
    size_t before = sink->length;
    if (character.code_point == '\t')
        put_repeated(sink, ' ', TAB_CELLS - cell % TAB_CELLS);
    else
        put_spelt_out(sink, character);
    return (uint32_t)(sink->length - before);
}

static void add_excerpt(Context *context, const Source *source, const TextPlace *start, uint32_t span_end,
                        tinge_diagnostic *diagnostic) {
    char excerpt[(EXCERPT_CHARACTERS + 1) * LONGEST_SHOWN_CHARACTER];
    Sink sink = {excerpt, sizeof excerpt, 0};
    uint32_t offset = excerpt_start(source, start);
    if (offset != start->line_start)
        put_text(&sink, "...");
    uint32_t cell = (uint32_t)sink.length;
    uint32_t caret_end = cell;
    diagnostic->caret_start = cell;
    for (uint32_t shown = 0; offset < source->length && !line_break_length(source->text + offset); shown++) {
        if (shown == EXCERPT_CHARACTERS) {
            put_text(&sink, "...");
            break;
        }
        Character character = character_at(source->text + offset);
        cell += put_source_character(&sink, source->text + offset, character, cell);
        if (offset < start->offset)
            diagnostic->caret_start = cell;
        if (offset < span_end)
            caret_end = cell;
        offset += character.length;
    }
    diagnostic->caret_width = max_u32(caret_end, diagnostic->caret_start + 1) - diagnostic->caret_start;
    diagnostic->excerpt = copy_text(context, excerpt, sink.length);
}

// ---- Publishing ----

typedef struct PlacedMessage {
    const Message *message;
    TextPlace start; // the offset is NOWHERE if it has no place
    TextPlace end;
} PlacedMessage;

static const char *printable_copy(Context *context, const char *text) {
    Sink counter = {0};
    put_printable(&counter, text);
    Sink sink = {allocate(context, counter.length + 1), counter.length + 1, 0};
    put_printable(&sink, text);
    finish_sink(&sink);
    return sink.buffer;
}

static PlacedMessage *place_messages(Context *context, const Source *source, size_t count) {
    PlacedMessage *placed = NEW_ARRAY(context, PlacedMessage, count);
    TextPlace **places = NEW_ARRAY(context, TextPlace *, 2 * count);
    size_t place_count = 0;
    const Message *message = context->first_message;
    for (size_t i = 0; i < count; i++, message = message->next) {
        placed[i] = (PlacedMessage){.message = message, .start.offset = NOWHERE};
        if (message->span.offset == NOWHERE)
            continue;
        Span span = complete_span(source, message->span);
        placed[i].start.offset = span.offset;
        placed[i].end.offset = span.offset + span.length;
        places[place_count++] = &placed[i].start;
        places[place_count++] = &placed[i].end;
    }
    find_places(source, places, place_count);
    return placed;
}

static tinge_diagnostic publish_message(Context *context, const Source *source, const PlacedMessage *placed) {
    tinge_diagnostic diagnostic = {
        .severity = placed->message->severity,
        .text = printable_copy(context, placed->message->text),
        .excerpt = "",
    };
    const tinge_line_mapping *mapping = NULL;
    const TextPlace *start = &placed->start;
    if (start->offset != NOWHERE) {
        mapping = mapping_of_line(source, start->line);
        diagnostic.line = mapping ? mapping->original_line + (start->line - mapping->line) : start->line;
        diagnostic.column = start->column;
        diagnostic.offset = start->offset;
        diagnostic.length = placed->end.offset - start->offset;
        diagnostic.utf16_offset = start->utf16_offset;
        diagnostic.utf16_length = placed->end.utf16_offset - start->utf16_offset;
        add_excerpt(context, source, start, placed->end.offset, &diagnostic);
    }
    diagnostic.file_name = printable_copy(context, mapping ? mapping->file_name : source->file_name);
    return diagnostic;
}

// By offset, those without a place last, and otherwise as they were reported.
static int compare_placed_messages(const void *left, const void *right) {
    const PlacedMessage *a = *(const PlacedMessage *const *)left;
    const PlacedMessage *b = *(const PlacedMessage *const *)right;
    if (a->start.offset != b->start.offset)
        return a->start.offset < b->start.offset ? -1 : 1;
    return (a > b) - (a < b);
}

static COLD tinge_messages publish_some_messages(Context *context, const Source *source) {
    size_t total = 0;
    for (const Message *message = context->first_message; message; message = message->next)
        total++;
    const PlacedMessage *placed = place_messages(context, source, total);

    const PlacedMessage **heads = NEW_ARRAY(context, const PlacedMessage *, total);
    size_t count = 0;
    for (size_t i = 0; i < total; i++)
        if (placed[i].message->severity != TINGE_NOTE)
            heads[count++] = &placed[i];
    qsort((void *)heads, count, sizeof(PlacedMessage *), compare_placed_messages);

    tinge_diagnostic *items = NEW_ARRAY(context, tinge_diagnostic, total);
    tinge_diagnostic *notes = items + count;
    for (size_t i = 0; i < count; i++) {
        items[i] = publish_message(context, source, heads[i]);
        items[i].notes = notes;
        const PlacedMessage *note = heads[i] + 1;
        for (; note < placed + total && note->message->severity == TINGE_NOTE; note++)
            notes[items[i].note_count++] = publish_message(context, source, note);
        notes += items[i].note_count;
    }

    tinge_messages messages = {items, count, NULL};
    size_t size = tinge_format_messages(&messages, TINGE_FORMAT_TEXT, NULL, 0) + 1;
    char *text = allocate(context, size);
    tinge_format_messages(&messages, TINGE_FORMAT_TEXT, text, size);
    messages.text = text;
    return messages;
}

tinge_messages publish_messages(Context *context, const Source *source) {
    return context->first_message ? publish_some_messages(context, source) : (tinge_messages){NULL, 0, ""};
}

// ---- Formatting ----

static const struct {
    char name[8];
    char color[8];
} severity_styles[] = {
    [TINGE_ERROR] = {"error", "\033[1;31m"},
    [TINGE_WARNING] = {"warning", "\033[1;35m"},
    [TINGE_INFO] = {"info", "\033[1;34m"},
    [TINGE_NOTE] = {"note", "\033[1;36m"},
};

static void put_diagnostic_text(Sink *sink, const tinge_diagnostic *diagnostic, bool has_color) {
    const char *bold = has_color ? "\033[0;1m" : "";
    const char *color = has_color ? severity_styles[diagnostic->severity].color : "";
    const char *line_end = has_color ? "\033[0m\n" : "\n";
    bool has_place = diagnostic->column != 0;
    if (has_place || diagnostic->severity != TINGE_NOTE) {
        put_text(sink, bold);
        put_printable(sink, diagnostic->file_name);
        put_text(sink, ":");
        if (has_place) {
            put_number(sink, diagnostic->line);
            put_text(sink, ":");
            put_number(sink, diagnostic->column);
        }
        put_text(sink, " ");
    }
    put_text(sink, color);
    put_text(sink, severity_styles[diagnostic->severity].name);
    put_text(sink, ": ");
    put_text(sink, bold);
    put_printable(sink, diagnostic->text);
    put_text(sink, line_end);
    if (has_place) {
        put_text(sink, diagnostic->excerpt);
        put_text(sink, "\n");
        put_repeated(sink, ' ', diagnostic->caret_start);
        put_text(sink, color);
        put_repeated(sink, '^', diagnostic->caret_width);
        put_text(sink, line_end);
    }
    for (size_t i = 0; i < diagnostic->note_count; i++)
        put_diagnostic_text(sink, &diagnostic->notes[i], has_color);
}

static void put_diagnostic_number(Sink *sink, const char *key, uint32_t number) {
    put_text(sink, ",");
    put_json_string(sink, key);
    put_text(sink, ":");
    put_number(sink, number);
}

static void put_diagnostics_json(Sink *sink, const tinge_diagnostic *items, size_t count) {
    put_text(sink, "[");
    for (size_t i = 0; i < count; i++) {
        put_text(sink, i ? ",{\"severity\":" : "{\"severity\":");
        put_json_string(sink, severity_styles[items[i].severity].name);
        put_text(sink, ",\"text\":");
        put_json_string(sink, items[i].text);
        put_text(sink, ",\"file\":");
        put_json_string(sink, items[i].file_name);
        put_diagnostic_number(sink, "line", items[i].line);
        put_diagnostic_number(sink, "column", items[i].column);
        put_diagnostic_number(sink, "offset", items[i].offset);
        put_diagnostic_number(sink, "length", items[i].length);
        put_diagnostic_number(sink, "utf16_offset", items[i].utf16_offset);
        put_diagnostic_number(sink, "utf16_length", items[i].utf16_length);
        put_text(sink, ",\"notes\":");
        put_diagnostics_json(sink, items[i].notes, items[i].note_count);
        put_text(sink, "}");
    }
    put_text(sink, "]");
}

size_t tinge_format_messages(const tinge_messages *messages, tinge_message_format format, char *buffer,
                             size_t capacity) {
    Sink sink = {buffer, capacity, 0};
    if (format == TINGE_FORMAT_JSON)
        put_diagnostics_json(&sink, messages->items, messages->count);
    else
        for (size_t i = 0; i < messages->count; i++)
            put_diagnostic_text(&sink, &messages->items[i], format == TINGE_FORMAT_COLOR);
    return finish_sink(&sink);
}
