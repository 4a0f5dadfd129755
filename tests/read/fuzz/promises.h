// What must hold for any bytes that are given to tinge_read_spirv().

#ifndef READ_FUZZ_PROMISES_H
#define READ_FUZZ_PROMISES_H

#include <stddef.h>

// Returns the promise that is broken, or null.
const char *find_broken_promise(const void *bytes, size_t size);

#endif
