#include "directive.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "../support.h"

// The text after `marker` in one line, or null.
static const char *text_after(const char *line, const char *marker) {
    const char *found = strstr(line, marker);
    return found ? found + strlen(marker) : NULL;
}

Directive *parse_directives(const char *path, const char *source) {
    Directive head = {0};
    Directive *last = &head;
    for (int number = 1; *source; number++) {
        int length = (int)strcspn(source, "\n");
        const char *line = scratch_text("%.*s", length, source);
        source += length + (source[length] == '\n');
        const char *command = text_after(line, "//!");
        const char *values = text_after(line, "//=");
        if (command && strncmp(command, "  ", 2) == 0) {
            last->arguments = scratch_text("%s%s", last->arguments, command);
        } else if (command || values) {
            last = last->next = scratch(sizeof *last);
            *last = (Directive){
                .path = path, .line = number, .arguments = scratch_text(" %s", command ? command : values)};
            last->name = command ? take_word(last) : "=";
        }
    }
    return head.next;
}

void fail_at(const Directive *directive, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    // cmocka's own functions would cut a long message short.
    fprintf(stderr, "%s:%d: ", directive->path, directive->line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    fail();
    abort();
}

// Blanks out the word at `start`, and returns a copy.
static const char *cut_word(char *start) {
    size_t length = strcspn(start, " ");
    const char *word = scratch_text("%.*s", (int)length, start);
    memset(start, ' ', length);
    return word;
}

const char *take_optional_word(Directive *directive) {
    char *start = directive->arguments + strspn(directive->arguments, " ");
    return *start ? cut_word(start) : NULL;
}

const char *take_word(Directive *directive) {
    const char *word = take_optional_word(directive);
    if (!word)
        fail_at(directive, "an argument is missing");
    return word;
}

const char *take_rest(Directive *directive) {
    const char *text = take_word(directive);
    for (const char *word = take_optional_word(directive); word; word = take_optional_word(directive))
        text = scratch_text("%s %s", text, word);
    return text;
}

uint32_t take_number(Directive *directive) {
    return (uint32_t)to_number(directive, take_word(directive));
}

const char *take_setting(Directive *directive, const char *key, const char *fallback) {
    char *found = strstr(directive->arguments, scratch_text(" %s=", key));
    return found ? cut_word(found + 1) + strlen(key) + 1 : fallback;
}

uint32_t take_number_setting(Directive *directive, const char *key, uint32_t fallback) {
    const char *word = take_setting(directive, key, NULL);
    return word ? (uint32_t)to_number(directive, word) : fallback;
}

size_t choice_index(const Directive *directive, const char *word, const char *const *choices) {
    for (size_t i = 0; choices[i]; i++)
        if (strcmp(choices[i], word) == 0)
            return i;
    fail_at(directive, "'%s' means nothing here", word);
}

double read_number(const Directive *directive, const char **text) {
    char *end;
    double number = strtod(*text, &end);
    if (end == *text)
        fail_at(directive, "'%s' is not a number", *text);
    *text = end;
    return number;
}

double to_number(const Directive *directive, const char *word) {
    double number = read_number(directive, &word);
    if (*word)
        fail_at(directive, "'%s' follows a number", word);
    return number;
}

VkExtent3D to_extent(const Directive *directive, const char *word) {
    uint32_t extent[3];
    for (int i = 0; i < 3; i++) {
        extent[i] = *word ? (uint32_t)read_number(directive, &word) : 1;
        word += *word == 'x';
    }
    return (VkExtent3D){extent[0], extent[1], extent[2]};
}
