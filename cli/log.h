// What the user is told and given. The command's own messages go through the library's formatter too, so that
// no file name or argument can drive the terminal or break the JSON.

#ifndef TINGE_CLI_LOG_H
#define TINGE_CLI_LOG_H

#include "bytes.h"
#include "tinge.h"

typedef enum ColorChoice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

typedef struct Log {
    ColorChoice color;
    bool is_json;
    bool is_held; // messages and standard output wait for pass_on()
    bool is_array_open;
    char **messages;
    size_t message_count;
    Bytes output;
} Log;

// Leaves out what an earlier call has said, as each target would of one fault.
void log_messages(Log *log, const tinge_messages *messages);

// An error of the command's own about `subject`, a file or "tinge". It takes over `text`, whose lines after
// the first become notes. Returns `status`.
Status log_error(Log *log, Status status, const char *subject, char *text);

// Writes a result, and reports if that fails.
Status deliver(Log *log, const char *path, const void *data, size_t size);

// Shows through `log` all that `held` has, and releases it.
Status pass_on(Log *held, Log *log);

// Ends the JSON array that holds all messages of the run.
void finish_log(Log *log);

#endif
