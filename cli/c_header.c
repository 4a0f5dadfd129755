#include "c_header.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { WORDS_PER_LINE = 8 };

static bool is_identifier_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

bool is_c_identifier(const char *name) {
    for (const char *at = name; *at; at++)
        if (!is_identifier_character(*at))
            return false;
    return *name && !isdigit((unsigned char)*name);
}

char *c_name_from_stem(const char *stem) {
    char *name = new_text("%s%s_spv", isalpha((unsigned char)*stem) ? "" : "shader_", stem);
    for (char *at = name; *at; at++)
        if (!is_identifier_character(*at))
            *at = '_';
    return name;
}

static char *append_word(char *at, uint32_t word, bool starts_line) {
    at = stpcpy(at, starts_line ? "\n    0x" : " 0x");
    for (int shift = 28; shift >= 0; shift -= 4)
        *at++ = "0123456789abcdef"[word >> shift & 15];
    return stpcpy(at, ",");
}

Bytes format_c_header(const char *name, const uint32_t *words, size_t word_count) {
    static const char ending[] = "\n};\n\n#endif\n";
    char *text = new_text("/* SPIR-V, written by tinge. */\n\n"
                          "#ifndef TINGE_SHADER_%s\n#define TINGE_SHADER_%s\n\n#include <stdint.h>\n\n"
                          "static const uint32_t %s[%zu] = {",
                          name, name, name, word_count);
    size_t length = strlen(text);
    text = reallocate(text, length + word_count * sizeof "\n    0x00000000," + sizeof ending);
    char *at = text + length;
    for (size_t i = 0; i < word_count; i++)
        at = append_word(at, words[i], i % WORDS_PER_LINE == 0);
    return (Bytes){text, (size_t)(stpcpy(at, ending) - text)};
}
