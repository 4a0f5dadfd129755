#include "spirv_tools.h"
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

// Both tools read all of their input before they answer, so writing first and then reading cannot block.
static int pipe_through(const char *const *arguments, const tinge_output *output, Bytes *answer,
                        bool *succeeded) {
    int to_tool[2] = {-1, -1};
    int from_tool[2] = {-1, -1};
    pid_t child = 0;
    int error = open_pipe(to_tool);
    if (!error)
        error = open_pipe(from_tool);
    if (!error)
        error = start_program(arguments, to_tool[READ_END], from_tool[WRITE_END], &child);
    bool is_started = !error;
    close(to_tool[READ_END]);
    close(from_tool[WRITE_END]);
    bool took_all = is_started && !write_descriptor(to_tool[WRITE_END], output->words,
                                                    output->word_count * sizeof(uint32_t));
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

static Status run_tool(Log *log, const char *subject, const char *const *arguments,
                       const tinge_output *output, Bytes *answer) {
    *answer = (Bytes){0};
    bool succeeded;
    int error = pipe_through(arguments, output, answer, &succeeded);
    if (error)
        return log_error(
            log, STATUS_TROUBLE, "tinge",
            new_text("cannot run %s: %s\nassembly text and --validate need SPIRV-Tools (the package "
                     "'spirv-tools', or the Vulkan SDK); '-o FILE.spv' needs nothing",
                     arguments[0], strerror(error)));
    if (succeeded)
        return STATUS_OK;
    int shown = answer->size < LONGEST_COMPLAINT ? (int)answer->size : LONGEST_COMPLAINT;
    return log_error(log, STATUS_REFUSED, subject,
                     new_text("%s rejects the module: either it is too old, or tinge has a fault\n%.*s",
                              arguments[0], shown, answer->data));
}

Status validate(Log *log, const char *subject, const tinge_output *output,
                const tinge_spirv_options *options) {
    static const char *const environments[] = {[TINGE_VULKAN_1_0] = "vulkan1.0",
                                               [TINGE_VULKAN_1_1] = "vulkan1.1",
                                               [TINGE_VULKAN_1_2] = "vulkan1.2",
                                               [TINGE_VULKAN_1_3] = "vulkan1.3"};
    bool is_extended = options->target == TINGE_VULKAN_1_1 && options->spirv_version == 14;
    const char *environment = is_extended ? "vulkan1.1spv1.4" : environments[options->target];
    const char *arguments[] = {"spirv-val", "--target-env", environment, "-", NULL};
    Bytes answer;
    Status status = run_tool(log, subject, arguments, output, &answer);
    free(answer.data);
    return status;
}

Status disassemble(Log *log, const char *subject, const tinge_output *output, Bytes *assembly) {
    const char *arguments[] = {"spirv-dis", "-", NULL};
    return run_tool(log, subject, arguments, output, assembly);
}
