// The name of something in a module.

#ifndef TINGE_IR_NAME_H
#define TINGE_IR_NAME_H

#include "base/portable.h"

// Not terminated; it usually points into the source.
typedef struct Name {
    const char *text;
    uint32_t length;
} Name;

#define LITERAL_NAME(text) ((Name){text, sizeof(text) - 1})
// The arguments for "%.*s".
#define NAME_ARGUMENTS(name) (int)(name).length, (name).text

#endif
