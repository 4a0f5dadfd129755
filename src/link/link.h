// What the API sees of the linker, and the tree of files that its calls share.

#ifndef TINGE_LINK_LINK_H
#define TINGE_LINK_LINK_H

#include "syntax/outline.h"

#include <stdatomic.h>

// A stretch of the linked text, and where it came from.
typedef struct Splice {
    uint32_t start;
    uint32_t origin;
    uint32_t origin_end;
} Splice;

typedef struct LinkedText {
    Source source;
    ARRAY(Splice) splices;
} LinkedText;

static inline uint32_t offset_in_files(const LinkedText *text, uint32_t offset) {
    uint32_t count = text->splices.count;
    while (count && text->splices.items[count - 1].start > offset)
        count--;
    const Splice *splice = count ? &text->splices.items[count - 1] : &(const Splice){0};
    return min_u32(splice->origin + (offset - splice->start), splice->origin_end);
}

// How an editor's question bends the flags, so that the code which it is about gets checked.
typedef struct Focus {
    // Gives the offset in the root that must be kept, once the root is read; may be null.
    uint32_t (*find)(const struct Focus *focus, const Source *source);
    bool keeps_all; // every condition holds, and a constant without a value is 1
} Focus;

typedef struct LinkCall {
    Context *context;
    const tinge_check_options *options;
    bool reads_root;    // through the tree: `source` only has its name
    Source *source;     // the root's. It grows by each file, and is whole whenever the call may leave
    Tree *tree;         // gets the program, which is only fit to be checked if no error is reported
    LinkedText *wgsl;   // gets the same as one text; may be null
    const Focus *focus; // likewise
} LinkCall;

// A file as it was read and parsed. Its offsets count from its own start, and its symbols are its own.
typedef struct File {
    struct File *next; // in its bucket
    size_t size;       // of its block in the tree
    const char *path;
    const char *text; // null if there is no such file
    uint32_t length;
    uint32_t symbol_count;
    const uint64_t *literals;
    uint32_t literal_count;
    Outline outline;
} File;

enum { FILE_BUCKETS = 1024 };

// Files are only ever added, each at the head of a list and complete, so threads need no lock.
struct tinge_tree {
    void (*link)(const LinkCall *call); // a pointer, so that a program without a tree has no linker
    size_t size;
    tinge_tree_options options; // each folder is tidy, and empty or ends with '/'
    _Atomic(File *) buckets[FILE_BUCKETS];
};

#endif
