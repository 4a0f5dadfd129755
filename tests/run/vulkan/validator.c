#include "validator.h"

#include <spirv-tools/libspirv.h>
#include <string.h>

#include "../support.h"

static bool knows_capability(const char *name) {
    const char *text = scratch_text("OpCapability %s", name);
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_3);
    spv_binary binary = NULL;
    bool known = spvTextToBinary(context, text, strlen(text), &binary, NULL) == SPV_SUCCESS;
    spvBinaryDestroy(binary);
    spvContextDestroy(context);
    return known;
}

bool validator_knows(const tinge_output *output, const char *test) {
    for (size_t i = 0; i < output->vulkan_feature_count; i++) {
        const char *feature = output->vulkan_features[i];
        if ((strcmp(feature, "cooperativeMatrix") == 0 && !knows_capability("CooperativeMatrixKHR")) ||
            (strcmp(feature, "rayTracingPositionFetch") == 0 &&
             !knows_capability("RayQueryPositionFetchKHR"))) {
            report_skip(test, scratch_text("not validated, as SPIRV-Tools is older than %s", feature));
            return false;
        }
    }
    return true;
}

const char *validate_spirv(Words words, tinge_target target) {
    static const spv_target_env environments[] = {[TINGE_VULKAN_1_0] = SPV_ENV_VULKAN_1_0,
                                                  [TINGE_VULKAN_1_1] = SPV_ENV_VULKAN_1_1,
                                                  [TINGE_VULKAN_1_2] = SPV_ENV_VULKAN_1_2,
                                                  [TINGE_VULKAN_1_3] = SPV_ENV_VULKAN_1_3};
    bool needs_spirv_1_4 = target == TINGE_VULKAN_1_1 && words.count > 1 && words.items[1] == 0x10400;
    spv_context context =
        spvContextCreate(needs_spirv_1_4 ? SPV_ENV_VULKAN_1_1_SPIRV_1_4 : environments[target]);
    spv_diagnostic diagnostic = NULL;
    const char *complaint = NULL;
    if (spvValidateBinary(context, words.items, words.count, &diagnostic) != SPV_SUCCESS)
        complaint = scratch_text("%s", diagnostic ? diagnostic->error : "no reason was given");
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    return complaint;
}

Words assemble_spirv(const char *text) {
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_1);
    spv_binary binary = NULL;
    if (spvTextToBinary(context, text, strlen(text), &binary, NULL) != SPV_SUCCESS)
        fatal("SPIRV-Tools cannot assemble '%s'", text);
    size_t size = binary->wordCount * sizeof *binary->code;
    Words copy = {memcpy(scratch(size), binary->code, size), binary->wordCount};
    spvBinaryDestroy(binary);
    spvContextDestroy(context);
    return copy;
}

const char *disassemble_spirv(Words words) {
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_3);
    spv_text text = NULL;
    if (spvBinaryToText(context, words.items, words.count, SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &text,
                        NULL) != SPV_SUCCESS)
        fatal("SPIRV-Tools cannot disassemble the module");
    const char *copy = scratch_text("%s", text->str);
    spvTextDestroy(text);
    spvContextDestroy(context);
    return copy;
}
