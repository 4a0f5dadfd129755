// Messages on standard error. The command's own go through the library's formatter too, so that no file name
// or argument can drive the terminal or break the JSON.

#ifndef TINGE_CLI_LOG_H
#define TINGE_CLI_LOG_H

#include "bytes.h"
#include "tinge.h"

#include <stdio.h>

typedef enum ColorChoice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

typedef struct Log {
    ColorChoice color;
    bool is_json;
    bool is_array_open;
} Log;

void log_messages(Log *log, const tinge_messages *messages);

// An error of the command's own about `subject`, a file or "tinge". It takes over `text`, whose lines after
// the first become notes. Returns `status`.
Status log_error(Log *log, Status status, const char *subject, char *text);

// Ends the JSON array that holds all messages of the run.
void finish_log(Log *log);

#endif
