// All that differs between systems. posix.c and windows.c each have the whole of it, and the npm
// package has it for Node.
// Paths and text are UTF-8. Functions that return an int give 0, or an errno.

#ifndef TINGE_CLI_SYSTEM_H
#define TINGE_CLI_SYSTEM_H

#include "bytes.h"

#include <stdbool.h>
#include <stdint.h>

// Readies the standard streams, and returns the arguments.
char **start_system(int *count, char **arguments);

// ---- Paths ----

extern const char null_device[];

bool is_separator(char character);
// That of "C:", or 0.
size_t drive_length(const char *path);
// Like strcmp, but 0 for names that the system takes for one.
int compare_names(const char *left, const char *right);
// Absolute, with no links, and with '/'. From malloc; null if there is no such file.
char *real_path(const char *path);

// ---- Files ----

typedef enum FileKind { KIND_REGULAR, KIND_STREAM, KIND_OTHER } FileKind;

typedef struct FileFacts {
    FileKind kind;
    uint64_t size;
    uint64_t device; // links and other spellings of a path have the same device and number
    uint64_t number;
} FileFacts;

int describe_path(const char *path, FileFacts *facts);
int describe_descriptor(int descriptor, FileFacts *facts);
bool is_link(const char *path);
int check_writable(const char *path);

int open_file(const char *path, int flags, int *descriptor);
int write_descriptor(int descriptor, const void *data, size_t size);
// Makes a new file that is fit to take the place of `path`, with its permissions if it is there.
int create_successor(const char *temporary, const char *path, int *descriptor);
// In one step, whether or not `to` is there.
int move_file(const char *from, const char *to);
void remove_file(const char *path);

int make_folder(const char *path, bool is_private);
void remove_folder(const char *path);
// Where temporary files go if TMPDIR does not say. From malloc.
char *default_temporary_folder(void);

// Between these, on any thread, an interrupt waits.
void hold_interrupts(void);
void release_interrupts(void);

// ---- Terminals ----

bool is_terminal(int descriptor);
// Returns whether it now takes ANSI colours.
bool enable_color(int descriptor);

// ---- Threads and programs ----

enum { THREAD_STACK_BYTES = 8 << 20 };

typedef struct Work {
    void (*run)(void *argument);
    void *argument;
} Work;

size_t count_cores(void);
// Runs `work` on this thread and on others, `count` in all if they can be had, and waits for them.
void run_on_threads(size_t count, Work work);
// The command has one lock.
void lock(void);
void unlock(void);

typedef struct Child {
    intptr_t process;
    int input;  // descriptors, which the caller closes
    int output; // has its standard error too
} Child;

typedef struct Ending {
    uint32_t has_failed;
    uint32_t fatal_event; // the signal, or Windows's exception, that it died of; else 0
} Ending;

// Looks on PATH. `arguments` end with null and hold no blanks or quotes; a null `folder` is the current one.
int start_child(const char *const *arguments, const char *folder, Child *child);
int wait_for_child(Child child, Ending *ending);

#endif
