// A file of cases/: see README.md.

#ifndef ASK_CASE_FILE_H
#define ASK_CASE_FILE_H

#include <string.h>

#include "../link/memory_files.h"
#include "../run/support.h"

typedef struct CaseFile {
    const char *text;
    const char *questions; // the rest of `text`, after the sources
    MemoryFile root;
    tinge_check_options options;
} CaseFile;

// The caller frees the tree in its options.
static inline CaseFile open_case_file(const char *path) {
    static const char *const flags[] = {"ON"};
    static const tinge_constant constants[] = {{"COUNT", "4u"}};
    const char *text = read_text_file(path);
    const char *questions = strstr(text, "\n> ");
    questions = questions ? questions + 1 : text + strlen(text);
    MemoryFiles *files = split_files(text, (size_t)(questions - text));
    tinge_tree *tree = strstr(path, ".wesl") ? new_memory_tree(files, NULL) : NULL;
    return (CaseFile){text,
                      questions,
                      files->root,
                      {.file_name = "main.wesl",
                       .tree = tree,
                       .flags = flags,
                       .flag_count = 1,
                       .constants = constants,
                       .constant_count = 1}};
}

#endif
