// fuzz_texts TARGET FILE...: writes each input, with its options, for the tinge_text_target of that number.
// For each that is accepted it prints the path, "STAGE FUNCTION VERSION FLAG..." and the text, with a zero
// byte after each.

#include <stdlib.h>

#include "../link/memory_files.h"
#include "../run/support.h"
#include "options.h"

static void print_output(const char *path, const tinge_output *output) {
    printf("%s%c%d %s %u", path, 0, (int)output->pipelines->stage, output->pipelines->function,
           (unsigned)output->language_version);
    for (size_t i = 0; i < output->language_extension_count; i++)
        printf(" %s", output->language_extensions[i]);
    printf("%c%s%c", 0, output->text, 0);
}

static void print_text(const char *path, tinge_text_target target) {
    size_t length;
    const char *text = read_and_close(fopen(path, "rb"), path, &length);
    Options options;
    read_options(&options, text, length, NULL);
    tinge_tree *tree = NULL;
    if (options.is_wesl) {
        MemoryFiles *files = split_files(text, length);
        options.check.tree = tree = new_memory_tree(files, NULL);
        length = files->root.length;
    }
    const tinge_module *module = tinge_check(text, length, &options.check);
    const tinge_reflection *reflection = tinge_reflect(module);
    read_options(&options, text, length, reflection);
    options.text.target = target;
    options.text.language_version = 0; // its number is of one language
    const tinge_output *output = tinge_write_text(module, &options.text);
    if (output->status == TINGE_OK)
        print_output(path, output);
    tinge_output_free(output);
    tinge_reflection_free(reflection);
    tinge_module_free(module);
    tinge_tree_free(tree);
}

int main(int argc, char **argv) {
    if (argc < 3)
        fatal("usage: fuzz_texts TARGET FILE...");
    for (int i = 2; i < argc; i++) {
        print_text(argv[i], (tinge_text_target)strtoul(argv[1], NULL, 10));
        release_scratch();
    }
    return EXIT_SUCCESS;
}
