// Compiles standard input to standard output, and fails if that differs from what the build embedded.

#include "kernel.h"

#include <stdio.h>
#include <string.h>
#include <tinge.h>

int main(void) {
    char source[4096];
    size_t length = fread(source, 1, sizeof source, stdin);
    tinge_override_value width = {"width", 8};
    tinge_spirv_options options;
    memset(&options, 0, sizeof options);
    options.overrides = &width;
    options.override_count = 1;
    const tinge_output *output = tinge_compile(source, length, NULL, &options);
    size_t size = fwrite(output->words, 1, output->word_count * sizeof(uint32_t), stdout);
    bool is_same = size == sizeof kernel_spv && memcmp(output->words, kernel_spv, size) == 0;
    tinge_output_free(output);
    return is_same ? 0 : 1;
}
