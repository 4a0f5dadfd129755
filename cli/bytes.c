#include "bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *need_memory(void *memory) {
    if (!memory) {
        (void)fputs("tinge: error: out of memory\n", stderr);
        _Exit(STATUS_TROUBLE);
    }
    return memory;
}

void *reallocate(void *memory, size_t size) {
    return need_memory(realloc(memory, size ? size : 1));
}

char *new_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = reallocate(NULL, size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
