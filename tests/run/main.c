// run_cases CONFIGURATION PRELUDE CASE...: runs each case as a cmocka test.

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "script/script.h"
#include "support.h"

static const Configuration configurations[] = {
    {"vulkan1.1", {.target = TINGE_VULKAN_1_1}, .sanitized = true},
    {"vulkan1.2", {.target = TINGE_VULKAN_1_2, .strip_names = true}, .one_module = true},
    {"vulkan1.3", {.target = TINGE_VULKAN_1_3, .debug_info = true}, .sanitized = true},
};

static const Configuration *configuration;
static const char *prelude_path;
static Device *device;
static Script script;

static const char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        fatal("cannot read %s", path);
    size_t size = (size_t)ftell(file);
    char *text = scratch(size + 1);
    if (fseek(file, 0, SEEK_SET) != 0 || fread(text, 1, size, file) != size)
        fatal("cannot read %s", path);
    fclose(file);
    return text;
}

static void run_case(void **state) {
    const char *path = *state;
    script = (Script){.configuration = configuration,
                      .device = device,
                      .source = scratch_text("%s\n%s", read_file(path), read_file(prelude_path))};
    run_script(&script, path);
}

static int release_case(void **state) {
    (void)state;
    release_script(&script);
    release_scratch();
    return 0;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 3 && i < COUNT(configurations); i++)
        if (strcmp(configurations[i].name, argv[1]) == 0)
            configuration = &configurations[i];
    if (!configuration)
        fatal("usage: run_cases vulkan1.1|vulkan1.2|vulkan1.3 PRELUDE CASE...");
    prelude_path = argv[2];

    static struct CMUnitTest tests[512];
    size_t count = 0;
    for (int i = 3; i < argc; i++)
        *APPEND(tests, count) = (struct CMUnitTest){argv[i], run_case, NULL, release_case, argv[i]};
    device = open_device();
    int failures = _cmocka_run_group_tests(configuration->name, tests, count, NULL, NULL);
    close_device(device);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
