#include "programs.h"
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END, LONGEST_COMPLAINT = 2000 };
enum { EXIT_NOT_STARTED = 127 }; // posix_spawn may report a missing program only so

static int open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return 0;
}

static int start_program(const char *const *arguments, int input, int output, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    int error = posix_spawnp(child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static int pipe_through(const Program *program, Bytes *answer, bool *succeeded) {
    int to_tool[2] = {-1, -1};
    int from_tool[2] = {-1, -1};
    pid_t child = 0;
    int error = open_pipe(to_tool);
    if (!error)
        error = open_pipe(from_tool);
    if (!error)
        error = start_program(program->arguments, to_tool[READ_END], from_tool[WRITE_END], &child);
    bool is_started = !error;
    close(to_tool[READ_END]);
    close(from_tool[WRITE_END]);
    bool took_all = is_started && !write_descriptor(to_tool[WRITE_END], program->input, program->input_size);
    close(to_tool[WRITE_END]);
    if (is_started)
        error = read_descriptor(from_tool[READ_END], SIZE_MAX / 2, answer);
    close(from_tool[READ_END]);
    int ending = 0;
    if (is_started && waitpid(child, &ending, 0) < 0)
        error = errno;
    if (WIFEXITED(ending) && WEXITSTATUS(ending) == EXIT_NOT_STARTED)
        error = ENOENT;
    *succeeded = took_all && WIFEXITED(ending) && WEXITSTATUS(ending) == 0;
    return error;
}

Status run_program(Log *log, const char *subject, const Program *program, Bytes *answer) {
    *answer = (Bytes){0};
    bool succeeded;
    int error = pipe_through(program, answer, &succeeded);
    if (error)
        return log_error(
            log, STATUS_TROUBLE, "tinge",
            new_text("cannot run %s: %s\n%s", program->arguments[0], strerror(error), program->advice));
    if (succeeded)
        return STATUS_OK;
    int shown = answer->size < LONGEST_COMPLAINT ? (int)answer->size : LONGEST_COMPLAINT;
    return log_error(log, STATUS_REFUSED, subject,
                     new_text("%s rejects the module: either it is too old, or tinge has a fault\n%.*s",
                              program->arguments[0], shown, answer->data));
}
