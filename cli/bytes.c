#include "bytes.h"
#include "system.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *need_memory(void *memory) {
    if (!memory) {
        static const char complaint[] = "tinge: error: out of memory\n";
        (void)write_descriptor(STDERR_FILENO, complaint, sizeof complaint - 1);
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

char *join_words(const char *const *words, const char *separator) {
    Bytes text = {0};
    for (size_t i = 0; words[i]; i++) {
        append_bytes(&text, separator, i ? strlen(separator) : 0);
        append_bytes(&text, words[i], strlen(words[i]));
    }
    append_bytes(&text, "", 1);
    return text.data;
}

void *append_item(const void *items, size_t *count, const void *item, size_t size) {
    Bytes list = {(char *)items, (*count)++ * size};
    append_bytes(&list, item, size);
    return list.data;
}

void append_bytes(Bytes *to, const void *data, size_t size) {
    if (!size)
        return;
    to->data = reallocate(to->data, to->size + size);
    memcpy(to->data + to->size, data, size);
    to->size += size;
}
