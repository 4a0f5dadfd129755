// Compiles a string, and says how much SPIR-V came out.

#include <stdio.h>
#include <string.h>
#include <tinge.h>

int main(void) {
    const char *source = "@fragment fn main() -> @location(0) vec4f {\n"
                         "    return vec4(1.0, 0.5, 0.0, 1.0);\n"
                         "}\n";

    const tinge_output *output = tinge_compile(source, strlen(source), NULL, NULL);
    (void)fputs(output->messages.text, stderr);
    bool compiled = output->status == TINGE_OK;
    if (compiled)
        printf("%u words of SPIR-V, starting with %#x\n", (unsigned)output->word_count, output->words[0]);
    tinge_output_free(output);
    return compiled ? 0 : 1;
}
