#include "rewrite.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

static Status print_name(const Job *job, Log *log) {
    char *line = new_text("%s\n", job->name);
    Status status = deliver(log, "-", line, strlen(line));
    free(line);
    return status == STATUS_OK ? STATUS_REFUSED : status;
}

// Renaming needs only the folder to be writable, but a file that is not should stay as it is.
static const char *find_obstacle(const char *path) {
    if (is_standard_stream(path))
        return NULL;
    if (is_stream(path))
        return "it is not a regular file";
    int error = check_writable(path);
    return error ? strerror(error) : NULL;
}

Status rewrite_file(const Job *job, Bytes file, size_t mark_size, const tinge_output *formatted,
                    const Options *options, Log *log) {
    size_t size = mark_size + formatted->text_length;
    bool is_same = size == file.size && memcmp(file.data + mark_size, formatted->text, size - mark_size) == 0;
    if (options->checks_format)
        return is_same ? STATUS_OK : print_name(job, log);
    if (is_same && !is_standard_stream(job->input))
        return STATUS_OK;
    const char *obstacle = find_obstacle(job->input);
    if (obstacle)
        return log_error(log, STATUS_TROUBLE, job->name, new_text("cannot write: %s", obstacle));
    char *text = memcpy(reallocate(NULL, size + 1), file.data, mark_size);
    memcpy(text + mark_size, formatted->text, formatted->text_length);
    Status status = deliver(log, job->input, text, size);
    free(text);
    return status;
}
