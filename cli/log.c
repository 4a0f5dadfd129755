#include "log.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NOTES = 8, MOST_REMEMBERED = 1000 };

static bool wants_color(const Log *log) {
    if (log->color == COLOR_NEVER)
        return false;
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_shown = enable_color(STDERR_FILENO);
    return log->color == COLOR_ALWAYS ||
           (is_shown && !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0));
}

// Each message in JSON comes as an array of its own, and is spliced into that of the run.
static void show_message(Log *log, char *text) {
    if (log->is_json) {
        text = new_text("%c%.*s", log->is_array_open ? ',' : '[', (int)strlen(text) - 2, text + 1);
        log->is_array_open = true;
    }
    (void)write_descriptor(STDERR_FILENO, text, strlen(text));
    if (log->is_json)
        free(text);
}

static bool is_among(char *const *texts, size_t count, const char *text) {
    for (size_t i = 0; i < count && i < MOST_REMEMBERED; i++)
        if (strcmp(texts[i], text) == 0)
            return true;
    return false;
}

void log_messages(Log *log, const tinge_messages *messages) {
    if (!messages->count)
        return;
    tinge_message_format format = log->is_json       ? TINGE_FORMAT_JSON
                                  : wants_color(log) ? TINGE_FORMAT_COLOR
                                                     : TINGE_FORMAT_TEXT;
    size_t earlier_count = log->message_count;
    for (size_t i = 0; i < messages->count; i++) {
        tinge_messages one = {.items = &messages->items[i], .count = 1};
        size_t length = tinge_format_messages(&one, format, NULL, 0);
        char *text = reallocate(NULL, length + 1);
        tinge_format_messages(&one, format, text, length + 1);
        if (is_among(log->messages, earlier_count, text)) {
            free(text);
            continue;
        }
        log->messages = append_item((void *)log->messages, &log->message_count, (void *)&text, sizeof text);
        if (!log->is_held)
            show_message(log, text);
    }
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

// Comments and the names of files may hold anything.
static void mask_control_characters(Bytes text) {
    unsigned char *bytes = (unsigned char *)text.data;
    for (size_t i = 0; i < text.size; i++) {
        bool is_c1_control = i && bytes[i - 1] == 0xc2 && bytes[i] >= 0x80 && bytes[i] < 0xa0;
        bool is_blank = bytes[i] == '\n' || bytes[i] == '\t' ||
                        (bytes[i] == '\r' && i + 1 < text.size && bytes[i + 1] == '\n');
        if (is_c1_control)
            bytes[i - 1] = '?';
        if (is_c1_control || bytes[i] == 0x7f || (bytes[i] < ' ' && !is_blank))
            bytes[i] = '?';
    }
}

Status deliver(Log *log, const char *path, const void *data, size_t size) {
    if (log->is_held && is_standard_stream(path)) {
        append_bytes(&log->output, data, size);
        return STATUS_OK;
    }
    Bytes masked = {0};
    if (is_standard_stream(path) && is_terminal(STDOUT_FILENO)) {
        append_bytes(&masked, data, size);
        mask_control_characters(masked);
    }
    int error = write_file(path, masked.data ? masked.data : data, size);
    free(masked.data);
    if (!error)
        return STATUS_OK;
    return log_error(log, STATUS_TROUBLE, is_standard_stream(path) ? "<stdout>" : path,
                     new_text("cannot write: %s", strerror(error)));
}

static void release_log(Log *log) {
    for (size_t i = 0; i < log->message_count; i++)
        free(log->messages[i]);
    free((void *)log->messages);
    free(log->output.data);
}

Status pass_on(Log *held, Log *log) {
    for (size_t i = 0; i < held->message_count; i++)
        show_message(log, held->messages[i]);
    Status status = held->output.size ? deliver(log, "-", held->output.data, held->output.size) : STATUS_OK;
    release_log(held);
    return status;
}

void finish_log(Log *log) {
    const char *ending = log->is_array_open ? "]\n" : "[]\n";
    if (log->is_json)
        (void)write_descriptor(STDERR_FILENO, ending, strlen(ending));
    release_log(log);
}
