// message_cases [--update] FILE: runs each case of the file as a cmocka test.

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "../run/support.h"
#include "../run/vulkan/validator.h"
#include "case_file.h"

typedef struct Outcome {
    const char *verdict;
    const char *messages;
    const char *complaint; // the validator's, or null
} Outcome;

static bool updates_messages;

static void write_pipeline(const Case *test, const tinge_module *module, Outcome *outcome) {
    const tinge_output *output = tinge_write_spirv(module, &test->spirv_options);
    outcome->messages = scratch_text("%s%s", outcome->messages, output->messages.text);
    outcome->verdict = output->status != TINGE_OK ? "pipeline-error" : *outcome->messages ? "warning" : "ok";
    if (output->status == TINGE_OK && validator_knows(output, test->name))
        outcome->complaint =
            validate_spirv((Words){output->words, output->word_count}, test->spirv_options.target);
    tinge_output_free(output);
}

static Outcome compile_case(const Case *test) {
    const tinge_module *module = tinge_check(test->source, test->source_length, &test->check_options);
    Outcome outcome = {"error", scratch_text("%s", module->messages.text), NULL};
    if (module->status == TINGE_OK)
        write_pipeline(test, module, &outcome);
    tinge_module_free(module);
    return outcome;
}

static void run_case(void **state) {
    Case *test = *state;
    Outcome outcome = compile_case(test);
    if (strcmp(outcome.verdict, test->verdict) != 0)
        fail_msg("%s: expected '%s', got '%s'\n%s", test->name, test->verdict, outcome.verdict,
                 outcome.messages);
    if (outcome.complaint)
        fail_msg("%s: invalid SPIR-V: %s", test->name, outcome.complaint);
    if (updates_messages)
        test->messages = outcome.messages;
    if (strcmp(outcome.messages, test->messages) != 0)
        fail_msg("%s: expected\n%sgot\n%s", test->name, test->messages, outcome.messages);
}

int main(int argc, char **argv) {
    updates_messages = argc == 3 && strcmp(argv[1], "--update") == 0;
    if (argc != 2 + updates_messages)
        fatal("usage: message_cases [--update] FILE");
    const char *path = argv[argc - 1];
    CaseFile *file = read_case_file(path);
    struct CMUnitTest *tests = scratch(file->count * sizeof *tests);
    for (size_t i = 0; i < file->count; i++)
        tests[i] = (struct CMUnitTest){file->cases[i].name, run_case, NULL, NULL, &file->cases[i]};
    int failures = _cmocka_run_group_tests(path, tests, file->count, NULL, NULL);
    if (updates_messages)
        write_case_file(file, path);
    release_scratch();
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
