#include "log.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NOTES = 8 };

static bool wants_color(const Log *log) {
    if (log->color != COLOR_AUTO)
        return log->color == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0) && isatty(STDERR_FILENO);
}

void log_messages(Log *log, const tinge_messages *messages) {
    if (!messages->count)
        return;
    tinge_message_format format = wants_color(log) ? TINGE_FORMAT_COLOR : TINGE_FORMAT_TEXT;
    if (log->is_json)
        format = TINGE_FORMAT_JSON;
    size_t length = tinge_format_messages(messages, format, NULL, 0);
    char *text = reallocate(NULL, length + 1);
    tinge_format_messages(messages, format, text, length + 1);
    if (log->is_json) {
        // Splice this array into the one that is open.
        text[0] = log->is_array_open ? ',' : '[';
        text[length - 1] = '\0';
        log->is_array_open = true;
    }
    (void)fputs(text, stderr);
    free(text);
}

Status log_error(Log *log, Status status, const char *subject, char *text) {
    tinge_diagnostic notes[MOST_NOTES];
    tinge_diagnostic error = {.severity = TINGE_ERROR, .text = text, .file_name = subject, .notes = notes};
    for (char *end = strchr(text, '\n'); end; end = strchr(end, '\n')) {
        *end++ = '\0';
        if (*end && *end != '\n' && error.note_count < MOST_NOTES)
            notes[error.note_count++] =
                (tinge_diagnostic){.severity = TINGE_NOTE, .text = end, .file_name = subject};
    }
    log_messages(log, &(tinge_messages){.items = &error, .count = 1});
    free(text);
    return status;
}

void finish_log(Log *log) {
    if (log->is_json)
        (void)fputs(log->is_array_open ? "]\n" : "[]\n", stderr);
}
