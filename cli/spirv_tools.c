#include "spirv_tools.h"
#include "programs.h"

#include <stdlib.h>

static Status run_tool(Log *log, const char *subject, const char *const *arguments,
                       const tinge_output *output, Bytes *answer) {
    Program tool = {arguments,
                    "assembly text and --validate need SPIRV-Tools (the package 'spirv-tools', or the Vulkan "
                    "SDK); '-o FILE.spv' needs nothing",
                    .input = output->words, .input_size = output->word_count * sizeof(uint32_t)};
    return run_program(log, subject, &tool, answer);
}

Status validate_spirv(Log *log, const char *subject, const tinge_output *output,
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
