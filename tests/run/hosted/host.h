// Talks to host.py, a process that holds the outside compilers. A message is a list of fields.

#ifndef RUN_HOST_H
#define RUN_HOST_H

#include "../common/pass.h"

typedef struct Message {
    Bytes fields[128]; // those of an answer are scratch memory, with a final zero
    size_t count;
} Message;

void start_host(const char *target);

void add_text(Message *message, const char *text);
// The action, the stage, the function, the language's version, its flags, the workgroup size and the text.
Message request_for(const char *action, const Shader *shader);

// Returns the host's complaint, or null.
const char *ask_host(const Message *request, Message *answer);

#endif
