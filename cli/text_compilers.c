#include "text_compilers.h"
#include "files.h"
#include "programs.h"

#include <stdlib.h>
#include <string.h>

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

static Status compile_in(const char *folder, Log *log, const char *subject, const tinge_output *output,
                         tinge_text_target target) {
    char version[48];
    Invocation invocation = invocation_for(output, target, version, sizeof version);
    size_t flag_count = invocation.takes_flags ? output->language_extension_count : 0;
    const char **arguments = reallocate(NULL, (MAX_OWN_ARGUMENTS + flag_count + 1) * sizeof *arguments);
    size_t count = 0;
    for (; invocation.arguments[count]; count++)
        arguments[count] = invocation.arguments[count];
    for (size_t i = 0; i < flag_count; i++)
        arguments[count++] = output->language_extensions[i];
    arguments[count++] = invocation.file;
    arguments[count] = NULL;
    char *file = new_text("%s/%s", folder, invocation.file);
    char *result = new_text("%s/" RESULT_FILE, folder);
    Program compiler = {arguments, invocation.advice, .folder = folder};
    Bytes answer = {0};
    int error = write_file(file, output->text, output->text_length);
    Status status =
        error ? log_error(log, STATUS_TROUBLE, "tinge",
                          new_text("cannot write a temporary file for --validate: %s", strerror(error)))
              : run_program(log, subject, &compiler, &answer);
    free(answer.data);
    free((void *)arguments);
    remove_file(file);
    remove_file(result);
    free(file);
    free(result);
    return status;
}

// These compilers read only files. They run in the file's folder, since FXC takes "/tmp/a" for an option.
Status validate_text(Log *log, const char *subject, const tinge_output *output, tinge_text_target target) {
    char *folder;
    int error = make_temporary_folder(&folder);
    Status status =
        error ? log_error(log, STATUS_TROUBLE, "tinge",
                          new_text("cannot use a temporary folder for --validate: %s", strerror(error)))
              : compile_in(folder, log, subject, output, target);
    if (!error)
        remove_folder(folder);
    free(folder);
    return status;
}
