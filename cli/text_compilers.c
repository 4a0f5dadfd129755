#include "text_compilers.h"
#include "files.h"
#include "programs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RESULT_FILE "result"

enum { MAX_OWN_ARGUMENTS = 12 };

typedef struct Invocation {
    const char *arguments[MAX_OWN_ARGUMENTS];
    const char *file;
    const char *advice;
    bool takes_flags; // the output's language_extensions
} Invocation;

// `version` is a buffer for the argument that names the language's version.
static Invocation invocation_for(const tinge_output *output, tinge_text_target target, char *version,
                                 size_t capacity) {
    const tinge_pipeline *pipeline = output->pipelines;
    size_t stage = pipeline->stage == TINGE_VERTEX ? 0 : pipeline->stage == TINGE_FRAGMENT ? 1 : 2;
    unsigned major = output->language_version / 10;
    unsigned minor = output->language_version % 10;
    switch (target) {
    case TINGE_D3D12:
        (void)snprintf(version, capacity, "%cs_%u_%u", "vpc"[stage], major, minor);
        return (Invocation){
            {"dxc", "-T", version, "-E", pipeline->function, "-HV", "2021", "-Fo", RESULT_FILE},
            "shader.hlsl",
            "--validate needs Microsoft's DirectX Shader Compiler, which the Vulkan SDK also has",
            true};
    case TINGE_D3D12_FXC:
    case TINGE_D3D11:
        (void)snprintf(version, capacity, "%cs_%u_%u", "vpc"[stage], major, minor);
        return (Invocation){{"fxc", "/nologo", "/T", version, "/E", pipeline->function, "/Fo", RESULT_FILE},
                            "shader.hlsl",
                            "--validate needs FXC, from the Windows SDK",
                            true};
    case TINGE_METAL:
        (void)snprintf(version, capacity, "-std=%smetal%u.%u", major < 3 ? "macos-" : "", major, minor);
        return (Invocation){{"xcrun", "-sdk", "macosx", "metal", version, "-c", "-o", RESULT_FILE},
                            "shader.metal",
                            "--validate needs Xcode's Metal compiler",
                            true};
    default: {
        static const char *const files[] = {"shader.vert", "shader.frag", "shader.comp"};
        return (Invocation){{"glslangValidator"},
                            files[stage],
                            "--validate needs glslang (the package 'glslang-tools', or the Vulkan SDK)",
                            false};
    }
    }
}

static Status compile_here(Log *log, const char *subject, const tinge_output *output,
                           tinge_text_target target) {
    char version[48];
    Invocation invocation = invocation_for(output, target, version, sizeof version);
    int error = write_file(invocation.file, output->text, output->text_length);
    if (error)
        return log_error(log, STATUS_TROUBLE, "tinge",
                         new_text("cannot write a temporary file for --validate: %s", strerror(error)));
    size_t flag_count = invocation.takes_flags ? output->language_extension_count : 0;
    const char **arguments = reallocate(NULL, (MAX_OWN_ARGUMENTS + flag_count + 1) * sizeof *arguments);
    size_t count = 0;
    for (; invocation.arguments[count]; count++)
        arguments[count] = invocation.arguments[count];
    for (size_t i = 0; i < flag_count; i++)
        arguments[count++] = output->language_extensions[i];
    arguments[count++] = invocation.file;
    arguments[count] = NULL;
    Bytes answer;
    Status status = run_program(log, subject, &(Program){arguments, .advice = invocation.advice}, &answer);
    free(answer.data);
    free((void *)arguments);
    unlink(invocation.file);
    unlink(RESULT_FILE);
    return status;
}

// These compilers read only files. They run in the file's folder, since FXC takes "/tmp/a" for an option.
Status validate_text(Log *log, const char *subject, const tinge_output *output, tinge_text_target target) {
    const char *parent = getenv("TMPDIR");
    char *folder = new_text("%s/tinge-XXXXXX", parent && *parent ? parent : "/tmp");
    int origin = open(".", O_RDONLY | O_CLOEXEC);
    bool is_made = origin >= 0 && mkdtemp(folder);
    bool is_entered = is_made && chdir(folder) == 0;
    Status status = is_entered ? compile_here(log, subject, output, target) : STATUS_OK;
    if (!is_entered || fchdir(origin) != 0)
        status = log_error(log, STATUS_TROUBLE, "tinge",
                           new_text("cannot use a temporary folder for --validate: %s", strerror(errno)));
    if (is_made)
        rmdir(folder);
    if (origin >= 0)
        close(origin);
    free(folder);
    return status;
}
