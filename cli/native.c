// What POSIX and Windows do alike, and Node otherwise.

#include "files.h"
#include "packages.h"
#include "programs.h"

#ifndef __EMSCRIPTEN__

#include <unistd.h>

const Project *find_project(const char *input) {
    (void)input;
    static const Project none = {0};
    return &none;
}

int pipe_through(const Program *program, Bytes *answer, Ending *ending) {
    Child child;
    int error = start_child(program->arguments, program->folder, &child);
    if (error)
        return error;
    bool took_all = !write_descriptor(child.input, program->input, program->input_size);
    close(child.input);
    int reading_error = read_descriptor(child.output, SIZE_MAX / 2, answer);
    close(child.output);
    error = wait_for_child(child, ending);
    ending->has_failed |= !took_all;
    return error ? error : reading_error;
}

#endif
