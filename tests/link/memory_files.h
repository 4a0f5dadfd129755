// A tree of files in one text: the root, and then each other file after a line `// file: PATH`.

#ifndef LINK_MEMORY_FILES_H
#define LINK_MEMORY_FILES_H

#include <stdatomic.h>

#include <tinge.h>

typedef struct MemoryFile {
    const char *path;
    const char *text; // a file that starts with '!' cannot be read
    size_t length;
} MemoryFile;

typedef struct MemoryFiles {
    MemoryFile root;
    MemoryFile *others; // by path
    size_t count;
    atomic_size_t requests; // also for files that are not there
    atomic_size_t answers;  // that have not been released
} MemoryFiles;

// Returns scratch memory, which points into the text.
MemoryFiles *split_files(const char *text, size_t length);

// Its one package is `lib`, in the folder of that name. `allocator` may be null.
tinge_tree *new_memory_tree(MemoryFiles *files, const tinge_allocator *allocator);

#endif
