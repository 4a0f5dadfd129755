#include "depfile.h"
#include "paths.h"

#include <stdlib.h>
#include <string.h>

// Make and Ninja share no escape for these, and Make would run what follows a semicolon.
static bool is_unfit(char character, char next) {
    return strchr("\n\r\t;|", character) || (character == '\\' && (!next || next == '#' || next == ':'));
}

// With the escapes that both tools know. They take a drive's colon as it is.
static void append_path(Rule *rule, Bytes *to, const char *before, const char *path, const char *after) {
    char *escaped = reallocate(NULL, 2 * strlen(path) + 1);
    size_t length = 0;
    for (size_t i = 0, backslashes = 0; path[i]; i++) {
        char character = is_separator(path[i]) ? '/' : path[i];
        bool is_special = character == '#' || (character == ':' && i >= drive_length(path));
        for (size_t escapes = character == ' ' ? backslashes + 1 : is_special; escapes; escapes--)
            escaped[length++] = '\\';
        if (character == '$')
            escaped[length++] = '$';
        escaped[length++] = character;
        backslashes = character == '\\' ? backslashes + 1 : 0;
        rule->has_unfit_path |= is_unfit(character, path[i + 1]);
    }
    append_bytes(to, before, strlen(before));
    append_bytes(to, escaped, length);
    append_bytes(to, after, strlen(after));
    free(escaped);
}

void add_product(Rule *rule, const char *path) {
    if (rule && !is_standard_stream(path))
        append_path(rule, &rule->products, rule->products.size ? " " : "", path, "");
}

void add_imports(Rule *rule, const char *const *paths, size_t count) {
    for (size_t i = 0; rule && i < count; i++) {
        append_path(rule, &rule->imports, " \\\n  ", paths[i], "");
        // An empty rule lets Make go on once the file is gone, unless it reads as an assignment or a pattern.
        if (!strpbrk(paths[i], "=%"))
            append_path(rule, &rule->import_rules, "", paths[i], ":\n");
    }
}

void add_rule(Depfile *depfile, Rule *rule, const char *input) {
    Bytes *text = &depfile->text;
    if (rule->products.size) {
        append_bytes(text, rule->products.data, rule->products.size);
        append_bytes(text, ":", 1);
        if (!is_standard_stream(input))
            append_path(rule, text, " ", input, "");
        append_bytes(text, rule->imports.data, rule->imports.size);
        append_bytes(text, "\n", 1);
        append_bytes(text, rule->import_rules.data, rule->import_rules.size);
    }
    depfile->has_unfit_path |= rule->has_unfit_path;
    free(rule->products.data);
    free(rule->imports.data);
    free(rule->import_rules.data);
}

Status write_depfile(const Depfile *depfile, const char *path, Log *log) {
    if (depfile->has_unfit_path)
        return log_error(
            log, STATUS_TROUBLE, path,
            new_text("cannot write: a rule cannot name a path that holds a line break, a tab, ';' or '|', "
                     "or a backslash before '#', ':' or its end"));
    return deliver(log, path, depfile->text.data, depfile->text.size);
}
