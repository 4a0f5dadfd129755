// Reading and writing whole files. A path of "-" is standard input or output. Functions that return an int
// give 0, or an errno.

#ifndef TINGE_CLI_FILES_H
#define TINGE_CLI_FILES_H

#include "paths.h"

// The library's limit, and with a byte order mark. The command knows it so as not to read a larger file at
// all.
enum { MAX_SOURCE_MEBIBYTES = 64, MAX_SOURCE_FILE_BYTES = (MAX_SOURCE_MEBIBYTES << 20) + 3 };

// Orders files, and gives 0 for two names of one.
int compare_files(const FileFacts *a, const FileFacts *b);

// Standard output under any name, a device or a pipe.
bool is_stream(const char *path);

// These give EFBIG for more than `limit` bytes, without reading them all. Free `contents` in every case.
int read_descriptor(int descriptor, size_t limit, Bytes *contents);
int read_file(const char *path, size_t limit, Bytes *contents);

// Free `path` in every case.
int make_temporary_folder(char **path);

// A regular file is replaced in one step, so that it stays as it was if anything goes wrong.
int write_file(const char *path, const void *data, size_t size);

#endif
