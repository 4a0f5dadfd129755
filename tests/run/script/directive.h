// The comments of a case that drive it: `//! name arguments` and `//= values`. README.md lists them.

#ifndef RUN_DIRECTIVE_H
#define RUN_DIRECTIVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

typedef struct Directive {
    struct Directive *next;
    const char *path;
    int line;
    const char *name; // "=" for `//=`
    char *arguments;  // those not yet taken
} Directive;

Directive *parse_directives(const char *path, const char *source);

// Fails the running test, naming the directive's line.
_Noreturn void fail_at(const Directive *directive, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// The next word, or null.
const char *take_optional_word(Directive *directive);
const char *take_word(Directive *directive);
// All the words that are left, with one space between them.
const char *take_rest(Directive *directive);
uint32_t take_number(Directive *directive);

// Takes `key=value` from anywhere among the arguments. Take settings before words.
const char *take_setting(Directive *directive, const char *key, const char *fallback);
uint32_t take_number_setting(Directive *directive, const char *key, uint32_t fallback);

// Where `word` is among the null-terminated `choices`.
size_t choice_index(const Directive *directive, const char *word, const char *const *choices);

// Reads a number from the start of `*text`, and moves past it.
double read_number(const Directive *directive, const char **text);
double to_number(const Directive *directive, const char *word);
// "4x2" is 4, 2, 1.
VkExtent3D to_extent(const Directive *directive, const char *word);

#endif
