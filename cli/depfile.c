#include "depfile.h"
#include "compile.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

static void append_bytes(Bytes *to, const char *bytes, size_t size) {
    if (!size)
        return;
    to->data = reallocate(to->data, to->size + size);
    memcpy(to->data + to->size, bytes, size);
    to->size += size;
}

// With the escapes that both tools know.
static void append_path(Depfile *depfile, Bytes *to, const char *before, const char *path,
                        const char *after) {
    char *escaped = reallocate(NULL, 2 * strlen(path) + 1);
    size_t length = 0;
    for (size_t backslashes = 0; *path; path++) {
        for (size_t i = *path == ' ' ? backslashes + 1 : *path == '#' || *path == ':'; i; i--)
            escaped[length++] = '\\';
        if (*path == '$')
            escaped[length++] = '$';
        escaped[length++] = *path;
        backslashes = *path == '\\' ? backslashes + 1 : 0;
        depfile->has_line_break |= *path == '\n' || *path == '\r';
    }
    append_bytes(to, before, strlen(before));
    append_bytes(to, escaped, length);
    append_bytes(to, after, strlen(after));
    free(escaped);
}

void add_target(Depfile *depfile, const char *path) {
    if (depfile->path && !is_standard_stream(path))
        append_path(depfile, &depfile->targets, depfile->targets.size ? " " : "", path, "");
}

void add_imports(Depfile *depfile, const char *const *paths, size_t count) {
    for (size_t i = 0; depfile->path && i < count; i++) {
        append_path(depfile, &depfile->imports, " \\\n  ", paths[i], "");
        // An empty rule lets Make go on once the file is gone.
        append_path(depfile, &depfile->import_rules, "", paths[i], ":\n");
    }
}

void end_rule(Depfile *depfile, const char *input) {
    Bytes *text = &depfile->text;
    if (depfile->targets.size) {
        append_bytes(text, depfile->targets.data, depfile->targets.size);
        append_bytes(text, ":", 1);
        if (!is_standard_stream(input))
            append_path(depfile, text, " ", input, "");
        append_bytes(text, depfile->imports.data, depfile->imports.size);
        append_bytes(text, "\n", 1);
        append_bytes(text, depfile->import_rules.data, depfile->import_rules.size);
    }
    depfile->targets.size = depfile->imports.size = depfile->import_rules.size = 0;
}

Status finish_depfile(Depfile *depfile, Status status, Log *log) {
    if (status == STATUS_OK && depfile->has_line_break)
        status = log_error(log, STATUS_TROUBLE, depfile->path,
                           new_text("cannot write: a path holds a line break"));
    else if (status == STATUS_OK && depfile->path)
        status = deliver(log, depfile->path, depfile->text.data, depfile->text.size);
    free(depfile->text.data);
    free(depfile->targets.data);
    free(depfile->imports.data);
    free(depfile->import_rules.data);
    return status;
}
