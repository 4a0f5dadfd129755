// The files that calls share. Each is one block, which never changes once other threads can see it.

#include "link/linker.h"

static bool is_path_separator(char character) {
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

size_t tidy_path(char *to, const char *from) {
    size_t length = 0;
#ifdef _WIN32
    if (is_path_separator(from[0]) && is_path_separator(from[1])) { // as in //server/share
        to[length++] = '/';
        from++;
    }
#endif
    for (const char *at = from; *at; at++) {
        bool starts_name = !length || to[length - 1] == '/';
        if (!is_path_separator(*at) && !(starts_name && *at == '.' && (!at[1] || is_path_separator(at[1]))))
            to[length++] = *at;
        else if (*at != '.' && (!starts_name || at == from))
            to[length++] = '/';
    }
    to[length] = '\0';
    return length;
}

// ---- Files ----

static _Atomic(File *) *bucket_of(tinge_tree *tree, const char *path) {
    return &tree->buckets[hash_string((uintptr_t)tree, path) % FILE_BUCKETS];
}

static const File *find_in_bucket(const File *file, const char *path) {
    while (file && strcmp(file->path, path) != 0)
        file = file->next;
    return file;
}

const File *find_file(tinge_tree *tree, const char *path) {
    return find_in_bucket(atomic_load_explicit(bucket_of(tree, path), memory_order_acquire), path);
}

// Copies items to the end of a block. Without a block, it only counts the bytes.
static void *pack_items(char *block, size_t *size, const void *items, size_t bytes) {
    char *copy = block && items ? memcpy(block + *size, items, bytes) : NULL;
    *size += (size_t)round_up(bytes, sizeof(uint64_t));
    return copy;
}

#define PACK_ARRAY(array) \
    packed.array.items =  \
        pack_items(block, &packed.size, file->array.items, file->array.count * ITEM_SIZE(file->array))

static File pack_file(char *block, const File *file) {
    File packed = *file;
    packed.size = (size_t)round_up(sizeof(File), sizeof(uint64_t));
    packed.path = pack_items(block, &packed.size, file->path, strlen(file->path) + 1);
    packed.text = pack_items(block, &packed.size, file->text, file->length);
    packed.literals = pack_items(block, &packed.size, file->literals, file->literal_count * sizeof(uint64_t));
    PACK_ARRAY(outline.tokens);
    PACK_ARRAY(outline.conditions);
    PACK_ARRAY(outline.cuts);
    PACK_ARRAY(outline.segments);
    PACK_ARRAY(outline.entries);
    return packed;
}

const File *keep_file(Context *context, tinge_tree *tree, const File *file) {
    const tinge_allocator *allocator = &tree->options.allocator;
    size_t size = pack_file(NULL, file).size;
    spend_memory(context, (int64_t)size);
    File *kept = allocator->reallocate(allocator->user, NULL, 0, size);
    if (!kept)
        leave(context, TINGE_OUT_OF_MEMORY);
    *kept = pack_file((char *)kept, file);
    _Atomic(File *) *bucket = bucket_of(tree, file->path);
    kept->next = atomic_load(bucket);
    do {
        const File *earlier = find_in_bucket(kept->next, file->path);
        if (earlier) {
            allocator->release(allocator->user, kept, size);
            return earlier;
        }
    } while (!atomic_compare_exchange_weak(bucket, &kept->next, kept));
    return kept;
}

// ---- The tree ----

static const char *text_or_empty(const char *text) {
    return text ? text : "";
}

// `text` has room for their names and folders.
static void copy_packages(tinge_package *packages, char *text, const tinge_tree_options *options) {
    for (size_t i = 0; i < options->package_count; i++) {
        const char *name = text_or_empty(options->packages[i].name);
        packages[i].name = memcpy(text, name, strlen(name) + 1);
        text += strlen(name) + 1;
        packages[i].folder = text;
        text += tidy_path(text, text_or_empty(options->packages[i].folder));
        if (text != packages[i].folder && text[-1] != '/')
            *text++ = '/';
        *text++ = '\0';
    }
}

tinge_tree *tinge_tree_new(const tinge_tree_options *options) {
    static const tinge_tree_options defaults = {0};
    options = options ? options : &defaults;
    size_t size = sizeof(tinge_tree) + options->package_count * sizeof(tinge_package);
    for (size_t i = 0; i < options->package_count; i++)
        size += strlen(text_or_empty(options->packages[i].name)) +
                strlen(text_or_empty(options->packages[i].folder)) + sizeof "\0/";
    tinge_allocator allocator = choose_allocator(&options->allocator);
    tinge_tree *tree = allocator.reallocate(allocator.user, NULL, 0, size);
    if (!tree)
        return NULL;
    tinge_package *packages = (tinge_package *)(tree + 1);
    copy_packages(packages, (char *)(packages + options->package_count), options);
    tree->link = link_program;
    tree->size = size;
    tree->options = *options;
    tree->options.packages = packages;
    tree->options.allocator = allocator;
    for (uint32_t i = 0; i < FILE_BUCKETS; i++)
        atomic_init(&tree->buckets[i], NULL);
    return tree;
}

void tinge_tree_free(tinge_tree *tree) {
    if (!tree)
        return;
    tinge_allocator allocator = tree->options.allocator;
    for (uint32_t i = 0; i < FILE_BUCKETS; i++) {
        for (File *file = atomic_load_explicit(&tree->buckets[i], memory_order_acquire), *next; file;
             file = next) {
            next = file->next;
            allocator.release(allocator.user, file, file->size);
        }
    }
    allocator.release(allocator.user, tree, tree->size);
}
