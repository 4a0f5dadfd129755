#include "c_header.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS_PER_LINE = 8 };
// MSVC takes no longer string than this, and no piece of one with more than about 16,000 bytes.
enum { LONGEST_STRING = 65534, LONGEST_PIECE = 2000 };

static bool is_identifier_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

bool is_c_identifier(const char *name) {
    for (const char *at = name; *at; at++)
        if (!is_identifier_character(*at))
            return false;
    return *name && !isdigit((unsigned char)*name);
}

char *c_name_from_stem(const char *stem, const char *suffix) {
    char *name = new_text("%s%s%s%s", isalpha((unsigned char)*stem) ? "" : "shader_", stem,
                          *suffix ? "_" : "", suffix);
    for (char *at = name; *at; at++)
        if (!is_identifier_character(*at))
            *at = '_';
    return name;
}

static char *append_text(char *at, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(at, text, length + 1) + length;
}

static char *append_word(char *at, uint32_t word, bool starts_line) {
    at = append_text(at, starts_line ? "\n    0x" : " 0x");
    for (int shift = 28; shift >= 0; shift -= 4)
        *at++ = "0123456789abcdef"[word >> shift & 15];
    return append_text(at, ",");
}

static char *append_words(char *at, const uint32_t *words, size_t count) {
    at = append_text(at, " {");
    for (size_t i = 0; i < count; i++)
        at = append_word(at, words[i], i % WORDS_PER_LINE == 0);
    return append_text(at, "\n}");
}

// Only ASCII comes out, so that the compiler's idea of the file's encoding does not matter.
static char *append_character(char *at, const char *text, size_t index, char quote) {
    unsigned char character = (unsigned char)text[index];
    bool may_start_trigraph = character == '?' && index && text[index - 1] == '?';
    if (character == '\n')
        return append_text(at, "\\n");
    if (character < ' ' || character > '~')
        return at + snprintf(at, sizeof "\\377", "\\%03o", character);
    if (character == (unsigned char)quote || character == '\\' || may_start_trigraph)
        *at++ = '\\';
    *at++ = (char)character;
    return at;
}

static char *append_string(char *at, const char *text, size_t length) {
    at = append_text(at, "\n    \"");
    for (size_t i = 0, piece = 0; i < length; i++) {
        at = append_character(at, text, i, '"');
        if (i + 1 < length && (text[i] == '\n' || ++piece == LONGEST_PIECE)) {
            at = append_text(at, "\"\n    \"");
            piece = 0;
        }
    }
    return append_text(at, "\"");
}

static char *append_characters(char *at, const char *text, size_t length) {
    at = append_text(at, " {\n");
    for (size_t i = 0; i < length; i++)
        at = append_text(append_character(append_text(at, "'"), text, i, '\''),
                         text[i] == '\n' ? "',\n" : "',");
    return append_text(at, "0}");
}

// Strict C need take no string of over 4,095 bytes, and gcc and clang warn of one unless it is so marked.
static char *declaration_of(const char *name, const tinge_output *output) {
    if (output->text)
        return new_text("#ifdef __GNUC__\n__extension__\n#endif\nstatic const char %s[] =", name);
    return new_text("#include <stdint.h>\n\nstatic const uint32_t %s[%zu] =", name, output->word_count);
}

Bytes format_c_header(const char *name, const char *language, const tinge_output *output) {
    static const char ending[] = ";\n\n#endif\n";
    char *declaration = declaration_of(name, output);
    char *text =
        new_text("/* %s, written by tinge. */\n\n#ifndef TINGE_SHADER_%s\n#define TINGE_SHADER_%s\n\n%s",
                 language, name, name, declaration);
    free(declaration);
    size_t length = strlen(text);
    size_t item_count = output->word_count + output->text_length + 1; // one for the brackets
    text = reallocate(text, length + item_count * sizeof "\n    0x00000000," + sizeof ending);
    char *at = text + length;
    if (!output->text)
        at = append_words(at, output->words, output->word_count);
    else if (output->text_length <= LONGEST_STRING)
        at = append_string(at, output->text, output->text_length);
    else
        at = append_characters(at, output->text, output->text_length);
    return (Bytes){text, (size_t)(append_text(at, ending) - text)};
}
