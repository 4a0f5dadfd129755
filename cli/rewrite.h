// --in-place and --check-format: what becomes of a file once it is formatted.

#ifndef TINGE_CLI_REWRITE_H
#define TINGE_CLI_REWRITE_H

#include "jobs.h"

// The first `mark_size` bytes of `file` are its byte order mark, and `formatted` is the rest.
Status rewrite_file(const Job *job, Bytes file, size_t mark_size, const tinge_output *formatted,
                    const Options *options, Log *log);

#endif
