#include "optimizer.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../support.h"

extern char **environ;

Words optimize_spirv(Words words, const char *test) {
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    if (!input || !output || fwrite(words.items, sizeof *words.items, words.count, input) != words.count ||
        fseek(input, 0, SEEK_SET) != 0)
        fatal("cannot write a temporary file");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    char *arguments[] = {"spirv-opt", "-O", "-", "-o", "-", NULL};
    pid_t child;
    int status;
    if (posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) != 0 ||
        waitpid(child, &status, 0) != child)
        fatal("cannot run spirv-opt");
    posix_spawn_file_actions_destroy(&actions);
    fclose(input);
    size_t size;
    const void *optimized = read_and_close(output, "what spirv-opt wrote", &size);
    if (status != 0) {
        report_skip(test, "not optimised, as spirv-opt fails");
        return words;
    }
    return (Words){optimized, size / sizeof *words.items};
}
