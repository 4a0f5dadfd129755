// What holds for the answers about any text.

#ifndef ASK_PROMISES_H
#define ASK_PROMISES_H

#include <tinge.h>

enum { TOPIC_COUNT = TINGE_ASK_REMOVED + 1 };

// Asks one question. Returns a promise that is broken, or null.
const char *find_broken_promise(const char *source, size_t length, const tinge_check_options *options,
                                tinge_topic topic, size_t offset);

#endif
