// The parts of a path. A path of "-" is standard input or output.

#ifndef TINGE_CLI_PATHS_H
#define TINGE_CLI_PATHS_H

#include "system.h"

#include <string.h>

static inline bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

static inline const char *file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path + drive_length(path) && !is_separator(name[-1]))
        name--;
    return name;
}

// With its dot; "" if it has none.
static inline const char *ending_of(const char *path) {
    const char *dot = strrchr(file_name_of(path), '.');
    return dot ? dot : path + strlen(path);
}

// With its last separator; "" if it has none. From malloc.
static inline char *folder_of(const char *path) {
    return new_text("%.*s", (int)(file_name_of(path) - path), path);
}

// What goes between a folder and a name in it.
static inline const char *separator_after(const char *folder) {
    return *file_name_of(folder) ? "/" : "";
}

#endif
